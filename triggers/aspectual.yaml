format: 1
family: aspectual
kind: lexical
rules:
  - id: aspectual.ongoing  # What stops or goes on was going on.
    match:
      class: [cessation_verb, continuation_verb]
      is: verb
      outside: aspectual_idiom
      children:
        - {as: activity, dep: xcomp, side: after, is: gerund, is_not: set_off}
      without:
        - {dep: dobj}
      unless:
        - {is: passive}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, prior]}
    projection: soft
    examples:
      - {text: "Ann stopped smoking.", gives: "Ann was smoking before."}
      - {text: "They gave up selling boats in May.", gives: "They were selling boats before."}
      - {text: "He quit drinking.", gives: "He was drinking before."}
      - {text: "Ann kept being late.", gives: "Ann was late before."}
      - {text: "Ann stopped to eat.", gives: []}
      - {text: "Ann stopped Bo leaving.", gives: []}

  - id: aspectual.ongoing_infinitive  # What ceases or continues to happen was going on.
    match:
      class: [cessation_to_verb, continuation_to_verb]
      is: verb
      children:
        - {as: activity, dep: xcomp, is: infinitive}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, prior]}
    projection: soft
    examples:
      - {text: "Prices continued to rise.", gives: "Prices were rising before."}
      - {text: "The club ceased to exist.", gives: "The club existed before."}
      - {text: "Ann went on to win.", gives: []}

  - id: aspectual.ongoing_prepositional  # What one persists in or desists from was going on.
    match:
      as: preposition
      class: [cessation_verb, continuation_verb]
      dep: prep
      parent: {as: verb, without: [{dep: dobj}]}
      children:
        - {as: activity, dep: pcomp, is: gerund}
    trigger: [verb, preposition]
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, ongoing, prior]}
    projection: soft
    examples:
      - {text: "Ann persisted in calling him.", gives: "Ann was calling him before."}
      - {text: "Ann insisted on calling him.", gives: []}

  - id: aspectual.inception  # What starts was not going on.
    match:
      class: [inception_verb, inception_to_verb]
      is: verb
      outside: aspectual_idiom
      children:
        - {as: activity, dep: xcomp, side: after, is: verb, is_not: [set_off, finite]}
      without:
        - {dep: dobj}
      unless:
        - {is: passive}
    presupposes: "{earlier}"
    slots: {earlier: [clause activity, alone, ongoing, prior, negate]}
    projection: soft
    examples:
      - {text: "Ann started running.", gives: "Ann was not running before."}
      - {text: "Ann began to understand it.", gives: "Ann did not understand it before."}
      - {text: "Ann started a company.", gives: []}

  - id: aspectual.remaining  # What remains so was so.
    match:
      lemma: [remain, stay]
      as: verb
      is: verb
      children:
        - {as: state, dep: [acomp, attr, oprd], side: after}
      without:
        - {dep: expl}
      outside: aspectual_idiom
    presupposes: "{subject} [be] {predicate}"
    slots:
      subject: subject_of verb
      predicate: phrase state
    edits: prior
    projection: soft
    strength: 0.8
    examples:
      - {text: "The shop remains closed.", gives: "The shop was closed before."}
      - {text: "Three seats remain.", gives: []}

  - id: aspectual.becoming  # What one becomes, one was not.
    match:
      lemma: become
      as: verb
      is: verb
      children:
        - {as: state, dep: [acomp, attr], side: after, is_not: quantified,
           without: [{word: [more, less, increasingly, so, too, even, very, much]}, {tag: [JJR, RBR]},
                     {word: [rather, quite, somewhat, fairly, pretty]}],
           unless: [{tag: [JJR, RBR]}, {children: [{dep: [ccomp, xcomp]}]}]}
      without:
        - {dep: [ccomp, expl]}
        - {dep: acomp, is: comparative}
    presupposes: "{subject} [not be] {predicate}"
    slots:
      subject: subject_of verb
      predicate: phrase state
    edits: prior
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann became a nurse.", gives: "Ann was not a nurse before."}
      - {text: "Ann became more careful.", gives: []}

  - id: aspectual.remaining_in  # What remains somewhere was there.
    match:
      lemma: remain
      as: verb
      is: verb
      next: {as: state, dep: prep, word: [in, at, on, under, with], children: [{dep: pobj, is_not: time}]}
      without: [{dep: [expl, acomp, attr, oprd]}]
      unless: [{dep: acl}]
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: subject_of verb, predicate: phrase state}
    edits: prior
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann remained in office.", gives: "Ann was in office before."}
      - {text: "Ann remained for a week.", gives: []}

  - id: aspectual.ongoing_event  # An event that is resumed or continued was going on.
    match:
      as: verb
      lemma: [stop, halt, cease, discontinue, continue, resume, interrupt]
      is: verb
      children:
        - {as: event, dep: [dobj, nsubjpass], class: [event_noun, deverbal_event_noun],
           is_not: quantified, without: [{word: [a, an, further, future]}]}
      without: [{word: from}, {dep: [xcomp, ccomp]}]
    presupposes: "{event} [be] going on"
    slots: {event: phrase event}
    edits: prior
    projection: soft
    strength: 0.75
    examples:
      - {text: "The judge resumed the trial.", gives: "The trial was going on before."}
      - {text: "Ann stopped the car.", gives: []}

classes:
  # Phrases in which a verb of starting, stopping or going on is no trigger.
  aspectual_idiom: [
    keep me posted, stay tuned, remain to be see, stay put, to begin with, to start with
  ]
