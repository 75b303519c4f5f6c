"""The neural models, the fallback that uses them, and their training."""
