"""Text as people type it gives what clean text gives, with spans into what they typed."""

import pytest

CLEAN = "Why did you shred Mr. Doyle's letter?"
TYPED = {
    "capitals": "WHY DID YOU SHRED MR. DOYLE'S LETTER?",
    "lower case": "why did you shred mr. doyle's letter",
    "curly quotes": "Why did you shred Mr. Doyle’s letter?",
    "hard wraps": "Why did you\r\nshred Mr.\r\nDoyle's letter?\r\n",
    "odd spaces": "\ufeffWhy\u00a0did  you\tshred Mr.\u200b Doyle's letter ?",
    "label": "Q.  Why did you shred Mr. Doyle's letter?",
    "false start": "Why did you -- did you shred Mr. Doyle's letter?",
    "fillers": "Well, um, why did you, uh, shred Mr. Doyle's letter?",
    "laughter": "Why did you shred Mr. Doyle's letter lol?",
    "address": "Why, sir, did you shred Mr. Doyle's letter, Doctor?",
    "stumble": "Why did did you shred Mr. Doyle's letter?",
    "markup": "Why did you <b>shred</b> Mr.&nbsp;Doyle's **letter**?",
    "markdown": "> Why did you [shred](a.html) `Mr. Doyle`'s\n> _letter_? ![a scan](a.png)",
    "controls": "Why did you \x00shred Mr. Doyle's \ud800 letter?",
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_typed_text_gives_the_clean_result(engine, said, text):
    assert said(text) == said(CLEAN)
    assert said(CLEAN)[0] == "You shredded Mr. Doyle's letter."
    assert all(text[slice(*each.span)] == each.trigger for each in engine.extract(text))


@pytest.mark.parametrize(
    "tag", [", didn't you?", ", did you not, sir?", ", correct?", "; isn't that right?"]
)
def test_a_tag_is_dropped_and_makes_a_question(engine, tag):
    [found] = engine.extract(f"You knew that it leaked{tag}")
    assert (found.text, found.embeddings) == ("It leaked.", ("question",))


def test_no_sentence_runs_across_a_blank_line_or_a_label(said):
    text = "Why did you run\n\nWho called\nA. Nobody knows that I hid"
    assert said(text) == ["You ran.", "Someone called.", "I hid."]


def test_a_text_longer_than_one_block_keeps_true_spans(engine):
    text = "It was quiet all week. " * 1000 + "Who called?"
    [found] = engine.extract(text)
    assert found.span == (len(text) - 11, len(text) - 8)
