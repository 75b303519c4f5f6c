"""Reads users' files into texts, writes results, and resumes a stopped run."""
