format: 1
family: manner
kind: structural
rules:
  - id: manner.adverb
    match:
      as: adverb
      class: manner_adverb
      dep: advmod
      side: after
      is_not: set_off
      without: [{word: how}]
      parent:
        as: verb
        is: [finite, past]
        is_not: wh_clause
        unless: [{class: manner_taking_verb}, {dep: relcl}, {children: [{dep: [quote, conj]}]}]
    presupposes: "{event}"
    slots: {event: [clause verb, core, drop adverb, affirm, actual]}
    projection: soft
    strength: 0.7
    examples:
      - {text: "He shut the door quietly.", gives: "He shut the door."}
      - {text: "He behaved rudely.", gives: []}
      - {text: "He will shut the door quietly.", gives: []}
