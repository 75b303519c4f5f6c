"""Cancellation that the trigger's own sentence shows."""

from presup.candidate import Candidate
from presup.discourse.identity import may_corefer
from presup.discourse.veridicality import is_speaker
from presup.english.syntax import lookup, mood, verbs
from presup.english.syntax.arguments import object_of, subject_of
from presup.english.syntax.tree import Sentence, Word
from presup.projection.operators import Operator


def canceller(candidate: Candidate, operators: list[Operator]) -> Word | None:
    """Return the word that shows that what is presupposed is not, or may not be, so."""
    return _suspender(candidate) or _preventer(candidate) or _open_discovery(candidate, operators)


def _suspender(candidate: Candidate) -> Word | None:
    """Find the "if" of "the thief, if any" or "when did he leave, if at all"."""
    anchor = candidate.anchor
    last = max(
        word.index
        for word in (anchor, *candidate.content.words())
        if word.sentence is anchor.sentence
    )
    for word in anchor.sentence.words[: last + 3]:
        phrase = lookup.phrase_around(word, "suspending_phrase") if word.lower == "if" else []
        adjacent = word.index > last or candidate.family == "question"
        if phrase and adjacent and phrase[-1].next and phrase[-1].next.is_punctuation:
            return word
    return None


def _preventer(candidate: Candidate) -> Word | None:
    """Find the "died" of "died before finishing", or the "defused" of "before it exploded"."""
    event = candidate.anchor
    marker = event.head if event.dep == "pcomp" else event.child("mark")
    if candidate.kind == "existential" or marker is None or marker.lower != "before":
        return None
    # "Before anyone saw her" is said of what never happened.
    for word in event.subtree(verbs.is_verb):
        if word.lower in word.lexicon.tables["unlicensed"]:
            return word
    main = verbs.clause_head(event)
    if main is None:
        return None
    if event.is_a("completing_verb") and may_corefer(subject_of(event), subject_of(main)):
        return main if main.is_a("preventing_verb", "ending_verb") else None
    ended = (
        subject_of(main) if main.is_a("ending_verb") and not main.child("dobj") else object_of(main)
    )
    stopped = main.is_a("preventing_verb") and not verbs.is_negative(main)
    involved = (subject_of(event), object_of(event))
    return main if stopped and any(may_corefer(word, ended) for word in involved) else None


def _open_discovery(candidate: Candidate, operators: list[Operator]) -> Word | None:
    """In "if I discover that he lied", the speaker cannot already know it (Karttunen 1971)."""
    verb = candidate.anchor
    if candidate.family not in {"factive", "change_of_state"} or not verb.is_a("discovery_verb"):
        return None
    group = verbs.read_group(verb)
    supposed = any(
        (operator.kind == "conditional" and operator.word is operator.clause)
        or (operator.kind == "modal" and group.modal in {"may", "might"})
        for operator in operators
    )
    subject = subject_of(verb)
    # "If you found out that..., would you" only puts a case to the hearer.
    main = verbs.clause_head(verb)
    is_unreal = bool(main and verbs.read_group(main).modal == "would")
    is_open = is_speaker(subject) or (is_unreal and subject is not None and subject.lower == "you")
    return verb if supposed and not group.perfect and is_open else None


def elliptical_denial(candidate: Candidate, following: Sentence | None) -> Word | None:
    """Find the "didn't" of "he doesn't know that she cheated, because she didn't"."""
    content, anchor = candidate.content, candidate.anchor
    subject = content.subject.head if content.subject else None
    if content.head is None or subject is None or content.group.negated:
        return None
    later = [*anchor.sentence.words[content.head.index :], *(following.words if following else ())]
    own = {anchor, *content.words()}
    verb = next((word for word in later if verbs.is_verb(word) and word not in own), None)
    if verb is None or verb.lemma not in {"do", "be", "have"} or not verbs.is_negative(verb):
        return None
    if any(w.index > verb.index and not w.is_punctuation and w.dep != "neg" for w in verb.children):
        return None
    # With one subject for both clauses, "he didn't" would more likely repeat the trigger.
    distinct = subject_of(anchor) is not subject or verb.has_child("never")
    denies = distinct and may_corefer(subject_of(verb), subject)
    return verb if denies and not mood.is_question(verb.sentence) else None
