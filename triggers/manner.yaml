format: 1
family: manner
kind: structural
rules:
  - id: manner.adverb  # The event that an adverb of manner describes took place.
    match:
      as: adverb
      tag: RB
      dep: advmod
      side: after
      is: manner
      is_not: set_off
      without: [{word: how}, {dep: conj, is_not: manner}]
      unless: [{is_not: clause_final, parent: {is_not: [unasserted, in_question], is: main}}]
      parent:
        as: verb
        pos: VERB
        is: finite
        is_not: [wh_clause, manner_taking, long_statement]
        unless:
          - {lemma: [go, do, function, end, come, get, fall], without: [{dep: dobj}]}
          - {children: [{word: [as, so, whether], dep: mark}]}
          - {is: condition, is_not: [past, likely], children: [{word: i}]}
          - {dep: relcl}
          - {lemma: [understand, remember, recall], children: [{word: [correctly, rightly]}]}
          - {children: [{dep: [quote, conj]}]}
          - {is_not: [past, unasserted], unless: [{is: main, is_not: [modal, passive]}]}
          - {is: modal, is_not: [past, likely, future]}
          - {is: generic, is_not: question}
    presupposes: "{event}"
    slots: {event: [clause verb, core, drop adverb, affirm, actual]}
    projection: soft
    strength: 0.7
    examples:
      - {text: "He shut the door quietly.", gives: "He shut the door."}
      - {text: "Ann answered the letter evasively.", gives: "Ann answered the letter."}
      - {text: "Does Ann drive carefully?", gives: "Ann drives."}
      - {text: "If Ann had read it carefully, we would have won.", gives: "Ann read it.", embeds: false}
      - {text: "He behaved rudely.", gives: []}
      - {text: "He left recently.", gives: []}
      - {text: "He will shut the door quietly.", gives: []}
      - {text: "The men ran off, but the dogs gained on them quickly.", gives: []}
      - {text: "Ann speaks Greek fluently.", gives: "Ann speaks Greek."}
      - {text: "Ann cooked the rice well.", gives: "Ann cooked the rice."}
      - {text: "Ann knows Bo well.", gives: []}
      - {text: "Ann spoke slowly and calmly.", gives: "Ann spoke."}

  - id: manner.before_verb  # The event that an adverb before its verb describes took place.
    # Here an adverb may well comment on the whole clause, so only listed ones count.
    match:
      as: adverb
      class: manner_adverb
      dep: advmod
      side: before
      is_not: clause_initial
      parent:
        as: verb
        pos: VERB
        is: finite
        is_not: [wh_clause, manner_taking, long_statement, generic]
        unless:
          - {dep: relcl}
          - {children: [{dep: [quote, conj]}]}
          - {is: modal, is_not: [past, likely]}
          - {is: stated, is_not: [past, main]}
      # "I did not knowingly mislead them" concedes nothing.
      unless: [{class: intent_adverb, parent: {is_not: question}}]
    presupposes: "{event}"
    slots: {event: [clause verb, core, drop adverb, affirm, actual]}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Did you deliberately delete the file?", gives: "You deleted the file."}
      - {text: "He didn't quietly close the door.", gives: "He closed the door.", embeds: false}
      - {text: "I did not knowingly mislead them.", gives: []}
      - {text: "Ann quickly hid the letter.", gives: "Ann hid the letter."}
