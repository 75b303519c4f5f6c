"""Finds the gap that a question word or a relative clause leaves, and what fills it."""

from dataclasses import dataclass, replace
from typing import Literal

from presup.english import lookup, nouns, phrases
from presup.english.clause import Abstention, Phrase, Token
from presup.english.tree import AUXILIARIES, NOMINALS, SUBJECTS, Word
from presup.english.verbs import is_infinitive, is_verb, read_group

OPEN_CLAUSES = frozenset({"relcl", "cleft"})


@dataclass(frozen=True)
class Gap:
    """Where a displaced phrase belongs: as `host`'s subject, right after it, or at its end."""

    displaced: tuple[Word, ...]
    filler: Phrase
    host: Word
    place: Literal["subject", "after", "end"]


def wh_word(verb: Word) -> Word | None:
    """Return the question word or relative pronoun that opens the verb's clause."""
    relative = verb.dep in OPEN_CLAUSES
    for word in verb.subtree(lambda word: word.dep in {"advcl", "relcl", "csubj", "parataxis"}):
        if word.index >= verb.index:
            break
        opens = word.is_a("question_word") or (relative and word.lower == "that")
        if opens and word.dep != "det" or (opens and word.lower != "that"):
            if not _inside_own_clause(word, verb):
                return word
    return None


def _inside_own_clause(word: Word, verb: Word) -> bool:
    """Tell whether the word opens a clause of its own, before the verb."""
    for ancestor in word.ancestors():
        if ancestor is verb:
            return False
        if is_verb(ancestor) and ancestor.index < verb.index:
            return True
    return False


def wh_phrase(wh: Word, verb: Word) -> list[Word]:
    """Return the words that move with the question word, as in "to which of the two banks"."""
    top = wh
    while top.head and top.head is not verb and top.head.index < verb.index:
        top = top.head
    return [word for word in top.subtree() if word.index < verb.index and not word.is_punctuation]


def find_gap(verb: Word) -> Gap | None:
    """Return the gap of a question, relative clause or cleft that this verb heads."""
    wh = wh_word(verb)
    if wh is None:
        return _bare_relative_gap(verb)
    displaced = wh_phrase(wh, verb)
    top = next(word for word in displaced if word.head not in displaced)
    if verb.dep == "advcl" and wh.is_a("adverbial_question_word"):
        return Gap(tuple(displaced), Phrase(()), verb, "end")
    filler = _filler(wh, top, displaced, verb)
    if top.dep in SUBJECTS and top.head is verb and len(verb.dependents(*SUBJECTS, "expl")) == 1:
        return Gap(tuple(displaced), filler, verb, "subject")
    stranded = _stranded_preposition(verb, top)
    if stranded:
        if wh.lower == "what" and not filler.tokens:
            filler = Phrase.of(verb.lexicon.wording("thing"))
        return Gap(tuple(displaced), filler, stranded, "after")
    if _is_adverbial(wh, top, verb):
        return Gap(tuple(displaced), filler, verb, "end")
    return _argument_gap(verb, top.head or verb, tuple(displaced), filler)


def _bare_relative_gap(verb: Word) -> Gap | None:
    if verb.dep not in OPEN_CLAUSES or is_infinitive(verb) or verb.head is None:
        return None
    filler = _antecedent_filler(verb)
    if stranded := _stranded_preposition(verb, None):
        return Gap((), filler, stranded, "after")
    if _has_adverbial_antecedent(verb):
        return Gap((), Phrase(()), verb, "end")
    return _argument_gap(verb, verb, (), filler)


def pivot(cleft: Word) -> Word | None:
    """Return the phrase that an it-cleft puts in focus."""
    between = (w for w in (cleft.head.children if cleft.head else ()) if w.index < cleft.index)
    found = [w for w in between if w.dep in {"attr", "prep", "npadvmod", "advmod", "advcl"}]
    return next((word for word in found if word.dep == "attr"), found[-1] if found else None)


