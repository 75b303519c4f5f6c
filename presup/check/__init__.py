"""Holds the premises of a question against passages and a conversation."""
