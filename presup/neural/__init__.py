"""The neural models. They take strings, and know nothing of parses or rules."""
