"""Ties "before" to its event, where a bare "before" would contradict the text."""

from contextlib import suppress
from dataclasses import replace

from presup.candidate import Candidate
from presup.discourse.naming import with_names
from presup.english.syntax import verbs
from presup.english.wording import edits, reader, realiser
from presup.english.wording.clause import Abstention, Clause, Phrase
from presup.projection.operators import Operator
from presup.projection.site import Site

CHANGES = frozenset({"change_of_state", "aspectual"})
LONGEST_EVENT = 8


def anchored_text(site: Site, operators: list[Operator]) -> str:
    """Return the candidate's sentence, narrowed to this occasion if there has been another."""
    candidate = site.candidate
    if not (candidate.content.prior and candidate.family in CHANGES):
        return candidate.text
    if not (_is_repeated(candidate) or site.was_once_otherwise()):
        return candidate.text
    lately = Phrase.of(candidate.content.lexicon.wording("earlier, of one occasion"))
    if not operators:
        with suppress(Abstention):
            return _ending_in(candidate.content, _event(candidate))
    with suppress(Abstention):
        return _ending_in(candidate.content, lately)
    return candidate.text


def _is_repeated(candidate: Candidate) -> bool:
    anchor = candidate.anchor
    return any(word.has_child("again") for word in (anchor, *anchor.dependents("xcomp", "acomp")))


def _event(candidate: Candidate) -> Phrase:
    anchor = candidate.anchor
    verb = anchor if verbs.is_verb(anchor) else verbs.clause_head(anchor)
    if verb is None or verbs.read_group(verb).tense != "past":
        raise Abstention("the change is not known to be over")
    words = realiser.statement(edits.core(reader.read_clause(verb, alone=True)))
    if len(words) > LONGEST_EVENT:
        raise Abstention("the change takes too long to say")
    return Phrase(tuple(words), verb).prefixed(verb.lexicon.wording("earlier, after the verb"))


def _ending_in(state: Clause, time: Phrase) -> str:
    named = with_names(state)
    return realiser.realise(replace(named, prior=False, rest=(*named.rest, time)))
