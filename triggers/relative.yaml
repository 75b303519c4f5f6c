format: 1
family: relative
kind: structural
rules:
  - id: relative.clause
    match:
      as: verb
      dep: relcl
      is: [finite, set_off, wh_clause]
      is_not: comment
      # After anything but a time, "when" opens an adverbial clause.
      without: [{word: [that, when], side: before}]
      parent: {is: nominal, is_not: [quantified, time]}
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, wh: wh_phrase verb}
    strength: 0.95
    examples:
      - {text: "Ann, who speaks Thai, came.", gives: "Ann speaks Thai."}
      - {text: "We met Bo, whose dog had died.", gives: "Bo's dog had died."}
      - {text: "She sold the farm, which she had inherited.", gives: "She had inherited the farm."}
      - {text: "Guests who speak Thai came.", gives: []}
      - {text: "He missed the bus, which is a pity.", gives: []}

  - id: relative.appositive
    match:
      as: description
      dep: appos
      pos: NOUN
      is: [set_off, apposition]
      children: [{dep: [det, poss]}]
      parent: {as: named, is: name}
    trigger: predicate
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: phrase named, predicate: phrase description}
    strength: 0.95
    examples:
      - {text: "Ann, a lawyer from Ohio, came.", gives: "Ann is a lawyer from Ohio."}
      - {text: "Ann, Bo and a lawyer came.", gives: []}

  - id: relative.appositive_name
    match:
      as: named
      dep: appos
      pos: PROPN
      is: [name, set_off, apposition]
      parent: {as: description, tag: NN, children: [{dep: [det, poss]}], is_not: [quantified, time]}
    trigger: subject
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: phrase named, predicate: phrase description}
    strength: 0.95
    examples:
      - {text: "My sister, Ann, came.", gives: "Ann is my sister."}
      - {text: "My sister and Ann came.", gives: []}

  - id: relative.participle
    match:
      as: verb
      dep: acl
      tag: VBN
      is: set_off
      is_not: finite
      children: [{dep: [prep, agent]}]
      without: [{dep: [dobj, mark]}]
      parent: {dep: [nsubj, nsubjpass], is: [specific, past], unless: [{pos: PRON}]}
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause verb, finite]}
    examples:
      - {text: "The treaty, signed in Oslo, collapsed.", gives: "The treaty was signed in Oslo."}
      - {text: "The treaty signed in Oslo collapsed.", gives: []}
