format: 1
family: question
kind: structural
rules:
  - id: question.direct
    match:
      as: verb
      pos: [VERB, AUX]
      is: [question, wh_clause, finite]
      is_not: [asks_identity, needs_manner, rhetorical, asks_advice]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, wh: wh_phrase verb}
    examples:
      - {text: "Why did you leave?", gives: "You left."}
      - {text: "who signed the lease", gives: "Someone signed the lease."}
      - {text: "Who did you give the key to?", gives: "You gave the key to someone."}
      - {text: "To whom did you speak?", gives: "You spoke to someone."}
      - {text: "Where has he hidden it?", gives: "He has hidden it somewhere."}
      - {text: "Which car did she take?", gives: "She took some car."}
      - {text: "Whose car did she take?", gives: "She took someone's car."}
      - {text: "How many pills did he take?", gives: "He took some pills."}
      - {text: "How long have you been stealing?", gives: "You have been stealing for some time."}
      - {text: "What time did you leave?", gives: "You left."}
      - {text: "How come you left?", gives: "You left."}
      - {text: "Who else was there?", gives: "Someone else was there."}
      - {text: "Why didn't you call anyone?", gives: "You did not call anyone."}
      - {text: "What did you say he took?", gives: "You said he took something."}
      - {text: "Why is the sky green?", gives: "The sky is green."}
      - {text: "How did he open the safe?", gives: "He opened the safe."}
      - {text: "How did you feel?", gives: []}
      - {text: "What a day!", gives: []}
      - {text: "What is a tort?", gives: []}
      - {text: "What is type of soil in our garden?", gives: []}
      - {text: "Why don't you sit down?", gives: []}
      - {text: "Why would he lie?", gives: []}
      - {text: "Did you leave?", gives: []}

  - id: question.advice
    # "How do I reset it?" assumes that it can be done, not that I do it.
    match:
      as: verb
      pos: [VERB, AUX]
      is: [question, asks_advice]
      is_not: [rhetorical, needs_manner, negated]
    trigger: wh
    whole_clause: verb
    presupposes: "it [be] possible to {action}"
    slots: {action: [clause verb, action], wh: wh_phrase verb}
    strength: 0.75
    examples:
      - {text: "How do I reset a router?", gives: "It is possible to reset a router."}
      - {text: "how to boil an egg", gives: "It is possible to boil an egg."}
      - {text: "How did I reset it?", gives: []}

  - id: question.embedded
    match:
      as: verb
      dep: [ccomp, pcomp, acl, csubj, csubjpass]
      is: [finite, embedded_question]
      is_not: [asks_identity, needs_manner, rhetorical, inverted]
    trigger: wh
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, wh: wh_phrase verb}
    projection: soft
    strength: 0.8
    examples:
      - {text: "Ann knows where he hid it.", gives: "He hid it somewhere."}
      - {text: "Ann asked why Bo left.", gives: "Bo left."}
      - {text: "Ann forgot about who called.", gives: "Someone called."}
      - {text: "Ann ate what Bo cooked.", gives: []}
      - {text: "Ann knows whether Bo left.", gives: []}

  - id: question.alternative
    match:
      as: verb
      pos: [VERB, AUX]
      is: [question, offers_alternatives]
      is_not: [wh_clause, negated, modal]
    trigger: or
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, or: alternatives verb}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Did you walk or drive?", gives: "You walked or drove."}
      - {text: "Was the light red or green?", gives: "The light was red or green."}
      - {text: "Did Ann or Tom call?", gives: "Ann or Tom called."}
      - {text: "Did you ever smoke or drink?", gives: []}
      - {text: "Did you see anyone or anything?", gives: []}

  - id: question.embedded_alternative
    match:
      as: verb
      dep: ccomp
      is: [finite, offers_alternatives]
      is_not: [negated, modal]
      children: [{word: whether, dep: mark}]
    trigger: or
    whole_clause: verb
    presupposes: "{content}"
    slots: {content: clause verb, or: alternatives verb}
    projection: soft
    strength: 0.6
    examples:
      - {text: "Ann asked whether he walked or drove.", gives: "He walked or drove."}
      - {text: "Ann asked whether he walked or not.", gives: []}
