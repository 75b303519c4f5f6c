"""What the rules find in a corpus, what they miss, and what an overlay changes."""
