"""Gives each candidate its status: bind it locally, then in the discourse, then accommodate it."""

from dataclasses import dataclass, replace

from presup.candidate import Candidate
from presup.english import verbs
from presup.english.tree import Word
from presup.projection import binding, cancellation, filters, plugs, strength
from presup.projection.commitment import Standpoint
from presup.projection.compare import compare
from presup.projection.discourse import NEARBY_SENTENCES, Discourse, Evidence, Utterance
from presup.projection.facts import Fact, facts_of, words_of
from presup.projection.operators import Operator, operators_over
from presup.projection.propositions import Proposition, read_proposition
from presup.types import Presupposition, Status

# A denial can take back only what one of these had kept the speaker from asserting.
CANCELLING = frozenset({"negation", "modal", "conditional", "disjunction"})
LATER_SENTENCES = 2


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
    decision = _decide(candidate, claim, operators, utterance, discourse)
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


def _decide(
    candidate: Candidate,
    claim: Proposition,
    operators: list[Operator],
    utterance: Utterance,
    discourse: Discourse,
) -> _Decision:
    if noun := binding.binder(candidate, operators):
        return _Decision("bound", words_of(noun))
    if fact := filters.satisfier(candidate, claim):
        return _Decision("filtered", fact.words)
    if verb := cancellation.canceller(candidate, operators):
        return _Decision("cancelled", verb.sentence.quote([verb])[0])
    sheltered = any(operator.kind in CANCELLING for operator in operators)
    following = discourse.utterances[utterance.position + 1 : utterance.position + 2]
    denial = cancellation.elliptical_denial(candidate, following[0].sentence if following else None)
    if denial and sheltered:
        return _Decision("cancelled", words_of(denial))
    evidence = discourse.evidence(
        claim, utterance.position, lambda fact: _is_apart(fact, candidate)
    )
    if evidence is None or (
        evidence.relation == "follows" and evidence.fact in evidence.utterance.accommodated
    ):
        evidence = _later_denial(candidate, claim, utterance, discourse) or evidence
    if evidence and evidence.relation == "follows":
        return _Decision("given", evidence.fact.words)
    plug = plugs.plug_over(operators)
    doubt = evidence.fact if evidence else _doubt(claim, utterance, discourse)
    if plug and (
        doubt
        or not plugs.is_speakers_own(candidate, plug)
        or _is_introduced_by(plug, candidate, claim)
    ):
        return _Decision("plugged", doubt.words if doubt else None, plugs.holder(plug))
    if doubt and sheltered:
        return _Decision("cancelled", doubt.words)
    if evidence:
        return _Decision("contradicted", evidence.fact.words)
    if fact := _supposed_earlier(claim, operators, utterance, discourse):
        return _Decision("filtered", fact.words)
    return _Decision("projected")


def _is_apart(fact: Fact, candidate: Candidate) -> bool:
    """Tell whether a fact is independent of the trigger, and was there before it."""
    source, anchor = fact.source, candidate.anchor
    if source.sentence is not anchor.sentence:
        return True
    if candidate.family == "adverbial" or source.index >= anchor.index:
        return False
    if anchor.dominates(source) or source in candidate.content.words():
        return False
    return not source.dominates(anchor) or any(c.dominates(anchor) for c in source.conjuncts())


def _later_denial(
    candidate: Candidate, claim: Proposition, utterance: Utterance, discourse: Discourse
) -> Evidence | None:
    anchor = candidate.anchor
    for later in discourse.about(claim, utterance.position + LATER_SENTENCES)[::-1]:
        if later.position < utterance.position:
            continue
        for found in discourse.bearing(claim, later, 0):
            source = found.fact.source
            own = later is utterance and (
                source.index <= anchor.index or not _heads_later_clause(source, anchor)
            )
            # What is no longer so, or was not so afterwards, does not deny an earlier state.
            afterwards = (
                claim.time == "prior"
                and found.fact.proposition.time == "past"
                and not verbs.is_negative(verbs.finite_head(anchor) or anchor)
            )
            if (
                found.relation == "conflicts"
                and not own
                and not afterwards
                and not source.has_child("longer", "anymore", "now")
            ):
                return found
    return None


def _heads_later_clause(source: Word, anchor: Word) -> bool:
    return source.dep in {"conj", "parataxis", "advcl", "ROOT"} and (
        source.dep != "ROOT"
        or any(head.dep == "parataxis" for head in (anchor, *anchor.ancestors()))
    )


def _doubt(claim: Proposition, utterance: Utterance, discourse: Discourse) -> Fact | None:
    """Find a nearby statement that it is not known whether the claim is true."""
    for nearby in discourse.about(claim, utterance.position + LATER_SENTENCES):
        if utterance.position - nearby.position > NEARBY_SENTENCES:
            break
        for fact in nearby.doubts:
            doubted = replace(fact.proposition, negated=False)
            is_claim = compare(doubted, claim, discourse.lexicon) == "follows"
            rules_out = (
                compare(replace(doubted, negated=True), claim, discourse.lexicon) == "conflicts"
            )
            if is_claim or rules_out:
                return fact
    return None


def _is_introduced_by(plug: Operator, candidate: Candidate, claim: Proposition) -> bool:
    """Tell whether the report itself brings in what the trigger refers to."""
    facts = facts_of(plug.clause.sentence, Standpoint(plug.clause, 1))
    usable = (fact for fact in facts if _is_apart(fact, candidate))
    return any(
        compare(fact.proposition, claim, plug.clause.lexicon) == "follows" for fact in usable
    )


def _supposed_earlier(
    claim: Proposition,
    operators: list[Operator],
    utterance: Utterance,
    discourse: Discourse,
) -> Fact | None:
    """Carry a supposition over: "A wolf might come in. The wolf would eat you." """
    continuing = {"modal", "attitude", "report"} & {operator.kind for operator in operators}
    if not continuing or utterance.position == 0:
        return None
    previous = discourse.utterances[utterance.position - 1]
    if previous not in discourse.about(claim, previous.position)[:1]:
        return None
    for verb in filter(verbs.is_verb, previous.sentence.words):
        for fact in facts_of(previous.sentence, Standpoint(verb, 1)):
            if (
                compare(replace(fact.proposition, modal=claim.modal), claim, discourse.lexicon)
                == "follows"
            ):
                return fact
    return None
