"""A clause, reduced to what is needed to compare it with another."""

from dataclasses import dataclass, replace
from typing import Literal

from presup.discourse.terms import ANYTHING, NEGATION, Term, read_term, stem, stems
from presup.english.wording.clause import Clause, Phrase, Token

Time = Literal["prior", "past", "present", "future", "ever"]
EXISTS, HAS, IS = "exist", "have", "be"
OBJECTS = ("dobj", "attr", "acomp", "oprd")


@dataclass(frozen=True)
class Proposition:
    """Who does what to what, in the active voice. `rest` holds the stems of all other dependents.

    "There is a dog" has the predicate `EXISTS`, and the dog as its object. The time "ever" is that
    of "never".
    """

    subject: Term
    predicate: str
    object: Term | None = None
    rest: frozenset[str] = frozenset()
    negated: bool = False
    time: Time = "present"
    modal: str | None = None

    def denied(self) -> "Proposition":
        """Return the proposition with the other polarity."""
        return replace(self, negated=not self.negated)

    @property
    def topic(self) -> str:
        """The stem that any clause bearing on this one must have, or have a link to."""
        is_light = self.predicate in {EXISTS, HAS, IS}
        if is_light and self.object and self.object.head and self.object.reference != "pronoun":
            return self.object.head
        return (
            min(self.rest, key=lambda word: (-len(word), word))
            if is_light and self.rest
            else self.predicate
        )


def existence(thing: Term) -> Proposition:
    """Return the proposition that there is such a thing."""
    return Proposition(ANYTHING, EXISTS, replace(thing, reference="indefinite", negative=False))


def read_proposition(clause: Clause) -> Proposition:
    """Reduce a clause that has a subject."""
    lexicon, group = clause.lexicon, clause.group
    subject_tokens = list(clause.subject.tokens) if clause.subject else []
    dependents = [*clause.opening, *clause.middle, *clause.rest]
    adverbs = {phrase.tokens[-1].text.lower() for phrase in dependents if _is_adverb(phrase)}
    is_never = any(lexicon.has("negative_adverb", word) for word in adverbs)
    dependents = [p for p in dependents if not (_is_adverb(p) and _is_operator(p, clause))]
    theme, dependents = _object(clause, dependents)
    tokens = [token for phrase in dependents for token in phrase.tokens]
    for partner in clause.partners:
        tokens += [Token(partner.link or ","), Token(partner.group.lemma)]
        tokens += [token for phrase in partner.phrases() for token in phrase.tokens]
    subject = ANYTHING
    if clause.subject and subject_tokens:
        subject = read_term(subject_tokens, clause.subject.head, lexicon)
    negatives = [group.negated, is_never, "longer" in adverbs, subject.negative]
    proposition = Proposition(
        subject,
        stem(group.lemma, lexicon),
        theme,
        stems(tokens, lexicon),
        negated=(sum(negatives) + bool(theme and theme.negative)) % 2 == 1,
        time="ever" if is_never else _time(clause, adverbs),
        modal=_modal(clause, adverbs),
    )
    return _in_normal_form(proposition, clause, dependents)


def _is_adverb(phrase: Phrase) -> bool:
    return phrase.role in {"advmod", "neg"} or (len(phrase.tokens) == 1 and phrase.role == "prep")


def _is_operator(adverb: Phrase, clause: Clause) -> bool:
    word = adverb.tokens[-1].text.lower()
    classes = ("negative_adverb", "modal_adverb", "earlier_adverb", "vacuous_adverb")
    no_longer = word == "longer" and adverb.tokens[0].text.lower() == "no"
    return no_longer or any(clause.lexicon.has(name, word) for name in classes)


def _object(clause: Clause, dependents: list[Phrase]) -> tuple[Term | None, list[Phrase]]:
    """Take out the verb's object or predicate. In a template, that is all after the verb."""
    after = [phrase for phrase in dependents if phrase in clause.rest]
    if clause.head is None and after:
        first = after[0].tokens[0].text.lower()
        if clause.lexicon.has("place_preposition", first):
            return None, dependents
        tokens = [token for phrase in after for token in phrase.tokens]
        is_named = len(after) > 1 and after[0].tokens[-1].text == clause.lexicon.wording("naming")
        heads = (
            [p.head for p in after if p.head]
            if clause.group.lemma != IS or _is_existential(clause)
            else []
        )
        head = heads[-1] if heads else next((p.head for p in after[:1]), None)
        if head is None or (is_named and head.pos != "PROPN"):
            tokens, after = list(after[0].tokens), after[:1]
        return read_term(tokens, head, clause.lexicon), [p for p in dependents if p not in after]
    moved = (phrase for phrase in after if _fills_gap(phrase, clause))
    phrase = next((p for p in after if p.role in OBJECTS), None) or next(moved, None)
    if phrase is None:
        return None, dependents
    term = read_term(list(phrase.tokens), phrase.head, clause.lexicon)
    return term, [other for other in dependents if other is not phrase]


def _fills_gap(phrase: Phrase, clause: Clause) -> bool:
    """Tell the "something" of a question, or the noun that a relative clause is about."""
    first = phrase.tokens[0]
    if phrase.head is None:
        return clause.lexicon.has("placeholder", first.text)
    is_antecedent = clause.head is not None and phrase.head is clause.head.head
    return is_antecedent and not clause.lexicon.has("place_preposition", first.text)


def _is_existential(clause: Clause) -> bool:
    subject = clause.subject
    return bool(subject and [token.text.lower() for token in subject.tokens] == ["there"])


def _time(clause: Clause, adverbs: set[str]) -> Time:
    if clause.prior or any(clause.lexicon.has("earlier_adverb", word) for word in adverbs):
        return "prior"
    if clause.group.modal and clause.lexicon.has("future_modal", clause.group.modal):
        return "future"
    return "past" if clause.group.earlier else "present"


def _modal(clause: Clause, adverbs: set[str]) -> str | None:
    modal = clause.group.modal
    if any(clause.lexicon.has("modal_adverb", word) for word in adverbs):
        return clause.lexicon.wording("possibility")
    return None if modal is None or clause.lexicon.has("future_modal", modal) else modal


def _in_normal_form(said: Proposition, clause: Clause, dependents: list[Phrase]) -> Proposition:
    """Give one form to what can be said in several: existence, the passive and "have got"."""
    if _is_existential(clause) and said.object:
        thing = replace(said.object, words=said.object.words | said.rest)
        return replace(existence(thing), negated=said.negated, time=said.time, modal=said.modal)
    if said.predicate == EXISTS and not said.rest:
        return replace(
            existence(said.subject), negated=said.negated, time=said.time, modal=said.modal
        )
    if (
        said.predicate == "get"
        and clause.group.perfect
        and clause.head
        and clause.head.lower == "got"
    ):
        return replace(said, predicate=HAS, time="present")
    if not clause.group.passive or said.object:
        return said
    by_phrase = next((phrase for phrase in dependents if phrase.role == "agent"), None)
    doer = by_phrase.head.child("pobj") if by_phrase and by_phrase.head else None
    if by_phrase is None or doer is None or not by_phrase.tokens[1:]:
        return replace(said, subject=ANYTHING, object=said.subject)
    agent = read_term(list(by_phrase.tokens[1:]), doer, clause.lexicon)
    rest = said.rest - stems(by_phrase.tokens, clause.lexicon) | said.rest & {NEGATION}
    return replace(said, subject=agent, object=said.subject, rest=rest)
