"""Text copied from a page gives what the clean text gives."""

import pytest

CLEAN = "Ann did not realize that the owner had withdrawn the permit. Her agent left."
END = "the permit. Her agent left."
COPIED = {
    "line numbers": f"4 Ann did not realize that the\n5 owner had withdrawn\n6 {END}",
    "two lines": f"14   Ann did not realize that the owner\r\n15   had withdrawn {END}",
    "double spacing": f"1  Ann did not realize that\n\n2  the owner had withdrawn\n\n3  {END}",
    "a new page": f"24 Ann did not realize\n25 that the owner had withdrawn\n1 {END}",
    "hyphens": f"Ann did not real-\nize that the owner had with-\r\n  drawn {END}",
    "a soft hyphen": CLEAN.replace("withdrawn", "with\xad\ndrawn"),
    "a hyphen and a number": f"8 Ann did not realize that the owner had with-\n9 drawn {END}",
    **{
        mark: CLEAN.replace("permit.", "permit" + mark)
        for mark in (
            ".[7]",
            ".[7][8]",
            "[2, 3].",
            ". [12]",
            ".¹²",
            ".7",
            ".[a]",
            "[^note].",
            ".[citation needed]",
            ".<sup>4</sup>",
        )
    },
}


@pytest.mark.parametrize("text", COPIED.values(), ids=COPIED)
def test_copied_text_gives_the_clean_result(engine, said, text):
    assert said(text) == said(CLEAN)
    assert "The owner had withdrawn the permit." in said(CLEAN)
    assert all(text[slice(*each.span)] == each.trigger for each in engine.extract(text))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("3 guards stopped smoking.\n4 cooks stopped drinking.", "4 cooks were drinking before."),
        ("She knows that he bought\n12 chairs and\n30 lamps.", "He bought 12 chairs and 30 lamps."),
        ("Why did you hire a well-\nknown lawyer?", "You hired a well-known lawyer."),
        ("Why did you move to Tuc-\nson?", "You moved to Tucson."),
        ("Why did you join the Anglo-\nSaxon club?", "You joined the Anglo-Saxon club."),
        ("She knows that the room measures 20 m².", "The room measures 20 m²."),
    ],
)
def test_what_belongs_to_the_text_stays(said, text, wanted):
    assert wanted in said(text)
