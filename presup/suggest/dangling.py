"""Finds an "again" or a "too" for which the text gives nothing to refer to."""

from collections.abc import Iterator

from presup.discourse.stems import stem
from presup.english.syntax import verbs
from presup.english.syntax.arguments import object_of, subject_of
from presup.english.syntax.tree import NOMINALS, Word
from presup.pipeline import SentenceReading
from presup.projection.projector import Projected
from presup.suggest import places
from presup.suggest.proposal import Edit, Proposal

# Set by judgement and not fitted. With nothing before it, a trigger is surely unsupported.
OPENING, UNSUPPORTED = 0.8, 0.55
# After so many sentences, whoever has been mentioned has often done the thing in other words.
SHORT_TEXT = 8


def dangling_triggers(part: SentenceReading) -> Iterator[Proposal]:
    """Yield the removal of each such trigger."""
    seen: set[Word] = set()
    for each in part.projected:
        result = each.presupposition
        adverb = next((w for w in part.sentence.words if w.span == result.span), None)
        if adverb is None or adverb in seen or adverb.lower not in {"again", "too"}:
            continue
        seen.add(adverb)
        verb = verbs.clause_head(adverb)
        if verb is None or not _is_unsupported(each, part, adverb, verb):
            continue
        is_restored = verb.is_a("restoring_verb") or any(w.lower == "back" for w in verb.subtree())
        if adverb.lower == "again" and is_restored:
            continue
        is_opening = part.sentence.position == 0 and _is_first_clause(verb)
        if is_opening or not _has_loose_antecedent(part, adverb, verb):
            reason = f'"{adverb.lower}" assumes what nothing earlier says: {result.text}'
            edit = Edit(adverb.lower, places.removal(adverb), "")
            yield Proposal((edit,), reason, OPENING if is_opening else UNSUPPORTED)


def _is_unsupported(found: Projected, part: SentenceReading, adverb: Word, verb: Word) -> bool:
    others = (each for each in part.projected if each.presupposition.span == adverb.span)
    if any(each.presupposition.status != "projected" for each in others):
        return False
    subject = subject_of(verb)
    # In "asking it again helps", the first time is often told in other words.
    if subject is None or not verbs.read_group(verb).finite:
        return False
    # "And again when it rained" and "resolved never again to go" are not about the nearest verb.
    if adverb.next and adverb.next.dep in {"mark", "aux", "advmod"} and adverb.index > verb.index:
        return False
    # "We will call again" rests on the occasion of speaking, which needs no mention.
    is_personal = subject.is_a("participant_pronoun")
    is_report = verbs.read_group(verb).earlier
    return (is_report or not is_personal) and "imperative" not in found.presupposition.embeddings


def _is_first_clause(verb: Word) -> bool:
    before = filter(verbs.is_verb, verb.sentence.words[: verb.index])
    return all(word.dominates(verb) and verb.dep != "conj" for word in before)


def _has_loose_antecedent(part: SentenceReading, adverb: Word, verb: Word) -> bool:
    """Tell whether earlier words come near enough for a reader to make the link."""
    cues = [verb]
    position, lexicon = part.sentence.position, verb.lexicon
    if adverb.lower == "too" or position >= SHORT_TEXT:
        # Any other quality, or anything else about the same people or things, is enough for "too".
        cues += [word for word in (subject_of(verb), object_of(verb)) if word]
    if position >= SHORT_TEXT:
        cues += [word for word in verb.subtree() if word.pos in NOMINALS]
    if any(word.pos == "PRON" for word in cues):
        return True
    for key in (stem(word.text, lexicon) for word in cues):
        if part.store.has_mentioned(key, position):
            return True
        own = verb.subtree()
        earlier = (word for word in part.sentence.words[: verb.index] if word not in own)
        if any(stem(word.text, lexicon) == key for word in earlier):
            return True
    return False
