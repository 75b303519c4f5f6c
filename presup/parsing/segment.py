"""Tokenises a block, and tells the parser where sentences may begin."""

from spacy.language import Language
from spacy.tokens import Doc, Token

from presup.lexicon.words import Lexicon

CLOSERS = frozenset("\"')]")
# Past this many tokens without punctuation, the parser may cut wherever it likes.
UNPUNCTUATED_STRETCH = 100


def tokenise(text: str, nlp: Language, lexicon: Lexicon) -> Doc:
    """Make the document that the pipeline will parse."""
    doc = nlp.make_doc(text)
    if "-" in text:
        _join_prefixes(doc, lexicon)
    _mark_sentence_starts(doc, lexicon)
    return doc


def _join_prefixes(doc: Doc, lexicon: Lexicon) -> None:
    """Keep "re-examined" whole: in pieces, "re" is read as a verb."""
    with doc.retokenize() as retokenizer:
        free = 0
        for prefix in doc[:-2]:
            hyphen, stem = doc[prefix.i + 1], doc[prefix.i + 2]
            joined = hyphen.text == "-" and not prefix.whitespace_ and not hyphen.whitespace_
            if joined and prefix.i >= free and lexicon.has("hyphenated_prefix", prefix.lower_):
                retokenizer.merge(doc[prefix.i : stem.i + 1], attrs={"NORM": stem.norm_})
                free = stem.i + 1


def _mark_sentence_starts(doc: Doc, lexicon: Lexicon) -> None:
    """Forbid a cut in mid-sentence, which would leave a clause without its operator."""
    tokens = list(doc)
    stretch = 0
    for position in range(1, len(tokens)):
        token, last = tokens[position], position - 1
        while last and tokens[last].text in CLOSERS and not tokens[last - 1].whitespace_:
            last -= 1
        verdict = _starts_sentence(tokens[last], token, lexicon)
        if not tokens[position - 1].whitespace_:
            verdict = False
        stretch = stretch + 1 if verdict is False else 0
        if stretch < UNPUNCTUATED_STRETCH:
            token.is_sent_start = verdict


def _starts_sentence(mark: Token, token: Token, lexicon: Lexicon) -> bool | None:
    """Return None where the parser should decide."""
    if set(mark.text) <= set(".?!") and mark.text != "...":
        if mark.i and lexicon.has("abbreviated_title", mark.nbor(-1).lower_):
            return False
        if mark.i and lexicon.has("name_suffix", mark.nbor(-1).lower_):
            return None if token.text[0].isupper() else False
        return True if not token.text.islower() or mark.i + 1 == token.i else None
    if mark.text.endswith(".") and token.text[0].isupper():
        titled = lexicon.has("abbreviated_title", mark.lower_[:-1])
        return False if titled else None
    return None if mark.text in {";", ":", "—", "...", "…"} else False
