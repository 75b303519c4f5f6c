"""Walks outward from a word, and lists the operators that have it in their scope."""

from collections.abc import Iterator
from dataclasses import dataclass

from presup.discourse.polarity import negative_arguments
from presup.english.syntax import adjuncts, complements, mood, verbs
from presup.english.syntax.adjuncts import is_disjunct
from presup.english.syntax.tree import Quotation, Word
from presup.lexicon.schema import Entry
from presup.types import Embedding


@dataclass(frozen=True)
class Operator:
    """An operator, the clause that it is over, and its lexicon entry if it is a predicate."""

    kind: Embedding
    clause: Word
    word: Word
    entry: Entry | None = None
    quotation: Quotation | None = None


def operators_over(word: Word, *, whole_clause: bool = False) -> list[Operator]:
    """Return the operators over the word, outermost first."""
    found: list[Operator] = []
    below: Word | None = None
    for node in (word, *word.ancestors()):
        if verbs.is_verb(node):
            coordinated = below is not None and below.dep == "conj" and verbs.is_verb(below)
            if not (coordinated or _is_outside(below) or (whole_clause and node is word)):
                found += _inside_clause(node, below)
            found += _over_clause(node, below)
        if node.dep == "parataxis":
            break
        below = node
    ends_sentence = node.head is None or node.edges()[1].index > node.head.index
    asked = mood.is_question(word.sentence) and ends_sentence
    if asked and not any(operator.kind == "question" for operator in found):
        found.append(Operator("question", node, node))
    return _with_quotation(list(reversed(found)), word, node)


def _with_quotation(operators: list[Operator], word: Word, top: Word) -> list[Operator]:
    """Mark the report that quotes the word, which may stand in an earlier sentence."""
    quotation = word.quotation
    if quotation is None or not quotation.reported:
        return operators
    entry = Entry(frame="that", operator="report")
    inside = [each for each in operators if each.word.quotation is quotation]
    outside = [x for x in operators if x not in inside and x.word is not quotation.verb]
    return [*outside, Operator("report", top, quotation.verb or top, entry, quotation), *inside]


def _is_outside(dependent: Word | None) -> bool:
    """Tell whether a dependent escapes its clause's negation and modal."""
    if dependent is None or dependent.head is None:
        return False
    if dependent.dep == "advcl" and adjuncts.is_condition(dependent):
        return True
    apart = dependent.index < dependent.head.index or adjuncts.is_set_off(dependent)
    return dependent.dep in {"advcl", "vocative"} and apart


def _inside_clause(verb: Word, below: Word | None) -> Iterator[Operator]:
    denied = any(each is not below and each.index < verb.index for each in negative_arguments(verb))
    if verbs.is_negative(verb) or denied:
        yield Operator("negation", verb, verb)
    modal = verbs.read_group(verb).modal
    hedged = any(child.is_a("modal_adverb") for child in verb.dependents("advmod"))
    if hedged or (modal and not verb.lexicon.has("future_modal", modal)):
        yield Operator("modal", verb, verb)


def _over_clause(verb: Word, below: Word | None) -> Iterator[Operator]:
    coordinated = below is not None and below.dep == "conj" and verbs.is_verb(below)
    if not coordinated and is_disjunct(verb):
        yield Operator("disjunction", verb, verb)
    conditions = [child for child in verb.dependents("advcl") if adjuncts.is_condition(child)]
    if conditions and below not in conditions:
        yield Operator("conditional", verb, conditions[0])
    for source in verb.dependents("prep"):
        if source.lower == "according" and source.index < verb.index and source is not below:
            yield Operator("report", verb, source, Entry(frame="that", operator="report"))
    if adjuncts.is_condition(verb):
        yield Operator("conditional", verb, verb)
    elif (governor := complements.governor_of(verb)) and governor.entry.operator:
        yield Operator(governor.entry.operator, verb, governor.word, governor.entry)
    if verb.dep != "conj" and mood.is_direct_question(verb):
        yield Operator("question", verb, verb)
    elif verb.dep != "conj" and verbs.is_imperative(verb) and below not in conditions:
        yield Operator("imperative", verb, verb)
