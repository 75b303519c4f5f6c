"""What a question takes for granted, in one form whatever gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from presup.audit.asking import Asking
from presup.audit.wording import has_any, stems_of, telling
from presup.discourse import veridicality
from presup.discourse.clauses import propositions_of
from presup.discourse.propositions import Proposition
from presup.discourse.stems import Stems, stem
from presup.discourse.store import Store
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import Sentence, Word
from presup.pipeline import Pipeline
from presup.projection.projector import Projected
from presup.types import SPEAKER_STATUSES, AssumptionFamily, Span

# Below this strength, a reader would not hold the speaker to a presupposition.
FIRM = 0.55


@dataclass(frozen=True, eq=False)
class Assumed:
    """A claim, the words that were `spoken` for it, and the presupposition that it is, if any."""

    text: str
    family: AssumptionFamily
    rule: str
    trigger: str
    span: Span
    anchor: Word
    claim: Proposition
    spoken: frozenset[Word]
    found: Projected | None = None

    @property
    def is_thing(self) -> bool:
        """Whether it says only that something exists."""
        return self.found is not None and self.found.candidate.kind == "existential"

    @property
    def is_about_witness(self) -> bool:
        """Whether the witness did it or, as in "you ended the patrols", put an end to it."""
        ender = self.anchor.child("nsubj") if self.family == "aspectual" else None
        return "you" in {self.claim.subject.pronoun, ender and nouns.pronoun(ender)}

    @property
    def asks_why(self) -> bool:
        return self.anchor.lexicon.has("reason_question", self.trigger.lower())

    @property
    def asks_when_it_ended(self) -> bool:
        """Whether it is the stopping of "When did you stop ...?", and not what went on before."""
        ends = self.anchor.is_a("cessation_verb") and self.anchor.child("xcomp") is not None
        return self.family == "question" and ends and not self.asks_why

    @property
    def is_ongoing(self) -> bool:
        """Whether it is what "stop" or "continue" takes for granted."""
        return self.rule.startswith("aspectual.ongoing") or self.asks_when_it_ended

    @cached_property
    def stems(self) -> Stems:
        """The stems that say something, with those of its numbers and dates."""
        valued = (
            x for x in self.spoken if x.pos == "NUM" or (x.pos, x.entity) == ("PROPN", "DATE")
        )
        return telling(
            self.claim.stems | stems_of(sorted(valued, key=lambda word: word.index)),
            self.anchor.sentence,
        )

    @cached_property
    def blames(self) -> bool:
        """Whether it imputes fault. Of things, only "your negligence" and "the forged deed" do."""
        lexicon = self.anchor.lexicon
        named = self.anchor.dependents("amod") + [self.anchor] * self.anchor.has_child("your")
        stems = {stem(word.text, lexicon) for word in named} if self.is_thing else self.stems
        return has_any("blaming_word", stems, lexicon)

    def parts(self) -> Iterator[tuple[Proposition, bool]]:
        """Yield the clauses inside it that it entails, and whether each is all that it says."""
        if self.found is None:
            return
        candidate = self.found.candidate
        head = candidate.content.head
        standpoint = Standpoint(head, 1) if head and not candidate.content.prior else None
        for verb in filter(verbs.is_verb, candidate.content.words()):
            if verb.dep == "relcl" and verb.head and nouns.is_specific(verb.head):
                sign = int(verbs.read_group(verb).finite)
            elif standpoint and candidate.whole_clause:
                sign = veridicality.holds(verb, standpoint)
            else:
                continue
            # Whoever concedes not paying has conceded failing to pay, but not forgetting to.
            is_all = bool(
                head and verb.head is head and verb.dep == "xcomp" and head.is_a("outcome_verb")
            )
            for said in propositions_of(verb) if sign and verb is not head else ():
                yield said if sign > 0 else said.denied(), is_all


def is_taken_for_granted(found: Projected) -> bool:
    """Tell whether the presupposition is the speaker's own."""
    return found.presupposition.status in SPEAKER_STATUSES


def presupposed(question: Sequence[Sentence], asking: Asking, pipeline: Pipeline) -> list[Assumed]:
    """Return what counsel presupposes in a turn."""
    store = Store(pipeline.lexicon, start=question[0].position if question else 0)
    return [
        _premise(found)
        for reading in pipeline.read_sentences(question, store)
        for found in filter(is_taken_for_granted, reading.projected)
        # "Isn't it a fact that ..." asks its clause, and does not assume it.
        if found.candidate.anchor not in asking.frame
    ]


def _premise(found: Projected) -> Assumed:
    said = found.candidate
    return Assumed(
        said.text,
        said.family,
        said.rule,
        said.trigger,
        said.span,
        said.anchor,
        said.claim,
        said.words,
        found,
    )
