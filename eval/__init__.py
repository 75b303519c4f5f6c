"""Benchmarks for presup, through its public API. Run `python -m eval --help`."""
