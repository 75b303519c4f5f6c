format: 1
tables:
  strength_weights: {prior: 1}
  belief_weights: {factive: 0.6}
