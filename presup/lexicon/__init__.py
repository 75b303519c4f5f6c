"""Loads and validates the YAML: rules, word classes and tables of English facts."""
