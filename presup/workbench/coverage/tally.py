"""Adds up a corpus, keeping counts and a few examples but no text."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_args

from presup.rules.registry import Registry
from presup.types import Embedding, Family, Status
from presup.workbench.coverage.occurrences import Miss, Occurrences

EXAMPLES_PER_REASON = 5
UNEMBEDDED = "none"
EMBEDDINGS = (UNEMBEDDED, *get_args(Embedding))
# Each band of confidence, and the least that is in it.
BANDS = {"from 0.9": 0.9, "0.8 to 0.9": 0.8, "0.7 to 0.8": 0.7, "under 0.7": 0.0}

Name = TypeVar("Name", bound=str)


@dataclass
class _Reason:
    count: int = 0
    words: Counter[str] = field(default_factory=Counter)
    # The first of each word, so that those shown can be of the commonest words.
    examples: dict[str | None, list[Miss]] = field(default_factory=dict)

    def add(self, gap: Miss) -> None:
        self.count += 1
        self.words.update([gap.word] if gap.word else [])
        kept = self.examples.setdefault(gap.word, [])
        if len(kept) < EXAMPLES_PER_REASON:
            kept.append(gap)

    def varied_examples(self) -> list[Miss]:
        """Return one of each of the commonest words before a second of any."""
        turns = [
            (turn, -self.words[word or ""], gap)
            for word, gaps in self.examples.items()
            for turn, gap in enumerate(gaps)
        ]
        turns.sort(key=lambda each: each[:2])
        return [gap for *_, gap in turns[:EXAMPLES_PER_REASON]]


class Tally:
    """The coverage of the texts added so far."""

    def __init__(self, registry: Registry) -> None:
        self._family_of: dict[str, Family] = {}
        self._rules = set(registry.triggers)
        self._texts = self._words = 0
        self._by_rule: Counter[str] = Counter()
        self._redundant: Counter[str] = Counter()
        self._by_word: dict[str, Counter[Family]] = defaultdict(Counter)
        self._embeddings: dict[Family, Counter[str]] = defaultdict(Counter)
        self._statuses: dict[Family, Counter[Status]] = defaultdict(Counter)
        self._bands: dict[Family, Counter[str]] = defaultdict(Counter)
        self._reasons: dict[str, _Reason] = defaultdict(_Reason)

    def add(self, occurrences: Occurrences) -> None:
        """Count one text."""
        self._texts += 1
        self._words += occurrences.words
        self._redundant.update(occurrences.redundant)
        for hit in occurrences.hits:
            self._by_rule[hit.rule] += 1
            self._family_of[hit.rule] = hit.family
            self._by_word[hit.word][hit.family] += 1
            self._embeddings[hit.family].update(set(hit.embeddings or [UNEMBEDDED]))
            self._statuses[hit.family][hit.status] += 1
            band = next(name for name, least in BANDS.items() if hit.confidence >= least)
            self._bands[hit.family][band] += 1
        for gap in occurrences.gaps:
            self._reasons[gap.reason].add(gap)

    def to_dict(self) -> dict[str, Any]:
        """Return the report as plain JSON, with each table's largest count first."""
        fired = self._by_rule.keys() | self._redundant.keys()
        return {
            "totals": {
                "texts": self._texts,
                "words": self._words,
                **self._frequency(self._by_rule.total()),
                "redundant": self._redundant.total(),
                "gaps": sum(reason.count for reason in self._reasons.values()),
                "rules": len(self._rules),
            },
            "families": self._families(),
            "rules": [
                {"rule": rule, "family": self._family_of[rule], **self._frequency(count)}
                for rule, count in _ranked(self._by_rule)
            ],
            "words": self._word_table(),
            "never_fired": sorted(self._rules - fired),
            "gaps": self._gaps(),
        }

    def _frequency(self, count: int) -> dict[str, float]:
        rate = 1000 * count / self._words if self._words else 0.0
        return {"count": count, "per_1000_words": round(rate, 2)}

    def _families(self) -> list[dict[str, Any]]:
        counts = {family: statuses.total() for family, statuses in self._statuses.items()}
        return [
            {
                "family": family,
                **self._frequency(count),
                "embeddings": {name: self._embeddings[family][name] for name in EMBEDDINGS},
                "statuses": {name: self._statuses[family][name] for name in get_args(Status)},
                "confidences": {name: self._bands[family][name] for name in BANDS},
            }
            for family, count in _ranked(counts)
        ]

    def _word_table(self) -> list[dict[str, Any]]:
        gaps = sum((reason.words for reason in self._reasons.values()), Counter[str]())
        counts = {word: families.total() for word, families in self._by_word.items()}
        return [
            {
                "word": word,
                **self._frequency(count),
                "families": dict(_ranked(self._by_word[word])),
                "gaps": gaps[word],
            }
            for word, count in _ranked(counts)
        ]

    def _gaps(self) -> list[dict[str, Any]]:
        counts = {name: reason.count for name, reason in self._reasons.items()}
        return [
            {
                "reason": name,
                **self._frequency(count),
                "words": dict(_ranked(self._reasons[name].words)),
                "examples": [gap.to_dict() for gap in self._reasons[name].varied_examples()],
            }
            for name, count in _ranked(counts)
        ]


def _ranked(counts: Mapping[Name, int]) -> list[tuple[Name, int]]:
    """Return the largest count first, and equal ones by name."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
