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
# The share of a premise's things that a denial must name.
SAME_THINGS = 0.5


def verified(premise: Assumed, entries: Sequence[Said], verifier: Verifier) -> Settlement | None:
    """Return the first of the entries that the model is sure gives or denies the premise."""
    said = [(entry, text) for entry in entries if (text := _statement(entry))][:CONSULTED]
    judged = verifier.weigh([(text, premise.text.strip('"')) for _, text in said]) if said else []
    for (entry, _), support in zip(said, judged, strict=True):
        if support.follows >= FOLLOWS:
            return Settlement("supports", entry, by_model=True)
    # The model finds a conflict between any two deeds of one person, so the denial must follow too.
    rivals = [
        (entry, text)
        for (entry, text), support in zip(said, judged, strict=True)
        if support.conflicts >= CONFLICTS and _is_of_the_same(premise, entry)
    ]
    denial = _denial(premise) if rivals else None
    judged = verifier.weigh([(text, denial) for _, text in rivals]) if denial else []
    sure = (
        x for (x, _), support in zip(rivals, judged, strict=False) if support.follows >= FOLLOWS
    )
    return next((Settlement("contradicts", entry, by_model=True) for entry in sure), None)


def _denial(premise: Assumed) -> str | None:
    try:
        found = premise.found
        clause = (
            found.candidate.content if found else reader.read_clause(premise.anchor, alone=True)
        )
        return realiser.realise(with_names(edits.negate(edits.finite(clause))))
    except Abstention:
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
    swapped = dict(zip(map(str.lower, forms["i"]), forms["you"], strict=True))
    is_own = nouns.pronoun(word) == "i" and not word.quotation
    return swapped.get(word.lower, word.text) if is_own else word.text
