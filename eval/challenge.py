"""The challenge file: is the right thing presupposed, and the wrong thing not?"""

from collections.abc import Sequence

from eval.corpora import load_challenge
from eval.matching import words, written_words
from eval.report import Report, describe_miss, share, shares_by_group
from eval.run import Run


def score_challenge(run: Run) -> Report:
    """Score each item right if it meets all of `must` and none of `must_not`."""
    items = run.limited(load_challenge(run.data))
    outcomes, recalls, violations, misses = [], [], [], []
    for item in items:
        texts = [found.text for found in run.engine.extract(item.text, context=item.context)]
        missing = [wanted for wanted in item.must if not _is_met(wanted, texts)]
        forbidden = [unwanted for unwanted in item.must_not if _is_met(unwanted, texts)]
        if item.must:
            recalls.append(not missing)
        if item.must_not:
            violations.append(bool(forbidden))
        outcomes.append((item.phenomenon, not missing and not forbidden))
        if missing or forbidden:
            misses.append(
                describe_miss(item.text, missing=missing, forbidden=forbidden, found=texts)
            )
    figures = {
        "sentences": len(items),
        "accuracy": share(right for _, right in outcomes),
        "recall": share(recalls),
        "violations": share(violations),
    }
    by_phenomenon = shares_by_group(("phenomenon", "sentences", "accuracy"), outcomes)
    return Report(figures, [by_phenomenon], misses)


def _is_met(word_list: Sequence[str], texts: Sequence[str]) -> bool:
    """Whether one text has every word of the list, where "a|b" is either word."""
    for text in texts:
        present = {*written_words(text), *words(text)}
        if not any(present.isdisjoint(entry.split("|")) for entry in word_list):
            return True
    return False
