"""Turns a string into repaired dependency trees. Only this package knows spaCy."""
