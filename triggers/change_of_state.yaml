# The prior state of each verb, and the arguments that it needs, are in lexicons/.
format: 1
family: change_of_state
kind: lexical
rules:
  - id: change_of_state.object  # The state of an object before the verb changes it.
    match:
      as: verb
      class: change_of_object
      is: verb
      is_not: [habitual, stative_passive, figurative]
      outside: [change_idiom, definite_idiom]
      without: [{dep: [oprd, acomp, ccomp, dative]}, {word: [nearly, almost, fully]}]
      unless:
        - {without: [{dep: [dobj, auxpass]}]}
        # "Can you shut the door?" is a request, and "you can shut the door" is true of anyone.
        - {is: generic, unless: [{is: [question, modal], is_not: wh_clause}]}
        - {lemma: [marry, wed], children: [{word: to, dep: prep}]}
        - {dep: relcl, tag: [VBZ, VBP], is_not: pending}
        - {lemma: replace, children: [{dep: dobj, class: reflexive}]}
        - {lemma: fire, next: {word: [on, upon, at], without: [{is: time}]}}
        - {lemma: open, children: [{dep: dobj, tag: NNS, children: [{word: new}]}]}
        - {lemma: pick, unless: [{children: [{dep: dobj, is_not: plural, without: [{word: of}]}]}]}
        # To replace a thing in its box is to put it back.
        - {lemma: replace, is_not: passive, without: [{word: [with, by]}],
           children: [{word: [in, on], children: [{dep: pobj, is_not: time, unless: [{sort: [place_noun, organisation_noun]}]}]}]}
        - {lemma: join, is: passive}
    slots: {subject: agent_of verb, object: object_of verb}
    edits: [particular, up_to verb]
    projection: soft
    strength: 0.7
    examples:
      - {text: "She fixed the gate.", gives: "The gate was broken before."}
      - {text: "Ann left the hotel.", gives: "Ann was at the hotel before."}
      - {text: "Ann left a message.", gives: []}
      - {text: "Ann left the shop open.", gives: []}
      - {text: "Ann will fix the gate.", gives: "The gate is broken.", embeds: false}
      - {text: "Can you shut the door?", gives: "The door is open."}
      - {text: "Ann bought a van.", gives: "Ann did not own the van before.", embeds: false}
      - {text: "Ann didn't buy a van.", gives: []}
      - {text: "Ann usually locks the gate.", gives: []}
      - {text: "The dog barks when Ann opens the gate.", gives: []}
      - {text: "We would lock the gate at six.", gives: []}
      - {text: "They replaced the boiler.", gives: "The boiler was in use before."}
      - {text: "Ann replaced the book on the shelf.", gives: []}
      - {text: "Ann wanted to fix the gate.", gives: "The gate was broken.", embeds: false}
      - {text: "The fall nearly killed Ann.", gives: []}
      - {text: "They will close all camps.", gives: []}
      - {text: "Ann was fired on.", gives: []}
      - {text: "And then we lock the gate.", gives: []}

  - id: change_of_state.subject  # The state of a subject before it changes.
    match:
      as: verb
      class: change_of_subject
      is: verb
      is_not: [passive, generic, habitual, phrasal, figurative]
      outside: [change_idiom, definite_idiom]
      without: [{dep: [dobj, oprd, acomp, attr, ccomp, xcomp]}, {word: [nearly, almost]}]
      unless:
        - {tag: VBN, dep: [acl, advcl]}
        - {dep: relcl, tag: [VBZ, VBP], is_not: pending}
        # In "the sum that we recovered", the verb has an object after all.
        - {dep: relcl, children: [{dep: nsubj, unless: [{class: relative_pronoun}]}],
           parent: {is_not: time}, without: [{word: [when, where]}]}
        # "The word appears twice" and "the road ends here" tell of no change.
        - {lemma: [appear, end, begin, start, stop], tag: [VBZ, VBP], is_not: pending}
        - {lemma: [begin, start], children: [{word: with}], tag: VBG}
        - {lemma: [begin, start, end], tag: VBG, dep: acl}
        # In passing, "there" is nowhere in particular.
        - {lemma: [arrive, leave, depart, flee], is: long_statement, without: [{word: home}]}
        - {lemma: [go, get, come], next: {word: [there, here]}, is_not: [main, condition]}
        - {lemma: [arrive, leave], dep: [advcl, relcl], is_not: condition,
           children: [{dep: nsubj, class: participant_pronoun}]}
        # "I am there" is no use to anyone.
        - {lemma: [leave, go, run, walk, show, turn, arrive], is: pending, without: [{word: home}],
           unless: [{children: [{dep: nsubj, unless: [{class: participant_pronoun}]}]}]}
        - {lemma: [run, walk], children: [{word: away, next: {word: from}}]}
        - {lemma: [run, walk], children: [{word: away}, {word: from}]}
        - {lemma: fall, children: [{word: [into, under, within, for, outside], dep: prep}]}
    slots: {subject: subject_of verb}
    edits: [particular, up_to verb]
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann woke up.", gives: "Ann was asleep before."}
      - {text: "Ann sang.", gives: []}
      - {text: "Ann stood up for Bo.", gives: []}
      - {text: "Ann drowned in debt.", gives: []}
      - {text: "Ann fell into that error.", gives: []}
      - {text: "Ann will pay when her lease expires.", gives: "Ann's lease is valid.", embeds: false}
      - {text: "When Ann gets home, she cooks.", gives: []}
      - {text: "Ann ran away from her duty.", gives: []}
      - {text: "Ann is going home.", gives: "Ann is not at home.", embeds: false}
      - {text: "Was the gate open when you arrived?", gives: []}

  - id: change_of_state.preposition  # Where the subject was before it moves.
    match:
      as: preposition
      class: change_with_preposition
      dep: prep
      is: intransitive_governor
      is_not: habitual
      children: [{as: place, dep: pobj, is_not: time}]
      parent: {as: verb, unless: [{pos: NOUN}], without: [{word: back}]}
      outside: [change_idiom, definite_idiom]
    trigger: [verb_words, preposition]
    slots: {subject: governing_subject preposition, object: phrase place, verb_words: governor preposition}
    edits: [particular, up_to verb]
    overrides: change_of_state.subject
    projection: soft
    strength: 0.75
    examples:
      - {text: "Ann escaped from the prison.", gives: "Ann was in the prison before."}
      - {text: "Ann heard from the prison.", gives: []}

  - id: change_of_state.source  # Where the object was before it is moved.
    match:
      as: preposition
      class: change_of_object_with_preposition
      dep: prep
      children: [{as: place, dep: pobj, is_not: time}]
      parent: {as: verb, is: verb, is_not: [generic, habitual]}
    trigger: verb
    slots: {subject: agent_of verb, object: object_of verb, source: phrase place}
    edits: [particular, up_to verb]
    overrides: change_of_state.object
    projection: soft
    strength: 0.75
    examples:
      - {text: "They evicted Ann from the house.", gives: "Ann was occupying the house before."}
      - {text: "They phoned Ann from the house.", gives: []}

  - id: change_of_state.role  # One did not have the role that one is given.
    match:
      as: verb
      lemma: [elect, appoint, crown, ordain]
      is: verb
      is_not: [generic, habitual]
      children: [{as: role, dep: oprd, is: nominal}]
      without: [{word: again}]
    presupposes: "{object} [not be] {title}"
    slots: {object: object_of verb, title: phrase role}
    edits: up_to verb
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann was elected mayor.", gives: "Ann was not mayor before."}
      - {text: "They elected to stay.", gives: []}

  - id: change_of_state.knowledge  # What was known before one learns or forgets.
    match:
      as: verb
      class: change_of_knowledge
      is: verb
      is_not: [passive, imperative, generic, habitual]
      children:
        - {as: matter, dep: ccomp, side: after, is: finite, is_not: [set_off, question], without: [{dep: conj}]}
      # What one may yet learn, or is supposed to learn, may not be so.
      unless:
        - {is: pending, without: [{dep: ccomp, is: wh_clause}]}
        - {is: condition, without: [{dep: ccomp, is: wh_clause}], unless: [{lemma: forget}]}
    slots: {subject: subject_of verb, object: complement matter}
    edits: up_to verb
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann found out why Bo left.", gives: "Ann did not previously know why Bo left."}
      - {text: "Ann forgot where Bo lives.", gives: "Ann previously knew where Bo lives."}
      - {text: "Ann knows why Bo left.", gives: []}
      - {text: "Ann will find out why Bo left.", gives: "Ann does not know why Bo left.", embeds: false}

  # What was known before one learns or forgets about something.
  - id: change_of_state.knowledge_about
    match:
      as: verb
      class: change_of_knowledge
      is: verb
      is_not: [passive, imperative, generic]
      children:
        - {word: about, dep: prep, children: [{as: matter, dep: pcomp, is: [finite, wh_clause]}]}
    slots: {subject: subject_of verb, object: complement matter}
    edits: up_to verb
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann forgot about why Bo left.", gives: "Ann previously knew why Bo left."}
      - {text: "Ann forgot about lunch.", gives: []}

classes:
  # Verbs whose present progressive tells of a change that is still to come: "she is leaving".
  travel_verb: [leave, depart, go, come, arrive, head, move, fly]
  # Verbs of coming to know, or of ceasing to.
  change_of_knowledge:
    words:
      - words: [find out, figure out, work out, learn, discover, ascertain]
        state: "{subject} [not know] {object}"
      - {words: [forget], state: "{subject} [know] {object}"}
