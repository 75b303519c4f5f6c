"""With the fallback, the NLI model settles what was conceded or denied in other words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from presup.audit.premises import Assumed
from presup.audit.record import Said, Settlement
from presup.audit.wording import coverage, roots, stems_of
from presup.discourse.naming import with_names
from presup.english.syntax import mood, nouns
from presup.english.syntax.tree import Word
from presup.english.wording import edits, reader, realiser
from presup.english.wording.clause import Abstention

if TYPE_CHECKING:
    from presup.neural.verifier import Verifier

CONSULTED = 3
# A false denial costs a reader more than a false concession.
FOLLOWS, CONFLICTS = 0.9, 0.98
# The model finds a conflict between any two things said of one person, so the words must meet too.
SAME_THINGS = 0.5


def verified(premise: Assumed, entries: Sequence[Said], verifier: Verifier) -> Settlement | None:
    """Return the first of the entries that the model is sure gives or denies the premise."""
    said = [(entry, text) for entry in entries if (text := _statement(entry))][:CONSULTED]
    judged = verifier.weigh([(text, premise.text.strip('"')) for _, text in said]) if said else []
    for (entry, _), support in zip(said, judged, strict=True):
        if support.follows >= FOLLOWS:
            return Settlement("supports", entry, by_model=True)
    for (entry, _), support in zip(said, judged, strict=True):
        if support.conflicts >= CONFLICTS and _is_of_the_same(premise, entry):
            return Settlement("contradicts", entry, by_model=True)
    return None


def _is_of_the_same(premise: Assumed, entry: Said) -> bool:
    """Tell whether the sentence names the premise's subject, and most of its things."""
    claim, sentence = premise.claim, entry.sentence
    spoken = stems_of(sentence.words)
    heard, things = roots(spoken, sentence.lexicon), premise.stems - {claim.predicate}
    is_same_subject = claim.subject.reference != "pronoun" and claim.subject.head in spoken
    return is_same_subject and coverage(things, heard) > SAME_THINGS


def _statement(entry: Said) -> str | None:
    """Return what the witness said or agreed to, as counsel would put it: with "you" for "I"."""
    if entry.standpoint:
        try:
            clause = with_names(edits.finite(reader.read_clause(entry.standpoint.clause)))
            return realiser.realise(clause if entry.standpoint.sign > 0 else edits.negate(clause))
        except Abstention:
            return None
    if entry.is_counsels or mood.is_question(entry.sentence):
        return None
    return "".join(_as_heard(word) + " " * word.spaced for word in entry.sentence.words).strip()


def _as_heard(word: Word) -> str:
    forms = word.lexicon.tables["pronouns"]
    if nouns.pronoun(word) == "i" and word.lower in forms["i"] and not word.quotation:
        return forms["you"][forms["i"].index(word.lower)]
    return word.text
