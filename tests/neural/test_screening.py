"""What is asked, and the checks that need no model. These run without torch."""

import pytest

from presup.neural.fallback.leftovers import leftovers_of, uncovered
from presup.neural.fallback.negation_test import counterpart
from presup.neural.fallback.prompts import list_prompt_for, prompt_for
from presup.neural.fallback.screening import Inquiry, Rejected, screen
from presup.neural.tasks import Draft, Prompt


def last_part(engine, text, context=()):
    return engine.pipeline.read(text, context).sentences[-1]


def inquiry(engine, text):
    part = last_part(engine, text)
    leftovers = leftovers_of(part) or uncovered(part)
    return Inquiry(part, leftovers, list_prompt_for(part, leftovers))


def screened(engine, text, draft):
    draft = Draft(draft) if isinstance(draft, str) else draft
    [parsed] = engine.pipeline.parser.parse([draft.text])
    return screen(inquiry(engine, text), draft, parsed).presupposition


@pytest.mark.parametrize(
    ("text", "leftovers"),
    [
        ("He didn't finish law school.", [("finish", "precondition")]),
        ("Did she turn down the offer?", [("turn", "precondition")]),
        ("They removed the paragraph.", [("removed", "precondition")]),
        ("Rest after eating.", [("after", "adverbial")]),
        ("It was a longer trip than expected.", [("than", "comparative")]),
        ("Have you stopped smoking?", []),
        ("Who called?", []),
        ("She sang after Bo left the house.", []),
        ("I got a letter.", []),
    ],
)
def test_the_gate_asks_only_what_is_worth_asking(engine, text, leftovers):
    found = leftovers_of(last_part(engine, text))
    assert [(each.word.text, each.wanted) for each in found] == leftovers


def test_the_gate_lets_through_what_a_model_was_taught(engine):
    part = last_part(engine, "She anchored the boat.")
    assert not leftovers_of(part)
    assert [each.word.text for each in leftovers_of(part, {"anchor"})] == ["anchored"]


def test_a_trigger_on_which_a_rule_abstained_is_left_over(engine):
    skipped = {each.span for each in engine.analyze("Why not stop to?").skipped}
    assert skipped & {each.span for each in leftovers_of(last_part(engine, "Why not stop to?"))}


def test_the_prompt_marks_one_trigger_after_its_context(engine):
    [leftover] = leftovers_of(last_part(engine, "It rained. Her son didn’t  win.", ["Jo wept."]))
    assert prompt_for(leftover) == Prompt("Jo wept. It rained.", "Her son didn't ", "win", ".")


@pytest.mark.parametrize(
    ("text", "draft", "reason"),
    [
        ("He didn't pass the audition.", "He passed the audition.", "copy"),
        ("Her son didn't win.", "She has a son.", "duplicate"),
        ("Her son didn't win.", "She does not have a son.", "against a rule"),
        ("He didn't win.", "A big race.", "fragment"),
        ("He didn't win.", "Did he compete?", "fragment"),
        ("He didn't win.", "He competed in", "fragment"),
        ("He didn't win.", Draft("He competed.", whole=False), "fragment"),
        ("He didn't win at chess.", "There is chess.", "bare existence"),
        ("He didn't win.", "He competed in Paris.", "invented name or number"),
        ("He didn't win.", "There is a person called He.", "invented name or number"),
        ("At noon the tired porter carried it upstairs.", "He carried it.", "stated or supposed"),
        ("If he slipped on a ladder, we will pay.", "There is a ladder.", "stated or supposed"),
        ("He sent several long letters.", "There are long letters.", "stated or supposed"),
        ("The odds were against him.", "He has odds.", "invented owner"),
        ("If Jo has a son, her son won.", "She has a son.", "ruled out by projection"),
        ("If Jo has a son, her son won.", "Her son competed.", "ruled out by projection"),
        ("Bo thinks that she won.", "She competed.", "ruled out by projection"),
    ],
)
def test_rejections(engine, text, draft, reason):
    with pytest.raises(Rejected, match=reason):
        screened(engine, text, draft)


def test_a_precondition_is_no_duplicate_of_its_event(engine):
    text = "Why was Nora Hale demoted from the city council?"
    assert screened(engine, text, "Nora Hale was on the city council.").trigger == "demoted"
    with pytest.raises(Rejected, match="duplicate"):
        screened(engine, text, "Nora Hale was demoted from the council.")


def test_a_claim_is_no_duplicate_of_its_subjects_existence(engine):
    draft = "The old harbour railway bridge was standing before."
    assert screened(engine, "The old harbour railway bridge failed.", draft).text == draft


def test_a_bare_noun_is_not_news(engine):
    draft = "She was a student at art school."
    assert screened(engine, "She didn't finish art school.", draft).text == draft


def test_a_draft_is_projected_from_the_leftover_that_it_is_about(engine):
    text = "It  rained, and she didn't pass the exam."
    found = screened(engine, text, "She took the exam.")
    assert (found.trigger, text[slice(*found.span)]) == ("pass", "pass")
    assert (found.family, found.embeddings) == ("contextual", ("negation",))


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("He didn't finish law school.", "finish", "He finished law school."),
        ("Did she win?", "win", "She did not win."),
        ("If she wins, we will dance.", "wins", "She does not win."),
        ("She never won.", "won", "Is it the case that she never won?"),
    ],
)
def test_the_counterpart_turns_the_leftovers_own_clause(engine, text, verb, expected):
    [word] = [word for word in inquiry(engine, text).part.sentence.words if word.text == verb]
    assert counterpart(word) == expected
