"""One examination, typeset in many ways, must always give the same turns."""

import textwrap
import time

import docx
import pytest

from presup.errors import InputError
from presup.transcript import file_text, pdf_text, read_turns
from tests.pdfs import pdf_of, shown

EXCHANGES = [
    ("question", "Q.", "Where did you moor the ferry on the night of June 14th, Captain Lane?"),
    (
        "answer",
        "A.",
        "At the north pier. A deckhand tied her up and went home at 10:30 that night.",
    ),
    ("question", "Q.", "Why did you leave the hatch open?"),
    ("objection", "MS. BIRCH:", "Objection. That assumes facts that are not in evidence."),
    ("colloquy", "THE COURT:", "Overruled."),
    ("answer", "THE WITNESS:", "It was shut."),
    ("question", "Q.", "You had 12 passengers and 3 cars aboard, is that right?"),
    ("answer", "A.", "Yes."),
] * 9
TITLE = ["IN THE HARBOR COURT", "APPEARANCES:", "FOR THE PLAINTIFF: MR. TOM FOX", "I N D E X"]
OPENING = ["IDA LANE,", "being duly sworn, testified as follows:", "EXAMINATION", "BY MR. FOX:"]
CLOSING = ["C E R T I F I C A T E", "I, Pat Oak, certify that this is a true record."]
WORD_INDEX = "\n\fPage 1\nA\naboard (2) 41:7 42:9\nQ\nquay 43:2\n10:30 41:12\n12 41:20\n"


def typeset(row, top="", bottom="", between="\n\f", first_page=41, start=1, width=38):
    lines, starts = [*TITLE, *OPENING], []
    for _, label, text in EXCHANGES:
        starts.append(len(lines))
        lines += textwrap.wrap(f"{label}  {text}", width)
    lines += CLOSING
    size = 26 - start
    pages = []
    for page, offset in enumerate(range(0, len(lines), size), first_page):
        body = ["I. Lane"] * (start - 1) + (lines[offset : offset + size] + [""] * size)[:size]
        rows = [row.format(n=n, text=text, page=page) for n, text in enumerate(body, 1)]
        pages.append("\n".join([top.format(page=page), *rows, bottom.format(page=page)]))
    cites = [f"{first_page + at // size}:{start + at % size}" for at in starts]
    return between.join(pages), cites


PLAIN = "{n:2}   {text}"
LAYOUTS = {
    "header": {"row": PLAIN, "top": "LANE - CROSS    Page {page}", "bottom": "Oak Reporting"},
    "no form feeds": {"row": PLAIN, "top": "{page:60}", "between": "\n"},
    "footer": {"row": PLAIN, "bottom": "{page:30}", "between": "\n"},
    "page 26 below": {"row": PLAIN, "bottom": "{page:30}", "between": "\n", "first_page": 24},
    "page 26 above": {"row": PLAIN, "top": "{page}", "between": "\n", "first_page": 24},
    "from page 1": {"row": PLAIN, "top": "{page}", "between": "\n", "first_page": 1},
    "dashed footer": {"row": PLAIN, "bottom": "- {page} -\n(555) 010 2233"},
    "number in header": {"row": PLAIN, "top": "Lane - Direct - Fox {page}", "between": "\n"},
    "filing stamp": {"row": PLAIN, "top": "Case 2:20 Document 7 Page 1{page} of 200\n{page}"},
    "zero padded": {"row": PLAIN, "top": "{page:04}", "between": "\n"},
    "page on each row": {"row": "{page:05}:{n:02}  {text}", "between": "\n"},
    "short page on each row": {"row": "{page}:{n} {text}", "between": "\n"},
    "double spaced": {"row": PLAIN + "\n", "top": "Page {page}"},
    "glued": {"row": "{n}{text}", "top": "Page {page}"},
    "glued and narrow": {"row": "{n}{text}", "top": "Page {page}", "width": 19},
    "narrow": {"row": PLAIN, "top": "Page {page}", "width": 24},
    "middle dots": {"row": "·{n}· · ·{text}", "top": "Page {page}"},
    "time first": {"row": "09:14:{n:02} {n:2}  {text}", "top": "Page {page}"},
    "minutes first": {"row": "10:{page} {n:2}  {text}", "top": "Page {page}"},
    "time second": {"row": "{n:2} 09:14AM  {text}", "top": "Page {page}"},
    "time last": {"row": "{n:2}  {text} 09:14:{n:02}", "top": "Page {page}"},
    "numbers on the right": {"row": "{text:50} {n:2}", "top": "Page {page}"},
    "numbers on both sides": {"row": "{n:2}  {text:50} {n:2}", "top": "Page {page}"},
    "numbers on their own lines": {"row": "{n}\n\n{text}\n", "bottom": "Page {page}"},
    "ruled": {"row": "{n:2} | {text:50} |", "top": "Page {page}"},
    "header on line 1": {"row": PLAIN, "top": "{page}", "start": 2},
}


