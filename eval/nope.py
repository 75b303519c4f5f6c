"""NOPE: is the linguist's presupposition generated, where raters agreed that it holds?"""

from eval.corpora import NopeItem, load_nope
from eval.matching import align, words
from eval.report import Report, describe_miss, share, shares_by_group
from eval.run import Run
from presup.types import Presupposition

# Only the trigger in question earns the credit, not another that happens to share its words.
FAMILIES_OF_TRIGGER_TYPE = {
    "aspectual_verbs": ("aspectual", "change_of_state"),
    "change_of_state": ("aspectual", "change_of_state"),
    "clause_embedding_predicates": ("factive",),
    "clefts": ("cleft",),
    "comparatives": ("comparative",),
    "embedded_question": ("factive", "question"),
    "implicative_predicates": ("implicative",),
    "numeric_determiners": ("quantifier",),
    "re_verbs": ("change_of_state", "iterative"),
    "temporal_adverbs": ("adverbial",),
}


def candidates_for(item: NopeItem, results: list[Presupposition]) -> list[str]:
    """Return the results that may earn the credit. One that only repeats the sentence does not."""
    families = (*FAMILIES_OF_TRIGGER_TYPE[item.trigger_type], "contextual")
    return [x.text for x in results if x.family in families and words(x.text) != words(item.text)]


def score_nope_generation(run: Run) -> Report:
    """Score recall by trigger type."""
    items = [item for item in run.limited(load_nope(run.data)) if item.raters_agree]
    outcomes, misses = [], []
    for item in items:
        candidates = candidates_for(item, run.engine.extract(item.text, context=item.context))
        recalled = bool(align([item.presupposition], candidates))
        outcomes.append((item.trigger_type, recalled))
        if not recalled:
            misses.append(describe_miss(item.text, missing=item.presupposition, found=candidates))
    return Report(
        {"sentences": len(items), "recall": share(recalled for _, recalled in outcomes)},
        [shares_by_group(("trigger type", "sentences", "recall"), outcomes)],
        misses,
    )
