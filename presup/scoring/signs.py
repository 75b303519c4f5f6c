"""What can be seen of a result that bears on whether it is right, and whether it matters."""

import math
from collections.abc import Iterator
from itertools import pairwise

from presup.candidate import Candidate
from presup.discourse import pronouns
from presup.discourse.links import kinds
from presup.english.syntax import adjuncts, arguments, mood, morphology, nouns, verbs
from presup.english.syntax.tree import (
    AUXILIARIES,
    NOUNS,
    SUBJECTS,
    VERBS,
    Sentence,
    Word,
    remembered,
)
from presup.projection.projector import Projected
from presup.rules.conditions.clauses import is_past, is_prospective

# A sign that is present counts 1. A size is its logarithm, taken from that of a usual one.
Signs = dict[str, float]
BASE = "base"
USUAL_SENTENCE, USUAL_RESULT, USUAL_STEPS = 24, 7, 3
SIMPLE_SENTENCE = 16
# How far to either side of a result's words a sign of trouble counts.
MARGIN = 2
INNER_CLAUSES = frozenset({"ccomp", "advcl", "relcl", "acl", "xcomp", "pcomp", "parataxis", "conj"})
UNPLACED = frozenset({"dep", "intj", "parataxis", "meta"})
LISTED_NAMES = ("given_name", "person_title", "country_name", "city_name", "region_name")


def rule_sign(rule: str) -> str:
    """Return the name of the sign that a rule gave the result."""
    return f"rule {rule}"


def signs_of(projected: Projected) -> Signs:
    """Return the signs of a result."""
    candidate = projected.candidate
    anchor = candidate.anchor
    own = (word for word in candidate.words | {anchor} if word.sentence is anchor.sentence)
    words = sorted(own, key=lambda word: word.index)
    # An existence is copied from one phrase, so the rest of the tree bears less on it.
    scope = "existence" if candidate.kind == "existential" else "claim"
    if candidate.family == "question" and anchor.sentence.has_question_mark:
        scope = "premise"
    scoped = (*_of_sentence(anchor.sentence.words[0]), *_of_stretch(words), *_of_setting(anchor))
    present = [
        BASE,
        scope,
        *(f"{scope}, {sign}" for sign in scoped),
        *_of_trigger(projected),
        *(_of_noun(candidate) if candidate.kind == "existential" else _of_clause(candidate)),
        *_of_wording(candidate),
    ]
    signs = dict.fromkeys(present, 1.0)
    for name, size in _sizes(candidate, words):
        signs[f"{scope}, {name}"] = math.log(size)
    return signs


def _sizes(candidate: Candidate, words: list[Word]) -> Iterator[tuple[str, float]]:
    anchor = candidate.anchor
    arcs = (abs(w.index - w.head.index) for w in words if w.head and w.head in candidate.words)
    yield "sentence length", len(anchor.sentence.words) / USUAL_SENTENCE
    yield "result length", (candidate.text.count(" ") + 1) / USUAL_RESULT
    yield "depth", (sum(1 for _ in anchor.ancestors()) + 1) / USUAL_STEPS
    yield "longest arc", max(arcs, default=1) / USUAL_STEPS
    yield "spread", (words[-1].index - words[0].index + 1) / len(words)


def _of_trigger(projected: Projected) -> Iterator[str]:
    candidate = projected.candidate
    anchor, family = candidate.anchor, candidate.family
    yield rule_sign(candidate.rule)
    yield f"family {family}"
    yield f"{family} as {anchor.dep}"
    if candidate.kind != "existential":
        word = f"{family} word {candidate.trigger.partition(' ')[0].lower()}"
        yield word
        # A clause that closes a plain statement tends to be its point.
        if not projected.operators:
            yield f"{candidate.rule} in a plain statement"
        if anchor.head and anchor.index > anchor.head.index:
            yield f"{word} after its {_time(anchor.head)} head"
    verb = verbs.finite_head(anchor)
    yield f"{candidate.rule} {candidate.content.group.tense} from {verb and _time(verb)}"
    if _is_simple(anchor.sentence):
        yield "a simple question" if anchor.sentence.has_question_mark else "a simple statement"
        yield f"{family} in a simple sentence"
    if projected.presupposition.status == "given":
        yield "given"
    for operator in projected.operators:
        yield f"under {operator.kind}"
        yield f"{family} under {operator.kind}"


def _is_simple(sentence: Sentence) -> bool:
    """Tell a short and whole sentence, which is seldom misread, from a short fragment."""
    is_whole = sentence.root.pos in VERBS and sentence.words[-1].is_punctuation
    return is_whole and len(sentence.words) <= SIMPLE_SENTENCE


@remembered
def _of_sentence(first: Word) -> list[str]:
    sentence = first.sentence
    signs = {
        "repaired": sentence.repairs,
        "fragment": sentence.root.pos not in VERBS,
        "no closing mark": not sentence.words[-1].is_punctuation,
        "asked": sentence.has_question_mark,
    }
    telling = first.lexicon.classes["generalising_word"]
    return [
        f"{_time(sentence.root)} sentence",
        *(f"has {word.lower}" for word in sentence.words if word.lower in telling),
        *(name for name, is_present in signs.items() if is_present),
    ]


def _of_stretch(words: list[Word]) -> Iterator[str]:
    """Yield the marks of broken speech, and of a doubtful tree, around the words that are used."""
    sentence, first, last = words[0].sentence, words[0].index, words[-1].index
    for word in sentence.words[max(first - MARGIN, 0) : last + MARGIN + 1]:
        if word.dep in UNPLACED:
            yield "unplaced word"
        if not word.is_punctuation:
            continue
        if word.is_a("breaking_mark"):
            yield "broken off"
        elif first < word.index < last and word.text in ",;:":
            yield "crosses a comma"
    for one, other in pairwise(words):
        between = sentence.words[one.index + 1 : other.index]
        if any(not word.is_punctuation and word.dep not in AUXILIARIES for word in between):
            yield "words left out"
    # One that stops where the sentence does, or at a mark, is likelier to be whole.
    following = words[-1].next
    if following and following.next:
        yield f"ends before {following.pos}"


