"""Builds the shipped parser from the parses of `en_core_web_trf`, and compares the two."""
