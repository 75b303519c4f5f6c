# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    adverbial: -0.96
    another value: 3.81
    answer agrees: -1.036
    answer denies it: 0.789
    answer disowns the words: 0.518
    answer does not know of it: 0.327
    answer does not know of it, and it is news: 0.78
    answer evades: 0.215
    answer evades what is sudden: 0.495
    answer evades what is sudden and pointed: 1.092
    answer opens with a contradiction: 1.263
    answer refuses: 1.293
    answer refuses the attribution: 0.815
    answer refuses the summary: -0.337
    answer rejects it: 1.203
    answer rejects it, and it is definite: 0.791
    answer resists: 1.624
    answer turns its words round: 1.226
    answer's length: -0.051
    aspectual: -0.037
    attribution.cited: -0.593
    attribution.elsewhere: -0.214
    attribution.summary: -0.105
    attribution.testimony: 1.794
    awareness: 2.48
    background: -1.006
    bias: -5.376
    blames: 0.668
    cleft: -0.38
    counterfactual: -0.361
    definite: -0.017
    doubt: 0.248
    embedded question: -1.139
    factive: 0.901
    focus: -0.179
    friction: -0.233
    implicative: 0.107
    in recent exchanges: -1.552
    in recent questions: -0.298
    in the nearest testimony: -0.239
    in the sentence that asks: -0.135
    in what was read: -0.453
    iterative: -0.487
    leading: -0.139
    length: 1.165
    manner: -0.08
    names a document: -1.067
    objected to: 1.105
    of the witness: 1.008
    ongoing: 0.983
    past: 0.421
    question: -0.705
    reads a document: -0.137
    recalled: -1.473
    relative: -1.055
    routine verb: -0.625
    statement: -0.912
    sudden: 0.246
    sudden adverbial: -0.247
    sudden and pointed: 1.31
    sudden and pointed, of the witness: 2.151
    sudden aspectual: -0.004
    sudden attribution.cited: -0.351
    sudden attribution.elsewhere: -0.093
    sudden attribution.summary: 0.692
    sudden attribution.testimony: 0.064
    sudden awareness: 0.196
    sudden cleft: -0.304
    sudden counterfactual: 0.011
    sudden embedded question: -0.256
    sudden factive: -0.775
    sudden implicative: 0.214
    sudden iterative: -0.077
    sudden ongoing: 1.011
    sudden question: 0.585
    sudden recalled: -0.4
    sudden relative: -0.016
    sudden statement: -0.201
    sudden thing: 0.152
    sudden why: 0.045
    tangled: -0.651
    thing: 0.19
    unheard words: 0.522
    vague: -0.655
    why: 1.368
    why not: 1.295
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0357
  question_weights:
    adverbial: -0.507
    another value: 1.779
    aspectual: -0.059
    attribution.cited: -0.278
    attribution.elsewhere: -0.35
    attribution.summary: 0.055
    attribution.testimony: 1.093
    awareness: 1.464
    background: -0.545
    bias: -4.442
    blames: 0.567
    cleft: -0.416
    counterfactual: 0.02
    definite: -0.032
    doubt: 0.307
    embedded question: -0.852
    factive: 0.297
    focus: -0.179
    friction: 0.034
    implicative: 0.34
    in recent exchanges: -0.498
    in recent questions: 0.073
    in the nearest testimony: -0.162
    in the sentence that asks: 0.032
    in what was read: -0.159
    iterative: -0.213
    leading: -0.891
    length: 0.684
    manner: -0.099
    names a document: -0.797
    of the witness: 0.49
    ongoing: 0.316
    past: 0.613
    question: 0.003
    reads a document: -0.009
    recalled: -0.684
    relative: -0.2
    routine verb: -0.787
    statement: -0.706
    sudden: 0.528
    sudden adverbial: -0.346
    sudden and pointed: 1.458
    sudden and pointed, of the witness: 0.944
    sudden aspectual: -0.01
    sudden attribution.cited: -0.039
    sudden attribution.elsewhere: -0.045
    sudden attribution.summary: 0.424
    sudden attribution.testimony: 0.305
    sudden awareness: -0.521
    sudden cleft: -0.319
    sudden counterfactual: 0.229
    sudden embedded question: -0.236
    sudden factive: 0.038
    sudden implicative: 0.445
    sudden iterative: 0.069
    sudden manner: -0.013
    sudden ongoing: 0.425
    sudden question: -0.09
    sudden recalled: -0.129
    sudden relative: -0.049
    sudden statement: -0.149
    sudden thing: 0.364
    sudden why: 0.176
    tangled: -0.178
    thing: 0.242
    unheard words: 0.783
    vague: -0.463
    why: 0.488
    why not: 0.71
