# What each verb takes for granted is its `state` in lexicons/implicatives.yaml.
format: 1
family: implicative
kind: lexical
rules:
  - id: implicative.infinitive  # What an implicative verb needs of its infinitive.
    match:
      as: verb
      class: implicative_verb
      is: verb
      is_not: passive
      children:
        - {as: complement, dep: xcomp, is: infinitive}
      without:
        - {dep: dobj}
      outside: implicative_idiom
    slots:
      subject: subject_of verb
      action: [clause complement, action]
    edits: timed verb
    projection: soft
    examples:
      - {text: "He forgot to pay.", gives: "He was supposed to pay."}
      - {text: "She managed to open the jar.", gives: "It took effort for her to open the jar."}
      - {text: "Ann declined to comment.", gives: "Ann was asked to comment."}
      - {text: "Ann manages a store.", gives: []}
      - {text: "He forgot paying.", gives: []}

  - id: implicative.gerund  # What an implicative verb needs of its gerund.
    match:
      as: verb
      class: implicative_gerund_verb
      is: verb
      is_not: passive
      unless: [{is: prospective, is_not: finite}]
      children:
        - {as: complement, dep: xcomp, is: gerund}
    slots:
      subject: subject_of verb
      action: [clause complement, action]
    edits: timed verb
    projection: soft
    examples:
      - {text: "He resisted laughing.", gives: "He was tempted to laugh."}
      - {text: "He resisted arrest.", gives: []}

  # What an implicative verb needs of the gerund after its preposition.
  - id: implicative.prepositional
    match:
      as: preposition
      class: implicative_gerund_verb
      dep: prep
      parent: {as: verb}
      children:
        - {as: complement, dep: pcomp, is: gerund}
    trigger: [verb, preposition]
    slots:
      subject: governing_subject preposition
      action: [clause complement, action]
    edits: timed verb
    projection: soft
    examples:
      - {text: "He succeeded in escaping.", gives: "He tried to escape."}
      - {text: "He succeeded in business.", gives: []}

classes:
  # Phrases in which an implicative verb is no trigger.
  implicative_idiom: [fail to see, i dare say, how dare, never fail to, never cease to]
