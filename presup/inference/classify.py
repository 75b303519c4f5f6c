"""Says how a hypothesis stands to a premise, by the engine's one comparison of propositions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from presup.discourse import polarity
from presup.discourse.clauses import propositions_of
from presup.discourse.commitments import words_of
from presup.discourse.compare import LOGICAL, compare
from presup.discourse.propositions import UNANALYSED, Proposition, Role
from presup.discourse.stems import NEGATION, Stems, resemblance, stems
from presup.discourse.terms import Term
from presup.english.syntax import mood, verbs
from presup.english.syntax.adjuncts import is_disjunct
from presup.english.syntax.tree import Sentence, Word
from presup.english.wording import reader
from presup.english.wording.clause import Abstention
from presup.errors import InputError
from presup.inference.scales import judge_on_scale
from presup.parsing.parser import ParsedText
from presup.pipeline import Pipeline, Reading
from presup.projection import strength
from presup.projection.projector import Projected
from presup.types import LABELS, NOT_ENGLISH, SPEAKER_STATUSES, Label, Verdict

# The share of the scores that is spread evenly, since even a proof rests on a parse.
DOUBT = 0.1
# The label with more than half of the support wins, so a proof gets more and a guess less.
LEAST_PROOF, MOST_GUESS = 0.51, 0.49
# How much of its wording a hypothesis must share with a that-clause to be taken as restating it.
RESTATEMENT = 0.3


@dataclass(frozen=True)
class Finding:
    """A label, and how far the premise supports (1) or opposes (-1) the hypothesis.

    A pair `is_open` if the rules have neither a proof nor a reason to call it neutral.
    """

    label: Label
    support: float
    evidence: str | None = None
    is_open: bool = False
    is_scalar: bool = False


def classify(pipeline: Pipeline, premise: str, hypothesis: str) -> Verdict:
    """Label the hypothesis by the rules alone."""
    return rule_verdict(find(pipeline.read(premise), *pipeline.parser.parse([hypothesis])))


def find_many(
    pipeline: Pipeline, pairs: Sequence[tuple[str, str]]
) -> Iterator[tuple[Reading, Finding | InputError]]:
    """Yield each premise's reading, with the finding or why there is none. Each is read once."""
    premises = list(dict.fromkeys(premise for premise, _ in pairs))
    readings = dict(zip(premises, pipeline.read_many(premises), strict=True))
    parses = pipeline.parse_many(hypothesis for _, hypothesis in pairs)
    for (premise, _), (_, parsed) in zip(pairs, parses, strict=True):
        try:
            yield readings[premise], find(readings[premise], parsed)
        except InputError as error:
            yield readings[premise], error


def find(reading: Reading, parsed: ParsedText) -> Finding:
    """Weigh a hypothesis. One of several sentences follows only if each of them does."""
    # A foreign aside leaves the rest of a premise to be judged, and an overlong sentence does not.
    lost = [x for x in reading.unread if x.reason != NOT_ENGLISH or not reading.sentences]
    for name, unread in (("premise", lost), ("hypothesis", parsed.unread)):
        if unread:
            raise InputError(f"the {name} could not be read: {unread[0].reason}")
    if not parsed.sentences:
        raise InputError("the hypothesis has no sentence that can be analysed")
    findings = []
    for sentence in parsed.sentences:
        sentence.follow(reading.store.last)
        sentence.turn = sentence.previous.turn if sentence.previous else sentence.turn
        findings += _judge(reading, sentence)
    order = ("contradiction", "neutral", "implicature", "entailment", "presupposition")
    finding = min(findings, key=lambda finding: order.index(finding.label))
    is_open = (
        finding.label == "neutral"
        and not finding.is_scalar
        and not any(
            _is_ruled_out(reading, claim) for each in parsed.sentences for claim in _claims(each)
        )
    )
    if finding.label == "neutral" and reading.unread:
        finding = replace(
            finding, evidence=f"not read, as {NOT_ENGLISH}: {reading.unread[0].trigger}"
        )
    return replace(finding, is_open=is_open)


def _is_ruled_out(reading: Reading, claim: Proposition) -> bool:
    """Tell whether projection has found that the speaker leaves this very claim undecided."""
    return any(
        each.presupposition.status not in SPEAKER_STATUSES
        and compare(each.claim, claim, part.sentence.lexicon, LOGICAL) != "unknown"
        for part in reading.sentences
        for each in (*part.projected, *part.doubted)
    )


def _judge(reading: Reading, hypothesis: Sentence) -> list[Finding]:
    if scalar := judge_on_scale(reading, hypothesis):
        label, support, evidence = scalar
        firmness = max(LEAST_PROOF, support) if label == "implicature" else support
        return [Finding(label, firmness, evidence, is_scalar=True)]
    guess = _guess(reading, hypothesis)
    findings = [_proof(reading, claim) or guess for claim in _claims(hypothesis)] or [guess]
    if guess.evidence is None or len(findings) > 1 or findings[0] is guess:
        return findings
    # A proof from "knows that" or "doesn't think" is only as firm as that predicate.
    [proof] = findings
    firmness = max(LEAST_PROOF, math.copysign(1, proof.support) * guess.support)
    return [replace(proof, support=math.copysign(firmness, proof.support))]


