# Words that take for granted that something is not so.
format: 1
family: counterfactual
kind: lexical
rules:
  - id: counterfactual.pretence  # What is pretended is false.
    match:
      lemma: pretend
      is: verb
      children:
        - {as: pretended, dep: [xcomp, ccomp], side: after, is: verb, is_not: [wh_clause, question]}
      # "I don't pretend to know" only says that I do not.
      unless: [{is: negated, is_not: past, children: [{word: [i, we], dep: nsubj}]}]
    presupposes: "{fact}"
    slots: {fact: [clause pretended, finite, negate]}
    strength: 0.85
    examples:
      - {text: "Ann is pretending to be a nurse.", gives: "Ann is not a nurse."}
      - {text: "Ann pretended that Bo had paid.", gives: "Bo had not paid."}
      - {text: "Ann pretended not to know him.", gives: "Ann knew him."}
      - {text: "I don't pretend to understand it.", gives: []}
      - {text: "Ann is only pretending.", gives: []}

  - id: counterfactual.disguise  # One is not what one poses as.
    match:
      as: verb
      lemma: [pose, masquerade]
      is: verb
      children: [{as: marker, word: as, children: [{as: role, dep: pobj, sort: person_noun}]}]
      without: [{dep: dobj}]
    trigger: [verb, marker]
    presupposes: "{subject} [not be] {role}"
    slots: {subject: subject_of verb, role: phrase role}
    edits: timed verb
    examples:
      - {text: "Ann posed as a nurse.", gives: "Ann was not a nurse."}
      - {text: "Ann posed a question.", gives: []}

  - id: counterfactual.instead_of  # What follows "instead of" was not done.
    match:
      as: marker
      word: [instead, rather]
      next:
        as: of
        word: [of, than]
        children: [{as: action, dep: pcomp, is: [gerund, passed_over]}]
        unless: [{parent: {children: [{word: it, dep: nsubj}]}}]
    trigger: [marker, of]
    presupposes: "{undone}"
    slots: {undone: [clause action, controlled, finite, negate]}
    examples:
      - {text: "Why did Ann walk instead of driving?", gives: "Ann did not drive."}
      - {text: "Instead of calling us, did you run?", gives: "You did not call us."}
      - {text: "Did Ann walk instead of driving?", gives: []}

  - id: counterfactual.instead_of_noun  # The thing after "instead of" was not chosen.
    match:
      as: marker
      word: instead
      previous: {dep: dobj}
      next: {as: of, word: of, children: [{dep: pobj, is: [nominal, passed_over]}]}
    trigger: [marker, of]
    presupposes: "{undone}"
    slots: {undone: [clause_around marker, alone, core, instead marker, negate]}
    examples:
      - {text: "Why did Ann order tea instead of coffee?", gives: "Ann did not order coffee."}
      - {text: "Ann should order tea instead of coffee.", gives: []}

  - id: counterfactual.alternative  # What was passed over was expected.
    # Asked or denied, "instead of" leaves it open what was done, but not what was to be done.
    match:
      as: marker
      word: instead
      next:
        as: of
        word: of
        children: [{as: action, dep: pcomp, is: gerund, is_not: passed_over, unless: [{lemma: have}]}]
        parent: {is: unasserted}
    trigger: [marker, of]
    presupposes: "{subject} [be] expected to {undone}"
    slots: {subject: governing_subject of, undone: [clause action, action]}
    edits: timed of
    strength: 0.7
    examples:
      - {text: "Did Ann walk instead of driving?", gives: "Ann was expected to drive."}
      - {text: "Ann didn't walk instead of driving.", gives: "Ann was expected to drive.", embeds: false}
      - {text: "Ann walked instead of driving.", gives: []}
