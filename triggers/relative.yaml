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
      # Where the noun is all that the parser made of the sentence, the clause has swallowed the rest.
      parent: {is: nominal, is_not: [quantified, time], unless: [{dep: ROOT, tag: [NN, NNS]}]}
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
      - {text: "He sold the farm, which he did in May.", gives: []}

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
      - {text: "Ann reads Orbit, a monthly magazine.", gives: "Orbit is a monthly magazine."}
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
      parent: {dep: [nsubj, nsubjpass], is: specific, is_not: prospective, unless: [{pos: PRON}]}
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause verb, finite]}
    examples:
      - {text: "The treaty, signed in Oslo, collapsed.", gives: "The treaty was signed in Oslo."}
      - {text: "The mill, known for its flour, is shut.", gives: "The mill is known for its flour.", embeds: false}
      - {text: "The treaty signed in Oslo collapsed.", gives: []}

  - id: relative.dated_participle  # A participle that says when something was done.
    match:
      as: verb
      dep: [acl, advcl]
      tag: VBN
      is_not: finite
      children: [{word: [in, "on"], children: [{dep: pobj, tag: CD, is: time}]}]
      without: [{dep: [dobj, mark, aux, nsubj, nsubjpass]}, {tag: WRB}]
      unless:
        - {dep: acl, is_not: set_off}
        - {dep: acl, parent: {is_not: specific}}
        - {dep: advcl, side: after}
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: [clause verb, finite, past]}
    overrides: relative.participle
    examples:
      - {text: "The bridge, built in 1902, carries two lanes.", gives: "The bridge was built in 1902.", embeds: false}
      - {text: "Founded in 1820, the school has many pupils.", gives: "The school was founded in 1820.", embeds: false}
      - {text: "Bridges built in 1902 are rare.", gives: []}

  - id: relative.role  # A role that opens a sentence is its subject's.
    match:
      as: marker
      word: as
      dep: prep
      is: clause_initial
      outside: clause_idiom
      children: [{as: role, dep: pobj, tag: NN, class: person_noun, children: [{word: [a, an]}]}]
      parent: {as: verb, is: finite, is_not: [modal, generic],
               children: [{dep: [nsubj, nsubjpass], sort: person_noun, is: specific}]}
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: subject_of verb, predicate: phrase role}
    edits: timed verb
    examples:
      - {text: "As a teacher, Ann knows children.", gives: "Ann is a teacher.", embeds: false}
      - {text: "As a rule, Ann walks.", gives: []}

  - id: relative.like  # What is said of a subject is true of one that it is "like".
    match:
      as: marker
      word: like
      dep: prep
      is: clause_initial
      children: [{as: other, dep: pobj, is: specific, sort: [person_noun, organisation_noun, place_noun]}]
      parent: {as: verb, is: [finite, main], is_not: [modal, in_question], without: [{dep: ccomp}]}
    presupposes: "{content}"
    slots: {content: [clause verb, alone, drop marker, subject other]}
    strength: 0.8
    examples:
      - {text: "Like Bo, Ann plays the cello.", gives: "Bo plays the cello.", embeds: false}
      - {text: "Like a child, Ann hid.", gives: []}

  - id: relative.unlike  # What is said of a subject is untrue of one that it is "unlike".
    match:
      as: marker
      word: unlike
      dep: prep
      is: clause_initial
      children: [{as: other, dep: pobj, pos: [NOUN, PROPN, PRON]}]
      parent: {as: verb, is: [finite, main], is_not: [negated, in_question], without: [{dep: ccomp}]}
    presupposes: "{content}"
    slots: {content: [clause verb, alone, drop marker, subject other, negate]}
    strength: 0.8
    examples:
      - {text: "Unlike Bo, Ann speaks Thai.", gives: "Bo does not speak Thai.", embeds: false}
      - {text: "Ann is unlike Bo.", gives: []}
