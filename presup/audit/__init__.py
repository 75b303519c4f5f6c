"""Finds the questions of an examination that assume what the witness never conceded."""
