"""Reads a clause, or a noun that names an event, as a proposition."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from presup.discourse import polarity
from presup.discourse.links import is_phrasal_verb, links, listed
from presup.discourse.propositions import (
    EXISTS,
    HAS,
    IS,
    UNANALYSED,
    Proposition,
    Role,
    Time,
    existence,
)
from presup.discourse.roles import read_roles
from presup.discourse.stems import stem
from presup.discourse.terms import ANYTHING, Term, content_of, party_term, read_term, term_of
from presup.english.syntax import morphology, nouns
from presup.english.syntax.tree import Word, remembered
from presup.english.wording import edits, phrases, reader
from presup.english.wording.clause import Abstention, Clause, Phrase, Token
from presup.lexicon.words import Lexicon

OBJECTS = ("dobj", "attr", "acomp", "oprd")
# Past this many, the later members of a list are not read each by itself.
MAX_CONJUNCTS = 20


def read_proposition(clause: Clause) -> Proposition:
    """Reduce a clause that has a subject."""
    lexicon = clause.lexicon
    dependents = [*clause.opening, *clause.middle, *clause.rest]
    adverbs = {phrase.tokens[-1].text.lower() for phrase in dependents if _is_adverb(phrase)}
    predicate, particle = _predicate(clause)

    def kept(part: Sequence[Phrase]) -> list[Phrase]:
        return [p for p in part if p is not particle and not _is_operator(p, lexicon)]

    theme, roles = _object_and_roles(clause, kept(clause.rest))
    roles += [role for role, _ in read_roles(kept([*clause.opening, *clause.middle]), lexicon)]
    for partner in clause.partners:
        tokens = [Token(partner.link or ","), Token(partner.group.lemma)]
        tokens += [token for phrase in partner.phrases() for token in phrase.tokens]
        roles.append(Role(UNANALYSED, Term("", content_of(tokens, lexicon), "indefinite")))
    is_never = any(lexicon.has("negative_adverb", word) for word in adverbs)
    said = Proposition(
        _subject(clause),
        predicate,
        theme,
        tuple(roles),
        negated=polarity.denies(clause),
        time="ever" if is_never else _time(clause, adverbs),
        modal=_modal(clause, adverbs),
    )
    return _in_normal_form(said, clause)


def _subject(clause: Clause) -> Term:
    subject, lexicon = clause.subject, clause.lexicon
    if subject is None or not subject.tokens:
        return ANYTHING
    if clause.head and subject.tokens == (Token(lexicon.wording("hearer")),):
        hearer = party_term(clause.head.sentence.turn.addressee, lexicon)
        return replace(hearer, pronoun=subject.tokens[0].text)
    return read_term(subject.tokens, subject.head, lexicon)


def _predicate(clause: Clause) -> tuple[str, Phrase | None]:
    """Return the verb's stem, with any particle that makes another verb of it."""
    lexicon = clause.lexicon
    lemma = clause.group.lemma
    # The stem of "found" is "find", but to found is another verb.
    verb = lemma if lemma in morphology.lemmas(lemma, "VERB") else stem(lemma, lexicon)
    for phrase in clause.rest[:2]:
        is_particle = phrase.role in {"prt", "advmod"} and len(phrase.tokens) == 1
        joined = f"{verb} {phrase.tokens[0].text.lower()}"
        if is_particle and verb != IS and is_phrasal_verb(joined, lexicon):
            return joined, phrase
    return HAS if HAS in listed("same_as", verb, lexicon) else verb, None


def _is_adverb(phrase: Phrase) -> bool:
    return phrase.role in {"advmod", "neg"} or (len(phrase.tokens) == 1 and phrase.role == "prep")


def _is_operator(phrase: Phrase, lexicon: Lexicon) -> bool:
    if not _is_adverb(phrase):
        return False
    word = phrase.tokens[-1].text.lower()
    classes = ("negative_adverb", "modal_adverb", "earlier_adverb", "vacuous_adverb")
    return polarity.is_no_longer(phrase) or any(lexicon.has(name, word) for name in classes)


def _object_and_roles(clause: Clause, after: list[Phrase]) -> tuple[Term | None, list[Role]]:
    found = read_roles(after if clause.head else _joined(after, clause), clause.lexicon)
    bare = [(role, phrase) for role, phrase in found if not role.marker]
    objects = [role for role, phrase in bare if phrase.role in OBJECTS or clause.head is None]
    objects += [role for role, phrase in bare if role.term.value or _fills_gap(phrase, clause)]
    theme = next(iter(objects), None)
    return theme and theme.term, [role for role, _ in found if role is not theme]


def _joined(after: list[Phrase], clause: Clause) -> list[Phrase]:
    """Make one phrase of a template's words and slots: "exactly one {thing}"."""
    if not after:
        return []
    heads = [phrase.head for phrase in after if phrase.head]
    if clause.group.lemma == IS and not _is_existential(clause) and after[0].head is None:
        is_place = clause.lexicon.has("place_preposition", after[0].tokens[0].text)
        if not is_place:
            return after
    tokens = tuple(token for phrase in after for token in phrase.tokens)
    is_named = after[0].tokens[-1].text == clause.lexicon.wording("naming")
    return [Phrase(tokens, heads[-1 if is_named else 0] if heads else None)]


