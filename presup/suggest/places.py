"""Where an adverb goes in a clause, and what goes with it when it is taken out."""

from presup.english.syntax import verbs
from presup.english.syntax.arguments import is_time_adjunct
from presup.english.syntax.tree import SUBJECTS, Word
from presup.neural.cloze import Cloze
from presup.types import Span

# More characters than the masked model reads to either side of a gap.
WINDOW = 600
TRAILING = frozenset({"cc", "conj", "advcl", "parataxis", "vocative", "intj", "dep"})


def middle(verb: Word) -> Word | None:
    """Return the word that "also" would follow, or None if the verb opens the sentence."""
    first = next(iter(verbs.auxiliaries(verb)), verb)
    if first is verb and verb.lemma != "be":
        return verb.previous
    subject = verb.child(*SUBJECTS, "expl")
    if subject and verbs.is_inverted(verb) and first is not verb:
        return subject.edges()[1]
    # "Is not" and "has not" take the adverb before them: "still has not paid".
    return first.previous if verbs.read_group(verb).negated else first


def end(verb: Word, *, before_time: bool = False) -> Word:
    """Return the last word of the clause proper, or the last before its closing time phrases."""
    last = verb
    for child in (child for child in verb.children if child.index > verb.index):
        opening = child.edges()[0].previous
        is_set_off = opening is not None and opening.text in {",", ";", ":", "(", "-", "--"}
        if child.dep in TRAILING or is_set_off:
            break
        if not child.is_punctuation and not (before_time and is_time_adjunct(child)):
            last = child.edges()[1]
    return last


def removal(adverb: Word) -> Span:
    """Return what to delete with an adverb in mid-sentence: its modifiers, space and commas."""
    first = adverb
    while first.previous and first.previous.is_a("again_modifier") and adverb.lower == "again":
        first = first.previous
    last, before, after = adverb, first.previous, adverb.next
    has_comma = before is not None and before.text == ","
    closes = after is None or after.is_punctuation
    if before and has_comma and closes:
        before = before.previous
        # In "Ann, too, signed" the commas are a pair. In "she left, too, but" the second stays.
        verb = verbs.clause_head(adverb)
        if after and after.text == "," and verb and adverb.index <= verb.index + _reach(verb):
            last = after
    return (before.span[1] if before else first.span[0]), last.span[1]


def _reach(verb: Word) -> int:
    """Return how far after the verb its object or predicate starts."""
    complement = verb.child("dobj", "attr", "acomp", "ccomp", "xcomp")
    return max(0, complement.edges()[0].index - verb.index) if complement else 0


def gap_at(text: str, span: Span, choices: tuple[str, ...]) -> Cloze:
    """Return the question of what belongs in the place of a span."""
    start, stop = span
    return Cloze(text[max(0, start - WINDOW) : start], text[stop : stop + WINDOW], choices)