def _presupposed(reading: Reading) -> Iterator[Projected]:
    for part in reading.sentences:
        # A doubt is mostly that the sentence was misread, which a matching hypothesis dispels.
        for each in (*part.projected, *part.doubted):
            if each.presupposition.status in SPEAKER_STATUSES - {"contradicted"}:
                yield each


def _was_prevented(event: Projected) -> bool:
    result = event.presupposition
    return (result.family, result.status, result.embeddings) == ("adverbial", "cancelled", ())


def _readings(presupposed: Projected) -> Iterator[Proposition]:
    """Yield the claim. A prior state still holds if the change has not come about."""
    claim, verb = presupposed.claim, verbs.finite_head(presupposed.candidate.anchor)
    yield claim
    if verb is None or claim.time != "prior" or presupposed.candidate.family != "change_of_state":
        return
    pending = bool(presupposed.operators) and not verbs.read_group(verb).earlier
    if pending or verbs.is_negative(verb):
        yield replace(claim, time="present")


def _claims(hypothesis: Sentence) -> list[Proposition]:
    """Return what the hypothesis asserts. Words that the reading of it drops are still claimed."""
    root = hypothesis.root
    if not verbs.is_verb(root) or mood.is_question(hypothesis) or is_disjunct(root):
        return []
    claims: list[Proposition] = []
    clauses = [root, *filter(verbs.is_verb, root.conjuncts())]
    for verb in clauses:
        stated = _habit(verb) or verb
        found = propositions_of(stated)[:1]
        if not found:
            return []
        if stated is not verb and verbs.is_negative(verb):
            found = [found[0].denied()]
        dropped = [
            Role(UNANALYSED, Term("", words, "indefinite")) for words in [_dropped(stated)] if words
        ]
        claims.append(replace(found[0], roles=(*found[0].roles, *dropped)))
    return claims


def _habit(verb: Word) -> Word | None:
    """Return the verb after "used to", which only gives its time."""
    return (
        verb.child("xcomp") if verb.lemma == "use" and not verb.child("dobj", "auxpass") else None
    )


def _dropped(verb: Word) -> Stems:
    try:
        kept = set(reader.read_clause(verb, alone=True).words())
    except Abstention:
        return frozenset()
    own = verb.subtree(
        lambda word: word.dep == "conj" and verbs.is_verb(word) and word.head is verb
    )
    lost = [
        word
        for word in own
        if word not in kept and word.pos in {"NOUN", "PROPN", "VERB", "ADJ", "NUM"}
    ]
    return stems((word.text for word in lost), verb.lexicon)


def _proof(reading: Reading, claim: Proposition) -> Finding | None:
    """Look among the presuppositions first, and then among what is asserted."""
    found: list[Finding] = []
    for each in _presupposed(reading):
        result, lexicon = each.presupposition, each.candidate.anchor.lexicon
        relations = {compare(known, claim, lexicon, LOGICAL) for known in _readings(each)}
        firmness = max(LEAST_PROOF, result.strength)
        if "follows" in relations:
            found.append(Finding("presupposition", firmness, result.text))
        elif "conflicts" in relations:
            found.append(Finding("contradiction", -firmness, result.text))
    for part in reading.sentences:
        found += [
            Finding("contradiction", -1, each.presupposition.antecedent)
            for each in filter(_was_prevented, part.projected)
            if compare(each.claim, claim, part.sentence.lexicon, LOGICAL) == "follows"
        ]
    for relation, said, _ in reversed(list(reading.store.evidence(claim, construal=LOGICAL))):
        if said.mode == "asserted" and relation == "follows":
            found.append(Finding("entailment", 1, said.words))
        elif said.mode == "asserted":
            found.append(Finding("contradiction", -1, said.words))
    order = ("presupposition", "entailment", "contradiction")
    return min(found, key=lambda finding: order.index(finding.label), default=None)


def _guess(reading: Reading, hypothesis: Sentence) -> Finding:
    """Weigh a hypothesis that restates a that-clause by how far the speaker seems to believe it."""
    clause = restated_clause(reading, hypothesis)
    if clause is None:
        return Finding("neutral", 0)
    belief = strength.belief(clause) or 0
    same_polarity = polarity.is_negative(clause) == polarity.is_negative(hypothesis.root)
    return Finding("neutral", belief if same_polarity else -belief, words_of(clause))


def restated_clause(reading: Reading, hypothesis: Sentence) -> Word | None:
    """Return the that-clause whose words the hypothesis most nearly repeats, if any comes near."""

    def wording(words: list[Word]) -> Stems:
        return stems((word.text for word in words), hypothesis.lexicon) - {NEGATION}

    wanted = wording(hypothesis.words)
    shares = {
        clause: resemblance(wanted, wording(clause.subtree()))
        for part in reversed(reading.sentences)
        for clause in filter(verbs.is_verb, part.sentence.words)
        if strength.complement_features(clause)
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= RESTATEMENT else None


def rule_verdict(finding: Finding) -> Verdict:
    """Give the support to the label that it favours, and the rest to "neutral"."""
    favoured, share = finding.label, abs(finding.support)
    if favoured == "neutral":
        favoured, share = (
            "entailment" if finding.support > 0 else "contradiction",
            min(share, MOST_GUESS),
        )
    scores = dict.fromkeys(LABELS, DOUBT / len(LABELS))
    scores[favoured] += (1 - DOUBT) * share
    scores["neutral"] += (1 - DOUBT) * (1 - share)
    return Verdict(finding.label, scores, finding.evidence)
