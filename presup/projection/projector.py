"""Gives each candidate its status: bind it locally, then in the discourse, then accommodate it."""

from dataclasses import dataclass, replace

from presup.candidate import Candidate
from presup.discourse.facts import Fact, words_of
from presup.discourse.propositions import Proposition, read_proposition
from presup.discourse.store import Discourse, Utterance
from presup.projection import binding, cancellation, filters, plugs, strength
from presup.projection.operators import Operator, operators_over
from presup.projection.surroundings import Surroundings
from presup.types import Presupposition, Status

# A denial can take back only what one of these had kept the speaker from asserting.
CANCELLING = frozenset({"negation", "modal", "conditional", "disjunction"})
# These carry a supposition over: "A wolf might come in. The wolf would eat you."
CONTINUING = frozenset({"modal", "attitude", "report"})


@dataclass(frozen=True)
class Projected:
    """A result, with the candidate and the proposition behind it."""

    presupposition: Presupposition
    candidate: Candidate
    claim: Proposition
    operators: list[Operator]


@dataclass(frozen=True)
class _Decision:
    status: Status
    antecedent: str | None = None
    holder: str | None = None


def project(candidate: Candidate, utterance: Utterance, discourse: Discourse) -> Projected:
    """Decide what becomes of a candidate. One that survives is known from then on."""
    operators = operators_over(candidate.anchor, whole_clause=candidate.whole_clause)
    claim = read_proposition(candidate.content)
    decision = _decide(Surroundings(candidate, claim, utterance, discourse), operators)
    if decision.status == "projected" and not candidate.redundant:
        utterance.accommodated.append(Fact(claim, candidate.anchor))
    fixed = discourse.lexicon.lookup("strength_by_status", decision.status)
    presupposition = Presupposition(
        text=candidate.text,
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
    )
    return Projected(presupposition, candidate, claim, operators)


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
            )
            return replace(outer, presupposition=shared)
    return outer


def _decide(around: Surroundings, operators: list[Operator]) -> _Decision:
    """Try what the trigger's own sentence settles, and then the discourse."""
    candidate = around.candidate
    if noun := binding.binder(candidate, operators):
        return _Decision("bound", words_of(noun))
    if fact := filters.satisfier(candidate, around.claim):
        return _Decision("filtered", fact.words)
    if word := cancellation.canceller(candidate, operators):
        return _Decision("cancelled", word.sentence.quote([word])[0])
    kinds = {operator.kind for operator in operators}
    if kinds & CANCELLING and (
        verb := cancellation.elliptical_denial(candidate, around.next_sentence)
    ):
        return _Decision("cancelled", words_of(verb))
    return _decide_in_discourse(around, operators)


def _decide_in_discourse(around: Surroundings, operators: list[Operator]) -> _Decision:
    evidence = around.evidence()
    if evidence and evidence.relation == "follows":
        return _Decision("given", evidence.fact.words)
    against = evidence.fact if evidence else around.doubt()
    if plug := plugs.plug_over(operators):
        is_own = plugs.is_speakers_own(around.candidate, plug)
        if against or not is_own or around.is_introduced_by(plug.clause):
            return _Decision("plugged", against.words if against else None, plugs.holder(plug))
    kinds = {operator.kind for operator in operators}
    if against and kinds & CANCELLING:
        return _Decision("cancelled", against.words)
    if evidence:
        return _Decision("contradicted", evidence.fact.words)
    if kinds & CONTINUING and (fact := around.earlier_supposition()):
        return _Decision("filtered", fact.words)
    return _Decision("projected")
