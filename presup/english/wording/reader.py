"""Reads a verb of the parse into a clause."""

from dataclasses import replace

from presup.english.syntax import adjuncts, nouns
from presup.english.syntax.arguments import subject_of
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, NOUNS, SUBJECTS, Word
from presup.english.syntax.verbs import (
    auxiliaries,
    is_imperative,
    is_verb,
    needs_object,
    negators,
    read_group,
)
from presup.english.syntax.wh import wh_word
from presup.english.wording import fillers, gaps, phrases, strays
from presup.english.wording.clause import Abstention, Clause, Phrase, Token

NOT_DEPENDENTS = frozenset({*AUXILIARIES, "mark", "cc", "conj", "preconj", "punct", "cleft"})


def read_clause(verb: Word, *, alone: bool = False) -> Clause:
    """Read a clause in declarative order, with its understood subject and its gap filled.

    `alone` leaves out the verbs that are coordinated with this one.
    """
    if not is_verb(verb):
        raise Abstention("the clause has no verb")
    gap = gaps.enclosing_gap(verb)
    displaced = frozenset(gap.displaced if gap else ())
    clause = replace(_verb_phrase(verb, displaced), partners=() if alone else _partners(verb))
    clause = replace(clause, subject=_subject(verb, gap))
    if not clause.partners and not gap and (shared := _shared_object(verb)):
        clause = replace(clause, rest=(phrases.copy(shared),))
    is_supplied = gap and (gap.filler.head is None or gap.filler.role == "choice")
    if gap and gap.place == "subject" and is_supplied and clause.subject:
        clause = clause.with_subject(clause.subject) if _heads_subject(gap, verb) else clause
    return _filled(clause, gap) if gap else clause


def _heads_subject(gap: gaps.Gap, verb: Word) -> bool:
    return gap.host is verb or gap.host is verb.first_conjunct()


def read_subject(verb: Word) -> Phrase:
    """Return the verb's subject, fit to stand in another clause."""
    subject = _subject(verb, gaps.enclosing_gap(verb))
    if subject is None or subject.role == "expl":
        raise Abstention("the subject is not known")
    return subject.without(_focus_words(subject))


def _focus_words(subject: Phrase) -> list[Word]:
    children = subject.head.children if subject.head else []
    return [word for word in children if word.is_a("focus_particle", "negator")]


def _subject(verb: Word, gap: gaps.Gap | None) -> Phrase | None:
    subject = _subject_in_parse(verb, gap)
    # Nothing stands in for a "when" that the parser takes for the subject.
    if subject and not subject.tokens:
        raise Abstention("the subject is not known")
    return subject


def _subject_in_parse(verb: Word, gap: gaps.Gap | None) -> Phrase | None:
    if gap and gap.place == "subject" and gap.host is verb:
        return phrases.in_case(gap.filler, "subject")
    own = [w for w in verb.dependents(*SUBJECTS) if not gap or w not in gap.displaced]
    if len(own) > 1:
        raise Abstention("the parse gives the clause two subjects")
    head = verb.child("expl") or (own[0] if own else subject_of(verb))
    if head is None:
        commanded = any(is_imperative(word) for word in (verb, *verb.ancestors()) if is_verb(word))
        if commanded and verb.dep in {"ROOT", "xcomp", "conj"} and not wh_word(verb):
            return phrases.hearer(verb.lexicon)
        return None
    if head.head is verb and head.dep in {*SUBJECTS, "expl"}:
        return phrases.in_case(phrases.with_article(phrases.copy(head)), "subject")
    if head.tag.startswith("W") or any(child.tag.startswith("W") for child in head.children):
        return _questioned_subject(head)
    phrase = phrases.referring(head, apart_from=verb)
    return phrases.in_case(
        phrase.without(verb.sentence.words[verb.index :]) if head.index < verb.index else phrase,
        "subject",
    )


def _questioned_subject(head: Word) -> Phrase | None:
    gap = gaps.find_gap(head.head) if head.head and is_verb(head.head) else None
    return gap.filler if gap and head in gap.displaced else None


