import pytest

from presup.documents.captions import is_captions, read_cues
from presup.errors import InputError

TEAMS = """WEBVTT

NOTE recorded
on Monday

a1/7-0
00:00:01.500 --> 00:00:03.000
<v Ida Marsh>Did you row
across the</v>

0:1:3.0 --> 0:1:6.0
<v Ida Marsh>bay?</v> <v.loud Ole Brandt>No &amp; never.</v>
"""
ZOOM = """WEBVTT

1
00:00:01.500 --> 00:00:03.000
Ida Marsh: Did you row across the

2
00:01:03.000 --> 00:01:06.000
Ida Marsh: bay?

3
00:01:06.000 --> 00:01:07.000
ole's phone: No.
"""
SRT = """1
00:00:01,000 --> 00:00:03,000
{\\an8}Remember this: <i>we rowed</i>

2
01:00:03,000 --> 01:00:05,000
- Who rang?
- OLE: I did.
"""


def said(text):
    assert is_captions(text)
    return [(cue.start, cue.speaker, cue.starts_turn, cue.text) for cue in read_cues(text)]


def test_teams_names_its_voices():
    assert said(TEAMS) == [
        ("00:00:01", "Ida Marsh", True, "Did you row"),
        ("00:00:01", "Ida Marsh", False, "across the"),
        ("00:01:03", "Ida Marsh", False, "bay?"),
        ("00:01:03", "Ole Brandt", True, "No & never."),
    ]
    assert [cue.line for cue in read_cues(TEAMS)] == [8, 9, 12, 12]


def test_zoom_labels_its_captions():
    assert said(ZOOM) == [
        ("00:00:01", "Ida Marsh", True, "Did you row across the"),
        ("00:01:03", "Ida Marsh", False, "bay?"),
        ("00:01:06", "ole's phone", True, "No."),
    ]


def test_subtitles_mark_turns_with_dashes():
    assert said(SRT) == [
        ("00:00:01", None, False, "Remember this: we rowed"),
        ("01:00:03", None, True, "Who rang?"),
        ("01:00:03", "OLE", True, "I did."),
    ]


def test_rolling_captions_give_each_line_once():
    text = (
        "WEBVTT\nKind: captions\n\n00:01.000 --> 00:02.000\n \nwho<00:01.500><c> rang</c>\n\n"
        "00:02.000 --> 00:03.000\nwho rang\nthe<00:02.500><c> bell</c>\n"
    )
    assert [cue.text for cue in read_cues(text)] == ["who rang", "the bell"]


def test_an_empty_caption_is_passed_over():
    text = SRT.replace("{\\an8}Remember this: <i>we rowed</i>\n", "")
    assert [cue.text for cue in read_cues(text)] == ["Who rang?", "I did."]


@pytest.mark.parametrize(("text", "line"), [(ZOOM, 9), (SRT, 7)])
def test_a_caption_with_broken_times_is_named(text, line):
    with pytest.raises(InputError, match=f"line {line} "):
        read_cues(text.replace("00:01:03.000 -->", "soon -->").replace("01:00:03,000", "soon"))
