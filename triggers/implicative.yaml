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
        - {as: complement, dep: xcomp, is: infinitive,
           children: [{as: limit, dep: advcl, children: [{word: [until, unless]}], optional: true}]}
      without:
        - {dep: dobj}
      outside: implicative_idiom
      unless:
        - {lemma: [manage, refuse, decline, dare],
           children: [{dep: nsubj, is_not: animate, unless: [{class: vehicle_noun}]}]}
        # "Failed to notice" is only "did not notice", and "will not fail to" is "will".
        - {lemma: fail, children: [{dep: xcomp, lemma: [notice, note, realize, realise, grasp, perceive]}]}
        - {lemma: fail, is: [future, negated]}
        - {is: generic, dep: relcl}
        # What one "would" do may be a past habit or a supposition.
        - {lemma: [refuse, decline, forget], is_not: unasserted, children: [{word: would, dep: aux}]}
        - {lemma: refuse, children: [{dep: xcomp, is: holds_any}]}
        # "You should remember to pay" is the advice itself.
        - {lemma: remember, children: [{word: [should, must], dep: aux}]}
    slots:
      subject: subject_of verb
      action: [clause complement, drop limit, action]
    edits: timed verb
    projection: soft
    examples:
      - {text: "He forgot to pay.", gives: "He was supposed to pay."}
      - {text: "She managed to open the jar.", gives: "It took effort for her to open the jar."}
      - {text: "Ann declined to comment.", gives: "Ann was asked to comment."}
      - {text: "Ann manages a store.", gives: []}
      - {text: "He forgot paying.", gives: []}
      - {text: "The engine refused to start.", gives: []}
      - {text: "Ann failed to notice the sign.", gives: []}
      - {text: "The men would refuse to sing.", gives: []}

  - id: implicative.attempt  # One who fails to achieve a thing has tried to.
    match:
      as: verb
      lemma: fail
      is: verb
      children: [{as: complement, dep: xcomp, is: infinitive, class: achieving_verb}]
      unless: [{children: [{dep: nsubj, is_not: animate}]}, {is: [future, negated]}]
    presupposes: "{subject} [try] to {action}"
    slots: {subject: subject_of verb, action: [clause complement, action]}
    edits: timed verb
    overrides: implicative.infinitive
    projection: soft
    strength: 0.7
    examples:
      - {text: "Ann failed to persuade the jury.", gives: "Ann tried to persuade the jury."}
      - {text: "Ann failed to pay the rent.", gives: []}

  - id: implicative.object  # What a verb such as "persuade" needs of its object.
    match:
      as: verb
      class: influencing_verb
      is: verb
      is_not: [generic, habitual, pending]
      children: [{as: complement, dep: [xcomp, ccomp], is: infinitive, is_not: [negated, holds_any]}]
    slots: {subject: subject_of complement, action: [clause complement, alone, core, action]}
    edits: timed verb
    projection: soft
    examples:
      - {text: "Ann reminded Bo to pay.", gives: "Bo was supposed to pay."}
      - {text: "Ann forced Bo to sell the farm.", gives: "Bo did not want to sell the farm."}
      - {text: "Ann told Bo to pay.", gives: []}

  - id: implicative.gerund  # What an implicative verb needs of its gerund.
    match:
      as: verb
      class: implicative_gerund_verb
      is: verb
      is_not: [passive, habitual]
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
      - {text: "Ann couldn't resist laughing.", gives: "Ann was tempted to laugh.", embeds: false}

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

  - id: implicative.finally  # What finally happens was long in coming.
    match:
      as: particle
      word: finally
      dep: advmod
      is_not: [clause_initial, set_off]
      # After "and", it only ends a list.
      unless: [{previous: {dep: cc}}]
      parent: {as: verb, is: [finite, past], is_not: [state, wh_clause], without: [{dep: [ccomp, quote]}]}
    presupposes: "it [take] some time for {subject} to {action}"
    slots: {subject: subject_of verb, action: [clause verb, alone, core, drop particle, affirm, action]}
    edits: past
    projection: soft
    strength: 0.6
    examples:
      - {text: "Ann finally paid the fine.", gives: "It took some time for Ann to pay the fine."}
      - {text: "Finally, Ann thanked the cook.", gives: []}

classes:
  # Verbs of reaching a goal, which one fails to do by trying in vain.
  achieving_verb: [
    accomplish, achieve, attain, reach, win, secure, obtain, gain, get, find, locate, persuade,
    convince, impress, capture, catch, beat, defeat, overcome, escape, save, rescue, revive,
    resurrect, solve, prove, demonstrate, replicate, reproduce, qualify, sell, break, open, climb
  ]
  # Verbs of getting someone to act, each with what it takes for granted of them.
  influencing_verb:
    words:
      - {words: [remind], state: "{subject} [be] supposed to {action}", strength: 0.8}
      - words: [force, coerce]
        state: "{subject} [not want] to {action}"
        subject: [person_noun, organisation_noun, they]
        strength: 0.6
      - words: [persuade, convince]
        state: "{subject} [not intend] at first to {action}"
        strength: 0.6
  # Phrases in which an implicative verb is no trigger.
  implicative_idiom: [fail to see, i dare say, how dare, never fail to, never cease to]