def _has_adverbial_antecedent(verb: Word) -> bool:
    antecedent = pivot(verb) if verb.dep == "cleft" else verb.head
    if antecedent is None or antecedent.pos not in NOMINALS:
        return True
    return nouns.is_time(antecedent) or antecedent.is_a("circumstance_noun")


def _is_adverbial(wh: Word, top: Word, verb: Word) -> bool:
    if top.dep == "prep" or top.pos == "ADP":
        return True
    if wh.lower == "that":
        return _has_adverbial_antecedent(verb)
    if wh.is_a("adverbial_question_word"):
        return top is wh or _is_degree_adverb(top) or (nouns.is_time(top) and top.lemma == "time")
    return top.pos == "NOUN" and nouns.is_time(top) and verb.lemma != "be"


def _is_degree_adverb(top: Word) -> bool:
    return top.pos not in NOMINALS and top.lower not in {"many", "much"}


def _stranded_preposition(verb: Word, top: Word | None) -> Word | None:
    for word in verb.subtree(lambda word: word.dep in {"advcl", "relcl", "conj"}):
        if word.index < verb.index or word.dep not in {"prep", "agent", "dative"}:
            continue
        objects = [child for child in word.children if child.index > word.index]
        if word.pos in {"ADP", "PART"} and all(child.is_punctuation for child in objects):
            following = word.next
            if not (following and following.dep == "prep") or (top and top.head is word):
                return word
    return None


def _argument_gap(verb: Word, host: Word, displaced: tuple[Word, ...], filler: Phrase) -> Gap:
    """Follow infinitives and reported clauses down to the verb that lacks an argument."""
    host = host if is_verb(host) else verb
    while lower := _lower_clause(host):
        host = lower
    if host.dep == "ccomp" and host is not verb:
        if not any(word not in displaced for word in host.dependents(*SUBJECTS)):
            return Gap(displaced, filler, host, "subject")
    objects = [w for w in host.dependents("dobj", "attr", "acomp") if w.index > host.index]
    if objects and not host.is_a("two_object_verb"):
        raise Abstention("the clause has no gap for its question word")
    if read_group(host).passive and not host.is_a("two_object_verb"):
        raise Abstention("the clause has no gap for its question word")
    return Gap(displaced, filler, host, "after")


def _lower_clause(host: Word) -> Word | None:
    adjective = host.child("acomp")
    lower = host.child("xcomp", "ccomp") or (adjective.child("xcomp") if adjective else None)
    if lower is None or not is_verb(lower) or lower.index < host.index:
        return None
    has_object = any(word.index > lower.index for word in lower.dependents("dobj", "attr", "acomp"))
    if has_object and lower.child(*SUBJECTS) is None and read_group(lower).finite:
        return lower
    if has_object and not lower.is_a("two_object_verb"):
        return None
    if lower.dep == "ccomp" or lower.head is not host:
        return lower
    frame = "to" if is_infinitive(lower) else "gerund"
    entries = lookup.predicate_entries(host, "to" if frame == "to" else "gerund")
    needs_object = host.is_a("object_control_verb") and not host.child("dobj") is not None
    if needs_object and not read_group(host).passive:
        return None
    return lower if entries or host.is_a("semi_modal") or host.lemma == "go" else None


def _filler(wh: Word, top: Word, displaced: list[Word], verb: Word) -> Phrase:
    phrase = phrases.copy(top, lambda word: word not in displaced)
    if verb.dep in OPEN_CLAUSES:
        return _relative_filler(wh, phrase, verb)
    lexicon, modified = wh.lexicon, wh.head
    if wh.lower == "how" and modified in displaced and modified and modified.lower != "come":
        return _degree_filler(wh, modified, phrase)
    if wh.dep == "det" or nouns.partitive(wh):
        if top.pos == "NOUN" and nouns.is_time(top) and verb.lemma != "be" and top.dep not in SUBJECTS:
            return Phrase(())
        word = "one" if nouns.partitive(wh) else lexicon.wording("some")
        return phrase.substituted([wh], [Token(word)])
    words = Phrase.of(lexicon.lookup("gap_fillers", wh.lower) or "")
    if not words.tokens:
        return words
    return replace(phrase.substituted([wh], words.tokens), agreement="singular")


