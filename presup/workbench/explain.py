"""Shows how a text was read.

Nothing is recorded while texts are read. The matches of this one are built a second time, with
slots that watch their steps.
"""

from collections.abc import Iterator, Sequence

from presup.candidate import Candidate
from presup.english.syntax.tree import Sentence, Word
from presup.errors import InputError
from presup.lexicon.faults import unknown
from presup.pipeline import Pipeline, SentenceReading
from presup.projection import strength
from presup.projection.projector import Projected
from presup.rules.builder import Outcome, all_outcomes, build, overriders
from presup.rules.registry import Registry, Trigger
from presup.scoring.scorer import log_odds
from presup.types import DOUBTFUL, Skipped
from presup.workbench import explain_misses
from presup.workbench.explain_edits import WatchedSlots
from presup.workbench.explain_results import (
    ExplainedMatch,
    ExplainedSentence,
    Explanation,
    NearMiss,
    ParsedWord,
    ProjectionSteps,
    Scope,
)


def explain(
    pipeline: Pipeline, text: str, context: Sequence[str] = (), rule: str | None = None
) -> Explanation:
    """Return each stage of each sentence. With `rule`, report only on it, however far it missed."""
    registry = pipeline.registry
    if rule in registry.disabled:
        raise InputError(f"the rule '{rule}' is disabled")
    if rule is not None and rule not in registry.triggers:
        raise InputError(unknown("rule", rule, registry.triggers))
    reading = pipeline.read(text, context)
    sentences = [_sentence(part, registry, rule) for part in reading.sentences]
    return Explanation(sentences, reading.unread)


def _sentence(part: SentenceReading, registry: Registry, rule: str | None) -> ExplainedSentence:
    sentence = part.sentence
    outcomes = all_outcomes(sentence, registry)
    overridden = overriders(outcomes)
    matches = [
        _match(outcome, part, overridden.get((outcome.trigger.rule.id, outcome.anchor)))
        for outcome in outcomes
        if rule in {None, outcome.trigger.rule.id}
    ]
    if rule is None:
        misses = list(_near_misses(sentence, registry, outcomes))
    else:
        misses = _misses_of(registry.triggers[rule], sentence, registry, has_match=bool(matches))
    return ExplainedSentence(
        text=sentence.quote(sentence.words)[0],
        words=list(map(_parsed, sentence.words)),
        repairs=list(dict.fromkeys(sentence.repairs)),
        matches=matches,
        near_misses=misses,
    )


def _parsed(word: Word) -> ParsedWord:
    head = word.head.index + 1 if word.head else 0
    return ParsedWord(word.index + 1, word.text, word.lemma, word.tag, word.pos, word.dep, head)


def _match(outcome: Outcome, part: SentenceReading, overrider: str | None) -> ExplainedMatch:
    trigger = outcome.trigger
    slots = WatchedSlots(trigger.rule, outcome.match)
    result = build(trigger, outcome.anchor, outcome.match, slots)
    found = next((each for each in (*part.projected, *part.doubted) if _is_of(each, result)), None)
    doubt = DOUBTFUL if found in part.doubted else None
    return ExplainedMatch(
        rule=trigger.rule.id,
        where=trigger.source.cite(trigger.location),
        word=outcome.anchor.text,
        captures={name: word.text for name, word in outcome.match.captures.items()},
        edits=slots.edits,
        skipped=result.reason if isinstance(result, Skipped) else doubt,
        overridden_by=overrider,
        projection=_projection(found) if found and not overrider else None,
    )


def _is_of(projected: Projected, result: Candidate | Skipped) -> bool:
    own = projected.candidate
    is_here = isinstance(result, Candidate) and own.anchor is result.anchor
    return is_here and (own.rule, own.span) == (result.rule, result.span)


def _projection(projected: Projected) -> ProjectionSteps:
    candidate, result = projected.candidate, projected.presupposition
    lexicon = candidate.anchor.lexicon
    weights = {
        name: round(strength.weigh({name: value}, "strength_weights", lexicon), 3)
        for name, value in strength.trigger_features(candidate, projected.operators).items()
    }
    is_weighed = lexicon.lookup("strength_by_status", result.status) is None
    return ProjectionSteps(
        operators=[Scope(operator.kind, operator.word.text) for operator in projected.operators],
        result=result,
        soft=candidate.soft,
        prior=candidate.strength,
        weights={name: weight for name, weight in weights.items() if weight and is_weighed},
        confidence_weights=_weightiest(projected, "confidence"),
        salience_weights=_weightiest(projected, "salience"),
    )


def _weightiest(projected: Projected, score: str) -> dict[str, float]:
    weights = sorted(log_odds(projected, score).items(), key=lambda item: -abs(item[1]))
    return {name: round(weight, 3) for name, weight in weights}


def _near_misses(
    sentence: Sentence, registry: Registry, outcomes: list[Outcome]
) -> Iterator[NearMiss]:
    # Where one rule of a family matched, its sisters' failing is no news.
    served = {
        (outcome.trigger.family, word)
        for outcome in outcomes
        for word in (outcome.anchor, *outcome.match.captures.values())
    }
    for word in sentence.words:
        for trigger in registry.anchored_on(word):
            pattern = trigger.rule.match
            if (trigger.family, word) not in served and explain_misses.is_near(pattern, word):
                yield NearMiss(trigger.rule.id, word.text, explain_misses.failures(pattern, word))


def _misses_of(
    trigger: Trigger, sentence: Sentence, registry: Registry, *, has_match: bool
) -> list[NearMiss]:
    """Say why a rule fails where it was tried, or else at the word that comes closest."""
    failed = {word: explain_misses.failures(trigger.rule.match, word) for word in sentence.words}
    tried = [word for word in sentence.words if trigger in registry.anchored_on(word)]
    if not tried and not has_match:
        tried = [min(sentence.words, key=lambda word: len(failed[word]))]
    return [NearMiss(trigger.rule.id, word.text, failed[word]) for word in tried if failed[word]]
