import io

import docx
import pytest

from presup import InputError, read


def texts(path, **options):
    return [" ".join(each.text.split()) for each in read(path, **options)]


def pdf(*pages):
    """Return a PDF of pages, each a list of x, y from the top, type size and words."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>",
    ]
    for page in pages:
        drawn = "".join(
            f"BT /F {size} Tf {x} {792 - y} Td ({words}) Tj ET\n" for x, y, size, words in page
        )
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawn)}>>stream\n{drawn}endstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, start=1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def column(x, y, *lines, size=12, step=14):
    return [(x, y + step * number, size, line) for number, line in enumerate(lines)]


def test_a_pdf_paragraph_runs_on_past_notes_and_running_heads(write):
    mark = ") Tj /F 8 Tf 4 Ts (1) Tj /F 12 Tf 0 Ts ("
    head = (72, 40, 12, "Harbour report")
    first = [
        head,
        *column(72, 110, "Boats", size=18),
        *column(72, 140, f"Ida sold the boat.{mark} She", "does not know that Ole", "bought"),
        *column(72, 680, "It was a skiff.", size=9),
        (300, 760, 12, "1"),
    ]
    second = [head, *column(72, 110, "none of the oars."), (72, 160, 12, "Who rang?")]
    assert texts(write("a.pdf", pdf(first, [*second, (300, 760, 12, "2")]))) == [
        "Boats",
        "Ida sold the boat. She does not know that Ole bought none of the oars.",
        "It was a skiff.",
        "Who rang?",
    ]
    passage = list(read("a.pdf"))[1]
    assert [passage.locate(passage.text.index(word)).page for word in ("Ole", "oars")] == [1, 2]


def test_pdf_columns_are_read_in_turn(write):
    left = "Ida does not know that", "Ole sold the boat and", "that he kept all the"
    right = "oars in the shed by", "the harbour wall for the", "whole of the winter."
    title = (150, 110, 16, "A title that runs across both of the columns")
    page = [title, *column(150, 150, *left), *column(320, 150, *right)]
    assert texts(write("a.pdf", pdf(page))) == [title[3], " ".join(left + right)]


LINES = [
    "Ida did not realize that",
    "Ole had sold",
    "12 boats and",
    "kept",
    "none of the",
    "oars.",
]


def test_pleading_numbers_in_a_pdf_are_left_out(write):
    page = column(40, 113, *map(str, range(1, 9)), step=24) + column(90, 110, *LINES, step=24)
    assert texts(write("a.pdf", pdf(page))) == [" ".join(LINES)]


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_pleading_numbers_in_text_are_left_out(write, line_end):
    content = "".join(f"{n:>2}   {line}{line_end}" for n, line in enumerate(LINES, start=1))
    assert texts(write("a.txt", content)) == [" ".join(LINES)]
    [passage] = read("a.txt")
    position = passage.text.index("oars")
    assert passage.offset + position == content.index("oars")
    assert passage.locate(position).line == 1 + 5 * len(line_end)


def test_a_pleading_runs_on_past_its_footer(write):
    page = "".join(f"{n:>2}\n" for n in range(1, 28)) + "28  Ida knows that Ole sold\n"
    content = page + "\n   - 1 -\n   COMPLAINT\n\f 1  none of the oars.\n 2\n"
    assert texts(write("a.txt", content)) == ["Ida knows that Ole sold none of the oars."]


def test_numbers_that_do_not_count_lines_stay(write):
    lines = ["1 oar was lost.", "2 boats sank.", "9 rowers swam."]
    assert texts(write("a.txt", "\n".join(lines))) == lines


PAGE = """<!doctype html><title>Hidden</title><script>if (a<b) { hide("</p>") }</script>
<h1>Ida&rsquo;s <i>boat</i></h1><p hidden>Hidden<p>Who
   rang<sup><a href="#n">[1]</a></sup> on the 2<sup>nd</sup>?<!-- Hidden -->
