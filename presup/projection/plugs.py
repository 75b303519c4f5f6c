"""Finds the speaker or believer who alone is committed to what a report presupposes."""

from presup.candidate import Candidate
from presup.discourse.quotations import holder_of
from presup.discourse.veridicality import is_speaker
from presup.english.syntax import adjuncts, mood, nouns, verbs
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Word
from presup.english.wording import phrases
from presup.projection.operators import Operator

PLUGS = ("belief_verb", "fiction_verb", "report_verb", "belief_adjective", "content_noun")


def plug_over(operators: list[Operator]) -> Operator | None:
    """Return the outermost report or belief that is put forward as someone else's."""
    return next(filter(_is_plug, operators), None)


def _is_plug(operator: Operator) -> bool:
    entry, predicate = operator.entry, operator.word
    if entry is None or entry.frame != "that" or operator.kind not in {"report", "attitude"}:
        return False
    if operator.quotation or predicate.dep == "prep":
        return True
    # "Prices fell, officials said" gives a source, and does not disown the content.
    cites_source = operator.clause.dep == "quote" or predicate.is_a("endorsing_verb")
    if cites_source or entry.signature.startswith("+") or not predicate.is_a(*PLUGS):
        return False
    matrix = _matrix(predicate)
    if matrix is None or (predicate.is_a("fiction_verb") and not predicate.is_a("belief_verb")):
        return True
    subject = predicate.child("poss") if predicate.pos == "NOUN" else subject_of(matrix)
    if is_speaker(subject):
        return operator.kind == "attitude" and verbs.read_group(matrix).earlier
    # One who asks "do you think", or says "he doesn't think", has supplied the words.
    asked = mood.is_question(matrix.sentence) and subject is not None and subject.lower == "you"
    is_belief = operator.kind == "attitude"
    return not (
        (asked and (is_belief or verbs.is_inverted(matrix)))
        or (is_belief and verbs.is_negative(matrix))
    )


def _matrix(predicate: Word) -> Word | None:
    return predicate if verbs.is_verb(predicate) else verbs.clause_head(predicate)


def is_speakers_own(candidate: Candidate, plug: Operator) -> bool:
    """Tell whether the speaker, and not the one reported, chose these words."""
    if plug.quotation:
        pronouns = (nouns.pronoun(word) for word in candidate.content.words())
        return candidate.kind == "existential" and not {"i", "you", "we"} & set(pronouns)
    anchor = candidate.anchor
    in_aside = any(
        w.dep in {"relcl", "appos"} and adjuncts.is_set_off(w)
        for w in (anchor, *anchor.ancestors())
    )
    return candidate.kind == "existential" or in_aside


def holder(plug: Operator) -> str | None:
    """Return the words for whoever says or believes it."""
    matrix = _matrix(plug.word)
    if plug.quotation:
        person = holder_of(plug.quotation)
    elif plug.word.dep == "prep":
        person = next((word for word in plug.word.subtree() if word.dep == "pobj"), None)
    elif plug.word.pos == "NOUN":
        person = plug.word.child("poss")
    elif matrix and verbs.read_group(matrix).passive and not plug.word.is_a("belief_adjective"):
        agent = matrix.child("agent")
        person = agent.child("pobj") if agent else None
    else:
        person = subject_of(matrix) if matrix else None
    if person is None:
        return None
    phrase = phrases.referring(person, apart_from=plug.word).without(person.dependents("case"))
    return person.sentence.quote([token.word for token in phrase.tokens if token.word])[0]
