# Verbs that take for granted whether their complement was already going on.
# Strengths are model-written priors, not measurements.
format: 1
classes:
  cessation_verb:  # "He stopped smoking" takes for granted that he had been smoking.
    frame: gerund
    signature: -/+
    words:
      - strength: 0.9
        words: [stop, quit, cease, discontinue, leave off]
      - strength: 0.85
        words: [give up, retire from]
      - signature: +/o  # finishing a task entails doing it
        strength: 0.85
        words: [finish, complete]
      # Weaker: these can also mean not starting at all.
      - signature: -/o
        strength: 0.65
        words: [halt, suspend, pause, desist from, cease from]

  continuation_verb:  # "He went on talking" takes for granted that he had been talking.
    frame: gerund
    signature: +/-
    words:
      - strength: 0.85
        words: [continue, continue on, keep on, go on, carry on, resume, recommence, restart,
                persist in, persevere in, go back to, get back to, return to, revert to]
      - strength: 0.65  # weaker: often means only "repeatedly"
        words: [keep]

  inception_verb:  # "He started running" takes for granted that he had not been running.
    frame: gerund
    signature: +/-
    words:
      - strength: 0.75
        words: [start, begin, commence, take up]
      - strength: 0.6
        words: [take to, set about, embark on, embark upon, get down to]

  cessation_to_verb:  # "It ceased to exist." Not "stop": "stopped to smoke" gives a purpose.
    frame: to
    signature: -/+
    strength: 0.9
    words: [cease]

  continuation_to_verb:  # "It continued to rain." Not "go on": "went on to win" is a new event.
    frame: to
    signature: +/-
    strength: 0.85
    words: [continue]

  inception_to_verb:  # "It began to rain."
    frame: to
    signature: +/-
    strength: 0.75
    words: [start, begin, commence]
