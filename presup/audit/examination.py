"""One witness's time on the stand: each question is checked, and then its answer is entered."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from presup.audit import contestable, features, foresight, quotes, responses, testimony
from presup.audit.attributions import put_forward
from presup.audit.heard import Heard
from presup.audit.premises import Assumed, presupposed
from presup.audit.ranking import Checked
from presup.audit.record import Record, Said, Settlement
from presup.audit.verification import verified
from presup.audit.wording import coverage
from presup.discourse.commitments import Commitment
from presup.discourse.speakers import Spoken, place_sentences
from presup.discourse.stems import Stems
from presup.discourse.veridicality import Standpoint
from presup.english.syntax.tree import Sentence, Turn, Word
from presup.pipeline import Pipeline
from presup.projection.strength import Features
from presup.types import Proof, Response

if TYPE_CHECKING:
    from presup.neural.verifier import Verifier

COUNSEL, WITNESS = "questioner", "witness"
# How many exchanges are still in the air.
RECENT = 5


class Examination:
    """What one witness has said so far, across all the volumes."""

    def __init__(
        self, name: str | None, pipeline: Pipeline, facts: Record | None, verifier: Verifier | None
    ) -> None:
        self.record = Record(pipeline.lexicon)
        self.party = name.lower() if name else WITNESS
        self._pipeline, self._facts, self._verifier = pipeline, facts, verifier
        self._last_start = self._answer_start = 0
        self._last_sentence: Sentence | None = None
        self._recent: deque[Heard] = deque(maxlen=RECENT)
        self._friction = 0.0

    def check(self, heard: Heard) -> list[Checked]:
        """Return how each of the question's premises stands. Nothing of the answer is used."""
        self._place(heard)
        self._last_start = self._answer_start
        found = [
            *put_forward(heard.question, heard.asking),
            *presupposed(heard.question, heard.asking, self._pipeline),
        ]
        unique: dict[str, Assumed] = {}
        for premise in found:
            unique.setdefault(premise.text, premise)
        attributed = {each.anchor for each in found if each.family == "attribution"}
        return [self._standing(each, heard, attributed) for each in unique.values()]

    def _place(self, heard: Heard) -> None:
        """Give each sentence its speaker, and let pronouns look back across turns."""
        turns = [
            (heard.question, Turn(COUNSEL, self.party)),
            (heard.answer, Turn(self.party, COUNSEL)),
        ]
        for sentences, turn in turns:
            place_sentences([Spoken(each, turn.speaker) for each in sentences], self._last_sentence)
            for sentence in sentences:
                sentence.turn, self._last_sentence = turn, sentence

    def _standing(self, premise: Assumed, heard: Heard, attributed: set[Word]) -> Checked:
        standing = Checked(premise, self._settlement(premise))
        standing.is_set_aside = contestable.is_set_aside(premise, heard.read, attributed)
        if standing.is_established:
            return standing
        standing.weight = 0 if standing.is_set_aside else contestable.weight(premise)
        # That a prior state did not hold is what any change implies.
        if standing.is_set_aside or not (standing.weight or premise.is_thing):
            standing.settlement = None
        elif standing.weight or standing.is_contradicted:
            standing.settlement = self._verified(standing) or standing.settlement
            self.describe(standing, heard)
        return standing

    def _settlement(self, premise: Assumed) -> Settlement | None:
        """A stipulation binds both sides, but what the witness has denied is still shown."""
        own = self.record.settlement(premise)
        stipulated = self._facts.settlement(premise) if self._facts is not None else None
        # That something is so does not mean that the witness has said it.
        if stipulated and premise.family == "attribution" and stipulated.bearing == "supports":
            return own
        if stipulated and stipulated.bearing != "nearest":
            return own if own and own.bearing == stipulated.bearing else stipulated
        return own

    def _verified(self, standing: Checked) -> Settlement | None:
        if self._verifier is None or standing.is_contradicted:
            return None
        premise, records = standing.premise, (self._facts, self.record)
        if premise.family == "attribution":
            records = (None, self.record)
        found = (
            verified(premise, record.nearest(premise.stems), self._verifier)
            for record in records
            if record is not None
        )
        return next(filter(None, found), None)

    def describe(self, standing: Checked, heard: Heard) -> None:
        """Find the nearest testimony to a premise, and work out its features."""
        premise, record = standing.premise, self.record
        number = heard.exchange.number
        near = [each for each in record.nearest(premise.stems) if each.number != number]
        likeliest = self._likeliest(premise.stems, near, number)
        changed = (x for x in likeliest[:2] if features.has_another_value(premise, x, record))
        found = standing.settlement
        standing.nearest = found.entry if found else next(chain(changed, likeliest), None)
        standing.is_given = standing.settlement is None and any(
            coverage(premise.stems, each.roots) == 1
            and each.leaning(premise.claim) >= premise.claim.negated
            for each in near
        )
        standing.let_pass = record.first_let_pass(premise)
        standing.features = features.as_asked(
            premise, heard, self._recent, record, standing.nearest
        )

    def foresee(self, heard: Heard, standings: Sequence[Checked]) -> Features:
        """Describe the question as a whole. Nothing of the answer is used."""
        return foresight.describe(heard, standings, self._friction)

    def nearest_to(self, heard: Heard) -> Proof | None:
        """Quote the earlier testimony that a question as a whole is likeliest to be about."""
        found = self._likeliest(heard.put, self.record.nearest(heard.put), heard.exchange.number)
        return found[0].quote() if found else None

    def _likeliest(self, stems: Stems, near: list[Said], number: int) -> list[Said]:
        """Order entries by fit. Counsel mostly takes up the last answer, so it counts double."""
        latest = self.record.since(self._last_start)

        def fit(entry: Said) -> float:
            share = coverage(stems, entry.roots) + coverage(stems, entry.own_roots)
            return share * (2 if entry.number == number - 1 else 1)

        earlier = dict.fromkeys(x for x in (*near, *latest) if x.number != number)
        return sorted(earlier, key=fit, reverse=True)

    def enter(self, heard: Heard, standings: Sequence[Checked]) -> None:
        """Put the answer on the record: first what it settles of the question, then its words."""
        asking, reply, said = heard.asking, heard.reply, heard.said
        premises = [each.premise for each in standings]
        self._answer_start = len(self.record)
        if standpoint := asking.standpoint(reply):
            contested = [each.premise for each in standings if each.weight]
            settled = partial(testimony.settled, standpoint, premises, contested)
            self._add_agreed(
                heard, standpoint.clause.sentence, settled, said | heard.put, standpoint
            )
        elif asking.form in {"set", "imperative"}:
            asked = (
                each
                for each in premises
                if each.family == "question" and each.anchor.sentence is asking.sentence
            )
            # Only the outermost question is answered, and not those inside it.
            if found := min(asked, key=lambda each: each.span, default=None):
                facts = list(testimony.supplied(found, reply, heard.answer))
                if facts:
                    self._add_agreed(heard, found.anchor.sentence, facts.copy, said)
        if asking.clause and (facts := testimony.credited(asking.clause, heard.statements)):
            self._add_agreed(heard, asking.clause.sentence, facts.copy, said)
        for sentence in heard.statements:
            entry = Said(
                sentence,
                heard.accepted,
                partial(quotes.own_words, heard, sentence),
                heard.exchange.number,
            )
            read = partial(testimony.stated, sentence, self._pipeline)
            # A short answer is found by the words of its question.
            self.record.add(entry, read, said, heard.put if heard.is_short else frozenset())

    def settled_by(self, premise: Assumed) -> Settlement | None:
        """Return what the answer that was just entered settles of a premise."""
        found = self.record.settlement(premise, self._answer_start)
        if self._verifier and not premise.is_thing and not (found and found.bearing != "nearest"):
            # A yes to the question is not one to all that the question assumes.
            said = [x for x in self.record.since(self._answer_start) if not x.is_counsels]
            return verified(premise, said, self._verifier) or found
        return found

    def close(self, heard: Heard, answered: dict[Assumed, Response], *, is_objected: bool) -> None:
        """Note what the answer conceded in other words, what it let pass, and any friction."""
        for premise, response in answered.items():
            if response == "let_pass":
                self.record.let_pass(premise, heard.exchange.number)
            elif response == "conceded" and not self.record.settlement(premise, self._answer_start):
                conceded = [Commitment(premise.claim, premise.anchor)]
                self._add_agreed(heard, premise.anchor.sentence, conceded.copy, heard.said)
        self._recent.append(heard)
        is_rejected = (
            heard.reply.disowns or is_objected or any(responses.rejects(x, heard) for x in answered)
        )
        self._friction = self._friction * foresight.LINGERING + is_rejected

    def _add_agreed(
        self,
        heard: Heard,
        sentence: Sentence,
        read: Callable[[], list[Commitment]],
        background: Stems,
        standpoint: Standpoint | None = None,
    ) -> None:
        quote = partial(quotes.answer_to, heard, sentence)
        entry = Said(
            sentence,
            heard.said | heard.put,
            quote,
            heard.exchange.number,
            standpoint,
            is_counsels=True,
        )
        self.record.add(entry, lambda: testimony.agreed(read(), self.party), background)
