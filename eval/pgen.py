"""PGen: how close is each sentence's whole list of presuppositions to the published one?"""

from rouge_score.rouge_scorer import RougeScorer

from eval.corpora import load_pgen
from eval.matching import align
from eval.report import Report, describe_miss, percent, share, shares_by_group
from eval.run import Run

_ROUGE_KINDS = ("rouge1", "rouge2", "rougeL")


def score_pgen(run: Run) -> Report:
    """Score single presuppositions by precision and recall, and the joined lists by ROUGE."""
    items = run.limited(load_pgen(run.data))
    rouge = RougeScorer(_ROUGE_KINDS, use_stemmer=True)
    rouge_totals = dict.fromkeys(_ROUGE_KINDS, 0.0)
    wanted: list[tuple[str, bool]] = []
    outputs: list[tuple[str, bool]] = []
    misses = []
    for item, found in zip(items, run.engine.pipe(item.text for item in items), strict=True):
        texts = [presupposition.text for presupposition in found]
        alignment = align(item.presuppositions, texts)
        expected = [(text, i in alignment) for i, text in enumerate(item.presuppositions)]
        given = [(output, i in alignment.values()) for i, output in enumerate(found)]
        wanted += expected
        outputs += [(output.family, matched) for output, matched in given]
        for kind, score in rouge.score(" ".join(item.presuppositions), " ".join(texts)).items():
            rouge_totals[kind] += score.fmeasure
        missing = [text for text, matched in expected if not matched]
        extra = [output.text for output, matched in given if not matched]
        if missing or extra:
            misses.append(describe_miss(item.text, missing=missing, extra=extra))
    correct = sum(matched for _, matched in wanted)
    figures = {
        "sentences": len(items),
        "f1": percent(2 * correct, len(wanted) + len(outputs)),
        "precision": percent(correct, len(outputs)),
        "recall": percent(correct, len(wanted)),
        "recall, non-existential": share(
            matched for text, matched in wanted if not text.startswith("There ")
        ),
        **{kind: percent(total, len(items)) for kind, total in rouge_totals.items()},
    }
    # PGen does not say which trigger gives a presupposition, so a family has no recall.
    return Report(figures, [shares_by_group(("family", "outputs", "precision"), outputs)], misses)
