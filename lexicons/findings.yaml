# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    adverbial: -1.131
    another value: 4.025
    answer agrees: -1.063
    answer disowns the words: 0.389
    answer does not know of it: -0.348
    answer does not know of it, and it is news: 0.213
    answer evades: 0.202
    answer evades what is sudden: 0.251
    answer evades what is sudden and pointed: 0.881
    answer opens with a contradiction: 1.577
    answer refuses: 0.728
    answer refuses the attribution: 0.524
    answer refuses the summary: 0.217
    answer rejects it: 0.873
    answer rejects it, and it is definite: 0.355
    answer resists: 1.884
    answer turns its words round: 1.11
    answer's length: -0.294
    aspectual: -0.074
    attribution.elsewhere: 0.168
    attribution.summary: -0.219
    attribution.testimony: 1.81
    awareness: 2.431
    background: -1.309
    bias: -5.407
    blames: 0.674
    change_of_state: -0.004
    cleft: -0.533
    counterfactual: -0.34
    definite: -0.018
    doubt: 0.879
    embedded question: -1.605
    factive: 1.028
    focus: -0.134
    friction: -0.007
    implicative: 0.117
    in recent exchanges: -1.501
    in recent questions: -0.341
    in the nearest testimony: -0.203
    in the sentence that asks: 0.313
    in what was read: -0.309
    iterative: -0.526
    leading: -0.034
    length: 1.039
    names a document: -0.989
    objected to: 0.632
    of the witness: 0.958
    ongoing: 0.8
    open pronoun: -0.237
    past: 0.439
    question: -0.9
    reads a document: -0.17
    recalled: -1.732
    relative: -0.907
    routine verb: -0.232
    statement: -0.153
    sudden: 0.523
    sudden adverbial: -0.182
    sudden and pointed: 1.083
    sudden and pointed, of the witness: 2.124
    sudden attribution.summary: 0.761
    sudden attribution.testimony: 0.322
    sudden awareness: 0.297
    sudden cleft: -0.385
    sudden counterfactual: 0.027
    sudden embedded question: -0.162
    sudden factive: 0.011
    sudden implicative: 0.303
    sudden iterative: -0.128
    sudden ongoing: 0.976
    sudden question: 0.164
    sudden recalled: -0.593
    sudden statement: 1.899
    sudden thing: 0.268
    sudden why: -0.3
    tangled: -0.51
    thing: 0.093
    unheard words: 0.544
    vague: -0.564
    why: 1.049
    why not: 1.182
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0365
  question_weights:
    adverbial: -0.801
    another value: 2.03
    aspectual: -0.093
    attribution.elsewhere: -0.374
    attribution.summary: 0.027
    attribution.testimony: 1.072
    awareness: 1.492
    background: -0.44
    bias: -4.415
    blames: 0.599
    change_of_state: -0.01
    cleft: -0.435
    counterfactual: 0.037
    definite: -0.039
    doubt: 0.459
    embedded question: -0.961
    factive: 0.367
    focus: -0.157
    friction: 0.013
    implicative: 0.314
    in recent exchanges: -0.551
    in recent questions: 0.123
    in the nearest testimony: -0.032
    in the sentence that asks: 0.24
    in what was read: -0.168
    iterative: -0.22
    leading: -0.749
    length: 0.695
    names a document: -0.94
    of the witness: 0.438
    ongoing: 0.546
    open pronoun: -0.186
    past: 0.416
    question: -0.277
    reads a document: 0.034
    recalled: -0.685
    relative: -0.249
    routine verb: -0.428
    statement: -0.354
    sudden: 0.534
    sudden adverbial: -0.14
    sudden and pointed: 1.427
    sudden and pointed, of the witness: 1.117
    sudden attribution.summary: 0.776
    sudden attribution.testimony: 0.678
    sudden awareness: -0.544
    sudden cleft: -0.287
    sudden counterfactual: 0.221
    sudden embedded question: -0.118
    sudden factive: 0.114
    sudden implicative: 0.453
    sudden iterative: 0.072
    sudden ongoing: 0.682
    sudden question: 0.004
    sudden recalled: -0.115
    sudden statement: 0.754
    sudden thing: 0.347
    sudden why: 0.095
    tangled: -0.206
    thing: 0.231
    unheard words: 0.614
    vague: -0.462
    why: 0.495
    why not: 0.62
