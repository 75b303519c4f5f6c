"""Who speaks, who is meant, what is said, and how two things that are said compare."""
