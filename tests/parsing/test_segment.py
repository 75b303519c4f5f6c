"""Where sentences end, when full stops also close abbreviations and initials."""

import pytest

WHOLE = [
    "Why did Sgt. Okafor open the van?",
    "Why did Det. Insp. Rao and Col. Bright open the van?",
    "Did you know that the drum weighed approx. 40 kilos?",
    "She forgot that Tarr Mfg. Co. had moved to Leeds.",
    "He regrets that the dept. closed in Jan. 2019.",
    "Did you notice that fig. 3 on pg. 12 was altered?",
    "Why did Dr. A. Whitlow and John F. May sign it?",
    "Do you know that J. R. Pike lives at 4 Elm Ave. in Dover?",
    "When did Sam Pike Jr. sell the U.S. patents?",
    "Why did Dr. He resign?",
]
PARTED = [
    ("She did not choose Plan B.", "Her broker resigned."),
    ("He never saw Exhibit C.", "Marlow hid it."),
    ("She never worked for Tarr Mfg. Co.", "Her broker did."),
    ("He did not bring pens, ink, etc.", "The clerk had them."),
    ("I did not call until 9 p.m.", "She was out."),
    ("Ann said no.", "Bo left."),
    ("We did not meet Max.", "Tom was there."),
    ("i never saw the art.", "it was gone."),
]


def sentences(engine, text):
    [parsed] = engine.pipeline.parser.parse([text])
    return [each.quote(each.words)[0] for each in parsed.sentences]


@pytest.mark.parametrize("text", WHOLE)
def test_an_abbreviation_ends_no_sentence(engine, text):
    assert sentences(engine, text) == [text]


@pytest.mark.parametrize("pair", PARTED)
def test_a_sentence_may_end_in_a_letter_or_an_abbreviation(engine, pair):
    assert sentences(engine, " ".join(pair)) == list(pair)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (WHOLE[0], "Sgt. Okafor opened the van."),
        (WHOLE[2], "The drum weighed approx. 40 kilos."),
        (WHOLE[3], "Tarr Mfg. Co. had moved to Leeds."),
        ("She stopped taking vitamin D. Her doctor agreed.", "She was taking vitamin D before."),
    ],
)
def test_the_result_keeps_the_full_stops_that_belong_to_it(said, text, wanted):
    assert wanted in said(text)