def _verb_phrase(verb: Word, displaced: frozenset[Word]) -> Clause:
    subject = verb.child("expl") or next(
        (word for word in verb.dependents(*SUBJECTS) if word not in displaced), None
    )
    starts = [verb, *auxiliaries(verb), *([subject] if subject else verb.dependents(*SUBJECTS))]
    start = min(word.index for word in starts)
    # What comes before "after" or "when" belongs to the clause above: "a month after he left".
    markers = [*verb.dependents("mark"), *(word for word in displaced if verb.dep != "ROOT")]
    edge = max((word.index for word in markers if word.index < start), default=-1)
    opening: list[Phrase] = []
    middle: list[Phrase] = []
    rest: list[Phrase] = []
    for word in _dependents(verb):
        phrase = phrases.copy(word).without(displaced)
        if word is subject or word in displaced or word.index < edge or not phrase.tokens:
            continue
        if word.index > verb.index:
            rest.append(phrases.with_article(phrase) if word.dep == "dobj" else phrase)
        elif word.index > start and adjuncts.is_set_off(word):
            continue
        elif word.index > start or word.dep == "neg" or (subject is None and word.pos == "ADV"):
            middle.append(phrase)
        elif _is_worth_keeping_in_front(word) and not _is_puzzle(word, verb):
            opening.append(phrase)
    group = read_group(verb)
    # The "not" of "not because he left" denies nothing of the leaving.
    if group.negated and max((word.index for word in negators(verb)), default=edge) < edge:
        group = replace(group, negated=False)
    return Clause(verb.lexicon, group, verb, None, tuple(opening), tuple(middle), tuple(rest))


def _dependents(verb: Word) -> list[Word]:
    silent = negators(verb)
    return [
        word
        for word in verb.children
        if word.dep not in NOT_DEPENDENTS
        and not word.is_punctuation
        and word not in silent
        and not adjuncts.is_supplement(word)
        and not adjuncts.is_discourse_marker(word)
        and not strays.is_stray(word)
        and not _needs_what_is_lifted(word, verb)
    ] + verb.dependents("cleft")


def _needs_what_is_lifted(adverb: Word, verb: Word) -> bool:
    """The "first" of "when did you first meet?" says nothing once "when" is gone."""
    if adverb.dep != "advmod" or adverb.index > verb.index or not adverb.is_a("occasion_adverb"):
        return False
    if verb.dep == "cleft":
        return fillers.has_adverbial_antecedent(verb)
    opener = verb.head if verb.dep == "pcomp" and not wh_word(verb) else verb.child("mark")
    if opener:
        return opener.is_a("temporal_marker")
    wh = wh_word(verb)
    return bool(wh and (wh.lower == "when" or (wh.head and fillers.asks_when(wh.head, verb))))


def _shared_object(verb: Word) -> Word | None:
    """Find "the club" for the first verb of "he founded and he runs the club"."""
    if not (verb.next and verb.next.dep == "cc") or read_group(verb).passive:
        return None
    other = verb.child("conj")
    return other.child("dobj") if other and needs_object(verb) and not wh_word(verb) else None


def _is_worth_keeping_in_front(word: Word) -> bool:
    """Keep what the clause's truth depends on, and let go of what merely comes before it."""
    if word.dep in {"dobj", "attr", "acomp", "pobj", "dative", "oprd", "quote"}:
        raise Abstention("the clause is not in plain word order")
    if word.dep == "advcl":
        return adjuncts.is_condition(word) or _limits_a_generalisation(word)
    if word.dep == "advmod":
        is_date = word.lower in {"ago", "once"} and bool(word.child("npadvmod", "prep"))
        return is_date or word.is_a("modal_adverb", "frequency_adverb", "negative_adverb")
    if word.dep == "npadvmod":
        if (
            word.lower == "time"
            and word.next
            and not word.next.is_punctuation
            and not word.child("relcl")
        ):
            raise Abstention("the clause only gives the time of another")
        return nouns.is_time(word) or word.has_child("every")
    return word.dep == "prep" and word.pos == "ADP" and bool(word.child("pobj"))


def _is_puzzle(clause: Word, verb: Word) -> bool:
    """The "if" of "if ice is heavy, why does it float?" is why one asks, and no condition."""
    wh = wh_word(verb) if clause.dep == "advcl" else None
    if wh is None or wh.lower not in {"why", "how"} or wh.head is not verb:
        return False
    return clause.index < wh.index and not read_group(verb).modal


def _limits_a_generalisation(verb: Word) -> bool:
    """The "when" of "knows that when it rains, the roof leaks" is as good as "if"."""
    is_in_complement = verb.head is not None and verb.head.dep == "ccomp"
    is_when = is_verb(verb) and verb.has_child("when", "whenever")
    return is_in_complement and is_when and read_group(verb).tense == "present"


def _partners(verb: Word) -> tuple[Clause, ...]:
    """Read the coordinated verbs that share subject and features; the others are let go."""
    own = replace(read_group(verb), lemma="", agreement=None)
    partners: list[Clause] = []
    for conjunct in verb.conjuncts():
        link = _link(conjunct)
        shares = is_verb(conjunct) and not conjunct.child(*SUBJECTS, "expl", "mark")
        shares = shares and replace(read_group(conjunct), lemma="", agreement=None) == own
        numbers = {read_group(each).agreement for each in (verb, conjunct) if is_verb(each)}
        shares = shares and numbers != {"singular", "plural"}
        if shares and not adjuncts.is_supplement(conjunct) and not wh_word(conjunct):
            partners.append(replace(_verb_phrase(conjunct, frozenset()), link=link))
        elif link == "or" and (is_verb(conjunct) or conjunct.pos == "ADP"):
            raise Abstention("the clause is one of several alternatives")
        elif (
            verb.next
            and verb.next.dep == "cc"
            and conjunct.child("dobj", "ccomp")
            and not conjunct.child(*SUBJECTS)
            and not _shared_object(verb)
        ):
            raise Abstention("the verb may share its object with the next one")
        else:
            break
    while partners and not partners[-1].link:
        partners.pop()
    return tuple(partners)


