import pickle

import pandas as pd
from bs4 import BeautifulSoup

from presup.notebook import MAX_CHARACTERS, MAX_ROWS

QUESTION = "Who did you blame when your project failed?"


def shown(result):
    return BeautifulSoup(result._repr_html_().encode("utf-8"), "html.parser", from_encoding="utf-8")


def test_what_extract_gives_is_still_a_list(engine):
    found = engine.extract(QUESTION)
    assert isinstance(found, list)
    assert (found, repr(found)) == (list(found), repr(list(found)))
    unpickled = pickle.loads(pickle.dumps(found))
    assert (unpickled, unpickled._repr_html_()) == (found, found._repr_html_())


def test_triggers_are_marked_in_the_text(engine):
    page = shown(engine.extract(QUESTION))
    assert page.p.text == QUESTION
    assert [mark.text for mark in page("mark")] == ["Who", "when", "your project"]
    assert page("mark")[1]["title"] == "Your project failed."


def test_an_analysis_shows_every_status_and_what_was_skipped(engine):
    text = "If Ann has a son, her son is tall. We got a headache."
    page = shown(engine.analyze(text))
    assert page.p.text == text
    assert {"filtered", "got"} <= {cell.text for cell in page("td")}


def test_markup_stays_text(engine):
    text = 'Ann\'s "big" dog knows that x<y. <img src="x"><script>alert(1)</script>'
    page = shown(engine.analyze(f"{text}\ud800"))
    assert page.p.text == f"{text} "
    assert not page(["img", "script"])
    assert all(set(mark.attrs) == {"style", "title"} for mark in page("mark"))


def test_a_long_text_is_cut_short(engine):
    page = shown(engine.analyze(f"Who called?{' ' * 90}" * (MAX_ROWS + 5)))
    assert (len(page.p.text), len(page.tbody("tr"))) == (MAX_CHARACTERS + 1, MAX_ROWS)
    assert page.text.endswith("And 5 more.")


def test_results_load_into_pandas(engine):
    frame = pd.DataFrame(engine.extract(QUESTION))
    assert list(frame.family) == ["question", "adverbial", "possessive"]
    assert frame.span[0] == (0, 3)


def test_a_long_list_has_the_claims_first_and_its_background_folded(engine):
    things = "desk lamp sofa rug vase clock shelf mirror stool bench piano".split()
    found = engine.extract(" ".join(f"I sat by the {x}." for x in things) + " Why did you lie?")
    page = shown(found)
    assert page.tbody("td")[1].text == "You lied."
    assert not page.details.has_attr("open")
    assert len(page.details.tbody("tr")) == len(things)
    assert shown(engine.extract(QUESTION)).details is None
