format: 1
family: quantifier
kind: existential
rules:
  - id: quantifier.two  # "Both", "either" and "neither" are of two.
    match:
      as: noun
      pos: NOUN
      is_not: time
      children:
        - {as: quantifier, word: [both, neither], dep: [det, predet, preconj]}
      without:
        - {dep: [poss, conj]}
        - {dep: nmod, children: [{dep: cc}]}
      outside: quantifier_idiom
    trigger: quantifier
    presupposes: "there [be] exactly two {things}"
    slots: {things: [noun noun, plural]}
    edits: dated noun
    overrides: [definite.existence, definite.event]
    strength: 0.95
    examples:
      - {text: "Both engines failed.", gives: "There are exactly two engines."}
      - {text: "Neither witness saw it.", gives: "There are exactly two witnesses."}
      - {text: "Ann likes both tea and coffee.", gives: []}

  - id: quantifier.two_of  # A word for two before "of".
    match:
      word: [both, neither, either]
      children:
        - word: of
          children: [{as: noun, dep: pobj, pos: NOUN, without: [{dep: poss}]}]
    presupposes: "there [be] exactly two {things}"
    slots: {things: [noun noun, uncounted, plural]}
    overrides: [definite.existence, definite.event, quantifier.numeral]
    strength: 0.95
    examples:
      - {text: "Both of the engines failed.", gives: "There are exactly two engines."}
      - {text: "Ann paid both of the men carrying the piano.", gives: "There are exactly two men carrying the piano."}
      - {text: "Some of the engines failed.", gives: []}

  - id: quantifier.two_of_them  # A word for two before "of" and a pronoun.
    match:
      word: [both, neither, either]
      children:
        - word: of
          children: [{as: group, dep: pobj, word: [them, us, you, these, those]}]
    presupposes: "there [be] exactly two of {members}"
    slots: {members: phrase group}
    strength: 0.9
    examples:
      - {text: "Both of them left.", gives: "There are exactly two of them."}
      - {text: "Most of them left.", gives: []}

  - id: quantifier.two_owned  # A word for two before "of" and a possessive.
    match:
      as: noun
      tag: NNS
      children:
        - {as: possessor, dep: poss}
      parent: {word: of, parent: {as: quantifier, word: [both, neither, either]}}
    trigger: quantifier
    presupposes: "{owner} [have] exactly two {things}"
    slots: {owner: owner possessor, things: [noun noun, uncounted]}
    overrides: possessive.existence
    strength: 0.95
    examples:
      - {text: "Both of her sons sing.", gives: "She has exactly two sons."}
      - {text: "One of her sons sings.", gives: []}

  - id: quantifier.both_owned  # "Both" before a possessive.
    match:
      as: noun
      tag: NNS
      children:
        - {as: possessor, dep: poss}
        - {as: quantifier, word: both, dep: [det, predet, preconj]}
      without:
        - {dep: conj}
    trigger: quantifier
    presupposes: "{owner} [have] exactly two {things}"
    slots: {owner: owner possessor, things: [noun noun, uncounted]}
    overrides: possessive.existence
    strength: 0.95
    examples:
      - {text: "Both her sons sing.", gives: "She has exactly two sons."}
      - {text: "All her sons sing.", gives: []}

  - id: quantifier.numeral  # A definite numeral gives the whole number.
    match:
      as: noun
      tag: [NNS, NNPS]
      is_not: time
      children:
        - {as: quantifier, word: [all, the, these, those], dep: [det, predet]}
        - {as: number, dep: nummod, side: before, is: count}
      without:
        - {dep: poss}
        - {class: selecting_modifier}
        - {tag: [JJS, JJR]}
        - {word: [top, most, first, previous, prior, past, remaining, upper, former, latest, final]}
      unless:
        - {class: measure_noun}
    trigger: [quantifier, number]
    presupposes: "there [be] exactly {things}"
    slots: {things: noun noun}
    edits: dated noun
    overrides: [definite.existence, definite.event]
    strength: 0.9
    examples:
      - {text: "All three pumps failed.", gives: "There are exactly three pumps."}
      - {text: "The five jurors who stayed were tired.", gives: "There are exactly five jurors who stayed."}
      - {text: "Three pumps failed.", gives: []}
      - {text: "Ann sold the 221 Elm Street flats.", gives: []}

  - id: quantifier.numeral_of  # A definite numeral before "of".
    match:
      as: number
      tag: CD
      is: count
      children:
        - {as: quantifier, word: all}
        - word: of
          children: [{as: noun, dep: pobj, tag: NNS, without: [{dep: poss}]}]
    trigger: [quantifier, number]
    presupposes: "there [be] exactly {count} {things}"
    slots: {count: word number, things: [noun noun, uncounted]}
    overrides: [definite.existence, definite.event]
    strength: 0.9
    examples:
      - {text: "All three of the pumps failed.", gives: "There are exactly three pumps."}
      - {text: "Three of the pumps failed.", gives: []}

  - id: quantifier.numeral_of_owned  # A definite numeral before "of" and a possessive.
    match:
      as: number
      tag: CD
      is: count
      children:
        - {as: quantifier, word: all}
        - word: of
          children: [{as: noun, dep: pobj, tag: NNS, children: [{as: possessor, dep: poss}]}]
    trigger: [quantifier, number]
    presupposes: "{owner} [have] exactly {count} {things}"
    slots: {owner: owner possessor, count: word number, things: [noun noun, uncounted]}
    overrides: possessive.existence
    strength: 0.9
    examples:
      - {text: "All three of her sons sing.", gives: "She has exactly three sons."}
      - {text: "Three of her sons sing.", gives: []}

  - id: quantifier.domain  # A quantifier's domain is not empty.
    match:
      as: noun
      pos: NOUN
      is_not: time
      outside: quantifier_idiom
      children:
        - {as: quantifier, word: [each, every, most, all], dep: [det, amod], without: [{}]}
      without:
        - {dep: [nummod, poss]}
        - {class: definite_determiner, dep: det}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
        - {dep: [compound, amod, nmod, npadvmod]}
        - {tag: NN, children: [{word: [all, most]}]}
    trigger: quantifier
    presupposes: "there [be] {things}"
    slots: {things: [noun noun, plural]}
    edits: dated noun
    strength: 0.8
    examples:
      - {text: "Each juror voted.", gives: "There are jurors."}
      - {text: "Ann thanked every guest who has paid.", gives: "There are guests who have paid."}
      - {text: "Most tenants complained.", gives: "There are tenants."}
      - {text: "Ann jogs every morning.", gives: []}

  - id: quantifier.domain_of  # The domain after a quantifier's "of" is not empty.
    match:
      word: [each, most, all, none]
      children:
        - word: of
          children:
            - {as: noun, dep: pobj, tag: NNS, is: common_noun, is_not: time,
               children: [{class: definite_determiner, dep: det}], without: [{dep: nummod}],
               unless: [{class: [nonreferring_noun, relational_noun, measure_noun]}]}
    presupposes: "there [be] {things}"
    slots: {things: noun noun}
    edits: dated noun
    overrides: [definite.existence, definite.event]
    strength: 0.9
    examples:
      - {text: "Ann thanked each of the jurors.", gives: "There are jurors."}
      - {text: "Ann thanked each of them.", gives: []}

  - id: quantifier.numeral_of_them  # A definite numeral before "of" and a pronoun.
    match:
      as: number
      tag: CD
      is: count
      children:
        - {as: quantifier, word: [all, the]}
        - {word: of, children: [{as: group, dep: pobj, word: [them, us, you, these, those]}]}
    trigger: [quantifier, number]
    presupposes: "there [be] exactly {count} of {members}"
    slots: {count: word number, members: phrase group}
    strength: 0.9
    examples:
      - {text: "All three of them left.", gives: "There are exactly three of them."}
      - {text: "Three of them left.", gives: []}

classes:
  # Phrases in which a quantifier has no domain.
  quantifier_idiom: [
    both way, each other, every now and then, every reason, every right, every effort,
    every intention, every chance, every inch, by all mean, at all cost, by all account,
    in all respect, all thing considered, on all four, of all people, all sort, all kind
  ]
