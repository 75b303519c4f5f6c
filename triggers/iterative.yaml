format: 1
family: iterative
kind: lexical
rules:
  - id: iterative.again
    match:
      as: particle
      word: again
      outside: iterative_idiom
      is_not: [clause_initial, set_off]
      parent: {as: verb, is: verb, is_not: asks_identity}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, stop_at particle, affirm_over particle, simple, prior]}
    overrides: [change_of_state.subject]
    examples:
      - {text: "The cellar flooded again.", gives: "The cellar flooded before."}
      - {text: "Ann called him again on Friday.", gives: "Ann called him before."}
      - {text: "Ann wants to visit Rome again.", gives: "Ann visited Rome before."}
      - {text: "Again, Ann called him.", gives: []}
      - {text: "What was your name again?", gives: []}

  - id: iterative.still
    match:
      as: particle
      word: still
      dep: advmod
      outside: iterative_idiom
      is_not: [clause_initial, set_off]
      parent:
        as: verb
        is: finite
        unless:
          # With a modal or a single past event, "still" means "nevertheless".
          - {is: modal, is_not: likely}
          - {is: likely, is_not: state, children: [{dep: dobj}]}
          - {lemma: [need, have], children: [{dep: xcomp}]}
          - {is: past, is_not: [state, negated]}
      unless:
        - {side: after, parent: {unless: [{lemma: be}]}}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, drop particle, affirm_over particle, prior]}
    examples:
      - {text: "Ann still works here.", gives: "Ann worked here before."}
      - {text: "The door is still open.", gives: "The door was open before."}
      - {text: "Ann still hasn't paid.", gives: "Ann had not paid before."}
      - {text: "Ann ordered still water.", gives: []}
      - {text: "Ann was ill, but she still won.", gives: []}

  - id: iterative.anymore
    match:
      as: particle
      word: [anymore, longer, more]
      dep: [advmod, npadvmod]
      parent: {as: verb, is: verb}
      unless:
        - {word: longer, without: [{word: [no, any]}]}
        - {word: more, without: [{word: any}]}
        - {children: [{word: than}]}
    trigger: words
    presupposes: "{earlier}"
    slots:
      words: phrase particle
      earlier: [clause verb, alone, drop particle, affirm, prior]
    examples:
      - {text: "Ann no longer owns a car.", gives: "Ann owned a car before."}
      - {text: "Ann doesn't sing anymore.", gives: "Ann sang before."}
      - {text: "Ann stayed longer.", gives: []}

  - id: iterative.yet
    match:
      as: particle
      word: yet
      dep: advmod
      outside: iterative_idiom
      is_not: clause_initial
      parent:
        as: verb
        is: finite
        is_not: modal
        unless: [{is_not: [negated, question]}]
    presupposes: "{subject} [be] expected to {action}"
    slots:
      subject: subject_of verb
      action: [clause verb, alone, core, drop particle, affirm, action]
    strength: 0.6
    projection: soft
    examples:
      - {text: "Ann hasn't paid yet.", gives: "Ann is expected to pay."}
      - {text: "Has the train left yet?", gives: "The train is expected to leave."}
      - {text: "Yet Ann didn't pay.", gives: []}

  - id: iterative.another
    match:
      as: noun
      tag: NN
      is_not: time
      children:
        - {as: determiner, word: another, dep: det, outside: iterative_idiom}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
    trigger: determiner
    presupposes: "there [be] at least one other {thing}"
    slots: {thing: [noun noun, head_only, countable]}
    kind: existential
    strength: 0.8
    examples:
      - {text: "Ann moved to another town.", gives: "There is at least one other town."}
      - {text: "They trust one another.", gives: []}

  - id: iterative.another_object
    match:
      as: noun
      tag: NN
      dep: dobj
      is_not: time
      children:
        - {as: determiner, word: another, dep: det, outside: iterative_idiom}
      parent: {as: verb, class: repeatable_verb}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
    trigger: determiner
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, arguments, affirm, one_before determiner, prior]}
    overrides: iterative.another
    strength: 0.75
    examples:
      - {text: "Ann ordered another beer.", gives: "Ann ordered a beer before."}
      - {text: "Ann prefers another beer.", gives: []}

  - id: iterative.back
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      outside: iterative_idiom
      parent:
        as: verb
        lemma: [get, take, win, buy, want]
        children: [{as: thing, dep: dobj, unless: [{class: reflexive}]}]
    trigger: particle
    presupposes: "{subject} [have] {object}"
    slots: {subject: subject_of verb, object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann got the ring back.", gives: "Ann had the ring before."}
      - {text: "Ann hurt her back.", gives: []}

  - id: iterative.back_to_owner
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      parent:
        lemma: [give, hand, sell, pass]
        children: [{as: thing, dep: dobj}, {as: owner, dep: dative, is: nominal}]
    presupposes: "{subject} [have] {object}"
    slots: {subject: phrase owner, object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann gave him the ring back.", gives: "He had the ring before."}
      - {text: "Ann gave him the ring.", gives: []}

  - id: iterative.back_to_someone
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      parent:
        lemma: [give, hand]
        children: [{as: thing, dep: dobj, is: specific}]
        without: [{dep: dative, is: nominal}]
    presupposes: "someone else [have] {object}"
    slots: {object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann gave the ring back.", gives: "Someone else had the ring before."}
      - {text: "Ann gave the ring away.", gives: []}

  - id: iterative.prefix
    match:
      as: verb
      class: repetitive_verb
      is: verb
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, unprefixed, affirm, repeated, simple, prior]}
    strength: 0.8
    examples:
      - {text: "They rebuilt the wall.", gives: "The wall was built before."}
      - {text: "Ann reread the letter.", gives: "Ann read the letter before."}
      - {text: "The shop reopened in May.", gives: "The shop opened before."}
      - {text: "Ann received the letter.", gives: []}
      - {text: "Ann reported the theft.", gives: []}

  - id: iterative.hyphenated_prefix
    match:
      as: verb
      pos: VERB
      is: [verb, hyphenated_repetition]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, unprefixed, affirm, repeated, simple, prior]}
    strength: 0.8
    examples:
      - {text: "They re-covered the sofa.", gives: "The sofa was covered before."}
      - {text: "They co-signed the loan.", gives: []}

  - id: iterative.restored_object
    match: {as: verb, class: restitutive_object_verb, is: verb, outside: change_idiom,
            children: [{dep: [dobj, auxpass]}]}
    slots: {subject: agent_of verb, object: object_of verb}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann regained her balance.", gives: "Ann had her balance before."}
      - {text: "Ann gained a friend.", gives: []}

  - id: iterative.restored_subject
    match:
      as: verb
      class: restitutive_subject_verb
      is: verb
      is_not: passive
      without: [{dep: dobj}, {word: [to, from, into]}]
      unless: [{children: [{word: back, children: [{dep: prep}]}]}]
    slots: {subject: subject_of verb}
    edits: prior
    strength: 0.75
    examples:
      - {text: "Ann came back.", gives: "Ann was there before."}
      - {text: "Ann came.", gives: []}

  - id: iterative.restored_place
    match:
      as: preposition
      class: restitutive_preposition_verb
      dep: prep
      children: [{as: place, dep: pobj}]
      is: intransitive_governor
    trigger: [verb_words, preposition]
    slots: {subject: governing_subject preposition, object: phrase place, verb_words: governor preposition}
    edits: prior
    strength: 0.85
    examples:
      - {text: "Ann returned to Lisbon.", gives: "Ann was in Lisbon before."}
      - {text: "Ann went back to the office.", gives: "Ann was in the office before."}
      - {text: "Ann returned to the question.", gives: []}

classes:
  # Verbs with which "another" means "one more" rather than "a different one".
  repeatable_verb: [
    have, order, drink, eat, take, make, give, write, send, win, score, suffer, commit, pour,
    light, smoke, fire, throw, hold, file, sign, receive, miss, lose, break, steal, buy, build, ask
  ]
