# Verbs that entail something about their complement. `state` is what the verb takes for granted
# whether it is affirmed or negated; its bracketed verb is inflected for tense and agreement.
# Strengths are model-written priors, not measurements.
format: 1
classes:
  implicative_verb:  # "She forgot to pay" takes for granted that she was supposed to pay.
    frame: to
    words:
      - signature: +/-
        state: "{subject} [be] supposed to {action}"
        strength: 0.8
        words: [remember]
      - signature: -/+
        state: "{subject} [be] supposed to {action}"
        strength: 0.8
        words: [forget, neglect, omit]
      - signature: +/-
        state: "it [take] effort for {subject} to {action}"
        strength: 0.7
        words: [manage, contrive]
      - signature: +/-  # weaker: the effort is often trivial, which is the speaker's point
        state: "it [take] effort for {subject} to {action}"
        strength: 0.5
        words: [bother, trouble]
      - signature: -/+
        state: "{subject} [be] expected to {action}"
        strength: 0.7
        words: [fail]
      - signature: -/o
        state: "{subject} [be] asked to {action}"
        strength: 0.7
        words: [decline, refuse]
      - signature: +/-
        state: "it [take] courage for {subject} to {action}"
        strength: 0.7
        words: [dare]
      - signature: +/-
        state: "{subject} [be] reluctant to {action}"
        strength: 0.5
        words: [deign, condescend]

  implicative_gerund_verb:  # "She succeeded in escaping" takes for granted that she tried to.
    frame: gerund
    words:
      - signature: +/-
        state: "{subject} [try] to {action}"
        strength: 0.8
        words: [succeed in, succeed at]
      - signature: -/+
        state: "{subject} [try] to {action}"
        strength: 0.7
        words: [fail at, fail in]
      - signature: +/-
        state: "it [take] effort for {subject} to {action}"
        strength: 0.5
        words: [bother]
      - signature: +/-
        state: "{subject} [intend] to {action}"
        strength: 0.65
        words: [get around to, get round to]
      - signature: -/+
        state: "it [be] possible for {subject} to {action}"
        strength: 0.55
        words: [avoid, refrain from, abstain from]
      - signature: -/+
        state: "{subject} [be] tempted to {action}"
        strength: 0.55
        words: [resist]
      - signature: -/+
        state: "{subject} [be] supposed to {action}"
        strength: 0.65
        words: [neglect, shirk, weasel out of, wriggle out of]
      - signature: -/o
        state: "{subject} [be] supposed to {action}"
        strength: 0.6
        words: [back out of, chicken out of]

  plain_implicative_verb:  # "He happened to see it" entails that he saw it.
    frame: to
    words:
      - signature: +/-
        words: [happen, chance, get, see fit, turn out]
      - signature: +/o
        words: [prove, come, grow, proceed, go on, hasten, choose, opt, elect, serve]
      - signature: o/+
        words: [hesitate, scruple]
      - signature: o/-
        words: [afford, bear]

  plain_implicative_gerund_verb:  # "He ended up paying" entails that he paid.
    frame: gerund
    words:
      - signature: +/-
        words: [end up, wind up, finish up, resort to, stoop to, engage in, indulge in]
      - signature: +/o
        words: [get away with, burst out]
      - signature: -/+
        words: [escape, evade, dodge, keep from]
      - signature: -/o
        words: [skip, forgo, forego, eschew, opt out of, stop short of]
      - signature: o/+
        words: [shy away from, shrink from, balk at, baulk at]
      - signature: +/o
        control: object
        words: [help, force into, coerce into, bully into, trick into, fool into, dupe into, con into,
                talk into, cajole into, coax into, shame into, goad into, lure into, catch]
