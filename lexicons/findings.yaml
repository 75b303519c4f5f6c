# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    adverbial: -0.923
    another value: 3.795
    answer agrees: -1.056
    answer denies it: 0.776
    answer disowns the words: 0.514
    answer does not know of it: 0.327
    answer does not know of it, and it is news: 0.778
    answer evades: 0.225
    answer evades what is sudden: 0.514
    answer evades what is sudden and pointed: 1.155
    answer opens with a contradiction: 1.279
    answer refuses: 1.296
    answer refuses the attribution: 0.81
    answer refuses the summary: -0.323
    answer rejects it: 1.191
    answer rejects it, and it is definite: 0.78
    answer resists: 1.639
    answer turns its words round: 1.22
    answer's length: -0.041
    asked lately, and not accepted: 0.333
    aspectual: -0.035
    attribution.cited: -0.594
    attribution.elsewhere: -0.215
    attribution.summary: -0.104
    attribution.testimony: 1.778
    awareness: 2.508
    background: -0.957
    bias: -5.415
    blames: 0.647
    cleft: -0.353
    counterfactual: -0.351
    definite: -0.016
    embedded question: -1.138
    factive: 0.947
    focus: -0.172
    friction: -0.258
    implicative: 0.117
    in recent exchanges: -1.476
    in recent questions: -0.352
    in the nearest testimony: -0.22
    in the sentence that asks: -0.152
    in what was read: -0.482
    iterative: -0.466
    leading: -0.146
    length: 1.197
    manner: -0.077
    names a document: -1.083
    objected to: 1.097
    of the witness: 0.978
    ongoing: 0.702
    ongoing, of the witness: 1.092
    past: 0.419
    question: -0.667
    reads a document: -0.139
    recalled: -1.427
    relative: -1.036
    routine verb: -0.595
    statement: -0.896
    sudden: 0.236
    sudden adverbial: -0.244
    sudden and pointed: 1.283
    sudden and pointed, of the witness: 1.993
    sudden aspectual: -0.003
    sudden attribution.cited: -0.313
    sudden attribution.elsewhere: -0.089
    sudden attribution.summary: 0.716
    sudden attribution.testimony: 0.107
    sudden awareness: 0.213
    sudden cleft: -0.282
    sudden counterfactual: 0.013
    sudden embedded question: -0.281
    sudden factive: -0.771
    sudden implicative: 0.222
    sudden iterative: -0.073
    sudden ongoing: 0.804
    sudden question: 0.603
    sudden recalled: -0.398
    sudden relative: -0.015
    sudden statement: -0.197
    sudden thing: 0.147
    sudden why: 0.076
    tangled: -0.64
    thing: 0.197
    unheard words: 0.524
    vague: -0.636
    why: 1.376
    why not: 1.261
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0354
  question_weights:
    adverbial: -0.476
    another value: 1.765
    asked lately, and not accepted: 0.469
    aspectual: -0.06
    attribution.cited: -0.304
    attribution.elsewhere: -0.348
    attribution.summary: 0.059
    attribution.testimony: 1.053
    awareness: 1.492
    background: -0.507
    bias: -4.543
    blames: 0.55
    cleft: -0.392
    counterfactual: 0.029
    definite: -0.03
    embedded question: -0.862
    factive: 0.355
    focus: -0.169
    friction: 0.011
    implicative: 0.336
    in recent exchanges: -0.467
    in recent questions: 0.172
    in the nearest testimony: -0.175
    in the sentence that asks: 0.036
    in what was read: -0.233
    iterative: -0.193
    leading: -0.904
    length: 0.73
    manner: -0.094
    names a document: -0.824
    of the witness: 0.474
    ongoing: 0.214
    ongoing, of the witness: 0.574
    past: 0.639
    question: 0.026
    recalled: -0.661
    relative: -0.174
    routine verb: -0.73
    statement: -0.714
    sudden: 0.535
    sudden adverbial: -0.341
    sudden and pointed: 1.474
    sudden and pointed, of the witness: 0.958
    sudden aspectual: -0.01
    sudden attribution.cited: -0.04
    sudden attribution.elsewhere: -0.044
    sudden attribution.summary: 0.419
    sudden attribution.testimony: 0.315
    sudden awareness: -0.501
    sudden cleft: -0.304
    sudden counterfactual: 0.231
    sudden embedded question: -0.255
    sudden factive: 0.041
    sudden implicative: 0.441
    sudden iterative: 0.071
    sudden manner: -0.012
    sudden ongoing: 0.324
    sudden question: -0.079
    sudden recalled: -0.128
    sudden relative: -0.049
    sudden statement: -0.15
    sudden thing: 0.359
    sudden why: 0.247
    tangled: -0.165
    thing: 0.237
    unheard words: 0.784
    vague: -0.457
    why: 0.505
    why not: 0.681
