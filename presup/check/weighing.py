"""Weighs one claim against the evidence, by the rules."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from presup.check import conflicts
from presup.check.alignment import Alignment
from presup.check.claims import Claim, Cue
from presup.check.denials import denies
from presup.check.statements import Statement, disowner, statement_of
from presup.discourse.compare import Construal
from presup.discourse.propositions import EXISTS, HAS, Proposition
from presup.discourse.store import Store
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import Word
from presup.lexicon.words import Lexicon

Features = dict[str, float]
# How many of the sentences nearest in wording are lined up with a claim.
CANDIDATES = 8
# With so few words, a claim that lacks one in the evidence is another claim.
SHORT_CLAIM = 5
CONSTRUAL = Construal(any_time=True)


@dataclass(eq=False)
class Weighing:
    """The statements that settle a claim either way, and those that come nearest to it."""

    claim: Claim
    nearest: list[Alignment]
    supporting: list[Statement] = field(default_factory=list)
    contradicting: list[Statement] = field(default_factory=list)

    @cached_property
    def unheard(self) -> list[str]:
        """The claim's names that none of the nearest statements has."""
        heard = {cue for each in self.nearest for cue in each.partners}
        return [cue.stem for cue in self.claim.cues if cue.is_name and cue not in heard]

    @property
    def is_about_another(self) -> bool:
        """Whether the evidence is of another subject, or of another case of what can recur."""
        verb = self.claim.verb
        subject = subject_of(verb) if verb else None
        names = [cue for cue in self.nearest[0].missing if cue.is_name]
        if verb is None or not names:
            return bool(names) and self.nearest[0].has_rival_name
        is_unique = verb.is_a("once_only_verb", "locating_verb")
        if subject and any(subject.dominates(cue.word) for cue in names):
            return not verb.is_a("once_only_verb") and not _is_definite(verb.child("attr", "dobj"))
        return (
            not is_unique
            and all(
                cue.word.dep in {"dobj", "pobj"}
                and cue.word.head
                and verb in (cue.word.head, cue.word.head.head)
                for cue in names
            )
            and not _is_definite(verb.child("dobj"))
        )

    @property
    def is_doubtful(self) -> bool:
        """Whether the nearest statement is no support, however many words it shares."""
        if not self.nearest:
            return True
        best, claim = self.nearest[0], self.claim
        lacking = self._lacking()
        is_short = claim.size <= SHORT_CLAIM
        return bool(
            best.is_denied != claim.negated
            or best.is_disowned
            or best.is_reversed
            or best.is_opposed
            or self.unheard
            or (_is_universal(claim.words) and not _is_universal(best.statement.sentence.words))
            or (claim.optional and self.is_suspect)
            or any(self._is_denied_elsewhere(cue) for cue in best.missing)
            or best.missing_values
            or (best.has_rival_name and is_short)
            or (is_short and (lacking or best.coverage < 1 / 2))
        )

    @property
    def is_suspect(self) -> bool:
        """Whether evidence on what is asked for denies or limits it, though it proves nothing."""
        if not self.nearest or self.claim.proposition:
            return False
        best = self.nearest[0]
        words = best.statement.sentence.words
        is_limiting = any(word.is_a("exhaustive_word") for word in words) and any(
            cue.word is not self.claim.verb for cue in best.missing
        )
        is_denying = any(best.statement.denies(x) for each in best.partners.values() for x in each)
        return best.coverage >= 1 / 2 and (is_limiting or is_denying or best.is_opposed)

    def _is_denied_elsewhere(self, cue: Cue) -> bool:
        found = [(x.statement, word) for x in self.nearest for word in x.partners.get(cue, ())]
        return bool(found) and all(statement.denies(word) for statement, word in found)

    def _lacking(self) -> int:
        """Count the cues that neither the best statement nor the rest of its passage has."""
        best = self.nearest[0]
        around = [each for each in self.nearest if each.statement.source == best.statement.source]
        return sum(not any(cue in each.partners for each in around) for cue in self.claim.cues)

    def features(self) -> Features:
        """Describe how near the evidence comes. A change here needs new weights."""
        if not self.nearest:
            return {"base": 1.0, "lacking": 2.0, "doubtful": 1.0}
        best, claim = self.nearest[0], self.claim
        return {
            "base": 1.0,
            "refuted": float(bool(self.contradicting)),
            "proved": float(bool(self.supporting)),
            "coverage": best.coverage,
            "cohesion": best.cohesion,
            "shared": math.log1p(len(best.partners)),
            "lacking": math.log1p(self._lacking()),
            "elsewhere": math.log1p(len(best.missing) - self._lacking()),
            "name unheard": float(bool(self.unheard)),
            "name elsewhere": float(any(cue.is_name for cue in best.missing) and not self.unheard),
            "verb missing": float(any(cue.word is claim.verb for cue in best.missing)),
            "value missing": float(bool(best.missing_values)),
            "opposed": float(best.is_opposed),
            "rival name": float(best.has_rival_name),
            "other polarity": float(best.is_denied != claim.negated),
            "doubtful": float(self.is_doubtful),
            "size": math.log(claim.size),
            "existential": float(claim.is_existential),
        }


