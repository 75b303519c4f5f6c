"""Runs one task over batches, on several processes or machines, and keeps their order."""
