"""Checks an assumption against the record by the clauses inside it, as well as whole."""

from collections.abc import Iterator

from presup.audit.record import Record, Settlement
from presup.discourse import veridicality
from presup.discourse.clauses import propositions_of
from presup.discourse.propositions import Proposition
from presup.discourse.veridicality import Standpoint
from presup.english.syntax import nouns, verbs
from presup.english.syntax.tree import Word
from presup.projection.projector import Projected


def settlement(found: Projected, record: Record) -> Settlement:
    """To deny the forging is to deny that anyone helped with it, or that it left a forged check."""
    sentence = found.candidate.anchor.sentence
    whole = record.settlement(found.claim, sentence)
    if whole.standing != "new":
        return whole
    for verb, part in _entailed(found):
        settled = record.settlement(part, sentence)
        if settled.standing == "denied" or (settled.number and _is_all_that_is_said(verb, found)):
            return settled
    return whole


def _entailed(found: Projected) -> Iterator[tuple[Word, Proposition]]:
    content = found.candidate.content
    standpoint = Standpoint(content.head, 1) if content.head and not content.prior else None
    for verb in filter(verbs.is_verb, content.words()):
        if verb.dep == "relcl" and verb.head and nouns.is_specific(verb.head):
            sign = int(verbs.read_group(verb).finite)
        elif standpoint and verb is not content.head and found.candidate.whole_clause:
            sign = veridicality.holds(verb, standpoint)
        else:
            continue
        for said in propositions_of(verb) if sign and verb is not content.head else ():
            yield verb, said if sign > 0 else said.denied()


def _is_all_that_is_said(verb: Word, found: Projected) -> bool:
    """Whoever concedes not paying has conceded failing to pay, but not forgetting to."""
    head = found.candidate.content.head
    return bool(head and verb.head is head and verb.dep == "xcomp" and head.is_a("outcome_verb"))
