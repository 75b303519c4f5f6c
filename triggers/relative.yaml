format: 1
family: relative
kind: structural
rules:
  - id: relative.clause  # A relative clause between commas.
    match:
      as: verb
      dep: relcl
      is: [finite, set_off, wh_clause]
      is_not: [comment, disagreeing]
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

  - id: relative.appositive  # A description set beside a noun phrase is true of it.
    match:
      as: description
      dep: appos
      pos: NOUN
      is: [set_off, apposition]
      children: [{dep: [det, poss], unless: [{class: quantifier}]}]
      parent: {as: named, pos: [NOUN, PROPN], is: specific, unless: [{class: nonreferring_noun}]}
    trigger: predicate
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: phrase named, predicate: phrase description}
    edits: dated named
    strength: 0.95
    examples:
      - {text: "Ann, a lawyer from Ohio, came.", gives: "Ann is a lawyer from Ohio."}
      - {text: "The mill, a gift from the king, burned.", gives: "The mill is a gift from the king.", embeds: false}
      - {text: "Ann, a nurse from Ohio, came in 1917.", gives: "Ann was a nurse from Ohio.", embeds: false}
      - {text: "Ann, Bo and a lawyer came.", gives: []}

  - id: relative.appositive_name  # A name set beside a description is that of its bearer.
    match:
      as: named
      dep: appos
      pos: PROPN
      is: [name, set_off, apposition]
      parent: {as: description, tag: NN, children: [{dep: [det, poss]}], is_not: [quantified, time]}
    trigger: subject
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: phrase named, predicate: phrase description}
    edits: dated named
    strength: 0.95
    examples:
      - {text: "My sister, Ann, came.", gives: "Ann is my sister."}
      - {text: "My sister and Ann came.", gives: []}

  - id: relative.office  # An office without an article, set beside a name.
    match:
      as: description
      dep: appos
      tag: NN
      class: person_noun
      is: [set_off, apposition]
      children: [{word: [of, at, for]}]
      without: [{dep: [det, poss]}]
      parent: {as: named, is: name}
    trigger: predicate
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: phrase named, predicate: phrase description}
    edits: dated named
    strength: 0.9
    examples:
      - {text: "Did Ann Pike, director of the museum, come?", gives: "Ann Pike is director of the museum."}
      - {text: "Did the director of the museum come?", gives: []}

  - id: relative.close_appositive  # A name just after a possessed noun.
    match:
      as: named
      dep: appos
      pos: PROPN
      is: name
      is_not: set_off
      parent: {as: description, tag: NN, sort: person_noun, children: [{dep: poss}],
               without: [{dep: conj}]}
    trigger: subject
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: name named, predicate: [phrase description, stop_at named]}
    edits: dated named
    strength: 0.95
    examples:
      - {text: "Bo met Cy's sister Ann Pike.", gives: "Ann Pike is Cy's sister."}
      - {text: "Bo met Cy's sister in Leeds.", gives: []}

  - id: relative.described_name  # A name just after its description.
    match:
      as: named
      dep: appos
      pos: PROPN
      is: name
      is_not: set_off
      parent: {as: description, tag: NN, sort: person_noun,
               without: [{dep: [poss, conj]}, {word: [a, an, no]}]}
    trigger: subject
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: name named, predicate: [noun description, indefinite]}
    edits: timed description
    strength: 0.95
    examples:
      - {text: "Bo met the poet Ann Pike.", gives: "Ann Pike was a poet."}
      - {text: "Bo met the poet in Leeds.", gives: []}

  - id: relative.participle  # A participle between commas.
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
