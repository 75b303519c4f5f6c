format: 1
family: comparative
kind: structural
rules:
  - id: comparative.noun
    match:
      as: noun
      pos: NOUN
      dep: [attr, oprd, conj]
      is: predicate
      children:
        - {as: degree, dep: [amod, compound], is: comparative}
        - as: than
          word: [than, as]
          children: [{as: standard, dep: [pobj, pcomp], is: standard}]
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
      - {text: "It was a longer trip than expected.", gives: []}
      - {text: "Ann is taller than Bo.", gives: []}

  - id: comparative.adverb
    match:
      as: degree
      dep: advmod
      is: comparative
      side: after
      children:
        - word: than
          as: than
          children: [{as: standard, dep: pobj, is: standard, sort: person_noun}]
      parent: {as: verb, pos: VERB, is: finite, children: [{dep: nsubj, sort: person_noun}]}
      unless:
        - {word: [more, less, rather, other]}
        - {word: better, parent: {lemma: [like, know, love, feel, do, look]}}
    trigger: [degree, than]
    presupposes: "{content}"
    slots: {content: [clause verb, core, drop degree, affirm, actual, subject standard]}
    strength: 0.75
    examples:
      - {text: "Ann swims faster than Bo.", gives: "Bo swims."}
      - {text: "Ann swims faster than ever.", gives: []}
