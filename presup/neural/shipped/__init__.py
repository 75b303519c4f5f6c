"""The weights that ship: see docs/model-card.md."""
