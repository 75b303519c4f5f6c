"""Mends the parser's typical mistakes, so that no rule needs a workaround.

A repair looks at one word, changes the tree in place, and says whether it did.
"""

from functools import cache

from presup.english.syntax.tree import Sentence, Word
from presup.parsing.repairs import (
    clauses,
    clefts,
    comparisons,
    coordination,
    dependents,
    gerunds,
    questions,
    words,
)
from presup.parsing.repairs.anchors import ANCHORS, Repair
from presup.parsing.repairs.reparsing import Reparse, reparse_complement, reparse_question

# Each pass sees the work of those before it.
PASSES: tuple[tuple[Repair, ...], ...] = (
    (
        words.punctuation,
        words.auxiliary_lemma,
        words.verb_tagged_as_noun,
        words.verb_form,
        words.verb_as_compound,
        words.coined_verb,
        words.base_form_after_do,
        words.finite_tag,
        dependents.linking_verb_as_auxiliary,
        questions.copula_as_auxiliary,
        questions.question_as_relative,
        questions.question_under_preposition,
    ),
    (
        words.modifier_as_subject,
        words.noun_tagged_as_verb,
        clauses.that_after_preposition,
        dependents.all_before_number,
        dependents.abbreviated_adverb,
        dependents.stray_genitive,
        dependents.noun_as_clause,
        dependents.never_once,
        dependents.not_only,
        words.noun_tagged_as_name,
        dependents.name_with_particle,
        dependents.only_as_adjective,
        dependents.lost_subject,
        dependents.correlative,
        dependents.stranded_adverb,
        questions.fronted_phrase,
        questions.offered_answers,
        words.name_tagged_as_noun,
        words.organisation_as_place,
        dependents.vocative,
        dependents.kind_genitive,
        questions.that_one,
        questions.copular_subject,
        gerunds.gerund_as_noun,
        questions.asked_when,
        gerunds.progressive_as_adjective,
        gerunds.gerund_after_preposition,
        clauses.supposing_word,
        clauses.trailing_condition,
        clauses.spliced_clause,
        coordination.subject_joined_to_object,
        coordination.clause_as_subject,
        coordination.noun_joined_to_verb,
        coordination.contrast_after_comma,
        dependents.adjective_as_clause,
        coordination.instead_of,
        coordination.high_conjunct,
        coordination.low_conjunct,
        comparisons.standard_of_comparison,
    ),
    (
        words.finite_tag,
        clefts.it_cleft,
        clauses.complementiser,
        clauses.noun_complement,
        clauses.predicate_complement,
    ),
)
_ANCHOR_WORDS = {word for labels in ANCHORS.values() for word in labels.get("lower", ())}


def repair(sentence: Sentence, reparse: Reparse) -> None:
    """Apply every repair, and record in the sentence the names of those that changed it."""
    for mend_whole in (reparse_question, reparse_complement):
        if mend_whole(sentence, reparse):
            sentence.repairs.append(mend_whole.__name__)
    for number in range(len(PASSES)):
        for word in sentence.words:
            pending = _pending(number, 0, word)
            while pending:
                position, pending = pending[0], pending[1:]
                if (mend := PASSES[number][position])(word):
                    sentence.repairs.append(mend.__name__)
                    pending = _pending(number, position + 1, word)


def _pending(number: int, start: int, word: Word) -> tuple[int, ...]:
    lower = word.lower if word.lower in _ANCHOR_WORDS else ""
    return _worth_trying(number, start, (lower, word.tag, word.pos, word.dep))


@cache
def _worth_trying(number: int, start: int, values: tuple[str, ...]) -> tuple[int, ...]:
    """Return the positions in a pass, from `start` on, of the repairs for a word's labels."""
    labels = dict(zip(("lower", "tag", "pos", "dep"), values, strict=True))
    return tuple(
        position
        for position, mend in enumerate(PASSES[number][start:], start)
        if all(labels[name] in wanted for name, wanted in ANCHORS.get(mend, {}).items())
    )
