"""Whether a scalar term's suggestion survives its sentence and the next, and how strong it is."""

from presup.candidate import Candidate
from presup.discourse import veridicality
from presup.discourse.degrees import asserted_degrees, compare_degrees, suggested_degrees
from presup.english.syntax import adjuncts, lookup, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.scalars import Scalar, number_of, read_scalar
from presup.english.syntax.tree import Sentence, Word
from presup.projection.operators import Operator, operators_over
from presup.projection.strength import Features, logistic, weigh
from presup.types import Implicature

# How many words may part "in fact" from the stronger term.
CUE_REACH = 4


def implicature(candidate: Candidate, nearby: list[Sentence]) -> Implicature | None:
    """Return the implicature, unless it is suspended or the `nearby` sentences take it back."""
    word = candidate.anchor
    scalar = read_scalar(word) or Scalar("quantifier", word.lower, word, word, frozenset({word}))
    # A sentence made of the term's own clause says that the speaker holds that clause true.
    if not survives(scalar, nearby, as_asserted=candidate.whole_clause):
        return None
    strength = candidate.strength
    if scalar.term == "some":
        strength = logistic(weigh(some_features(word), "some_weights", word.lexicon))
    text, trigger = candidate.text, candidate.trigger
    return Implicature(text, trigger, candidate.span, round(strength, 3), candidate.rule)


def survives(scalar: Scalar, nearby: list[Sentence], *, as_asserted: bool) -> bool:
    """Tell whether a term suggests anything where it stands, and if need be for the speaker."""
    verb = verbs.finite_head(scalar.verb) or scalar.verb
    operators = operators_over(verb, whole_clause=True)
    if as_asserted and not all(map(_is_speakers_own, operators)):
        return False
    return not _is_suspended(scalar, verb, operators) and not _is_cancelled(scalar, nearby)


def _is_suspended(scalar: Scalar, verb: Word, operators: list[Operator]) -> bool:
    """Nothing is suggested by what is only asked or supposed, or is under another negation."""
    if any(
        each.kind in {"question", "negation"} or adjuncts.is_condition(each.clause)
        for each in operators
    ):
        return True
    if verb is not scalar.verb and verbs.is_negative(verb):
        return True
    earlier = (each for each in verb.children if each.edges()[1].index < scalar.word.index)
    if any(nouns.is_negative(each) and each not in scalar.spelling for each in earlier):
        return True
    return verb.dep == "relcl" and verb.head is not None and nouns.is_quantified(verb.head)


def _is_speakers_own(operator: Operator) -> bool:
    if operator.entry is None:
        return False
    matrix = verbs.finite_head(operator.word)
    is_opinion = matrix is not None and veridicality.is_speaker(subject_of(matrix))
    return operator.entry.signature == "+/+" or (is_opinion and operator.word.is_a("opining_verb"))


def _is_cancelled(scalar: Scalar, nearby: list[Sentence]) -> bool:
    word, lexicon = scalar.word, scalar.word.lexicon
    beside = word.sentence.words[max(0, word.index - 2) : word.index + 3]
    if any(lookup.phrase_around(each, "lower_bound_phrase") for each in beside):
        return True
    following = next((each.words for each in nearby if each.previous is word.sentence), [])
    later = [*word.sentence.words[word.index + 1 :], *following]
    if any(_goes_further(scalar, later, position) for position in range(len(later))):
        return True
    return any(
        compare_degrees(known, suggestion, lexicon) == "conflicts"
        for suggestion in suggested_degrees(scalar)[:1]
        for sentence in nearby
        for known, _ in asserted_degrees(sentence)
    )


def _goes_further(scalar: Scalar, words: list[Word], position: int) -> bool:
    """Tell the "all" of "in fact all" and "if not all" from that of "but not all"."""
    if not _is_further(scalar, words[position]):
        return False
    before = words[max(0, position - CUE_REACH) : position]
    if before and before[-1].is_a("negator"):
        return any(word.is_a("conditional_marker") for word in before[-2:])
    around = (*before, *words[position + 1 : position + CUE_REACH + 2])
    is_offered = bool(before) and before[-1].lower == "or"
    return is_offered or any(word.is_a("strengthening_cue") for word in around)


def _is_further(scalar: Scalar, word: Word) -> bool:
    lexicon = word.lexicon
    if scalar.denied:
        return lexicon.lookup("scalar_denials", word.lower) in scalar.weaker
    if scalar.sort == "numeral":
        return word.lower == "more" or (number_of([word]) or 0) > int(scalar.term)
    if scalar.sort == "connective":
        return word.lower == lexicon.wording("both")
    spellings = {word.lower, word.lemma, lexicon.lookup("scalar_variants", word.lower)}
    return not spellings.isdisjoint(scalar.stronger)


def some_features(some: Word) -> Features:
    """Describe a "some" by what makes it mean "not all" (Degen 2015)."""
    head = some.head if some.dep == "det" and some.head else some
    part = nouns.partitive(some)
    noun, verb = part or head, verbs.clause_head(head)
    governor = head.head if head.dep == "pobj" else None
    later = some.sentence.words[some.index + 1 :]
    is_subject = head.dep in {"nsubj", "nsubjpass"}
    held = {
        "base": True,
        "partitive": part is not None,
        "subject": is_subject,
        "partitive subject": is_subject and part is not None,
        "of a pronoun": part is not None and part.pos == "PRON",
        "of a demonstrative": part is not None and part.has_child("these", "those", "that", "this"),
        "alone": head is some and part is None,
        "plural": nouns.is_plural(noun),
        "persons": nouns.is_sort(noun, "person_noun"),
        "adjective": bool(noun.child("amod")),
        "other": noun.has_child("other", "more"),
        "compound": bool(noun.child("compound")),
        "relative clause": bool(noun.child("relcl", "acl")),
        "after in": governor is not None and governor.lower == "in",
        "fronted": verb is not None and not is_subject and some.index < verb.index,
        "existential": verb is not None and bool(verb.child("expl")),
        "introduced": verb is not None and head.dep == "dobj" and verb.is_a("introducing_verb"),
        "past": verb is not None and verbs.read_group(verb).earlier,
        "contrast follows": any(word.is_a("contrasting_word") for word in later),
        "another some": any(word.lower == some.lower for word in later),
    }
    return {name: 1.0 for name, holds in held.items() if holds}
