"""Gives each candidate its status: bind it locally, then in the discourse, then accommodate it."""

from dataclasses import dataclass, replace

from presup.candidate import Candidate
from presup.discourse.commitments import Commitment, Mode, words_of
from presup.discourse.propositions import Proposition
from presup.discourse.referents import have_one_speaker, speaker_of
from presup.discourse.store import Store, Utterance
from presup.projection import binding, cancellation, filters, plugs, strength
from presup.projection.anchoring import anchored_text
from presup.projection.operators import Operator, operators_over
from presup.projection.site import Site
from presup.types import Presupposition, Status

# A denial can take back only what one of these had kept the speaker from asserting.
CANCELLING = frozenset({"negation", "modal", "conditional", "disjunction"})
# These carry a supposition over: "A wolf might come in. The wolf would eat you."
CONTINUING = frozenset({"modal", "attitude", "report"})


@dataclass(frozen=True)
class Projected:
    """A result, with the candidate behind it."""

    presupposition: Presupposition
    candidate: Candidate
    operators: list[Operator]

    @property
    def claim(self) -> Proposition:
        return self.candidate.claim


@dataclass(frozen=True)
class _Decision:
    status: Status
    antecedent: str | None = None
    holder: str | None = None


def project(candidate: Candidate, utterance: Utterance, store: Store) -> Projected:
    """Decide what becomes of a candidate."""
    operators = operators_over(candidate.anchor, whole_clause=candidate.whole_clause)
    site = Site(candidate, utterance, store)
    decision = _decide(site, operators)
    text = anchored_text(site, operators) if decision.status == "projected" else candidate.text
    fixed = store.lexicon.lookup("strength_by_status", decision.status)
    presupposition = Presupposition(
        text=text,
        family=candidate.family,
        kind=candidate.kind,
        trigger=candidate.trigger,
        span=candidate.span,
        rule=candidate.rule,
        source="rule",
        embeddings=tuple(operator.kind for operator in operators),
        status=decision.status,
        strength=float(fixed) if fixed else round(strength.strength(candidate, operators), 3),
        antecedent=decision.antecedent,
        holder=decision.holder,
        redundant=candidate.redundant,
        speaker=_speaker(candidate, decision),
    )
    return Projected(presupposition, candidate, operators)


def accommodate(projected: Projected, utterance: Utterance) -> None:
    """Make a result that survives known from then on."""
    candidate, result = projected.candidate, projected.presupposition
    if result.status == "projected" and not candidate.redundant:
        mode: Mode = "asked" if "question" in result.embeddings else "presupposed"
        utterance.accommodated.append(Commitment(candidate, candidate.anchor, mode))


def _speaker(candidate: Candidate, decision: _Decision) -> str | None:
    """Return who takes it for granted. A reporter answers for what gets past a quotation."""
    anchor = candidate.anchor
    if decision.status == "plugged" and not anchor.quotation:
        return decision.holder
    if decision.status != "plugged" and anchor.quotation and anchor.quotation.reported:
        return anchor.sentence.turn.speaker
    return speaker_of(anchor)


def with_nested(outer: Projected, results: list[Projected]) -> Projected:
    """Let a presupposition share the fate of one inside it, or of the one that it sharpens.

    If it is only supposed that Ann has a son, so is it that her son was smoking before.
    """
    candidate = outer.candidate
    if outer.presupposition.status != "projected":
        return outer
    for inner in results:
        found, noun = inner.presupposition, inner.candidate.anchor
        if found.kind != "existential" or found.redundant or found.status in {"projected", "given"}:
            continue
        subject = candidate.content.subject
        is_about_it = (
            subject is not None and subject.head is noun and found.status != "contradicted"
        )
        if is_about_it or (candidate.redundant and noun is candidate.anchor):
            shared = replace(
                outer.presupposition,
                status=found.status,
                strength=found.strength,
                antecedent=found.antecedent,
                holder=found.holder,
                speaker=found.speaker,
            )
            return replace(outer, presupposition=shared)
    return outer


def _decide(site: Site, operators: list[Operator]) -> _Decision:
    """Try what the trigger's own sentence settles, and then the discourse."""
    candidate = site.candidate
    if noun := binding.binder(candidate, operators):
        return _Decision("bound", words_of(noun))
    if fact := filters.satisfier(candidate):
        return _Decision("filtered", fact.words)
    if word := cancellation.canceller(candidate, operators):
        return _Decision("cancelled", word.sentence.quote([word])[0])
    kinds = {operator.kind for operator in operators}
    if kinds & CANCELLING and (
        verb := cancellation.elliptical_denial(candidate, site.next_sentence)
    ):
        is_own = have_one_speaker(verb, candidate.anchor)
        return _Decision("cancelled" if is_own else "contradicted", words_of(verb))
    return _decide_in_discourse(site, operators)


def _decide_in_discourse(site: Site, operators: list[Operator]) -> _Decision:
    evidence = site.evidence()
    plug = plugs.plug_over(operators)
    if evidence and evidence.relation == "follows":
        # That the one who is quoted has said so does not make it the speaker's.
        if plug and evidence.commitment.mode == "quoted":
            return _Decision("plugged", evidence.commitment.words, plugs.holder(plug))
        return _Decision("given", evidence.commitment.words)
    against = evidence.commitment if evidence else site.doubt()
    if plug:
        is_own = plugs.is_speakers_own(site.candidate, plug)
        if against or not is_own or site.is_introduced_by(plug.clause):
            return _Decision("plugged", against.words if against else None, plugs.holder(plug))
    kinds = {operator.kind for operator in operators}
    # Only a speaker can take back their own presupposition.
    if against and kinds & CANCELLING and site.is_own(against):
        return _Decision("cancelled", against.words)
    if evidence:
        return _Decision("contradicted", evidence.commitment.words)
    if kinds & CONTINUING and (fact := site.earlier_supposition()):
        return _Decision("filtered", fact.words)
    return _Decision("projected")
