"""Read the text that a web page shows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from presup.documents.limits import LONGEST_LINE
from presup.documents.passage import Passage, Place, assemble
from presup.documents.source import Source
from presup.documents.superscripts import raised
from presup.errors import InputError

_BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr label legend li main menu nav
    ol option p pre section select summary table td textarea th tr ul""".split()
)
_UNSEEN = frozenset(
    "annotation del iframe noscript rp rt script style svg template title xml".split()
)
_EMPTY = frozenset("area base br col embed hr img input link meta source track wbr".split())
# What ends an element whose end tag may be left out.
_ENDED_BY = {"p": _BLOCKS - {"button", "label", "select", "textarea"}, "option": {"option"}} | {
    tag: tags for tags in ({"li"}, {"dd", "dt"}, {"td", "th", "tr"}) for tag in tags - {"tr"}
}
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_NOTE_LINK = re.compile(r"noteref|footnote-?(ref|anc)|#_(ftn|edn)\d", re.IGNORECASE)
_SPACE = re.compile(r"[ \t\f]+")


def looks_like_html(text: str) -> bool:
    """Whether a text starts as a whole page does."""
    return bool(re.match(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", text, re.IGNORECASE))


def read_web_page(chunks: Iterable[str], source: Source) -> Iterator[Passage]:
    """Yield each heading, paragraph, item and cell."""
    page = _Page()
    for chunk in chunks:
        page.feed(chunk)
        page.size += len(chunk)
        if page.size > LONGEST_LINE:
            raise InputError(
                f"{source.name}, line {page.getpos()[0]} is in a block of more than "
                f"{LONGEST_LINE:,} characters."
            )
        yield from page.passages(source.name)
    page.close()
    page.end_block()
    yield from page.passages(source.name)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.size = 0
        self._blocks: list[list[tuple[str, Place]]] = [[]]
        self._open: list[tuple[str, str]] = []
        # How many elements are open with each tag, and with each role: "unseen" or "raised".
        self._depth = Counter[str]()
        self._superscript = ""

    def passages(self, file: str) -> Iterator[Passage]:
        *done, last = self._blocks
        self._blocks = [last]
        for block in done:
            yield from assemble(block, file)

    def end_block(self) -> None:
        self._blocks.append([])
        self.size = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self._open and tag in _ENDED_BY.get(self._open[-1][0], ()):
            self.handle_endtag(self._open[-1][0])
        if tag in _BLOCKS and not self._depth["unseen"]:
            self.end_block()
        elif tag == "br" and not self._depth["unseen"]:
            self._add("\n")
        if tag not in _EMPTY:
            self._open.append((tag, _role(tag, dict(attrs))))
            self._depth.update(self._open[-1])

    def handle_endtag(self, tag: str) -> None:
        for _ in range(len(self._open) if self._depth[tag] else 0):
            closed = self._open.pop()
            if closed[0] in _BLOCKS and not self._depth["unseen"]:
                self.end_block()
            self._depth.subtract(closed)
            if self._superscript and not self._depth["raised"]:
                before = "".join(text for text, _ in self._blocks[-1][-2:])
                self._add(raised(before, _SPACE.sub(" ", self._superscript.replace("\n", " "))))
                self._superscript = ""
            if closed[0] == tag:
                return

    def parse_marked_section(self, i: int, report: bool = True) -> int:  # noqa: ARG002
        # Browsers take "<![" for a comment, where older Pythons fail on it.
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def handle_data(self, data: str) -> None:
        if self._depth["unseen"]:
            return
        if self._depth["raised"]:
            self._superscript += data
            return
        lines = data.split("\n")
        line_end = "\n" if self._depth["pre"] else " "
        for index, line in enumerate(lines):
            self._add(_SPACE.sub(" ", line + line_end * (index < len(lines) - 1)), index)

    def _add(self, text: str, lines_down: int = 0) -> None:
        block = self._blocks[-1]
        if not block or block[-1][0].endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text:
            block.append((text, Place(line=self.getpos()[0] + lines_down)))


def _role(tag: str, attributes: dict[str, str | None]) -> str:
    if tag in _UNSEEN or "hidden" in attributes or _HIDING.search(attributes.get("style") or ""):
        return "unseen"
    link = " ".join(filter(None, attributes.values())) if tag == "a" else ""
    return "raised" if tag == "sup" or _NOTE_LINK.search(link) else "shown"
