"""Mends the parser's typical mistakes, so that no rule needs a workaround.

A repair looks at one word, changes the tree in place, and says whether it did.
"""

from collections.abc import Callable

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
from presup.parsing.repairs.reparsing import Reparse, reparse_complement, reparse_question

# Each pass sees the work of those before it.
PASSES: tuple[tuple[Callable[[Word], bool], ...], ...] = (
    (
        words.punctuation,
        words.auxiliary_lemma,
        words.verb_tagged_as_noun,
        words.verb_form,
        words.coined_verb,
        words.finite_tag,
        clauses.verb_under_subject,
        comparisons.degree_before_article,
        questions.copula_as_auxiliary,
        questions.question_as_relative,
    ),
    (
        words.noun_tagged_as_verb,
        dependents.all_before_number,
        dependents.abbreviated_adverb,
        dependents.no_longer,
        dependents.never_once,
        dependents.not_only,
        words.noun_tagged_as_name,
        dependents.name_with_particle,
        coordination.verb_joined_to_adverb,
        clauses.clausal_subject,
        dependents.only_as_adjective,
        dependents.lost_subject,
        dependents.correlative,
        dependents.stranded_adverb,
        words.relative_verb,
        dependents.name_as_adjective,
        questions.fronted_phrase,
        questions.existential_there,
        questions.locative_there,
        questions.offered_answers,
        words.name_tagged_as_noun,
        words.organisation_as_place,
        words.independent_possessive,
        dependents.vocative,
        dependents.kind_genitive,
        dependents.phrase_after_name,
        questions.how_come,
        questions.copular_subject,
        gerunds.aspectual_as_noun,
        gerunds.gerund_as_noun,
        questions.asked_when,
        gerunds.gerund_after_preposition,
        gerunds.gerund_subject,
        clauses.supposing_word,
        clauses.trailing_condition,
        clauses.inner_adverbial,
        clauses.relative_as_clause,
        clauses.spliced_clause,
        coordination.subject_joined_to_object,
        coordination.clause_as_subject,
        coordination.clause_as_compound,
        coordination.conjunct_as_compound,
        coordination.conjunct_as_object,
        coordination.instead_of,
        coordination.conjunction,
        coordination.high_conjunct,
        coordination.low_conjunct,
        comparisons.standard_of_comparison,
        clefts.stolen_object,
    ),
    (
        words.finite_tag,
        clefts.it_cleft,
        clefts.wh_cleft,
        clauses.complementiser,
        clauses.noun_complement,
        clauses.predicate_complement,
    ),
)


def repair(sentence: Sentence, reparse: Reparse) -> None:
    """Apply every repair, and record in the sentence the names of those that changed it."""
    for mend_whole in (reparse_question, reparse_complement):
        if mend_whole(sentence, reparse):
            sentence.repairs.append(mend_whole.__name__)
    for repairs in PASSES:
        for word in sentence.words:
            sentence.repairs += [mend.__name__ for mend in repairs if mend(word)]