def _is_universal(words: Sequence[Word]) -> bool:
    return any(word.is_a("universal_word") for word in words)


def _is_definite(noun: Word | None) -> bool:
    return noun is not None and noun.has_child("the")


def weigh(claim: Claim, stores: Sequence[Store]) -> Weighing:
    """Compare clauses first, and where that finds nothing, line up words."""
    found = Weighing(claim, _nearest(claim, stores))
    for each in (claim, *claim.consequences()):
        for relation, statement in _compared(each, stores):
            # Whether a thing is not there, or only not there for some, is for `conflicts` to say.
            if relation == "conflicts" and not (
                each.is_existential
                and not statement.sentence.root.child("expl")
                and _is_only_existence(each)
            ):
                found.contradicting.append(statement)
            elif relation == "follows" and each is claim:
                found.supporting.append(statement)
        if each is not claim:
            found.contradicting += [
                x.statement for x in _nearest(each, stores) if conflicts.conflicts(x)
            ]
    if claim.negated:
        found.supporting += [x.statement for x in found.nearest if denies(x) and not x.is_disowned]
    is_echoed = any(x.coverage == 1 and x.is_denied == claim.negated for x in found.nearest)
    for aligned in found.nearest:
        # A looser sign of conflict gives way to a statement that says all of the claim.
        is_firm = denies(aligned) and not claim.negated and not claim.is_existential
        if (is_firm or not (found.supporting or is_echoed)) and conflicts.conflicts(aligned):
            found.contradicting.append(aligned.statement)
    found.contradicting = list(dict.fromkeys(found.contradicting))
    found.supporting = [x for x in dict.fromkeys(found.supporting) if x not in found.contradicting]
    return found


def _is_only_existence(claim: Claim) -> bool:
    return claim.proposition is not None and claim.proposition.predicate == EXISTS


def _nearest(claim: Claim, stores: Sequence[Store]) -> list[Alignment]:
    statements = (
        statement_of(x, store) for store in stores for x in store.nearest(claim.stems, CANDIDATES)
    )
    aligned = [Alignment(claim, each) for each in statements if each]
    useful = (each for each in aligned if each.partners)
    return sorted(useful, key=lambda x: (-x.coverage, x.is_denied != claim.negated, -x.cohesion))


def _compared(claim: Claim, stores: Sequence[Store]) -> Iterator[tuple[str, Statement]]:
    for store in stores if claim.proposition else ():
        assert claim.proposition
        for wanted, construal in _readings(claim.proposition, store.lexicon):
            for relation, commitment, utterance in store.evidence(wanted, construal=construal):
                statement = statement_of(utterance, store)
                if statement is None or statement.answer or commitment.mode != "asserted":
                    continue
                is_exhaustive = any(
                    word.is_a("exhaustive_word") for word in commitment.source.subtree()
                )
                is_single = is_exhaustive or store.lexicon.has("once_only_verb", wanted.predicate)
                if (is_single or not construal.same_occasion) and not disowner(commitment.source):
                    yield relation, statement


def _readings(claim: Proposition, lexicon: Lexicon) -> Iterator[tuple[Proposition, Construal]]:
    yield claim, CONSTRUAL
    # What was invented once has one inventor, and "only" leaves room for no other.
    yield claim, replace(CONSTRUAL, same_occasion=True)
    if claim.object and claim.predicate != HAS and lexicon.has("having_verb", claim.predicate):
        yield replace(claim, predicate=HAS), CONSTRUAL
