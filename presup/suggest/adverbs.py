"""Finds a clause that repeats, continues or parallels an earlier one without saying so."""

from collections.abc import Iterator
from itertools import islice

from presup.discourse import veridicality
from presup.discourse.propositions import EXISTS, IS
from presup.discourse.terms import Term
from presup.english.syntax import mood, names, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import SUBJECTS, Word
from presup.pipeline import SentenceReading
from presup.suggest import places
from presup.suggest.proposal import Edit, Proposal, citing, insertion
from presup.suggest.statements import Statement

# How well each kind is supported, set by judgement and not fitted.
REPEATED, CONTINUING, AWAITED, PARALLEL, ADDED = 0.8, 0.75, 0.75, 0.7, 0.6


def missing_adverbs(part: SentenceReading) -> Iterator[Proposal]:
    """Yield at most one proposal for each main clause."""
    for verb in filter(_is_stated, part.sentence.words):
        new = Statement.of(verb)
        if new is None or new.has("linking_word") or new.said.predicate == EXISTS:
            continue
        # Only the latest use of the verb counts: it may have changed what an older one said.
        if old := next(_earlier_uses(part, new), None):
            found = (find(new, old) for find in (_still, _again, _yet, _too, _also))
            yield from islice(filter(None, found), 1)


def _is_stated(word: Word) -> bool:
    is_main = verbs.is_verb(word) and mood.is_main(word) and verbs.read_group(word).finite
    # A verb in a list is linked already, and "she thought" in mid-sentence takes no adverb.
    is_listed = word.dep == "conj" and (word.child("conj") or not word.child(*SUBJECTS))
    is_interposed = word.dep == "parataxis"
    return is_main and not (is_listed or is_interposed) and veridicality.holds(word) > 0


def _earlier_uses(part: SentenceReading, new: Statement) -> Iterator[Statement]:
    """Yield nearby clauses with the same verb and the same subject or object, latest first."""
    earlier = [word for sentence in part.earlier for word in sentence.words]
    for verb in reversed([*earlier, *part.sentence.words[: new.verb.index]]):
        if verb.lemma == new.verb.lemma and verbs.is_verb(verb) and verb not in new.words:
            old = Statement.of(verb)
            if old and (new.shares_subject(old) or new.shares_object(old)):
                yield old


def _are_adjacent(new: Statement, old: Statement) -> bool:
    return old.verb.sentence in (new.verb.sentence, new.verb.sentence.previous)


def _says_the_same(new: Statement, old: Statement) -> bool:
    """Tell whether the two differ in nothing but subject, time and polarity."""
    if not new.shares_object(old) or not new.details <= old.details:
        return False
    if verbs.read_group(new.verb).passive != verbs.read_group(old.verb).passive:
        return False
    is_bare = new.said.object is None and not new.details
    return not (
        is_bare and new.verb.is_a("vague_verb", "report_verb", "stative_verb", "linking_verb")
    )


def _both_hold(new: Statement, old: Statement) -> bool:
    if new.said.negated or old.said.negated or new.said.modal != old.said.modal:
        return False
    return veridicality.holds(old.verb) > 0 and verbs.read_group(old.verb).finite


def _again(new: Statement, old: Statement) -> Proposal | None:
    is_later = bool(new.when - old.when) or new.said.time == "future" or not _are_adjacent(new, old)
    if not (is_later and old.said.time == "past" and new.said.time in {"past", "future"}):
        return None
    if not (_both_hold(new, old) and new.shares_subject(old) and _says_the_same(new, old)):
        return None
    # What was going on is likelier to have gone on than to have started anew.
    if verbs.read_group(old.verb).progressive:
        return None
    is_state = new.said.predicate == IS or new.verb.is_a("stative_verb")
    if is_state or new.verb.is_a("unrepeatable_verb") or new.has("frequency_adverb"):
        return None
    edit = insertion("again", places.end(new.verb, before_time=True))
    return citing([edit], "This happened before: {}.", REPEATED, old.words)


