"""The ways in which a statement rules a claim out, beyond what the comparison of clauses finds."""

from presup.check.alignment import Alignment
from presup.check.denials import denies
from presup.check.statements import is_abolished
from presup.discourse import values
from presup.discourse.links import listed
from presup.discourse.stems import content, stem
from presup.discourse.values import Date, Value
from presup.english.syntax import verbs
from presup.english.syntax.arguments import object_of, subject_of
from presup.english.syntax.tree import Word


def conflicts(aligned: Alignment) -> bool:
    """Tell whether the statement rules the claim out."""
    if aligned.is_disowned or aligned.is_reversed:
        return False
    if aligned.claim.negated:
        return _affirms(aligned)
    tests = (
        denies,
        _has_other_value,
        _has_other_name,
        _has_opposite,
        _says_it_goes_on,
        _says_it_ended,
    )
    return any(test(aligned) for test in tests)


def _affirms(aligned: Alignment) -> bool:
    """Tell whether the statement plainly says all that a negative claim denies."""
    claim, statement = aligned.claim, aligned.statement
    if aligned.coverage < 1 or not aligned.focus or len(claim.cues) < 2 or claim.is_existential:
        return False
    if any(statement.denies(word) for words in aligned.partners.values() for word in words):
        return False
    clause = verbs.finite_head(aligned.focus[0])
    is_past = bool(clause and verbs.read_group(clause).tense == "past")
    is_now = claim.proposition is not None and claim.proposition.time == "present"
    return not (is_past and is_now) and (bool(statement.labels) or aligned.cohesion > 0)


def _has_other_value(aligned: Alignment) -> bool:
    """Tell whether the statement is about the same thing, and gives it one value, which differs."""
    statement, missing = aligned.statement, aligned.missing
    if len(aligned.missing_values) != 1 or not aligned.partners or aligned.is_denied:
        return False
    if len(missing) > 1 or any(cue.is_name for cue in missing) or aligned.has_rival_name:
        return False
    [wanted] = aligned.missing_values
    given = [(value, word) for value, word in statement.values if type(value) is type(wanted)]
    rivals = [word for value, word in given if values.differ(value, wanted)]
    if len(rivals) != 1 or statement.denies(rivals[0]) or _is_narrowed(aligned):
        return False
    if isinstance(wanted, Date):
        return not missing and _is_dated_once(aligned, rivals[0])
    return _is_measure(wanted) or any(
        rivals[0].head in words for words in aligned.partners.values()
    )


def _is_measure(value: Value) -> bool:
    return not isinstance(value, Date) and bool(value.dimension or value.per)


def _is_narrowed(aligned: Alignment) -> bool:
    """Tell whether a table's cell is in a row or a column that the question does not mention."""
    statement, said = aligned.statement, aligned.claim.setting
    lexicon = statement.sentence.lexicon
    for label in (content(each, lexicon) for each in statement.labels):
        meant = (x for word in label for x in (word, *listed("label_verbs", word, lexicon)))
        if said.isdisjoint(meant):
            return True
    return False


def _is_dated_once(aligned: Alignment, date: Word) -> bool:
    if aligned.statement.labels:
        return True
    verb = verbs.clause_head(date)
    is_shared = any(verb in words for words in aligned.partners.values())
    return (
        verb is not None
        and (is_shared or verb.lemma == "be")
        and verb.is_a("once_only_verb", "locating_verb")
    )


def _has_other_name(aligned: Alignment) -> bool:
    """Tell "Headquarters: Leeds" against "headquartered in Hull"."""
    statement, missing = aligned.statement, aligned.missing
    if not statement.labels or not missing or not all(cue.is_name for cue in missing):
        return False
    lexicon = statement.sentence.lexicon
    label = content(statement.labels[-1], lexicon)
    shared = {stem(x.text, lexicon) for words in aligned.partners.values() for x in words}
    is_asked_of = bool(label) and label <= shared and any(cue.is_name for cue in aligned.partners)
    is_single = any(lexicon.has("single_field", word) for word in label)
    return is_asked_of and is_single and statement.sentence.words[-2].pos == "PROPN"


def _has_opposite(aligned: Alignment) -> bool:
    """Tell whether the statement differs from the claim only in predicating the opposite."""
    missing, verb = aligned.missing, aligned.claim.verb
    if len(missing) != 1 or aligned.missing_values or not aligned.partners or verb is None:
        return False
    [cue] = missing
    is_predicate = cue.word is verb or (cue.word.head is verb and cue.word.dep == "acomp")
    shared = {word for words in aligned.partners.values() for word in words}
    for word in aligned.opposites(cue) if is_predicate else ():
        clause = word if verbs.is_verb(word) else word.head
        if (
            clause
            and not shared.isdisjoint({subject_of(clause), object_of(clause)})
            and not aligned.statement.denies(word)
        ):
            return True
    return False


def _says_it_goes_on(aligned: Alignment) -> bool:
    """Tell "the service is still running" against "why was the service closed"."""
    verb, statement = aligned.claim.verb, aligned.statement
    if verb is None or not verb.is_a("abolishing_verb") or verb.child("xcomp"):
        return False
    ended = object_of(verb) or subject_of(verb)
    own = [cue for cue in aligned.claim.cues if ended and ended.dominates(cue.word)]
    if not own or any(cue not in aligned.partners for cue in own):
        return False
    clauses = {verbs.clause_head(word) for cue in own for word in aligned.partners[cue]}
    return any(
        verbs.read_group(clause).tense == "present"
        and not statement.denies(clause)
        and any(word.is_a("persistence_word") for word in (clause, *clause.children))
        for clause in filter(None, clauses)
    )


def _says_it_ended(aligned: Alignment) -> bool:
    """Tell "the night bus was withdrawn" against "why does the night bus run"."""
    claim = aligned.claim
    if claim.proposition and claim.proposition.time != "present":
        return False
    own = [words for cue, words in aligned.partners.items() if cue.word is not claim.verb]
    missing = [cue for cue in aligned.missing if cue.word is not claim.verb]
    return (
        not (missing or claim.is_existential)
        and bool(own)
        and all(x and all(map(is_abolished, x)) for x in own)
    )
