"""Compares clauses that differ only in how far up a scale they go."""

from dataclasses import dataclass, replace

from presup.discourse import veridicality
from presup.discourse.compare import Relation
from presup.discourse.stems import stem, stems
from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.scalars import Scalar, Sort, read_scalar, stronger
from presup.english.syntax.tree import Sentence, Word
from presup.lexicon.words import Lexicon


@dataclass(frozen=True)
class Degree:
    """That the clause with these other stems is true with this term, or is `denied` with it."""

    frame: tuple[str, ...]
    sort: Sort
    term: str
    denied: bool


def degree_of(scalar: Scalar) -> Degree | None:
    """Reduce a term's clause, unless something else in it could turn the scale round."""
    verb, lexicon = scalar.verb, scalar.word.lexicon

    def is_apart(word: Word) -> bool:
        is_link = word.dep in {"cc", "conj", "mark"} or adjuncts.is_discourse_marker(word)
        return word.head is verb and is_link

    words = [word for word in verb.subtree(is_apart) if word not in scalar.spelling]
    outer = (w for w in words if w.index < scalar.word.index and w.pos != "VERB")
    if any(nouns.is_negative(word) or word.is_a("downward_word") for word in outer):
        return None
    frame = [stem(word.text, lexicon) for word in words if stems([word.text], lexicon)]
    if scalar.sort != "modal":
        frame += ["earlier"] * verbs.read_group(verb).earlier
    return Degree(tuple(frame), scalar.sort, scalar.term, scalar.denied)


def asserted_degrees(sentence: Sentence) -> list[tuple[Degree, Word]]:
    """Return the degrees that the sentence commits its speaker to, each with its verb."""
    scalars = filter(None, map(read_scalar, sentence.words))
    asserted = (each for each in scalars if veridicality.holds(each.verb) > 0)
    return [(degree, each.verb) for each in asserted if (degree := degree_of(each))]


def suggested_degrees(scalar: Scalar) -> list[Degree]:
    """Return what a term suggests: that no stronger one holds, or that a weaker one does."""
    said = degree_of(scalar)
    terms = scalar.weaker if scalar.denied else scalar.stronger
    return [replace(said, term=term, denied=not said.denied) for term in terms] if said else []


def compare_degrees(known: Degree, claim: Degree, lexicon: Lexicon) -> Relation | None:
    """Return None unless the two are on one scale, in the same clause."""
    if (known.frame, known.sort) != (claim.frame, claim.sort):
        return None
    is_above, is_below = _reaches(known, claim, lexicon), _reaches(claim, known, lexicon)
    if not (is_above or is_below):
        return None
    settles = is_below if known.denied else is_above
    return "unknown" if not settles else "follows" if known.denied == claim.denied else "conflicts"


def _reaches(high: Degree, low: Degree, lexicon: Lexicon) -> bool:
    if high.sort == "numeral":
        return int(high.term) >= int(low.term)
    above = [low.term]
    for term in above:
        above += [each for each in stronger(low.sort, term, lexicon) if each not in above]
    return high.term in above
