"""What can be seen of a result that bears on whether it is right, and whether it matters."""

import math
from collections.abc import Iterator
from itertools import pairwise

from presup.candidate import Candidate
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import NOUNS, SUBJECTS, VERBS, Sentence, Word, remembered
from presup.english.wording.clause import Clause
from presup.projection.projector import Projected

# A sign that is present counts 1. A size is its logarithm, taken from that of a usual one.
Signs = dict[str, float]
BASE = "base"
USUAL_SENTENCE, USUAL_RESULT, USUAL_DEPTH = 24, 7, 3
INNER_CLAUSES = frozenset({"ccomp", "advcl", "relcl", "acl", "xcomp", "pcomp", "parataxis", "conj"})
NOUN_SORTS = (*nouns.CONCRETE_SORTS, "abstract_noun", "body_part_noun", "relational_noun")


def rule_sign(rule: str) -> str:
    """Return the name of the sign that a rule gave the result."""
    return f"rule {rule}"


def signs_of(projected: Projected, named: Clause) -> Signs:
    """Return the signs of a result, whose content is `named` once its referents are written in."""
    candidate = projected.candidate
    anchor = candidate.anchor
    # An existence is copied from one phrase, so the rest of the tree bears less on it.
    scope = "existence" if candidate.kind == "existential" else "claim"
    sizes = {
        "sentence length": len(anchor.sentence.words) / USUAL_SENTENCE,
        "result length": (candidate.text.count(" ") + 1) / USUAL_RESULT,
        "depth": (sum(1 for _ in anchor.ancestors()) + 1) / USUAL_DEPTH,
    }
    present = [
        BASE,
        scope,
        *_of_trigger(projected),
        *(f"{scope}, {sign}" for sign in _of_sentence(anchor.sentence.words[0])),
        *(_of_noun(candidate) if scope == "existence" else _of_clause(candidate)),
        *_of_wording(candidate, named),
    ]
    logarithms = {f"{scope}, {name}": math.log(size) for name, size in sizes.items()}
    return dict.fromkeys(present, 1.0) | logarithms


def _of_trigger(projected: Projected) -> Iterator[str]:
    candidate = projected.candidate
    anchor, family = candidate.anchor, candidate.family
    yield rule_sign(candidate.rule)
    yield f"family {family}"
    yield f"{family} as {anchor.dep}"
    if candidate.kind != "existential":
        yield f"{family} word {candidate.trigger.partition(' ')[0].lower()}"
    if projected.presupposition.status == "given":
        yield "given"
    for operator in projected.operators:
        yield f"under {operator.kind}"
        yield f"{family} under {operator.kind}"
    if anchor.head and anchor.index > anchor.head.index:
        yield f"{candidate.rule} after its head"
    if anchor.sentence.repairs:
        yield f"{family} after a repair"


@remembered
def _of_sentence(first: Word) -> list[str]:
    return list(_troubles(first.sentence))


def _troubles(sentence: Sentence) -> Iterator[str]:
    """Yield the marks of broken speech, and of a tree that the parser had trouble with."""
    words = sentence.words
    yield from (f"repair {name}" for name in sentence.repairs)
    if sentence.root.pos not in VERBS:
        yield "fragment"
    if not words[-1].is_punctuation:
        yield "no closing mark"
    if sentence.has_question_mark:
        yield "asked"
    for word, following in pairwise(words):
        if word.dep in {"dep", "intj", "parataxis", "appos"}:
            yield f"sentence has {word.dep}"
        elif word.is_a("breaking_mark"):
            yield "broken off"
        elif word.dep == "ccomp" and word.head and word.index < word.head.index:
            yield "spliced clauses"
        elif word.lower == following.lower and not word.is_punctuation:
            yield "repeated word"
        elif word.dep in SUBJECTS and word.head and word.head.child(*SUBJECTS) is not word:
            yield "two subjects"


def _of_noun(candidate: Candidate) -> Iterator[str]:
    noun, family = candidate.anchor, candidate.family
    if noun.pos == "NOUN":
        yield from (f"{family} of {sort}" for sort in NOUN_SORTS if noun.is_a(sort))
        yield f"{family} tagged {noun.tag}"
    elif noun.pos != "PROPN":
        yield "no noun"
    for child in noun.children:
        is_kept = child in candidate.words
        if not child.is_punctuation:
            yield f"noun {'keeps' if is_kept else 'loses'} {child.dep}"
    following = noun.next
    if following and following.pos in NOUNS and following not in candidate.words:
        yield "noun before a noun"
    if noun.head and noun.dep in {"dobj", "attr"} and noun.head.lemma in {"have", "be"}:
        yield "noun in a predicate"


def _of_clause(candidate: Candidate) -> Iterator[str]:
    clause = candidate.content
    verb, subject = clause.head, clause.subject.head if clause.subject else None
    if verb is None:
        yield "template's verb"
    else:
        yield f"clause as {verb.dep}"
        yield f"{candidate.family} verb tagged {verb.tag}"
        for child in verb.children:
            if child.dep in INNER_CLAUSES or child.dep in {"dep", "dobj", "prep", "npadvmod"}:
                yield f"verb {'keeps' if child in candidate.words else 'loses'} {child.dep}"
        yield from (
            f"verb is a {name}" for name in ("light_verb", "blaming_word") if verb.is_a(name)
        )
        if not clause.rest:
            yield "nothing after the verb"
    if subject is None:
        return
    if subject.head is not (verb or candidate.anchor) or subject.dep not in SUBJECTS:
        yield "borrowed subject"
        if abs(subject.index - candidate.anchor.index) > USUAL_RESULT:
            yield "distant subject"
    if row := nouns.pronoun(subject):
        yield f"subject {row}"
    else:
        yield f"subject {'indefinite' if nouns.is_indefinite(subject) else subject.pos}"


def _of_wording(candidate: Candidate, named: Clause) -> Iterator[str]:
    if named is not candidate.content:
        yield "pronoun named"
    if "," in candidate.text:
        yield "comma"
    tokens = [token for phrase in named.phrases() for token in phrase.tokens]
    words = [token.word for token in tokens if token.word]
    if any(one.index > other.index for one, other in pairwise(words)):
        yield "words moved"
    if any(not t.word and named.lexicon.has("indefinite_pronoun", t.text.lower()) for t in tokens):
        yield "gap filled"
        yield f"{candidate.rule} with a gap filled"
    for word in words:
        if word.dep in INNER_CLAUSES:
            yield f"holds {word.dep} {'clause' if verbs.is_verb(word) else 'phrase'}"
        elif word.pos in {"PROPN", "NUM"}:
            yield f"holds {word.pos}"
    if words:
        yield from _of_edge(max(candidate.words, key=lambda word: word.index))


def _of_edge(last: Word) -> Iterator[str]:
    """A result that stops where the sentence does, or at a mark, is likelier to be whole."""
    following = last.next
    if following is None or following.next is None:
        yield "ends with the sentence"
    else:
        yield f"ends before {following.pos}"
    yield f"ends in {last.pos}"
