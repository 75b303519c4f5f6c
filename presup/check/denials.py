"""Whether a statement denies a claim's content, or something more general, in other words.

"We offer no app" and "the app is unavailable" both deny "app". A denial rules a claim out if the
question has every word that narrows the denial.
"""

from dataclasses import dataclass
from functools import cached_property

from presup.check.alignment import Alignment
from presup.check.claims import Claim
from presup.discourse import values
from presup.discourse.links import synonyms
from presup.discourse.propositions import Proposition, Role
from presup.discourse.stems import Stems, content
from presup.discourse.terms import Term
from presup.lexicon.words import Lexicon

EMPTY = ("having_verb", "providing_word", "lacking_word", "placeholder", "vacuous_adverb")


def denies(aligned: Alignment) -> bool:
    """Tell whether the statement denies what the claim's words say, its own polarity aside."""
    claim, statement = aligned.claim, aligned.statement
    if not statement.labels:
        return any(_Denial(each, claim).rules_out(aligned) for each in statement.denials)
    labels = [
        _without(content(each, claim.lexicon), EMPTY, claim.lexicon) for each in statement.labels
    ]
    is_about_it = all(each and _is_among(each, claim.setting, claim.lexicon) for each in labels)
    has_names = not any(cue.is_name for cue in aligned.missing) or not statement.heading
    return statement.sign < 0 and is_about_it and has_names and bool(aligned.partners)


@dataclass(frozen=True)
class _Denial:
    said: Proposition
    claim: Claim

    def rules_out(self, aligned: Alignment) -> bool:
        claim, lexicon = self.claim, self.claim.lexicon
        denied = self._narrowing(
            frozenset({self.said.predicate}).union(*map(self._stems, self.terms))
        )
        own = {word for word in denied if _is_among(frozenset({word}), claim.stems, lexicon)}
        amounts = filter(None, (term.value for term in self.terms))
        if not all(any(values.implies(x, amount) for x in claim.values) for amount in amounts):
            return False
        if not own or not _is_among(denied, claim.setting, lexicon):
            return False
        is_of_event = self.said.predicate in denied
        if claim.is_existential:
            heads = {cue.stem for cue in claim.cues if cue.word.head not in claim.words}
            is_that_thing = not heads.isdisjoint(own) and _is_among(
                self.thing, claim.stems, lexicon
            )
            return is_that_thing and not is_of_event
        if is_of_event and self.said.predicate not in own:
            return False
        # That Ann has no dog says nothing against her wanting one.
        if verb := next((cue for cue in claim.cues if cue.word is claim.verb), None):
            return claim.proposition is None or verb in aligned.partners
        subject = claim.proposition.subject.words if claim.proposition else frozenset()
        return not aligned.missing or _is_among(claim.stems - subject, denied, lexicon)

    @cached_property
    def is_finding(self) -> bool:
        """Whether it tells what somebody did not find, as "the scan shows no tumour" does."""
        heads = (self.said.predicate, self.said.object.head if self.said.object else "")
        return any(self.claim.lexicon.has("finding_word", word) for word in heads)

    @cached_property
    def terms(self) -> list[Term]:
        """The object, the roles and the subject, where they narrow what is denied."""
        said = self.said
        subject = None if self._is_of_all() or (self.is_finding and said.object) else said.subject
        roles = (role.term for role in said.roles if self._narrows(role))
        return list(filter(None, (said.object, *roles, subject)))

    @property
    def thing(self) -> Stems:
        """The stems of what is said not to be there."""
        return next(filter(None, (self._narrowing(term.words) for term in self.terms)), frozenset())

    def _narrows(self, role: Role) -> bool:
        """Tell "on this plan" from "on any plan" and "such as colds"."""
        noun, is_example = role.term.mention, self.claim.lexicon.has("example_marker", role.marker)
        return not is_example and not (noun and noun.has_child("any"))

    def _is_of_all(self) -> bool:
        """Tell whether the subject is whoever the passages speak for, or anyone at all."""
        said, claim = self.said, self.claim
        if said.subject.pronoun in {"i", "we", "you"}:
            return said.subject.pronoun == "we" or (
                said.subject.pronoun == "you" and bool(said.modal)
            )
        offers = said.subject.reference == "name" and claim.lexicon.has(
            "offering_verb", said.predicate
        )
        return offers and not any(word.pos == "PROPN" for word in claim.words[0].sentence.words)

    def _stems(self, term: Term) -> Stems:
        """Whoever says "Basic" need not say "the Basic plan"."""
        modifiers = term.mention.dependents("compound", "amod") if term.mention else []
        is_named = term.reference == "definite" and any(x.text.istitle() for x in modifiers)
        return (
            term.known - {term.head}
            if is_named and term.head not in self.claim.setting
            else term.known
        )

    def _narrowing(self, words: Stems) -> Stems:
        return _without(
            words, (*EMPTY, "finding_word") if self.is_finding else EMPTY, self.claim.lexicon
        )


def _without(words: Stems, classes: tuple[str, ...], lexicon: Lexicon) -> Stems:
    return frozenset(word for word in words if not any(lexicon.has(x, word) for x in classes))


def _is_among(wanted: Stems, said: Stems, lexicon: Lexicon) -> bool:
    return all(not said.isdisjoint(synonyms(word, lexicon)) for word in wanted)