def _fills_gap(phrase: Phrase, clause: Clause) -> bool:
    """Tell the "something" of a question, or the noun that a relative clause is about."""
    if phrase.head is None:
        return clause.lexicon.has("placeholder", phrase.tokens[0].text)
    return clause.head is not None and phrase.head is clause.head.head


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


def _in_normal_form(said: Proposition, clause: Clause) -> Proposition:
    """Give one form to what can be said in several: existence, the passive and "have got"."""
    thing = said.subject if said.predicate == EXISTS else None
    if thing := said.object if _is_existential(clause) else thing:
        there = existence(thing, said.roles)
        return replace(there, negated=said.negated, time=said.time, modal=said.modal)
    verb = clause.head
    if said.predicate == "get" and clause.group.perfect and verb and verb.lower == "got":
        return replace(said, predicate=HAS, time="present")
    if not clause.group.passive:
        return said
    agent = next((x for x in said.roles if x.marker == "by" and x.term.reference != "value"), None)
    roles = [role for role in said.roles if role is not agent]
    doer = agent.term if agent else ANYTHING
    if said.object and said.object.reference != "value":
        # Whoever is given a book receives it.
        return replace(said, subject=doer, roles=(Role("to", said.subject), *roles))
    amount = [Role("", said.object)] if said.object else []
    return replace(said, subject=doer, object=said.subject, roles=(*amount, *roles))


@remembered
def propositions_of(verb: Word) -> list[Proposition]:
    """Return what the verb's clause says: as a whole, and then of each member of a list in it."""
    try:
        clause = edits.finite(reader.read_clause(verb, alone=True))
    except Abstention:
        return []
    if clause.subject is None:
        return []
    whole = read_proposition(clause)
    found = [whole, *map(read_proposition, _distributed(clause, "or" if whole.negated else "and"))]
    governor = verb.first_conjunct().head
    if governor and verb.first_conjunct().dep == "xcomp" and governor.lower == "used":
        return [replace(each, time="prior") for each in found]
    if governor and verb.dep == "xcomp" and governor.is_a("cessation_verb", "cessation_to_verb"):
        return [replace(each, time="present") for each in found]
    # The "no" of "no dogs or cats" is on the first alone.
    return [replace(each, negated=True) for each in found] if whole.negated else found


def _distributed(clause: Clause, conjunction: str) -> Iterator[Clause]:
    for phrase in clause.phrases():
        is_marked = phrase.head is not None and phrase.head.lower != "between"
        first = phrase.head and ((is_marked and phrase.head.child("pobj")) or phrase.head)
        if first is None or phrase.role == "advcl" or first.pos in {"VERB", "AUX", "ADP"}:
            continue
        members = [first, *first.conjuncts()][:MAX_CONJUNCTS]
        if len(members) > 1 and any(each.has_child(conjunction, "nor", "but") for each in members):
            for member in members:
                yield _with_member(clause, phrase, first, member)


def _with_member(clause: Clause, phrase: Phrase, first: Word, member: Word) -> Clause:
    alone = phrases.copy(member, lambda w: w.head is member and w.dep in {"conj", "cc", "preconj"})
    changed = phrase.substituted(first.subtree(), alone.tokens)
    if phrase.head is first:
        # The head says which role the phrase has, and the member's own relation does not.
        changed = replace(changed, head=member, relation=phrase.role)
    return clause.mapped(lambda each: changed if each is phrase else each)


def thing_of(noun: Word) -> Proposition:
    """Return the proposition that there is something of the noun's description."""
    phrase = phrases.copy(noun, lambda word: word.head is noun and word.dep in {"conj", "cc"})
    roles = [role for role, _ in read_roles([replace(phrase, relation="attr")], noun.lexicon)]
    return existence(roles[0].term, tuple(roles[1:])) if roles else existence(term_of(noun))


@remembered
def events_of(noun: Word) -> list[Proposition]:
    """Read "her decision to sell" as "she decided to sell", once for each verb that it may be."""
    lexicon = noun.lexicon
    predicates = (
        links("event_verbs", stem(noun.text, lexicon), lexicon) if noun.pos == "NOUN" else ()
    )
    if not predicates:
        return []
    after = [w for w in noun.dependents("prep", "agent", "acl", "relcl") if w.index > noun.index]
    copies = [
        replace(phrases.copy(w), relation="prep" if w.pos == "ADP" else "xcomp") for w in after
    ]
    roles = [role for role, _ in read_roles([each for each in copies if each.tokens], lexicon)]
    owner, of = noun.child("poss"), nouns.partitive(noun)
    by = next((role for role in roles if role.marker == "by"), None)
    theme = next((role for role in roles if of and role.marker == "about"), None)
    doer, undergoer = (owner and term_of(owner)) or None, theme and theme.term
    if by or (noun.is_a("undergone_event") and not undergoer):
        doer, undergoer = by and by.term, undergoer or doer
    others = tuple(role for role in roles if role is not by and role is not theme)
    found = [Proposition(doer or ANYTHING, x, undergoer, others, time="past") for x in predicates]
    if undergoer and not doer:
        # "The arrival of the ferry" names who did it.
        found += [Proposition(undergoer, x, None, others, time="past") for x in predicates]
    return found
