"""How one sentence stands to another: `classify`, `embed` and problem sets."""
