import pytest

from presup.documents.pdf import pdf_pages
from presup.errors import InputError
from tests.pdfs import FORM, PICTURE, pdf_of, shown

LINES = ["The ferry left the har-", "bour at noon."]
TEXT = shown(LINES, top=500)


def texts(page):
    return [" ".join(word.text for word in line) for line in page.lines]


@pytest.mark.parametrize(
    "drawing",
    [
        TEXT,
        FORM,
        f"q 0 1 -1 0 612 0 cm {TEXT} Q",
        f"q 0.7 0.7 -0.7 0.7 200 200 cm {shown(['DRAFT'], top=0, size=60)} Q {TEXT}",
        shown(LINES[1:], top=476) + "\n" + shown(LINES[:1], top=500),
        f"{PICTURE} {TEXT}",
    ],
    ids=["plain", "form", "sideways", "watermark", "drawn upwards", "scan with a text layer"],
)
def test_lines_come_as_they_are_read(drawing):
    [page] = pdf_pages(pdf_of(drawing, form=TEXT))
    assert (texts(page), page.is_scan) == (LINES, False)


def test_words_have_positions():
    [page] = pdf_pages(pdf_of(TEXT))
    ferry = page.lines[0][1]
    assert (ferry.left, ferry.right, ferry.baseline) == pytest.approx((74, 104, 292), abs=1)


def test_a_scan_is_told_from_a_blank_page_despite_its_stamp():
    pages = pdf_pages(pdf_of("", PICTURE, FORM, f"{PICTURE} {shown(['Filed'])}", form=PICTURE))
    assert [page.is_scan for page in pages] == [False, True, True, True]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(pdf_of(TEXT, user_password="secret"), "encrypted"), (b"%PDF-1.4", "damaged")],
    ids=["encrypted", "damaged"],
)
def test_what_cannot_be_opened_says_why(data, cause):
    with pytest.raises(InputError, match=cause):
        list(pdf_pages(data))
