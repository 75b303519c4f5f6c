"""What an answer commits the witness to, in its own words or in the question's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from presup.audit.premises import FIRM, Assumed, is_taken_for_granted
from presup.audit.replies import Reply
from presup.discourse import polarity, veridicality
from presup.discourse.clauses import propositions_of
from presup.discourse.commitments import Commitment, commitments_under
from presup.discourse.propositions import Proposition
from presup.discourse.roles import read_roles
from presup.discourse.store import Store
from presup.discourse.terms import term_of
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import complements, mood, verbs
from presup.english.syntax.tree import NOMINALS, NOUNS, Sentence, Word
from presup.english.syntax.wh import wh_word
from presup.english.wording import phrases
from presup.pipeline import Pipeline


def stated(sentence: Sentence, pipeline: Pipeline) -> list[Commitment]:
    """Return what a sentence of the witness's presupposes and asserts."""
    [reading] = pipeline.read_sentences(
        [sentence], Store(pipeline.lexicon, start=sentence.position)
    )
    presupposed = [
        Commitment(each.candidate, each.candidate.anchor, "presupposed")
        for each in reading.projected
        if is_taken_for_granted(each)
        and each.presupposition.strength >= FIRM
        # "I arrived" must not count as denying that one had ever been there.
        and not (each.claim.negated and each.claim.time == "prior")
        and not mood.is_question(sentence)
    ]
    asserted = [each for each in reading.utterance.commitments() if each.mode == "asserted"]
    return [*presupposed, *reversed(asserted)]


def agreed(commitments: Iterable[Commitment], witness: str) -> list[Commitment]:
    """Return commitments in counsel's words as those of the witness who has answered to them."""
    return [replace(each, mode="agreed", agreed_by=witness) for each in commitments]


def settled(
    standpoint: Standpoint, premises: Sequence[Assumed], contested: Sequence[Assumed]
) -> list[Commitment]:
    """Return what a yes or no settles. An assumption beside the point of it is only let pass."""
    sentence = standpoint.clause.sentence
    if standpoint.sign < 0 and any(map(_gives_reason, standpoint.clause.dependents("advcl"))):
        # A no to "You left because you were bored?" may deny only the reason.
        return []
    asides = [each for each in contested if each.family == "adverbial"]
    passed = {word for aside in asides for word in aside.spoken if verbs.is_verb(word)}
    facts = [
        fact
        for fact in commitments_under(standpoint)
        if fact.source not in passed and not _is_unacknowledged(fact.source, standpoint)
    ]
    if veridicality.outcome(standpoint.clause, standpoint) <= 0:
        return facts
    things = [
        Commitment(each.claim, each.anchor)
        for each in premises
        if each.is_thing and each.anchor.sentence is sentence and each not in contested
    ]
    return [*things, *facts]


def _gives_reason(clause: Word) -> bool:
    return any(marker.is_a("reason_marker") for marker in clause.dependents("mark"))


def _is_unacknowledged(word: Word, standpoint: Standpoint) -> bool:
    """A no to "Did you know that it leaked?" does not concede the leak."""
    for verb in filter(verbs.is_verb, (word, *word.ancestors())):
        if verb is standpoint.clause:
            break
        governor = complements.governor_of(verb)
        if governor and governor.entry.signature == "+/+":
            matrix = governor.word
            matrix = matrix if verbs.is_verb(matrix) else verbs.clause_head(matrix) or matrix
            if veridicality.outcome(matrix, standpoint) <= 0:
                return True
    return False


def supplied(asked: Assumed, reply: Reply, answer: Sequence[Sentence]) -> Iterator[Commitment]:
    """Yield what a wh-question says once a fragment has filled its gap, or rejected it."""
    claim, anchor = asked.claim, asked.anchor
    if reply.is_negative and asked.rule.startswith("question.embedded"):
        # A no to "Do you know who called?" leaves the call as it was.
        return
    is_echoed = reply.echo is not None and reply.echo.repeats(anchor)
    if reply.is_negative:
        # "Why didn't you call?" is not rejected by "I didn't", and a "No" that goes on may be
        # meant for anything that counsel has said.
        is_whole = is_echoed if reply.echo else reply.bare or reply.cue == "empty"
        if is_whole and not claim.negated:
            nobody = replace(claim.subject, negative=claim.subject.reference == "anything")
            yield Commitment(replace(claim.denied(), subject=nobody), anchor)
    elif claim.negated and is_echoed:
        yield Commitment(claim.denied(), anchor)
    elif reply.cue is None and answer and _is_fragment(answer[0]):
        yield Commitment(_filled(claim, answer[0]), anchor)


def credited(asked: Word, answer: Sequence[Sentence]) -> list[Commitment]:
    """Return what "No, my wife did" says of someone other than the question's subject."""
    if not answer:
        return []
    verb = answer[0].root
    doer = verb.child("nsubj")
    is_elliptical = verb.lemma == "do" and all(
        w.index < verb.index or w.is_punctuation for w in verb.children
    )
    if (
        doer is None
        or not is_elliptical
        or doer.pos not in NOUNS
        or veridicality.outcome(verb) <= 0
    ):
        return []
    if verbs.read_group(verb).tense != verbs.read_group(asked).tense or wh_word(asked):
        return []
    subject = term_of(doer)
    return [
        Commitment(replace(said, subject=subject, negated=False), asked)
        for said in propositions_of(asked)
    ]


def _is_fragment(sentence: Sentence) -> bool:
    root = sentence.root
    if mood.is_question(sentence):
        return False
    if verbs.is_verb(root) and verbs.read_group(root).finite:
        return _gives_reason(root)
    return not polarity.has_negation(sentence)


def _filled(claim: Proposition, fragment: Sentence) -> Proposition:
    root = fragment.root
    if verbs.is_verb(root):
        return claim
    roles = [role for role, _ in read_roles([phrases.copy(root)], root.lexicon)]
    if roles and root.pos in NOMINALS:
        said, others = roles[0].term, (*claim.roles, *roles[1:])
        if claim.object and claim.object.reference == "anything":
            return replace(claim, object=said, roles=others)
        if claim.subject.reference == "anything" and not claim.roles:
            return replace(claim, subject=said, roles=others)
    return replace(claim, roles=(*claim.roles, *roles))
