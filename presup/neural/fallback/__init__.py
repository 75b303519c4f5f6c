"""Asks the neural models about what the rules left over, and verifies what they say."""
