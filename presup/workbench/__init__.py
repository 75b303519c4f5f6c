"""A linguist's tools: coverage, explanations, and checks of the lexicon."""
