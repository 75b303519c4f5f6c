"""The one realiser: builds the verb group from features, and copies the rest."""

from dataclasses import replace

from presup.english.syntax import morphology, nouns
from presup.english.syntax.nouns import Agreement
from presup.english.syntax.verbs import VerbGroup, auxiliaries, negators
from presup.english.wording import phrases, surface, wellformed
from presup.english.wording.clause import Abstention, Clause, Phrase, Token

COMMA = Token(",")
# Past this many words after the verb, a closing "before" is too far from it to be read right.
LONGEST_TAIL_FOR_BEFORE = 9


def realise(clause: Clause) -> str:
    """Return the clause as a declarative sentence, or abstain if it would not be a good one."""
    wellformed.check(clause)
    return surface.sentence(statement(clause), clause.lexicon)


def statement(clause: Clause, *, inverted: bool = False) -> list[Token]:
    """Return the words of a finite clause in order, or in the order of a question."""
    if clause.subject is None:
        raise Abstention("the subject is not known")
    if not clause.group.finite:
        raise Abstention("the clause has no tense")
    clause = _with_time_marker(clause)
    opening = [token for phrase in clause.opening for token in (*phrase.tokens, COMMA)]
    helpers, tag = _auxiliaries(clause, supported=inverted)
    predicate = _predicate(clause, helpers, tag)
    subject = list(clause.subject.tokens) if clause.subject else []
    if inverted:
        first = helpers[0] if helpers else _main_verb(clause, tag)
        predicate.remove(first)
        return [*opening, first, *subject, *predicate]
    return [*opening, *subject, *predicate]


def action(clause: Clause) -> Phrase:
    """Return the verb phrase as it stands after "to"."""
    clause = clause.with_group(replace(clause.group, tense=None, modal=None, perfect=False))
    wellformed.check(clause)
    helpers, tag = _auxiliaries(clause, supported=False)
    return Phrase(tuple(_predicate(clause, helpers, tag)), clause.head)


def _with_time_marker(clause: Clause) -> Clause:
    if not clause.prior:
        return clause
    tail = [phrase for part in (clause, *clause.partners) for phrase in part.rest]
    long = sum(len(phrase.tokens) for phrase in tail) > LONGEST_TAIL_FOR_BEFORE
    if long or clause.partners or any(map(phrases.holds_clause, tail)):
        marker = Phrase.of(clause.lexicon.wording("earlier, before the verb"))
        return replace(clause, middle=(marker, *clause.middle))
    marker = Phrase.of(clause.lexicon.wording("earlier, after the verb"))
    return replace(clause, rest=(*clause.rest, marker))


def _agreement(clause: Clause) -> Agreement:
    subject = clause.subject
    if subject and subject.head and len(subject.tokens) == 1 and nouns.pronoun(subject.head):
        return nouns.agreement(subject.head)
    if clause.group.agreement:
        return clause.group.agreement
    if subject and subject.role == "expl":
        return next((p.agreement for p in clause.rest if p.role == "attr"), "singular")
    return subject.agreement if subject else "singular"


def _finite_tag(clause: Clause) -> str:
    if clause.group.tense is None:
        return "VB"
    if clause.group.tense == "past":
        return "VBD"
    return "VBZ" if _agreement(clause) == "singular" else "VBP"


def _auxiliaries(clause: Clause, *, supported: bool) -> tuple[list[Token], str]:
    """Return the auxiliaries, and the tag that they ask of the main verb."""
    group = clause.group
    helpers = [Token(group.modal)] if group.modal else []
    tag = _finite_tag(clause)
    for lemma, governed in _chain(group, supported=supported):
        helpers.append(Token(_form(lemma, tag, clause)))
        tag = governed
    return helpers, tag


