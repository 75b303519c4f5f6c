"""Each sentence is one that the default parser gets wrong."""

import pytest

CASES = [
    ("it_cleft", "It was the car that he stole.", "He stole something."),
    ("predicate_complement", "Isn't it odd that the bell never rang?", "The bell never rang."),
    ("reparse_question", "Why is the sky green?", "The sky is green."),
    ("verb_form", "The doctors reattached the thumb.", "The thumb was attached before."),
    ("asked_when", "She does wonder when these lights change.", "These lights change."),
    ("standard_of_comparison", "Ann is a better cook than Bo is.", "Bo is a cook."),
    ("question_as_relative", "Mr. Tarr, who signed the check?", "Someone signed the check."),
    ("finite_tag", "When you hit the child, who was driving?", "You hit the child."),
    ("coined_verb", "WHEN DID YOU STOP TEXTING?", "You stopped texting."),
    (
        "name_with_particle",
        "We met Ada von der Tann at the fair.",
        "There is a person called Ada von der Tann.",
    ),
    ("name_with_particle", "Paul de Wit called us.", "There is a person called Paul de Wit."),
    (
        "high_conjunct",
        "Does Ann know that the shop closed and the owner moved away?",
        "The owner moved away.",
    ),
    ("vocative", "Why did you lie, Mr. Doyle?", "You lied."),
]


@pytest.mark.parametrize(("repair", "text", "wanted"), CASES)
def test_repair_is_traced_and_gives_the_sentence(engine, said, repair, text, wanted):
    [parsed] = engine.pipeline.parser.parse([text])
    assert repair in parsed.sentences[0].repairs
    assert wanted in said(text)


def test_two_clauses_read_as_one_subject_still_filter(engine, said):
    text = "Either Wanda has no tractor or her tractor is in the barn."
    assert "Wanda has a tractor." not in said(text)
