"""Scores a result: how likely it is to be right, to matter, and whether it stands alone."""