def _link(conjunct: Word) -> str:
    head = conjunct.head
    if head is None:
        return ""
    links = [word for word in head.dependents("cc") if head.index < word.index < conjunct.index]
    if links and head.has_child("only") and links[-1].lower == "but":
        return conjunct.lexicon.wording("conjunction")
    return " ".join(word.lower for word in links[-1].subtree()) if links else ""


def _filled(clause: Clause, gap: gaps.Gap) -> Clause:
    host, filler = gap.host, gap.filler
    if gap.place != "subject":
        filler = phrases.in_case(filler, "object")
    if any(word.lower in {"times", "often"} for word in gap.displaced):
        rates = filter(_is_rate, clause.words())
        clause = clause.without([word for rate in rates for word in rate.subtree()])
    if host is clause.head:
        if gap.place == "subject" or not filler.tokens:
            return clause
        # The verb has its complement, and that had no gap for a "what".
        is_stray = gap.place == "object" and [w.lower for w in gap.displaced] == ["what"]
        if is_stray and any(verb.child(*SUBJECTS) for verb in host.dependents("ccomp")):
            raise Abstention("a question word is left over")
        position = _end(clause) if gap.place == "end" else _object_position(clause, gap)
        return replace(clause, rest=(*clause.rest[:position], filler, *clause.rest[position:]))
    if gap.place == "subject":
        first = min([host, *auxiliaries(host)], key=lambda word: word.index)
        tokens = (*filler.tokens, Token(first.text, first))
        return clause.mapped(lambda phrase: phrase.substituted([first], tokens))
    last = _last_before_gap(host, gap)
    if last is not host:
        last = max(filter(last.dominates, clause.words()), key=lambda w: w.index, default=host)
    # "Where I am at" is somewhere, and not at somewhere.
    is_idle = last.lower in {"at", "to"} and any(word.lower == "where" for word in gap.displaced)
    tokens = filler.tokens if is_idle else (Token(last.text, last), *filler.tokens)
    return clause.mapped(lambda phrase: phrase.substituted([last], tokens))


def _is_rate(word: Word) -> bool:
    """Tell the "a week" of "how many times a week", which says nothing without a number."""
    is_bare = word.dep in {"npadvmod", "appos", "dobj"} and word.has_child("a", "an")
    return word.lower == "per" or (is_bare and nouns.is_time(word))


def _object_position(clause: Clause, gap: gaps.Gap) -> int:
    last = _last_before_gap(gap.host, gap)
    return next((n + 1 for n, phrase in enumerate(clause.rest) if phrase.holds(last)), 0)


def _last_before_gap(host: Word, gap: gaps.Gap) -> Word:
    """Return the head of what the filler follows: the verb, its particle or its first object."""
    before = [w for w in host.dependents("prt", "dative", "dobj") if w.index > host.index]
    before = [word for word in before if word.pos in NOMINALS or word.dep == "prt"]
    if gap.place == "place":
        before += [w for w in host.dependents("attr", "acomp", "oprd") if w.index > host.index]
        before += [w for w in host.children if w.tag in {"JJS", "RBS"} and w.index > host.index]
    if host.next and host.next.tag == "RP" and not before:
        return host.next
    asks_receiver = any(word.lower in {"who", "whom"} for word in gap.displaced)
    if not before or (asks_receiver and gap.place == "object" and before[-1].dep != "prt"):
        return host
    return host if _is_label(before[-1], host) else before[-1]


def _is_label(noun: Word, verb: Word) -> bool:
    """In "that is what I call luck", it is the gap that is called luck."""
    labels = verb.lemma == "call" or verb.is_a("labelling_verb")
    is_free_relative = verb.dep == "pcomp" or bool(verb.head and verb.head.lemma == "be")
    return labels and is_free_relative and noun.pos in NOUNS and verb.has_child("what")


def _end(clause: Clause) -> int:
    """Return where an adverb goes: after the verb's arguments, and before any further clause."""
    clausal = (
        n
        for n, phrase in enumerate(clause.rest)
        if (phrase.role == "advcl" and not (n == 0 and phrase.tokens[0].text == "to"))
        or (phrase.head and phrase.head.is_a("time_preposition"))
    )
    return next(clausal, len(clause.rest))
