# Words that add one thing to another, or set one apart from the rest.
format: 1
family: focus
kind: lexical
rules:
  - id: focus.besides  # What follows "besides" counts too.
    match:
      as: marker
      word: [besides, except, other, apart, aside]
      is: [excepts_from_any, in_finite_clause]
      unless: [{is: modal, is_not: past}]
    presupposes: "{content}"
    slots: {content: [clause_around marker, alone, core, open_question, instead marker, affirm, actual]}
    strength: 0.8
    examples:
      - {text: "Bo took something besides the ring.", gives: "Bo took the ring."}
      - {text: "Did anyone besides Ann object?", gives: "Ann objected."}
      - {text: "Did you speak to anyone other than Bo?", gives: "You spoke to Bo."}
      - {text: "Apart from the ring, what did he take?", gives: "He took the ring."}
      - {text: "Nobody except Ann objected.", gives: "Ann objected.", embeds: false}
      - {text: "Ann used something other than a knife.", gives: []}
      - {text: "Anyone other than the owner needs a pass.", gives: []}

  - id: focus.except  # What follows "except" does not count.
    match:
      as: marker
      word: [except, other, apart, aside]
      is: [excepts_from_all, in_finite_clause]
      is_not: modal
    presupposes: "{content}"
    slots: {content: [clause_around marker, alone, core, instead marker, affirm, negate]}
    strength: 0.75
    examples:
      - {text: "Did everyone except Ann complain?", gives: "Ann did not complain."}
      - {text: "We sold every chair except the red one.", gives: "We did not sell the red one.", embeds: false}
      - {text: "We sold every chair for cash.", gives: []}

  - id: focus.else  # "Else" adds to someone or something.
    match:
      as: particle
      word: else
      previous: {word: [anyone, anybody, anything, anywhere], unless: [{parent: {lemma: be}}, {dep: conj}]}
      is: [in_question, past, in_finite_clause]
      is_not: modal
      unless: [{next: {word: [besides, except, but, than, other, apart, aside]}}]
    presupposes: "{content}"
    slots: {content: [clause_around particle, alone, core, open_question, drop particle, affirm]}
    projection: soft
    strength: 0.7
    examples:
      - {text: "Did anyone else object?", gives: "Someone objected."}
      - {text: "Is there anything else?", gives: []}

  - id: focus.other  # "The other" is one of several.
    match:
      as: other
      word: other
      dep: amod
      outside: additive_idiom
      parent:
        as: noun
        tag: NN
        is: common_noun
        is_not: [time, mass]
        children: [{word: the}]
        unless: [{class: [nonreferring_noun, relational_noun, measure_noun]}]
    presupposes: "there [be] more than one {thing}"
    slots: {thing: [noun noun, head_only, countable]}
    kind: existential
    examples:
      - {text: "Ann saw the other driver.", gives: "There is more than one driver."}
      - {text: "Ann called the other day.", gives: []}

  - id: focus.other_owned  # Someone's "other" is one of several.
    match:
      as: other
      word: other
      dep: amod
      side: before
      outside: additive_idiom
      parent:
        as: noun
        tag: NN
        is_not: [time, mass]
        children: [{as: possessor, dep: poss}]
        unless: [{class: [nonreferring_noun, measure_noun]}]
    presupposes: "{owner} [have] more than one {thing}"
    slots: {owner: owner possessor, thing: [noun noun, head_only]}
    examples:
      - {text: "Ann lost Bo's other passport.", gives: "Bo has more than one passport."}
      - {text: "Ann brought her other half.", gives: []}

  - id: focus.added_action  # "Also" or "even" adds an action to another.
    # Whichever part of the predicate is added, the subject did something more.
    match:
      as: particle
      word: [also, even]
      dep: advmod
      side: before
      is_not: clause_initial
      outside: focus_idiom
      parent:
        as: verb
        is: [finite, past]
        unless: [{dep: relcl}]
        is_not: [state, wh_clause, parallel_with_other_object, parallel_with_other_subject]
        children: [{dep: nsubj, sort: person_noun}]
        without: [{dep: [ccomp, quote]}]
      unless:
        - {word: also, parent: {is_not: same_topic}}
        - {word: also, parent: {without: [{dep: [dobj, prep]}]}}
        - {word: even, parent: {is: unasserted}}
    presupposes: "{subject} [do] something besides {action}"
    slots: {subject: subject_of verb, action: [clause verb, alone, core, affirm_over particle, action]}
    edits: past
    strength: 0.7
    examples:
      - {text: "She also signed the lease.", gives: "She did something besides sign the lease."}
      # Negation turns the scale of "even" round, which is the next rule.
      - {text: "Ann even washed the car.", gives: "Ann did something besides wash the car.", embeds: false}
      - {text: "She also said that it hurt.", gives: []}

  - id: focus.not_even  # What did not even happen was the least to expect.
    match:
      as: particle
      word: even
      dep: advmod
      side: before
      outside: focus_idiom
      parent:
        as: verb
        is: [finite, past, main]
        is_not: [state, modal, wh_clause]
        # "I didn't even touch it" is a defence, and no complaint.
        unless: [{is_not: [negated, question]}, {children: [{word: [i, we], dep: nsubj}]}]
    presupposes: "{subject} [be] expected to {action}"
    slots: {subject: subject_of verb, action: [clause verb, alone, core, affirm, action]}
    edits: past
    strength: 0.7
    examples:
      - {text: "Ann didn't even call.", gives: "Ann was expected to call.", embeds: false}
      - {text: "Did you even read the lease?", gives: "You were expected to read the lease."}
      - {text: "Ann even called.", gives: []}


classes:
  # The words of "other than", "except for", "instead of" and the like.
  setting_apart_word: [besides, except, than, as, other, apart, aside, from, for, instead, of]
  # Words that leave open whether there is any such thing.
  open_word: [any, anyone, anybody, anything, no, nobody, nothing, none, who, whom, what, which]
  # Phrases in which "other" and its like add nothing.
  additive_idiom: [
    other hand, other half, other side, other way, other end, other foot, other cheek, other world
  ]
