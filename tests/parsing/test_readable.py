import pytest

from presup.types import NOT_ENGLISH

FOREIGN = [
    "Die Katze von Maria ist auf dem Tisch.",
    "Warum hat Peter sein Auto verkauft?",
    "Le chat de Marie est noir.",
    "¿Dónde está el coche de Juan?",
    "Perché Marco ha venduto la casa?",
    "Waarom heeft Jan zijn fiets verkocht?",
    "Gdzie jest samochód Anny?",
    "Missä Liisa asuu nykyään?",
    "WO IST MEIN AUTO GEBLIEBEN?",
    "Почему Иван продал машину?",
    "太郎はなぜ車を売ったのですか。",
    "لماذا باع أحمد سيارته؟",
]
ENGLISH = [
    "why is myoglobin deoxygenated postmortem",
    "my kubernetes pod crashloops",
    "Ann ordered paella de marisco.",
    "Wojciech Szczesny met Ludwig van Beethoven.",
    "Ann's café au lait is cold. 🙂",
    "Stop texting!",
    "Uh-huh.",
]


@pytest.mark.parametrize("text", FOREIGN)
def test_another_language_gives_nothing_and_is_said_to(engine, text):
    analysis = engine.analyze(text)
    assert analysis.presuppositions == []
    assert {each.reason for each in analysis.skipped} == {NOT_ENGLISH}


@pytest.mark.parametrize("text", ENGLISH)
def test_jargon_and_names_are_english(engine, text):
    assert NOT_ENGLISH not in [each.reason for each in engine.analyze(text).skipped]


def test_the_english_of_a_mixed_text_is_read(said):
    assert said("Le chat de Marie est noir. Who fed it?") == ["Someone fed it."]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("We sold the boat" + ", a van" * 200 + ".", "more than 400 tokens"),
        ("Ann knows" + " that Tom knows" * 100 + " that it rained.", "nested more than 60 deep"),
    ],
)
def test_a_sentence_past_a_limit_is_skipped_and_the_next_is_read(engine, text, reason):
    analysis = engine.analyze(f"{text} Who rang?")
    [skipped] = analysis.skipped
    assert (skipped.trigger, reason in skipped.reason) == (text, True)
    assert [each.text for each in analysis.presuppositions] == ["Someone rang."]
