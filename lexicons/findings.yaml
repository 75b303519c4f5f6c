# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    adverbial: -0.913
    another value: 2.218
    answer agrees: -1.182
    answer disowns the words: 0.564
    answer does not know of it: 0.14
    answer does not know of it, and it is news: 0.219
    answer evades: 0.139
    answer evades what is sudden: 0.564
    answer evades what is sudden and pointed: 0.697
    answer opens with a contradiction: 1.463
    answer refuses: 0.906
    answer refuses the attribution: 0.778
    answer refuses the summary: 0.129
    answer rejects it: 0.885
    answer rejects it, and it is definite: 0.103
    answer resists: 1.911
    answer turns its words round: 1.507
    answer's length: -0.526
    aspectual: -0.037
    attribution.cited: -0.86
    attribution.elsewhere: -0.171
    attribution.summary: 0.141
    attribution.testimony: 1.674
    awareness: 2.22
    background: -1.587
    bias: -4.244
    blames: 0.933
    cleft: -0.547
    counterfactual: -0.258
    definite: -0.013
    doubt: 0.614
    embedded question: -1.239
    factive: 0.646
    focus: -0.145
    friction: -0.255
    implicative: 0.232
    in recent exchanges: -1.392
    in recent questions: -0.283
    in the nearest testimony: -0.438
    in the sentence that asks: -0.324
    in what was read: -0.452
    iterative: -0.484
    leading: -0.298
    length: 0.673
    manner: -0.065
    names a document: -1.151
    objected to: 0.546
    of the witness: 0.957
    ongoing: 1.092
    open pronoun: -0.6
    past: 0.607
    question: -0.812
    reads a document: -0.148
    recalled: -1.776
    relative: -0.817
    routine verb: -0.359
    statement: -0.536
    sudden: 0.053
    sudden adverbial: -0.305
    sudden and pointed: 0.974
    sudden and pointed, of the witness: 2.315
    sudden aspectual: -0.004
    sudden attribution.cited: -0.314
    sudden attribution.elsewhere: -0.102
    sudden attribution.summary: 0.771
    sudden attribution.testimony: 0.042
    sudden awareness: 0.197
    sudden cleft: -0.47
    sudden counterfactual: 0.032
    sudden embedded question: -0.454
    sudden factive: -0.43
    sudden implicative: 0.322
    sudden iterative: -0.131
    sudden ongoing: 0.819
    sudden question: -0.169
    sudden recalled: -0.631
    sudden relative: -0.017
    sudden statement: 1.346
    sudden thing: 0.278
    sudden why: -0.726
    tangled: -0.479
    thing: -0.021
    unheard words: 0.801
    vague: -0.395
    why: 1.483
    why not: 1.233
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0351
  question_weights:
    adverbial: -0.574
    another value: 1.274
    aspectual: -0.052
    attribution.cited: -0.394
    attribution.elsewhere: -0.354
    attribution.summary: 0.051
    attribution.testimony: 1.001
    awareness: 1.438
    background: -0.69
    bias: -4.283
    blames: 0.706
    cleft: -0.44
    counterfactual: 0.016
    definite: -0.033
    doubt: 0.396
    embedded question: -0.857
    factive: 0.205
    focus: -0.177
    friction: 0.054
    implicative: 0.381
    in recent exchanges: -0.383
    in recent questions: 0.184
    in the nearest testimony: -0.263
    in the sentence that asks: -0.111
    in what was read: -0.197
    iterative: -0.225
    leading: -0.953
    length: 0.574
    manner: -0.098
    names a document: -0.825
    of the witness: 0.472
    ongoing: 0.29
    open pronoun: -0.234
    past: 0.637
    question: -0.009
    reads a document: -0.038
    recalled: -0.698
    relative: -0.193
    routine verb: -0.677
    statement: -0.513
    sudden: 0.527
    sudden adverbial: -0.321
    sudden and pointed: 1.422
    sudden and pointed, of the witness: 1.04
    sudden aspectual: -0.009
    sudden attribution.cited: -0.04
    sudden attribution.elsewhere: -0.039
    sudden attribution.summary: 0.433
    sudden attribution.testimony: 0.313
    sudden awareness: -0.54
    sudden cleft: -0.345
    sudden counterfactual: 0.22
    sudden embedded question: -0.273
    sudden factive: 0.044
    sudden implicative: 0.475
    sudden iterative: 0.051
    sudden manner: -0.013
    sudden ongoing: 0.394
    sudden question: -0.509
    sudden recalled: -0.14
    sudden relative: -0.046
    sudden statement: 0.515
    sudden thing: 0.383
    sudden why: -0.025
    tangled: -0.271
    thing: 0.28
    unheard words: 0.843
    vague: -0.329
    why: 0.512
    why not: 0.685
