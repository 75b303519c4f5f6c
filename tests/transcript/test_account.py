"""Every line is speech, known furniture, or reported as unread."""

import pytest

from presup.transcript import pdf_text, read_transcript
from tests.pdfs import PICTURE, pdf_of, shown


def unread(text):
    return [(each.cite, each.is_testimony) for each in read_transcript(text).account.unread]


def test_the_lines_add_up():
    account = read_transcript(
        "HARBOR COURT\nBY MR. FOX:\nQ. Who came\naboard?\n\nA. Ann.\nThe witness is lying here."
    ).account
    assert (account.speech_lines, account.furniture_lines, account.unread_lines) == (3, 2, 1)
    assert account.is_whole


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("Counsel should press on this.", [("3", False)]),
        ("Note: I doubt this.", [("3", False)]),
        ("The log shows the hatch open.", [("3", True)]),
        ("I was below at the time.", []),
        ("It was shut all night.", []),
    ],
)
def test_a_paragraph_under_an_answer(paragraph, expected):
    text = f"Q. Was it open?\nA. No.\n{paragraph}\nQ. Who saw?\nA. Ann."
    assert unread(text) == expected
    assert (paragraph in read_transcript(text).turns[1].text) == (not expected)


def test_words_under_no_label_are_unread():
    text = (
        "Q. Who?\nA. Ann.\nCROSS-EXAMINATION\nand then the hatch was left open.\nQ. Why?\nA. Heat."
    )
    assert unread(text) == [("4", True)]


def test_words_outside_the_numbered_lines_are_unread():
    text = "Page 7\n1 Q. Who?\n2 A. Ann\nhad left it open.\n\fPage 8\n1 Q. Why?\n2 A. Heat."
    assert unread(text) == [("7:2", True)]


def test_no_answer_crosses_scanned_pages():
    first = shown(["Page 1", "1 Q. Who?", "2 A. Ann.", "3 Q. Did you sail?"])
    last = shown(["Page 4", "1 A. Yes.", "2 Q. Why?", "3 A. Heat."])
    transcript = read_transcript(pdf_text(pdf_of(first, PICTURE, PICTURE, last)))
    [scan] = transcript.account.unread
    assert (scan.cite, scan.end, "OCR" in scan.reason) == ("page 2", "page 3", True)
    assert [turn.text for turn in transcript.turns if turn.role == "answer"] == ["Ann.", "Heat."]
