"""Fits the two logistic models, and measures them on documents that a fit has not seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from eval.scores.labels import Key, Label, Output, outputs_of
from eval.scores.measures import area_under_curve, calibration_error
from eval.scores.passages import INVENTED, Passage
from presup.engine import Engine
from presup.errors import InputError
from presup.scoring.scorer import EVEN_ODDS, probability
from presup.scoring.signs import BASE, Signs, signs_of

FOLDS = 5
# The source of the rules' own examples.
RULES = "rules"
# A rarer sign gets no weight.
LEAST_COUNT = 8
# The inverse strength of each model's L2 penalty.
LOOSENESS = {"confidence": 0.06, "salience": 0.5}


@dataclass(frozen=True)
class Example:
    """A labelled result that the engine still gives."""

    passage: Passage
    signs: Signs
    label: Label
    is_existential: bool

    @property
    def is_labelled(self) -> bool:
        return self.passage.source != RULES

    @property
    def is_real(self) -> bool:
        return self.passage.source not in {RULES, INVENTED}

    def truth(self, score: str) -> bool:
        """Return what the score is the chance of."""
        return self.label.is_right if score == "confidence" else self.label.matters


def examples_of(
    engine: Engine, passages: Sequence[Passage], labels: dict[Key, Label]
) -> Iterator[Example]:
    """Read the passages that have labels again, and yield the results that these still fit."""
    labelled = {(key.source, key.passage) for key in labels}
    for output in outputs_of(engine, [x for x in passages if (x.source, x.key) in labelled]):
        if label := labels.get(output.key):
            yield _example(output, label)


def rule_examples(engine: Engine) -> Iterator[Example]:
    """Yield the rules' own examples, and their embeddings, as right results.

    Running text has few of the short, clean sentences that people type, and some rules not at all.
    """
    for rule in (trigger.rule for trigger in engine.pipeline.registry.triggers.values()):
        for example in (each for each in rule.examples if each.gives and not each.context):
            texts = [example.text]
            with suppress(InputError):
                texts += engine.embed(example.text).values() if example.embeds else ()
            for output in outputs_of(engine, [Passage(RULES, rule.id, text) for text in texts]):
                found = output.projected.presupposition
                if found.rule == rule.id and found.text in example.gives:
                    yield _example(output, Label(granted=True, grammatical=True, matters=True))


def _example(output: Output, label: Label) -> Example:
    candidate = output.projected.candidate
    signs = signs_of(output.projected)
    return Example(output.passage, signs, label, candidate.kind == "existential")


def usable(examples: Sequence[Example], score: str) -> list[Example]:
    """Only right results can matter. A rule's example is there for its claim, which does."""
    if score == "confidence":
        return list(examples)
    return [
        each
        for each in examples
        if each.label.granted and (each.is_labelled or not each.is_existential)
    ]


def fit(examples: Sequence[Example], score: str) -> dict[str, float]:
    """Return the weight of each sign."""
    counts = Counter(name for each in examples for name in each.signs)
    common = {name for name, count in counts.items() if count >= LEAST_COUNT} - {BASE}
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(
        {name: value for name, value in each.signs.items() if name in common} for each in examples
    )
    model = LogisticRegression(C=LOOSENESS[score], max_iter=1000)
    model.fit(table, [each.truth(score) for each in examples])
    weights = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    return {name: round(float(x), 3) for name, x in [(BASE, model.intercept_[0]), *weights]}


def held_out_scores(examples: Sequence[Example], score: str) -> list[float]:
    """Score each example by a fit that has seen nothing of its document."""
    scores = [0.0] * len(examples)
    documents = [each.passage.document for each in examples]
    for training, held_out in GroupKFold(FOLDS).split(documents, groups=documents):
        weights = fit([examples[n] for n in training], score)
        for n in held_out:
            scores[n] = probability(examples[n].signs, weights)
    return scores


def report(examples: Sequence[Example], score: str) -> Iterator[str]:
    """Yield the cross-validated figures: of all, of each half, and of each source."""
    scored = zip(examples, held_out_scores(examples, score), strict=True)
    pairs = [pair for pair in scored if pair[0].is_real]
    parts = {"all": pairs}
    if score == "confidence":
        parts["kept"] = [pair for pair in pairs if pair[1] >= EVEN_ODDS]
        parts["doubted"] = [pair for pair in pairs if pair[1] < EVEN_ODDS]
    parts["existential"] = [pair for pair in pairs if pair[0].is_existential]
    parts["other"] = [pair for pair in pairs if not pair[0].is_existential]
    for pair in pairs:
        parts.setdefault(pair[0].passage.source, []).append(pair)
    yield f"{score:<16}{'count':>6}{'true':>7}{'mean':>7}{'AUC':>7}{'error':>7}"
    for name, part in parts.items():
        if part:
            truths, scores = [each.truth(score) for each, _ in part], [x for _, x in part]
            area, error = area_under_curve(truths, scores), calibration_error(truths, scores)
            figures = "".join(f"{x:>7.3f}" for x in (fmean(truths), fmean(scores), area, error))
            yield f"  {name:<14}{len(part):>6}{figures}"