def _still(new: Statement, old: Statement) -> Proposal | None:
    # Anything said in between may have ended the state.
    if (old.said.time, new.said.time) != ("past", "present") or not _are_adjacent(new, old):
        return None
    if not (_both_hold(new, old) and new.shares_subject(old) and _says_the_same(new, old)):
        return None
    edits = _in_middle("still", new.verb)
    return citing(edits, "This was so before: {}.", CONTINUING, old.words) if edits else None


def _yet(new: Statement, old: Statement) -> Proposal | None:
    group, governor = verbs.read_group(new.verb), old.verb.head
    is_pending = group.negated and group.perfect and group.tense == "present"
    if not is_pending or old.said.negated or new.when:
        return None
    if not (new.shares_subject(old) and new.shares_object(old) and new.details <= old.details):
        return None
    words = old.words
    if old.verb.dep == "xcomp" and governor and governor.is_a("expecting_word"):
        matrix = governor if verbs.is_verb(governor) else verbs.clause_head(governor)
        if matrix is None or veridicality.outcome(matrix) <= 0:
            return None
        words = matrix.subtree(lambda word: word.is_punctuation or word.dep in {"conj", "cc"})
    elif verbs.read_group(old.verb).modal not in {"will", "would", "should"}:
        return None
    edits = [insertion("yet", places.end(new.verb)), *_in_middle("still", new.verb)]
    return citing(edits, "This was expected: {}.", AWAITED, words)


def _are_parallel(new: Statement, old: Statement) -> bool:
    is_same_time = new.said.time == old.said.time and new.when <= old.when
    is_correction = new.has("correcting_word") or old.has("linking_word")
    # "Then" tells of the next step, which may replace the last.
    if is_correction or new.has("sequence_adverb"):
        return False
    return _are_adjacent(new, old) and is_same_time and _both_hold(new, old)


def _too(new: Statement, old: Statement) -> Proposal | None:
    """Find the same thing said of another subject."""
    subjects = [subject_of(each.verb) for each in (new, old)]
    if not all(
        subject and (nouns.is_specific(subject) or nouns.is_plural(subject)) for subject in subjects
    ):
        return None
    if not (_are_parallel(new, old) and _says_the_same(new, old)):
        return None
    if not _are_distinct(new.said.subject, old.said.subject):
        return None
    edits = [insertion("too", places.end(new.verb)), *_in_middle("also", new.verb)]
    return citing(edits, "The same is said of another: {}.", PARALLEL, old.words)


def _also(new: Statement, old: Statement) -> Proposal | None:
    """Find the same subject and verb with another object."""
    one, other = new.said.object, old.said.object
    if not (one and other and _are_parallel(new, old) and new.shares_subject(old)):
        return None
    if new.verb.is_a("vague_verb", "report_verb") or not _are_distinct(one, other):
        return None
    # "They hired two cooks. They hired Ann." may name one of the two.
    if other.reference == "indefinite" and one.reference in {"name", "definite"}:
        return None
    if new.said.predicate == IS and not (_gives_role(new) and _gives_role(old)):
        return None
    edits = [*_in_middle("also", new.verb), insertion("too", places.end(new.verb))]
    return citing(edits, "This adds to: {}.", ADDED, old.words)


def _gives_role(statement: Statement) -> bool:
    """Tell "she is a poet" from "it was a mess", which may only put the same thing another way."""
    role = statement.verb.child("attr")
    return bool(role and nouns.is_indefinite(role) and nouns.is_sort(role, names.PERSON))


def _are_distinct(one: Term, other: Term) -> bool:
    """Tell whether two terms cannot be the same thing under two descriptions."""
    kinds = {one.reference, other.reference}
    if kinds & {"anything", "quantified"} or one.head == other.head:
        return False
    if "pronoun" in kinds or "we" in (one.pronoun, other.pronoun):
        spoken = {one.pronoun, other.pronoun}
        return bool(spoken & {"i", "you"}) and "we" not in spoken
    return not (one.words <= other.words or other.words <= one.words)


def _in_middle(trigger: str, verb: Word) -> list[Edit]:
    before = places.middle(verb)
    return [insertion(trigger, before)] if before else []
