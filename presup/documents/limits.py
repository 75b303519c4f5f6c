"""How large an input may be. Past these sizes it is refused, before it fills the memory."""

# Characters in a line, or in a table's row or a JSON record.
LONGEST_LINE = 10_000_000
# Bytes of text or markup, once unpacked, in a file that must be read whole.
LARGEST_DOCUMENT = 50_000_000
# Bytes in a PDF or an Office file, which are mostly pictures when they are large.
LARGEST_BINARY = 500_000_000
# Characters in one text. A longer paragraph is cut, not refused.
LONGEST_PASSAGE = 50_000
