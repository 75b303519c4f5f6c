"""The facts that both sides have agreed on, as a record."""

import re
from functools import partial

from presup.audit import testimony
from presup.audit.record import Record, Said
from presup.audit.wording import stems_of, words_of
from presup.discourse.speakers import Spoken, place_sentences
from presup.errors import InputError
from presup.parsing.speech import alternatives
from presup.pipeline import Pipeline
from presup.types import Proof

SOURCE = "stipulated facts"
# The number, letter or bullet of an item in a list.
_MARKER = re.compile(r"(?m)^[ \t]*(?:\(?(?:\d{1,3}|[a-z])[.)]|[-*•])[ \t]+")
# An item runs on to a line that starts in lower case.
_ITEM = re.compile(r"\S.*(?:(?:(?<=[^.?!\s])[ \t]*\n[ \t]*(?=[a-z\d$])|(?<=,)[ \t]*\n[ \t]*)\S.*)*")


def read_facts(facts: str, pipeline: Pipeline) -> Record | None:
    """Read a list of facts, or running text. Each is cited by its line."""
    text = _MARKER.sub("\f", facts.replace("\r\n", "\n").replace("\f", ""))
    openings = alternatives(pipeline.lexicon.words("stipulating_opening"))
    text = re.sub(rf"(?i)\b(?:{openings}) that ", "", text)
    items = list(_ITEM.finditer(text))
    if not items:
        return None
    record, last = Record(pipeline.lexicon), None
    line, counted = 1, 0
    parses = pipeline.parse_many(" ".join(item[0].split()) for item in items)
    for item, (_, parsed) in zip(items, parses, strict=True):
        line, counted = line + text.count("\n", counted, item.start()), item.start()
        if parsed.unread:
            raise InputError(f"The fact at line {line} is unread: {parsed.unread[0].reason}.")
        place_sentences([Spoken(each, SOURCE) for each in parsed.sentences], last)
        for last in parsed.sentences:
            cite, end = str(line), str(line + item[0].count("\n"))
            quote = partial(Proof, "nearest", words_of(last), cite, end, source=SOURCE)
            said = stems_of(last.words)
            record.add(Said(last, said, quote), partial(testimony.stated, last, pipeline), said)
    return record
