format: 1
family: comparative
kind: structural
rules:
  - id: comparative.noun  # The standard is of the compared noun's kind.
    match:
      as: noun
      pos: NOUN
      dep: [attr, oprd, conj]
      is: predicate
      unless: [{lemma: thing}]
      children:
        - {as: degree, dep: [amod, compound], side: before, is: comparative}
        - as: than
          word: [than, as]
          without: [{word: such}]
          children:
            - {as: standard, dep: [pobj, pcomp], is: standard, is_not: same_noun,
               without: [{word: [just, only, merely, not]}]}
    trigger: [degree_words, than]
    presupposes: "{other} [be] {kind}"
    slots:
      degree_words: phrase degree
      other: phrase standard
      kind: [noun noun, stop_at than, drop degree, matching standard, indefinite]
    edits: timed noun
    examples:
      - {text: "Ann is a better driver than Bo.", gives: "Bo is a driver."}
      - {text: "She was a more careful surgeon than them.", gives: "They were surgeons."}
      - {text: "Ann is as good a cook as Bo.", gives: "Bo is a cook."}
      - {text: "Ann is a better driver than Bo is.", gives: "Bo is a driver."}
      - {text: "This is a safer road than the road to Leeds.", gives: []}
      - {text: "It is a wider problem than just the bank.", gives: []}
      - {text: "It was a longer trip than expected.", gives: []}
      - {text: "Ann is taller than Bo.", gives: []}

  - id: comparative.adverb  # The standard of a compared adverb does the same.
    match:
      as: degree
      dep: advmod
      side: after
      children:
        - {as: than, word: [than, as], children: [{as: standard, dep: pobj, is: [standard, like_subject]}]}
      parent:
        as: verb
        pos: VERB
        is: finite
        is_not: manner_taking
        unless: [{is: unreal, is_not: [likely, past]}]
      unless:
        - {is_not: comparative, without: [{word: as, side: before}]}
        - {word: [much, far, long, soon, best]}
        - {word: well, parent: {is_not: unasserted}}
        - {word: better, parent: {lemma: [know, love]}}
    trigger: [degree, than]
    presupposes: "{content}"
    slots: {content: [clause verb, alone, core, drop degree, affirm, actual, compared standard]}
    strength: 0.75
    examples:
      - {text: "Ann swims faster than Bo.", gives: "Bo swims."}
      - {text: "Ann read the lease as carefully as Bo.", gives: "Bo read the lease."}
      - {text: "Does Ann swim faster than Bo did?", gives: "Bo swam."}
      - {text: "Ann swims faster than ever.", gives: []}
      - {text: "Ann read the lease faster than the letter.", gives: []}

  - id: comparative.own  # The subject of a comparison does what is compared.
    match:
      as: degree
      dep: advmod
      side: after
      pos: [ADV, ADJ]
      children: [{as: than, word: [than, as], side: after, children: [{is: [standard, like_subject]}]}]
      unless:
        - {is_not: comparative, without: [{word: as, side: before}]}
        - {word: [much, far, long, soon, well]}
        - {word: better, parent: {lemma: [know, love]}}
      parent:
        as: verb
        pos: VERB
        is: finite
        is_not: [wh_clause, manner_taking]
        unless: [{is: modal, is_not: [likely, past]}]
    trigger: [degree, than]
    presupposes: "{content}"
    slots: {content: [clause verb, alone, core, drop degree, affirm, actual]}
    overrides: manner.adverb
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann ran faster than Bo.", gives: "Ann ran."}
      - {text: "Ann would run faster than Bo.", gives: []}

  - id: comparative.amount  # The standard of a compared amount has some.
    match:
      as: amount
      word: [more, less, fewer, much, many]
      dep: amod
      unless: [{word: [much, many], without: [{word: as}]}]
      parent:
        dep: dobj
        parent: {as: verb, is: finite, unless: [{is: unreal, is_not: [likely, past]}]}
        children:
          - {as: than, word: [than, as], children: [{as: standard, dep: pobj, is: [standard, like_subject]}]}
    trigger: [amount, than]
    presupposes: "{content}"
    slots: {content: [clause verb, alone, core, unmeasured amount, affirm, actual, compared standard]}
    strength: 0.75
    examples:
      - {text: "Ann sold more tickets than Bo.", gives: "Bo sold tickets."}
      - {text: "Does Ann have as much money as Bo has?", gives: "Bo has money."}
      - {text: "Ann sold more tickets than programmes.", gives: []}

  - id: comparative.bare_amount  # The standard of a "more" or "less" without a noun has some.
    match:
      as: amount
      word: [more, less, much]
      dep: [dobj, advmod, npadvmod]
      side: after
      unless: [{word: much, without: [{word: as, side: before}]}]
      parent:
        as: verb
        pos: VERB
        is: finite
        # The second verb of "toss and turn" is only half of what is compared.
        unless: [{is: unreal, is_not: [likely, past]}, {previous: {dep: cc, previous: {pos: VERB}}}]
      children:
        - {as: than, word: [than, as], children: [{as: standard, dep: pobj, is: [standard, like_subject]}]}
    trigger: [amount, than]
    presupposes: "{content}"
    slots: {content: [clause verb, alone, core, unmeasured amount, affirm, actual, compared standard]}
    strength: 0.75
    examples:
      - {text: "Ann earns more than Bo does.", gives: "Bo earns something."}
      - {text: "Ann earns more than a thousand pounds.", gives: []}

  - id: comparative.clause  # The clause after "than" holds.
    match:
      as: standard
      dep: advcl
      pos: VERB
      is: finite
      is_not: [modal, passive, takes_clause]
      children:
        - {as: than, word: than, dep: mark, previous: {as: degree, pos: ADV, dep: advmod, is: comparative}}
        - {dep: nsubj, is: specific}
      unless: [{class: [intention_verb, incomplete_verb]}, {lemma: [do, use]}]
    trigger: [degree, than]
    whole_clause: standard
    presupposes: "{content}"
    slots: {content: clause standard}
    strength: 0.75
    examples:
      - {text: "Ann walked faster than Bo ran.", gives: "Bo ran."}
      - {text: "Ann walked faster than Bo expected.", gives: []}
