"""Decides what becomes of a candidate under the operators and the discourse around it."""
