format: 1
family: cleft
kind: structural
rules:
  - id: cleft.it  # An it-cleft.
    match:
      as: copula
      lemma: be
      children:
        - {as: it, word: it}
        - {as: open, dep: cleft}
      without: [{dep: attr, is: descriptive}, {dep: prep, word: [like, about]}]
      unless: [{word: be, next: {word: it}}]
    trigger: [it, copula]
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open}
    strength: 0.9
    examples:
      - {text: "It was Tom who called.", gives: "Someone called."}
      - {text: "It was the van that he stole.", gives: "He stole something."}
      - {text: "It was in May that we met.", gives: "We met."}
      - {text: "It is the clerk who signs, not the judge.", gives: "Someone signs."}
      - {text: "It is not something that worries me.", gives: []}
      - {text: "It is not a form that was sent by us.", gives: []}
      - {text: "It is clear that Tom called.", gives: []}
      - {text: "It is stuff that could be sold.", gives: []}
      - {text: "It is the best film that I know.", gives: []}
      - {text: "It is a book that I like.", gives: []}
      - {text: "It is like a kite that I have let go.", gives: []}

  - id: cleft.uniqueness  # Only one fits an it-cleft's clause.
    match:
      as: copula
      lemma: be
      children:
        - {as: it, word: it}
        - {dep: attr, is_not: [plural, mass, descriptive], without: [{dep: conj}],
           unless: [{word: [we, us, they, them]}]}
        - {as: open, dep: cleft, children: [{word: [who, that], dep: [nsubj, nsubjpass]}]}
    trigger: [it, copula]
    whole_clause: open
    presupposes: "{content}"
    slots: {content: [clause open, exactly_one]}
    redundant: true
    strength: 0.7
    examples:
      - {text: "It was Tom who called.", gives: "Exactly one person called."}
      - {text: "It was the alarm that woke us.", gives: "Exactly one thing woke us."}
      - {text: "It was Tom and Ann who called.", gives: []}

  - id: cleft.wh  # A wh-cleft.
    match:
      lemma: be
      is: verb
      children:
        - {as: open, dep: csubj, is: [finite, asks_thing], outside: clause_idiom}
    trigger: wh
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open, wh: wh_phrase open}
    strength: 0.9
    examples:
      - {text: "What Ann wants is a raise.", gives: "Ann wants something."}
      - {text: "What scared the horses was a kite.", gives: "Something scared the horses."}
      - {text: "Whatever Ann wants is fine.", gives: []}

  - id: cleft.inverted  # A wh-cleft with its focus first.
    match:
      lemma: be
      is: verb
      children:
        - {dep: nsubj}
        - {as: open, dep: [ccomp, advcl], side: after, is: [finite, wh_clause],
           is_not: [set_off, question, needs_manner], outside: clause_idiom,
           without: [{word: [when, which]}],
           # Of what has not happened, "how" and "where" are the point, or are figures of speech.
           unless: [{children: [{word: how}], is_not: past},
                    # "This is where he dropped it" tells of a moment as often as of a place.
                    {children: [{word: where}, {dep: [dobj, xcomp]}]},
                    {children: [{word: where}], is_not: past, unless: [{lemma: be}, {is: stative_passive}]}]}
      without:
        - {dep: [acomp, attr], side: after}
    trigger: wh
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open, wh: wh_phrase open}
    examples:
      - {text: "A raise is what Ann wants.", gives: "Ann wants something."}
      - {text: "That is why Ann left.", gives: "Ann left."}
      - {text: "That is how Ann opened the safe.", gives: "Ann opened the safe."}
      - {text: "That is what I call luck.", gives: "I call something luck."}
      - {text: "That is where the audit comes in.", gives: []}
      - {text: "That is how I would read it.", gives: []}
      - {text: "The trouble is that Ann left.", gives: []}

  - id: cleft.all  # A cleft with "all".
    match:
      as: all
      word: all
      dep: nsubj
      parent: {lemma: be}
      children:
        - {as: open, dep: relcl, is: finite, is_not: modal}
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open}
    strength: 0.75
    examples:
      - {text: "All she wanted was a raise.", gives: "She wanted something."}
      - {text: "All is well.", gives: []}

  - id: cleft.the_one  # A cleft with "the one".
    match:
      as: one
      word: [one, ones]
      dep: [nsubj, attr]
      parent: {lemma: be}
      children:
        - {as: determiner, word: the}
        - as: open
          dep: relcl
          is: finite
          is_not: set_off
          # The pronoun may lie at any depth in the phrase that opens the clause. A preposition
          # left just outside the clause is a misparse, and would be lost from the result.
          tree: 'SBAR <, (/^(WH|IN|W?DT)/ << i@/^(who|whom|that)$/) !, IN|TO'
    trigger: [determiner, one]
    whole_clause: open
    presupposes: "{content}"
    slots: {content: clause open}
    examples:
      - {text: "Ann is the one who called.", gives: "Someone called."}
      - {text: "Ann is the one for whom we voted.", gives: "We voted for someone."}
      - {text: "Ann is one who cares.", gives: []}

classes:
  # After "it is", these describe something that "it" refers to, and are no cleft's focus.
  classifying_noun: [type, kind, sort, stuff]
  # Modifiers that single one thing out.
  singling_modifier: [only, same, first, last]
  # Nouns so general that bare existence says nothing.
  general_noun: [
    material, information, data, evidence, advice, equipment, software, work, food, content, news,
    knowledge, technology, research, thing, music, land, behaviour, behavior
  ]
