"""Makes the rows of a training file into what a model learns from."""
