"""The clause, its edits and the one realiser."""
