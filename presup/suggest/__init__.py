"""The reverse task: proposes triggers that a text lacks, and finds those with no antecedent."""