def _of_setting(anchor: Word) -> Iterator[str]:
    """What is past is likelier to be taken for granted than what is general or only possible."""
    verb = anchor if verbs.is_verb(anchor) else verbs.clause_head(anchor)
    finite = verbs.finite_head(verb) if verb else None
    if finite is None:
        return
    yield f"{_time(finite)} clause"
    if finite is not verb:
        yield "clause without tense"
    if verbs.is_imperative(finite.sentence.root):
        yield "command"
    if verb and _is_imagined(verb):
        yield "imagined in a simple sentence" if _is_simple(verb.sentence) else "imagined"


@remembered
def _is_imagined(verb: Word) -> bool:
    """Tell a scene that is only supposed, of no one named: its background may be supposed too."""
    subject = arguments.subject_of(verb)
    if is_past(verb) or (subject and subject.pos == "PROPN") or mood.is_direct_question(verb):
        return False
    above = filter(verbs.is_verb, (verb, *verb.ancestors()))
    near = (clause for each in above for clause in (each, *each.dependents("advcl")))
    return is_prospective(verb) or any(map(adjuncts.is_condition, near))


def _time(verb: Word) -> str:
    group = verbs.read_group(verb)
    return group.modal or ("past" if group.earlier else group.tense or "tenseless")


def _of_noun(candidate: Candidate) -> Iterator[str]:
    noun, family = candidate.anchor, candidate.family
    if family == "name":
        is_listed = any(word.is_a(*LISTED_NAMES) for word in candidate.words)
        yield f"{candidate.rule}, {'listed' if is_listed else 'unlisted'}"
        yield f"{candidate.rule}, recognised as {noun.entity or 'nothing'}"
        yield f"{candidate.rule} of {min(len(candidate.words), 3)} words"
        if morphology.parts_of_speech(noun.lower):
            yield "name is a common word"
        if noun.text.isupper():
            yield f"{candidate.rule} in capitals"
    elif noun.pos == "NOUN":
        category = f"{family} of category {nouns.category(noun) or 'none'}"
        yield category
        if noun.has_child("of"):
            yield f"{category} with of"
        yield f"noun {noun.lemma}"
        yield from (f"noun is a {kind}" for kind in kinds(noun.lemma, noun.lexicon)[1:])
    yield f"{family} tagged {noun.tag}"
    if owner := noun.child("poss"):
        yield f"owner {nouns.pronoun(owner) or owner.pos}"
    for child in noun.children:
        if not child.is_punctuation:
            yield f"noun {'keeps' if child in candidate.words else 'loses'} {child.dep}"
    following = noun.next
    if following and following.pos in NOUNS and following not in candidate.words:
        yield "noun before a noun"
    if noun.head and noun.dep in {"dobj", "attr"} and noun.head.lemma in {"have", "be"}:
        yield "noun in a predicate"


def _of_clause(candidate: Candidate) -> Iterator[str]:
    clause, anchor = candidate.content, candidate.anchor
    verb, subject = clause.head, clause.subject.head if clause.subject else None
    if verb is None:
        yield "template's verb"
    else:
        yield f"clause as {verb.dep}"
        yield f"{candidate.family} verb tagged {verb.tag}"
        for child in verb.children:
            if child.dep in INNER_CLAUSES or child.dep in {"dobj", "prep", "npadvmod"}:
                yield f"verb {'keeps' if child in candidate.words else 'loses'} {child.dep}"
        yield from (f"verb is a {x}" for x in ("light_verb", "blaming_word") if verb.is_a(x))
        if not clause.rest:
            yield "nothing after the verb"
    # "I understand that" and "I know that" are often only hedges.
    if verb is not anchor and anchor.tag == "VBP" and anchor.has_child("i"):
        yield "speaker's own attitude"
    if subject is None:
        return
    if subject.head is not (verb or anchor) or subject.dep not in SUBJECTS:
        yield "borrowed subject"
        if abs(subject.index - anchor.index) > USUAL_RESULT:
            yield "distant subject"
    if row := nouns.pronoun(subject):
        yield f"subject {row}"
    else:
        yield f"subject {'indefinite' if nouns.is_indefinite(subject) else subject.pos}"


def _names_own_subject(candidate: Candidate) -> bool:
    """Tell "Ann lost her key", where there is little doubt who is meant."""
    meant = (pronouns.antecedent(word) for word in candidate.words if nouns.pronoun(word))
    sentence = candidate.anchor.sentence
    return all(x.sentence is sentence and x.dep in SUBJECTS for x in meant if x)


def _of_wording(candidate: Candidate) -> Iterator[str]:
    named = candidate.named
    if named is not candidate.content:
        yield "pronoun named nearby" if _names_own_subject(candidate) else "pronoun named"
    if "," in candidate.text:
        yield "comma"
    position = 0
    for token in (token for phrase in named.phrases() for token in phrase.tokens):
        word = token.word
        if word is None:
            if named.lexicon.has("indefinite_pronoun", token.text):
                yield "gap filled"
                yield f"{candidate.rule} with a gap filled"
            continue
        if word.index < position:
            yield "words moved"
        position = word.index
        if word.dep in INNER_CLAUSES:
            yield f"holds {word.dep} {'clause' if word.pos in VERBS else 'phrase'}"
        elif word.pos in {"PROPN", "NUM"}:
            yield f"holds {word.pos}"