def _chain(group: VerbGroup, *, supported: bool) -> list[tuple[str, str]]:
    chain = [("have", "VBN")] if group.perfect else []
    chain += [("be", "VBG")] if group.progressive else []
    chain += [(group.passive, "VBN")] if group.passive else []
    first = chain[0][0] if chain else group.lemma
    can_lead = first == "be" or (first == "have" and group.perfect)
    if (group.negated or supported) and group.tense and not can_lead:
        chain.insert(0, ("do", "VB"))
    return chain


def _form(lemma: str, tag: str, clause: Clause) -> str:
    if lemma == "be" and tag in {"VBZ", "VBP", "VBD"}:
        key = f"{clause.group.tense} {_agreement(clause)}"
        return clause.lexicon.tables["be_forms"][key][0]
    return morphology.verb_forms(lemma, tag, clause.lexicon)[0]


def _main_verb(clause: Clause, tag: str, part: Clause | None = None) -> Token:
    part = part or clause
    lemma, head, lexicon = part.group.lemma, part.head, clause.lexicon
    if head and head.lemma == lemma != "be":
        if head.lower in morphology.verb_forms(lemma, tag, lexicon):
            return Token(head.lower, head)
        posture = lexicon.tables["posture_forms"].get(lemma)
        if posture and tag in morphology.VERB_TAGS and head.next and head.next.is_a("posture_cue"):
            return Token(posture[morphology.VERB_TAGS.index(tag)], head)
        # The text knows better than the inflector whether a rare verb doubles its consonant.
        if tag in {"VBD", "VBN"} and head.lower == f"{lemma}{lemma[-1]}ing":
            form = _form(lemma, tag, clause)
            return Token(f"{lemma}{lemma[-1]}ed" if form == f"{lemma}ed" else form, head)
    return Token(_form(lemma, tag, clause), head)


def _follows_auxiliaries(adverb: Phrase, clause: Clause) -> bool:
    """Tell whether it stood where "poorly" does in "has been poorly kept"."""
    own = auxiliaries(clause.head) if clause.head else []
    return bool(len(own) > 1 and adverb.head and adverb.head.index > own[-1].index)


def _follows_subject(adverb: Phrase, clause: Clause) -> bool:
    """Tell the "too" of "that too would help", which goes with the subject."""
    word, subject = adverb.head, clause.subject
    return bool(
        word and word.lower == "too" and subject and subject.tokens[-1].word is word.previous
    )


def _predicate(clause: Clause, helpers: list[Token], tag: str) -> list[Token]:
    verbs = [*helpers, _main_verb(clause, tag)]
    negation = [Token(clause.lexicon.wording("negation"))] if clause.group.negated else []
    # An adverb that stood before "not" stays there: "deliberately did not" is not "did not
    # deliberately".
    edge = max((w.index for w in negators(clause.head)), default=-1) if clause.head else -1
    outer = [p for p in clause.middle if negation and p.head and p.head.index < edge]
    outer += [p for p in clause.middle if p not in outer and _follows_subject(p, clause)]
    late = [p for p in clause.middle if len(helpers) > 1 and _follows_auxiliaries(p, clause)]
    inner = [token for p in clause.middle if p not in (*outer, *late) for token in p.tokens]
    leads = clause.group.finite and (bool(helpers) or clause.group.lemma == "be")
    leads = leads and not (clause.group.passive == "get" and len(helpers) == 1)
    tokens = [token for phrase in outer for token in phrase.tokens]
    verbs[-1:-1] = [token for phrase in late for token in phrase.tokens]
    tokens += [*verbs[:leads], *negation, *inner, *verbs[leads:]]
    tokens += [token for phrase in clause.rest for token in phrase.tokens]
    for partner in clause.partners:
        tokens += Phrase.of(partner.link).tokens or [COMMA]
        tokens += [token for phrase in partner.middle for token in phrase.tokens]
        tokens.append(_main_verb(clause, tag, partner))
        tokens += [token for phrase in partner.rest for token in phrase.tokens]
    return tokens
