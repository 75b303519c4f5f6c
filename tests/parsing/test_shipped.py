"""The default parser reads the shapes that it was taught for."""

import pytest

from presup.parsing.models import SHIPPED, load_pipeline

QUESTIONS = {
    "Why did the smoke alarm ring?": "The smoke alarm rang.",
    "When did the steam pipe burst?": "The steam pipe burst.",
    "Why did the harbour wall collapse?": "The harbour wall collapsed.",
    "Why did the coal price drop?": "The coal price dropped.",
    "When did the school bus stop?": "The school bus stopped.",
    "Why does the garden gate squeak?": "The garden gate squeaks.",
    "Why do honey bees dance?": "Honey bees dance.",
    "How did the test flight end?": "The test flight ended.",
    "why did the night train crash": "The night train crashed.",
    "WHY DID THE WATER TANK LEAK?": "The water tank leaked.",
    "When did Odile found the mill?": "Odile founded the mill.",
    "Why does Tariq like ballet?": "Tariq likes ballet.",
    "Why did the bank lower rates?": "The bank lowered rates.",
}


@pytest.mark.parametrize(("text", "wanted"), QUESTIONS.items())
def test_the_verb_of_a_question_is_found(said, text, wanted):
    assert said(text, "question") == [wanted]


def test_it_is_small_and_has_no_vectors():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 20_000_000
    assert load_pipeline().vocab.vectors.size == 0
