# Written by `python -m eval.fit_findings`; docs/audit.md says how.
format: 1
tables:
  answer_weights:
    another value: 5.285
    answer evades what is loaded: 3.114
    answer refuses it: 2.836
    answer rejects it: 3.21
    answer rejects it flatly: 2.847
    answer rejects what is pointed: 1.622
    bias: -4.528
    from a document: -1.074
    in recent exchanges: -0.481
    loaded: 0.568
    loaded, of the witness: 3.187
    of the witness: 0.396
    ongoing, of the witness: 1.297
    pointed: 1.264
    routine verb: -0.964
    sudden: 1.459
  finding_thresholds:
    answer_weights: 0.5
    question_weights: 0.0124
  question_weights:
    asks of what is established: -0.635
    asks who: -0.811
    assumes something new: 0.471
    bias: -6.558
    cites the witness: 0.97
    cut off: -0.168
    friction: 1.6
    negative: 0.399
    open: 1.213
    open, of the past: 0.611
    open, of the witness: 0.533
