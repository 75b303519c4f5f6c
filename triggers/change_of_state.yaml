# The prior state of each verb, and the arguments that it needs, are in lexicons/.
format: 1
family: change_of_state
kind: lexical
rules:
  - id: change_of_state.object
    match:
      as: verb
      class: change_of_object
      is: verb
      is_not: [generic, stative_passive]
      without: [{dep: [oprd, acomp, ccomp, dative]}]
      unless: [{without: [{dep: [dobj, auxpass]}]}]
    slots: {subject: agent_of verb, object: object_of verb}
    edits: prior
    projection: soft
    strength: 0.7
    examples:
      - {text: "She fixed the gate.", gives: "The gate was broken before."}
      - {text: "Ann left the hotel.", gives: "Ann was at the hotel before."}
      - {text: "Ann left a message.", gives: []}
      - {text: "Ann left the shop open.", gives: []}

  - id: change_of_state.subject
    match:
      as: verb
      class: change_of_subject
      is: verb
      is_not: [passive, generic]
      without: [{dep: [dobj, oprd, acomp, attr, ccomp, xcomp]}]
      unless: [{tag: VBN, dep: [acl, advcl]}]
    slots: {subject: subject_of verb}
    edits: prior
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann woke up.", gives: "Ann was asleep before."}
      - {text: "Ann sang.", gives: []}

  - id: change_of_state.preposition
    match:
      as: preposition
      class: change_with_preposition
      dep: prep
      is: intransitive_governor
      children: [{as: place, dep: pobj, is_not: time}]
      parent: {as: verb}
    trigger: [verb_words, preposition]
    slots: {subject: governing_subject preposition, object: phrase place, verb_words: governor preposition}
    edits: prior
    overrides: change_of_state.subject
    projection: soft
    strength: 0.75
    examples:
      - {text: "Ann escaped from the prison.", gives: "Ann was in the prison before."}
      - {text: "Ann heard from the prison.", gives: []}

  - id: change_of_state.source
    match:
      as: preposition
      class: change_of_object_with_preposition
      dep: prep
      children: [{as: place, dep: pobj, is_not: time}]
      parent: {as: verb, is: verb, is_not: generic}
    trigger: verb
    slots: {subject: agent_of verb, object: object_of verb, source: phrase place}
    edits: prior
    overrides: change_of_state.object
    projection: soft
    strength: 0.75
    examples:
      - {text: "They evicted Ann from the house.", gives: "Ann lived in the house before."}
      - {text: "They phoned Ann from the house.", gives: []}
