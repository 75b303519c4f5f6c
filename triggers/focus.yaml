format: 1
family: focus
kind: lexical
rules:
  - id: focus.only  # The clause holds without its "only".
    match:
      as: particle
      word: only
      dep: [advmod, quantmod]
      outside: focus_idiom
      is: in_finite_clause
      is_not: long_statement
      unless:
        - {previous: {dep: [det, poss, case]}}
        - {previous: {word: ["-", with]}}
        - {is: unreal, is_not: likely}
        - {parent: {pos: [ADJ, ADV]}}
        - {parent: {is: time}}
        - {next: {word: [as, about, slightly, partly, partially, recently, now, then, ever, so, whether]}}
        - {previous: {word: can}, next: {class: belief_verb}}
        - {parent: {children: [{dep: cleft}]}}
        - {parent: {parent: {children: [{dep: cleft}]}}}
        # "It is only a scratch" and "it only takes a minute" state how little it is.
        - is_not: in_question
          parent:
            is_not: [negated, condition]
            unless:
              - unless:
                  - {lemma: be}
                  - {dep: [attr, acomp]}
                  - {is: amount, unless: [{dep: [nsubj, nsubjpass, nummod]}, {dep: dobj, is_not: time}]}
                  - {is: verb, children: [{dep: [dobj, npadvmod], is: amount}]}
    presupposes: "{prejacent}"
    slots: {prejacent: [clause_around particle, drop particle, affirm_over particle, actual]}
    examples:
      - {text: "Only Ann passed.", gives: "Ann passed."}
      - {text: "Ann only skimmed the report.", gives: "Ann skimmed the report."}
      - {text: "Ann drinks only water.", gives: "Ann drinks water."}
      - {text: "Ann is an only child.", gives: []}
      - {text: "Ann will pass only if she studies.", gives: []}
      - {text: "It is only a scratch.", gives: []}
      - {text: "The trip only takes minutes.", gives: []}
      - {text: "The club was at first hostile, and only agreed when the fee was cut.", gives: []}
      - {text: "Did Ann only pay ten dollars?", gives: "Ann paid ten dollars."}
      - {text: "Ann has only two sons.", gives: "Ann has two sons."}

  - id: focus.not_only  # What follows "not only" holds.
    # What follows "but also" is asserted, or asked.
    match:
      as: particle
      word: only
      dep: preconj
      is: in_finite_clause
      unless:
        - {is: unreal, is_not: likely}
        - {parent: {is: wh_clause}}
    presupposes: "{prejacent}"
    slots:
      prejacent: [clause_around particle, first_part particle, drop particle, affirm_over particle, actual]
    examples:
      - {text: "Did Ann not only hire the van but also wash it?", gives: "Ann hired the van."}
      - {text: "Did Ann hire not only the van but also the car?", gives: "Ann hired the van."}
      - {text: "Ann hired only the van.", gives: []}

  - id: focus.even  # "Even" adds to likelier cases.
    match:
      word: even
      as: particle
      dep: advmod
      outside: focus_idiom
      is: in_finite_clause
      parent: {as: focus, dep: [nsubj, nsubjpass, dobj], is: nominal, without: [{dep: conj}],
               unless: [{class: body_part_noun}]}
    presupposes: "{others}"
    slots: {others: [clause_around particle, core, actual, alternative focus]}
    strength: 0.75
    examples:
      - {text: "Even the judge smiled.", gives: "Someone other than the judge smiled."}
      - {text: "Ann wants an even number.", gives: []}

  - id: focus.too  # "Too" adds to something else.
    # Without a parallel clause to say otherwise, the new subject is what "too" adds.
    match:
      as: particle
      word: [too, well]
      is: clause_final
      outside: focus_idiom
      unless:
        - {word: well, without: [{word: as}]}
      parent:
        as: verb
        is: finite
        is_not: [same_topic, parallel_with_other_object, wh_clause]
        unless: [{is: has_context, children: [{dep: attr}]}]
        children: [{as: focus, dep: [nsubj, nsubjpass], is: specific}]
    trigger: [words]
    presupposes: "{others}"
    slots:
      words: phrase particle
      others: [clause verb, drop particle, core, affirm, actual, alternative focus]
    strength: 0.75
    examples:
      - {text: "Ann passed too.", gives: "Someone other than Ann passed."}
      - {text: "Ann signed the lease as well.", gives: "Someone other than Ann signed the lease."}
      - {text: "The flat is too expensive.", gives: []}
      - {text: "Ann slept well.", gives: []}

  - id: focus.either  # "Either" adds to another denial.
    match:
      as: particle
      word: either
      is: clause_final
      parent:
        as: verb
        is: [finite, negated]
        is_not: [same_topic, parallel_with_other_object]
        children: [{as: focus, dep: [nsubj, nsubjpass], is: specific}]
      dep: advmod
    presupposes: "{others}"
    slots: {others: [clause verb, drop particle, core, actual, alternative focus]}
    strength: 0.75
    examples:
      - {text: "Ann didn't pass either.", gives: "Someone other than Ann did not pass."}
      - {text: "Ann will take either road.", gives: []}

  - id: focus.also  # "Also" adds to something else.
    # "Also" can add any part of its clause, so it needs a clause with nothing else to add.
    match:
      as: particle
      word: also
      is_not: clause_initial
      outside: focus_idiom
      parent:
        as: verb
        is: finite
        is_not: [same_topic, familiar_subject, wh_clause]
        children:
          - {as: focus, dep: [nsubj, nsubjpass], is: specific,
             sort: [person_noun, organisation_noun, animal_noun, vehicle_noun, artifact_noun]}
        without: [{dep: [ccomp, xcomp, attr, acomp, quote]}]
        unless:
          - {children: [{dep: [dobj, prep, agent, advmod], side: after}], is: has_context}
          - {children: [{dep: [dobj, prep]}], without: [{dep: nsubj, pos: PROPN, is: known_person}]}
    presupposes: "{others}"
    slots: {others: [clause verb, core, affirm_over particle, actual, alternative focus]}
    overrides: focus.added_action
    strength: 0.6
    examples:
      - {text: "Ann also resigned.", gives: "Someone other than Ann resigned."}
      - {text: "She also said that it hurt.", gives: []}

  - id: focus.added_subject  # "Also" adds a subject to one that the context gives.
    match:
      as: particle
      word: [also, too, either, well]
      dep: advmod
      is_not: clause_initial
      unless:
        - {word: well, without: [{word: as}]}
        - {word: [too, either, well], is_not: clause_final}
        - {word: also, side: after, next: {dep: prep}}
      parent:
        as: verb
        is: [finite, parallel_with_other_subject]
        children: [{as: focus, dep: [nsubj, nsubjpass], unless: [{word: it}]}]
        unless:
          - {children: [{word: also}, {word: they}]}
          # "I love you too" answers "I love you".
          - {children: [{word: i}, {word: you, dep: dobj}]}
    trigger: words
    presupposes: "{others}"
    slots:
      words: word particle
      others: [clause verb, drop particle, core, polarity_for particle, actual, alternative focus]
    overrides: [focus.added_action, focus.too, focus.also, focus.either]
    examples:
      - {context: "Bo bought a kayak.", text: "Ann also bought a kayak.",
         gives: "Someone other than Ann bought a kayak."}
      - {context: "Ann bought a tent.", text: "Ann also bought a kayak.", gives: []}

  - id: focus.added_object  # "Also" adds an object to another.
    match:
      as: particle
      word: [also, too, either, well]
      dep: advmod
      is_not: clause_initial
      unless:
        - {word: well, without: [{word: as}]}
        - {word: [too, either, well], is_not: clause_final}
      parent:
        as: verb
        is: [finite, parallel_with_other_object]
        children: [{as: focus, dep: dobj}]
    trigger: words
    presupposes: "{others}"
    slots:
      words: word particle
      others: [clause verb, drop particle, core, arguments, polarity_for particle, actual, alternative focus]
    overrides: [focus.added_action, focus.added_possession, focus.too, focus.also, focus.either]
    examples:
      - {context: "Ann bought a tent.", text: "Ann also bought a kayak.",
         gives: "Ann bought something other than a kayak."}
      - {context: "Bo bought a kayak.", text: "Ann also bought a kayak.", gives: []}

  - id: focus.subject_too  # "Too" after a subject adds it to another.
    match:
      as: particle
      word: too
      # After "is" it gives a degree, and before "since" it belongs to the clause before.
      unless:
        - {next: {pos: [ADJ, ADV, PRON, DET, SCONJ]}}
        - {previous: {lemma: [be, not]}, next: {tag: [VBG, VBN]}}
      parent:
        as: verb
        is: finite
        children: [{as: focus, dep: [nsubj, nsubjpass]}]
      side: before
    presupposes: "{others}"
    slots: {others: [clause verb, drop particle, core, actual, alternative focus]}
    examples:
      - {text: "Ann, too, signed the lease.", gives: "Someone other than Ann signed the lease."}
      - {text: "She too has a dog.", gives: "Someone other than her has a dog."}
      - {text: "Ann signed too many leases.", gives: []}
      - {text: "The film is too moving for him.", gives: []}
