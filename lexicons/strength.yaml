# Written by `python -m eval.fit_strength`; docs/projection.md explains the features.
# Fitted on NOPE (Parrish et al. 2021) and CommitmentBank (de Marneffe, Simons & Tonhauser 2019).
format: 1
tables:
  belief_weights:
    after can: -0.028
    after could: 0.349
    after may: 0.089
    after might: 0.034
    after will: 0.15
    after would: -0.042
    attitude: 0.189
    attitude under conditional: 0.033
    attitude under modal: -0.031
    attitude under negation: -0.172
    attitude under question: 0.057
    factive: -0.077
    factive under conditional: 0.102
    factive under modal: 0.194
    factive under negation: -0.106
    factive under question: 0.187
    first person: 0.028
    modal: 0.097
    neg-raiser: -0.024
    neg-raiser under conditional: 0.009
    neg-raiser under modal: 0.165
    neg-raiser under negation: -0.121
    neg-raiser under question: 0.033
    negated attitude, third person, past: 0.237
    negated factive, first person, past: -0.221
    negated factive, first person, present: -0.571
    negated factive, third person, past: 0.279
    negated factive, third person, present: 0.21
    negated neg-raiser in a question or conditional: 0.196
    negated neg-raiser, first person, past: -0.171
    negated neg-raiser, first person, present: -0.236
    negated neg-raiser, third person, past: -0.073
    negated neg-raiser, third person, present: 0.137
    negated report, first person, present: -0.309
    negated report, third person, past: 0.276
    negated report, third person, present: 0.197
    past: 0.1
    present: 0.054
    prior: 1.052
    proof: -0.096
    proof under modal: -0.096
    report: 0.209
    report under conditional: 0.171
    report under modal: 0.131
    report under negation: -0.272
    report under question: -0.116
    second person: 0.12
    third person: 0.005
  strength_weights:
    adverbial: 0.703
    aspectual: 0.096
    base: 1.143
    change_of_state: 0.527
    cleft: 0.057
    comparative: -0.208
    embedded factive, first person: -1.024
    embedded factive, past: -0.871
    embedded factive, present: -0.017
    embedded factive, second person: 0.247
    embedded factive, third person: -0.11
    factive: -0.509
    hard under attitude: -0.022
    hard under conditional: -0.248
    hard under modal: -0.115
    hard under negation: -0.348
    hard under report: -0.079
    implicative: 0.185
    iterative: 0.047
    prior: 0.733
    quantifier: 0.097
    question: 0.148
    soft under attitude: 0.024
    soft under conditional: -0.05
    soft under modal: -0.155
    soft under negation: -0.364
    soft under question: -0.092
    soft under report: 0.033