<div style="display: none"><div>Hidden</div>Hidden</div>
<ul><li>Oars<li>Ro<b>pe</b>s</ul><table><tr><td>9 m<sup>2</sup><td>1 &lt; 2</table><![odd]>Done
"""


@pytest.mark.parametrize("name", ["a.html", "saved"])
def test_a_page_gives_what_it_shows(write, name):
    shown = ["Ida’s boat", "Who rang on the 2nd?", "Oars", "Ropes", "9 m²", "1 < 2", "Done"]
    assert texts(write(name, PAGE)) == shown
    passage = list(read(name))[1]
    assert (passage.line, passage.locate(passage.text.index("rang")).line) == (2, 3)


def test_captions_are_joined_by_turn(write):
    said = ["<v Ida>Ole knows that we sold", "<v Ida>[cough] none of them.", "<v Ole>Who rang?"]
    cues = (f"00:0{n}.000 --> 00:0{n + 1}.000\n{words}\n\n" for n, words in enumerate(said))
    first, second = read(write("a.vtt", "WEBVTT\n\n" + "".join(cues)))
    assert (first.speaker, first.text) == ("Ida", "Ole knows that we sold none of them.")
    assert (second.speaker, second.place_of(0)) == ("Ole", "a.vtt:00:00:02")


def test_rtf_gives_its_paragraphs(write):
    content = (
        r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\pard Zo\'eb didn\rquote t\line row{\super 3} "
        r"on the 2{\super nd}.\par Oars\cell Ropes\cell}"
    )
    assert texts(write("a.rtf", content)) == ["Zoë didn’t row on the 2nd.", "Oars", "Ropes"]


def test_word_gives_its_paragraphs(write):
    document = docx.Document()
    for text in ("Who rang?", "", "Who left?"):
        document.add_paragraph(text)
    document.save(stream := io.BytesIO())
    found = read(write("a.docx", stream.getvalue()))
    assert [(each.row, each.text) for each in found] == [(1, "Who rang?"), (2, "Who left?")]


def sentence(notes, *tokens):
    rows = ("\t".join([number, form, *"_______", misc]) for number, form, misc in tokens)
    return "\n".join([*notes, *rows]) + "\n\n"


def test_a_treebank_gives_its_documents_and_sentences(write):
    content = (
        sentence(["# newdoc id = log", "# sent_id = s1", "# text = Row."], ("1", "Row", "_"))
        + sentence(
            ["# sent_id = s2"],
            *[("1-2", "Don't", "SpaceAfter=No"), ("1", "Do", "_"), ("2", "n't", "_")],
            ("3", "!", "_"),
        )
        + sentence(["# newdoc", "# text = Swim."], ("1", "Swim", "_"))
    )
    first, second = read(write("a.conllu", content))
    assert (first.section, first.text, second.text) == ("log", "Row.\n\nDon't!", "Swim.")
    assert (first.id, first.locate(7).id, first.locate(7).line) == ("s1", "s2", 6)
    assert texts("a.conllu", by_line=True) == ["Row.", "Don't!", "Swim."]


@pytest.mark.parametrize("name", ["a.doc", "a.xml", "a.xls", "a.tar.gz"])
def test_what_is_not_read_is_refused_by_name(write, name):
    with pytest.raises(InputError, match=r"does not read \.\w+ files"):
        texts(write(name, "Who rang?"))


@pytest.mark.parametrize("name", ["a.pdf", "a.docx", "a.xlsx", "a.srt", "a.vtt", "a.conllu"])
def test_a_file_that_is_not_what_its_name_says_is_refused(write, name):
    with pytest.raises(InputError, match=name):
        texts(write(name, "Who rang?"))


def test_a_sentence_that_is_broken_into_stays_whole(write):
    said = ["<v Ida>Ole knows that we sold", "<v Ole>Hm.", "<v Ida>none of them.", "<v Ole>So?"]
    cues = (f"00:0{n}.000 --> 00:0{n + 1}.000\n{words}\n\n" for n, words in enumerate(said))
    found = texts(write("a.vtt", "WEBVTT\n\n" + "".join(cues)))
    assert found == ["Ole knows that we sold none of them.", "Hm.", "So?"]


def test_a_paragraph_mark_inside_a_sentence_does_not_cut_it(write):
    start = "The harbour master does not know that we sold"
    assert texts(write("a.rtf", rf"{{\rtf1 {start}\par none.\par Oars\par ropes}}")) == [
        f"{start} none.",
        "Oars",
        "ropes",
    ]
