# Written by `python -m eval.fit_strength`; docs/projection.md explains the features.
# Fitted on NOPE (Parrish et al. 2021) and CommitmentBank (de Marneffe, Simons & Tonhauser 2019),
# and `some_weights` on the ratings of Degen (2015).
format: 1
tables:
  belief_weights:
    after can: -0.027
    after could: 0.351
    after may: 0.09
    after might: 0.035
    after will: 0.151
    after would: -0.042
    attitude: 0.181
    attitude under conditional: 0.041
    attitude under modal: -0.023
    attitude under negation: -0.165
    attitude under question: 0.064
    factive: -0.079
    factive under conditional: 0.097
    factive under modal: 0.195
    factive under negation: -0.104
    factive under question: 0.189
    first person: 0.026
    modal: 0.099
    neg-raiser: -0.022
    neg-raiser under conditional: 0.009
    neg-raiser under modal: 0.164
    neg-raiser under negation: -0.121
    neg-raiser under question: 0.034
    negated attitude, third person, past: 0.238
    negated factive, first person, past: -0.22
    negated factive, first person, present: -0.569
    negated factive, third person, past: 0.278
    negated factive, third person, present: 0.209
    negated neg-raiser in a question or conditional: 0.195
    negated neg-raiser, first person, past: -0.17
    negated neg-raiser, first person, present: -0.234
    negated neg-raiser, third person, past: -0.075
    negated neg-raiser, third person, present: 0.136
    negated report, first person, present: -0.307
    negated report, third person, past: 0.275
    negated report, third person, present: 0.197
    past: 0.099
    present: 0.052
    prior: 1.055
    proof: -0.097
    proof under modal: -0.097
    report: 0.211
    report under conditional: 0.172
    report under modal: 0.13
    report under negation: -0.271
    report under question: -0.116
    second person: 0.119
    third person: 0.006
  some_weights:
    adjective: -0.217
    after in: 0.519
    alone: -0.05
    another some: -0.208
    base: -0.376
    compound: -0.016
    contrast follows: 0.116
    existential: -0.072
    fronted: 0.563
    introduced: -0.382
    of a demonstrative: -0.232
    of a pronoun: 0.111
    other: -0.11
    partitive: 0.74
    partitive subject: -0.039
    past: -0.13
    persons: 0.52
    plural: 0.27
    relative clause: 0.015
    subject: 0.297
  strength_weights:
    adverbial: 0.7
    aspectual: 0.084
    base: 1.116
    change_of_state: 0.561
    cleft: 0.056
    comparative: -0.215
    embedded factive, first person: -1.003
    embedded factive, past: -0.932
    embedded factive, present: 0.033
    embedded factive, second person: 0.264
    embedded factive, third person: -0.161
    factive: -0.519
    hard under attitude: 0.018
    hard under conditional: -0.251
    hard under modal: -0.077
    hard under negation: -0.364
    hard under report: -0.106
    implicative: 0.177
    iterative: 0.057
    prior: 0.755
    quantifier: 0.076
    question: 0.14
    soft under attitude: 0.018
    soft under conditional: -0.013
    soft under modal: -0.179
    soft under negation: -0.34
    soft under question: -0.126
    soft under report: 0.028
