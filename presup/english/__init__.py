"""English grammar: the parse tree, the clause, its edits and the one realiser."""
