# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    another value: 5.307
    answer evades what is loaded: 3.131
    answer refuses it: 2.924
    answer rejects it: 3.224
    answer rejects it flatly: 2.858
    answer rejects what is pointed: 1.638
    bias: -4.862
    from a document: -0.959
    in recent exchanges: -0.373
    loaded: 0.481
    loaded, of the witness: 3.135
    of the witness: 0.495
    ongoing, of the witness: 1.257
    pointed: 1.488
    routine verb: -0.855
    sudden: 1.615
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0125
  question_weights:
    asks of what is established: -0.729
    asks who: -0.918
    assumes something new: 0.515
    bias: -6.597
    cites the witness: 0.966
    cut off: -0.133
    friction: 1.666
    negative: 0.421
    open: 1.277
    open, of the past: 0.58
    open, of the witness: 0.486
