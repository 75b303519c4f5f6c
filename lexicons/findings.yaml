# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    adverbial: -0.898
    another value: 2.273
    answer agrees: -1.126
    answer denies it: 0.574
    answer disowns the words: 0.9
    answer does not know of it: 0.138
    answer does not know of it, and it is news: 0.407
    answer evades: 0.078
    answer evades what is sudden: 0.732
    answer evades what is sudden and pointed: 0.941
    answer opens with a contradiction: 1.488
    answer refuses: 0.519
    answer refuses the attribution: 0.796
    answer refuses the summary: 0.03
    answer rejects it: 0.85
    answer rejects it, and it is definite: 0.346
    answer resists: 2.044
    answer turns its words round: 1.458
    answer's length: -0.413
    aspectual: -0.033
    attribution.cited: -0.823
    attribution.elsewhere: -0.176
    attribution.summary: 0.072
    attribution.testimony: 1.751
    awareness: 2.216
    background: -1.258
    bias: -4.638
    blames: 0.887
    cleft: -0.499
    counterfactual: -0.337
    definite: -0.018
    doubt: 0.635
    embedded question: -1.307
    factive: 0.656
    focus: -0.165
    friction: -0.17
    implicative: 0.185
    in recent exchanges: -1.319
    in recent questions: -0.319
    in the nearest testimony: -0.303
    in the sentence that asks: -0.368
    in what was read: -0.427
    iterative: -0.492
    leading: -0.247
    length: 0.842
    manner: -0.066
    names a document: -1.105
    objected to: 0.586
    of the witness: 0.938
    ongoing: 1.065
    open pronoun: -0.302
    past: 0.53
    question: -0.626
    reads a document: -0.202
    recalled: -1.74
    relative: -0.864
    routine verb: -0.427
    statement: -0.511
    sudden: 0.178
    sudden adverbial: -0.294
    sudden and pointed: 1.067
    sudden and pointed, of the witness: 2.034
    sudden aspectual: -0.004
    sudden attribution.cited: -0.31
    sudden attribution.elsewhere: -0.143
    sudden attribution.summary: 0.571
    sudden attribution.testimony: -0.071
    sudden awareness: 0.176
    sudden cleft: -0.427
    sudden counterfactual: 0.015
    sudden embedded question: -0.563
    sudden factive: -0.552
    sudden implicative: 0.28
    sudden iterative: -0.115
    sudden ongoing: 0.965
    sudden question: -0.167
    sudden recalled: -0.629
    sudden relative: -0.016
    sudden statement: 1.322
    sudden thing: 0.144
    sudden why: -0.003
    tangled: -0.583
    thing: 0.56
    unheard words: 0.799
    vague: -0.462
    why: 1.418
    why not: 1.221
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0356
  question_weights:
    adverbial: -0.58
    another value: 1.265
    aspectual: -0.052
    attribution.cited: -0.352
    attribution.elsewhere: -0.334
    attribution.summary: 0.061
    attribution.testimony: 1.076
    awareness: 1.46
    background: -0.681
    bias: -4.508
    blames: 0.669
    cleft: -0.417
    counterfactual: 0.031
    definite: -0.033
    doubt: 0.377
    embedded question: -0.844
    factive: 0.243
    focus: -0.173
    friction: 0.05
    implicative: 0.358
    in recent exchanges: -0.379
    in recent questions: 0.17
    in the nearest testimony: -0.242
    in the sentence that asks: -0.104
    in what was read: -0.178
    iterative: -0.207
    leading: -0.94
    length: 0.663
    manner: -0.093
    names a document: -0.839
    of the witness: 0.536
    ongoing: 0.319
    open pronoun: -0.1
    past: 0.677
    question: 0.01
    reads a document: -0.04
    recalled: -0.672
    relative: -0.168
    routine verb: -0.741
    statement: -0.525
    sudden: 0.637
    sudden adverbial: -0.347
    sudden and pointed: 1.418
    sudden and pointed, of the witness: 0.919
    sudden aspectual: -0.01
    sudden attribution.cited: -0.037
    sudden attribution.elsewhere: -0.047
    sudden attribution.summary: 0.393
    sudden attribution.testimony: 0.257
    sudden awareness: -0.516
    sudden cleft: -0.33
    sudden counterfactual: 0.221
    sudden embedded question: -0.288
    sudden factive: 0.034
    sudden implicative: 0.446
    sudden iterative: 0.05
    sudden manner: -0.014
    sudden ongoing: 0.417
    sudden question: -0.343
    sudden recalled: -0.15
    sudden relative: -0.05
    sudden statement: 0.457
    sudden thing: 0.355
    sudden why: 0.136
    tangled: -0.273
    thing: 0.26
    unheard words: 0.861
    vague: -0.372
    why: 0.507
    why not: 0.67