def _degree_filler(how: Word, degree: Word, phrase: Phrase) -> Phrase:
    """Fill in for "how many cars", "how long" or "how fast"."""
    if degree.lower in {"many", "much"} and (degree is not phrase.head or nouns.partitive(degree)):
        return phrase.substituted([how, degree], [Token(how.lexicon.wording("some"))])
    words = Phrase.of(how.lexicon.lookup("degree_fillers", degree.lower) or "")
    if phrase.head is degree:
        return replace(words, agreement=phrase.agreement)
    if not words.tokens or phrase.role != "prep":
        raise Abstention("nothing can stand in for the degree that is asked about")
    return words


def _relative_filler(wh: Word, phrase: Phrase, verb: Word) -> Phrase:
    filler = _antecedent_filler(verb)
    if wh.lower in {"when", "why"} or (wh.lower == "that" and _is_adverbial(wh, wh, verb)):
        is_subject = wh.dep in SUBJECTS and len(verb.dependents(*SUBJECTS)) == 1
        if not is_subject:
            return Phrase(())
    if wh.lower == "where":
        if verb.dep == "cleft":
            return Phrase.of(wh.lexicon.lookup("gap_fillers", wh.lower) or "")
        return filler.prefixed(wh.lexicon.wording("location"))
    if wh.lower == "whose":
        owner = phrases.genitive(filler, filler.head or wh)
        return phrase.substituted([wh], owner.tokens)
    if phrase.head is wh:
        return filler
    return phrase.substituted([wh], phrases.in_case(filler, "object").tokens)


def _antecedent_filler(verb: Word) -> Phrase:
    if verb.dep == "relcl" and verb.head:
        return phrases.referring(verb.head, apart_from=verb)
    focus, wh = pivot(verb), wh_word(verb)
    personal = bool(wh and wh.lower.startswith("who"))
    personal = personal or bool(focus and nouns.is_sort(focus, "person_noun"))
    return Phrase.of(verb.lexicon.wording("person" if personal else "thing"))


def enclosing_gap(verb: Word) -> Gap | None:
    """Return the gap of the verb's own clause, or of one above that reaches into it."""
    for head in (verb, *verb.ancestors()):
        if is_verb(head) and (head.dep in OPEN_CLAUSES or wh_word(head)):
            return find_gap(head)
        is_link = head.dep in {"xcomp", "ccomp", "pcomp", "prep", "acomp", *AUXILIARIES}
        if not is_link and not (head.dep == "conj" and not head.child(*SUBJECTS)):
            break
    return None


def alternatives(verb: Word) -> Word | None:
    """Return the "or" of a question that offers a choice, as "was it red or green?" does.

    Most questions with "or" ask only yes or no, so this needs two short, final alternatives.
    """
    words = [word for word in verb.subtree() if not word.is_punctuation]
    ors = [word for word in words if word.lower == "or" and word.dep == "cc"]
    if len(ors) != 1 or any(word.is_a("open_question_cue") for word in words):
        return None
    first = ors[0].head
    second = first.child("conj") if first else None
    if first is None or second is None or second.child(*SUBJECTS, *AUXILIARIES):
        return None
    if first is not verb and first.head is not verb and first.dep != "pobj":
        return None
    if second.edges()[1] is not words[-1] or read_group(verb).perfect:
        return None
    existential = verb.lemma == "have" or verb.child("expl")
    return None if existential or (first.dep == "dobj" and nouns.is_plural(first)) else ors[0]
