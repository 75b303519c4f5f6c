"""Reading a parse tree: verb groups, arguments, noun phrases and names."""