def assert_reads(text, cites, case=str):
    turns = read_turns(text)
    assert [(turn.role, turn.text) for turn in turns] == [
        (role, case(words)) for role, _, words in EXCHANGES
    ]
    assert [turn.cite for turn in turns] == cites
    assert {turn.witness for turn in turns} == {"IDA LANE"}
    assert {turn.speaker for turn in turns if turn.role == "question"} == {"MR. FOX"}


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout, case):
    text, cites = typeset(**LAYOUTS[layout])
    assert_reads(case(text), cites, case)


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("gap", [" ", "   "])
@pytest.mark.parametrize("width", range(20, 60, 3))
def test_bare_labels_at_any_width(width, gap, case):
    text, cites = typeset(PLAIN, "Page {page}", width=width)
    assert_reads(case(text.replace("Q.  ", "Q" + gap).replace("A.  ", "A" + gap)), cites, case)


def test_page_on_first_row_only():
    text, cites = typeset("{n:02}  {text}", top="{page:05}:", between="\n")
    assert_reads(text.replace(":\n01 ", ":01 "), cites)


@pytest.mark.parametrize("between", ["\n", "\n\f"])
@pytest.mark.parametrize(("top", "bottom"), [("Page {page}", "Oak Reporting"), ("", "{page}")])
def test_pages_without_line_numbers(top, bottom, between):
    assert_reads(*typeset("{text}", top, bottom, between))


def test_line_numbers_copied_as_a_block():
    column = "\n".join(map(str, range(1, 26)))
    assert_reads(*typeset("{text}", "Page {page}\n" + column, "Oak Reporting", "\n"))


def test_word_index_is_left_out():
    text, cites = typeset(**LAYOUTS["header"])
    assert_reads(text + WORD_INDEX, cites)


def test_three_hundred_pages_are_quick():
    text, _ = typeset(**LAYOUTS["header"])
    started = time.process_time()
    assert len(read_turns("\f".join([text] * 50))) == 50 * len(EXCHANGES)
    assert time.process_time() - started < 1


def drawn(sheet):
    """Draw the line numbers first and the words afterwards, as reporters' software does."""
    rows = sheet.split("\n")
    numbers = shown([row[:2] for row in rows], left=40)
    words = shown([row[2:] for row in rows], left=52)
    return f"{numbers}\n{words}\n"


def as_pdf(text, **encryption):
    return pdf_of(*map(drawn, text.split("\f")), **encryption)


@pytest.mark.parametrize("encryption", [{}, {"user_password": "", "owner_password": "no edits"}])
def test_pdf_gives_the_same_turns(encryption):
    text, _ = typeset(**LAYOUTS["header"])
    assert read_turns(pdf_text(as_pdf(text, **encryption))) == read_turns(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (as_pdf(""), "scan"),
        (as_pdf("Q. Who?", user_password="secret"), "encrypted"),
        (as_pdf("Q. Who?")[:200], "damaged"),
        (b"", "damaged"),
    ],
    ids=["scan", "encrypted", "cut short", "empty"],
)
def test_unreadable_pdf(data, cause):
    with pytest.raises(InputError, match=cause):
        pdf_text(data)


@pytest.mark.parametrize("across", [True, False])
@pytest.mark.parametrize("layout", ["header", "footer", "time first", "time last"])
def test_condensed_pdf_gives_the_same_turns(layout, across):
    text, _ = typeset(**{**LAYOUTS[layout], "between": "\f"})
    pages = text.split("\f")
    corners = [(20, 770), (320, 770), (20, 390), (320, 390)]
    corners = corners if across else sorted(corners, key=lambda corner: corner[0])
    sheets = [
        "".join(
            shown(page.split("\n"), *at, size=5, leading=12) + "\n"
            for page, at in zip(pages[n:], corners, strict=False)
        )
        + shown([f"{n} (Pages {n} to {n + 3})"], left=280, top=20)
        for n in range(0, len(pages), 4)
    ]
    assert read_turns(pdf_text(pdf_of(*sheets))) == read_turns(text)


def test_word_file_gives_the_same_turns(tmp_path):
    document = docx.Document()
    lines = [f"{label}\t{text}" for _, label, text in EXCHANGES]
    for line in lines:
        document.add_paragraph(line)
    document.save(tmp_path / "lane.docx")
    assert read_turns(file_text(tmp_path / "lane.docx")) == read_turns("\n".join(lines))


@pytest.mark.parametrize(
    "content",
    [
        r"{\rtf1\ansi{\fonttbl{\f0 Courier;}}Q.\tab Who came?\par A.\tab Ann.\par}",
        "<html><body><p><b>Q.</b> Who came?</p><p><b>A.</b> Ann.</p></body></html>",
        "<html><body><pre>\n    Q. Who\ncame?\n    A. Ann.\n</pre></body></html>",
    ],
    ids=["rtf", "html", "preformatted"],
)
def test_markup_is_not_speech(tmp_path, content):
    (tmp_path / "lane").write_text(content)
    assert [turn.text for turn in read_turns(file_text(tmp_path / "lane"))] == ["Who came?", "Ann."]


def test_pages_with_no_numbers_at_all_are_counted():
    turns = read_turns("Q. Who?\nA. Ann.\n\fQ. When?\nA. Noon.")
    assert [turn.cite for turn in turns] == ["1:1", "1:2", "2:1", "2:2"]
