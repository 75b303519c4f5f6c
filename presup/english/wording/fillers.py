"""What stands in a gap: "someone" for "who", or the noun that a relative clause is about."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from presup.english.syntax import morphology, names, nouns
from presup.english.syntax.tree import NOMINALS, NOUNS, SUBJECTS, Word
from presup.english.syntax.verbs import is_verb, read_group
from presup.english.syntax.wh import OPEN_CLAUSES, is_how_come, needs_manner, wh_word
from presup.english.wording import phrases
from presup.english.wording.clause import Abstention, Phrase, Token


def filler(wh: Word, top: Word, displaced: Sequence[Word], verb: Word) -> Phrase:
    """Return the phrase that takes the place of the displaced words, which `top` heads."""

    # What modifies the question word, as in "roughly how many", goes with it.
    def unwanted(word: Word) -> bool:
        is_modifier = word.pos == "ADV" and (word.index < wh.index or word.is_a("discourse_adverb"))
        return is_modifier or word not in displaced

    phrase = phrases.copy(top, unwanted)
    if verb.dep in OPEN_CLAUSES:
        return _relative(wh, phrase, verb)
    lexicon, modified = wh.lexicon, wh.head
    if wh.next and wh.next.lower == "else" and top.pos == "NOUN":
        raise Abstention("the question word does not fit its noun")
    if wh.lower == "how" and modified and modified in displaced:
        return _degree(wh, modified, phrase)
    is_bare = wh.lower in {"which", "who"} and (top is wh or top.lemma == "one")
    if is_bare and top.dep in SUBJECTS and (choice := _choice(verb)):
        return choice
    if nouns.partitive(wh):
        return phrase.substituted([wh], [Token(lexicon.wording("one of several"))])
    if wh.dep == "det" and modified:
        return _determined(wh, modified, top, phrase, verb)
    if wh.lower == "when" and _is_timeless(verb):
        return Phrase.of(lexicon.wording("time"))
    if wh.lower == "how" and len(displaced) == 1 and needs_manner(verb) and not is_how_come(wh):
        return Phrase.of(lexicon.wording("manner"))
    words = Phrase.of(lexicon.lookup("gap_fillers", wh.lower) or "")
    if not words.tokens or top is not wh:
        return phrase.substituted([wh], words.tokens) if words.tokens else words
    return Phrase(phrase.substituted([wh], words.tokens).tokens)


def _determined(wh: Word, noun: Word, top: Word, phrase: Phrase, verb: Word) -> Phrase:
    """Fill in for "which car", "which one" or "what year"."""
    if asks_when(noun, verb) and top.dep not in SUBJECTS:
        return Phrase(())
    if len(noun.dependents("det")) > 1:
        raise Abstention("the question word does not fit its noun")
    if noun.lemma == "one" and not nouns.partitive(noun):
        if wh.lower == "what" and not verb.sentence.has_question_mark:
            raise Abstention("the question word does not fit its noun")
        return phrase.substituted([wh, noun], [Token(wh.lexicon.wording("thing"))])
    if noun.lower == "one":
        return phrase.without([wh])
    one = [word for word in noun.dependents("nummod") if word.lower == "one"]
    return phrase.substituted([wh, *one], [Token(wh.lexicon.wording("some"))])


def _choice(verb: Word) -> Phrase | None:
    """Return the alternatives that close a question: "which is older, Leeds or York?"."""
    first = verb.child("aside")
    if (
        first is None
        or first.pos not in NOUNS
        or first.index < verb.index
        or not first.child("conj")
    ):
        return None
    last = first.conjuncts()[-1]
    if not (last.head and last.head.has_child("or")):
        return None
    return replace(phrases.copy(first), agreement=nouns.agreement(last), relation="choice")


def _is_timeless(verb: Word) -> bool:
    """Tell whether the clause, without its "when", would be taken to speak of now."""
    group, subject = read_group(verb), verb.child(*SUBJECTS)
    if verb.dep == "advcl" or subject is None:
        return False
    if verb.has_child("longer") or (verb.lemma == "be" and verb.has_child("time")):
        return True
    if group.earlier or group.negated:
        return False
    if group.modal:
        return not verb.lexicon.has("future_modal", group.modal)
    last = verb.edges()[1]
    is_bare = verb.lemma != "be" and (last is verb or last.dep == "prt")
    return verb.child("acomp") is not None or (is_bare and group.agreement == "singular")


def asks_when(noun: Word, verb: Word) -> bool:
    """Tell "what time did you leave?" from "what period does it cover?"."""
    is_object = noun.dep == "dobj" and noun.lemma not in {"time", "day", "date", "month", "year"}
    return nouns.is_time(noun) and verb.lemma != "be" and not is_object


def _degree(how: Word, degree: Word, phrase: Phrase) -> Phrase:
    """Fill in for "how many cars", "how long" or "how fast"."""
    if degree.lower in {"many", "much"} and (degree is not phrase.head or nouns.partitive(degree)):
        noun = degree.head
        heads = filter(None, (phrase.head, noun if noun and noun.dep == "advmod" else None))
        if any(head.lower == "times" or head.tag in {"JJR", "RBR"} for head in heads):
            return Phrase(())
        if degree.lower == "many" and noun and noun.tag == "NN" and _is_singular_count(noun):
            plural = Token(morphology.plural(noun.text), noun)
            phrase = replace(phrase.substituted([noun], [plural]), agreement="plural")
        return phrase.substituted([how, degree], [Token(how.lexicon.wording("some"))])
    words = Phrase.of(how.lexicon.lookup("degree_fillers", degree.lower) or "")
    if degree.lower == "much" and degree.head and degree.head.is_a("unmeasured_verb"):
        words = Phrase.of(how.lexicon.wording("thing"))
    is_predicate = (
        degree.dep in {"acomp", "oprd"} and degree.head and degree.head.is_a("impression_verb")
    )
    if phrase.head is degree and (words.tokens or not is_predicate):
        return replace(words, agreement=phrase.agreement)
    if not words.tokens or phrase.role != "prep":
        raise Abstention("nothing can stand in for the degree that is asked about")
    return words


def _is_singular_count(noun: Word) -> bool:
    is_invariant = morphology.plural(noun.lower) == noun.lower or noun.lower.endswith("s")
    return noun.is_a(*nouns.CONCRETE_SORTS, "vehicle_noun", "body_part_noun") and not is_invariant


def _relative(wh: Word, phrase: Phrase, verb: Word) -> Phrase:
    if wh.dep == "det" or not (wh.is_a("relative_pronoun") or wh.lower == "why"):
        raise Abstention("the relative clause is really a question")
    is_subject = wh.dep in SUBJECTS and len(verb.dependents(*SUBJECTS)) == 1
    adverbial = wh.lower == "that" and has_adverbial_antecedent(verb) and not is_subject
    is_setting = wh.lower == "where" and verb.head and verb.head.lemma == "circumstance"
    if adverbial or is_setting or wh.lower in {"when", "why"}:
        return Phrase(())
    if wh.lower == "where":
        return _place(verb)
    noun = antecedent(verb)
    if wh.lower == "whose":
        return phrase.substituted([wh], phrases.genitive(noun, noun.head or wh).tokens)
    if phrase.head is wh:
        return noun
    # "Guests, some of whom left" tells of some of the guests.
    is_part = wh.previous and wh.previous.lower == "of" and phrase.head is not wh.previous
    if is_part and noun.head and noun.head.tag == "NNS" and not noun.head.child("det", "poss"):
        noun = noun.prefixed(wh.lexicon.wording("definite article"))
    return phrase.substituted([wh], phrases.in_case(noun, "object").tokens)


def _place(verb: Word) -> Phrase:
    noun = verb.head
    if noun is None or verb.dep == "cleft":
        return Phrase.of(verb.lexicon.lookup("gap_fillers", "where") or "")
    if noun.dep == "pobj" and noun.head and noun.head.lower in {"in", "at", "on"}:
        preposition = noun.head.lower
    else:
        preposition = verb.lexicon.wording("location")
    located = any(nouns.is_sort(noun, sort) for sort in (names.PLACE, names.ORGANISATION))
    if nouns.is_time(noun) or not (located or noun.pos == "PROPN"):
        raise Abstention("it is not known which place the relative clause is about")
    return antecedent(verb).prefixed(preposition)


def antecedent(verb: Word) -> Phrase:
    """Return what a relative clause is about, or what stands in for the focus of a cleft."""
    wh, noun = wh_word(verb), verb.head
    personal = bool(wh and wh.lower in {"who", "whom"})
    is_peg = noun and (noun.lower == "all" or _is_the_one(noun) or _is_asked_thing(noun))
    if verb.dep == "cleft" or noun is None or is_peg:
        focus = pivot(verb) if verb.dep == "cleft" else None
        focus = noun.head.child("nsubj") if noun and noun.head and _is_the_one(noun) else focus
        personal = personal or bool(focus and _is_personal(focus))
        return Phrase.of(verb.lexicon.wording("person" if personal else "thing"))
    if noun.dep == "appos" and noun.head and noun.head.pos == "PROPN":
        noun = noun.head
    if personal:
        # In "officials in Ohio, who...", the clause is about the officials.
        phrase = takewhile(lambda word: not is_verb(word), (noun, *noun.ancestors()))
        who = next((w for w in phrase if w.pos in NOMINALS and nouns.may_be_who(w)), None)
        if who is None:
            raise Abstention("it is not known whom the relative clause is about")
        if who is not noun:
            return phrases.copy(who).without(verb.sentence.words[verb.edges()[0].index :])
    if wh and wh.lower == "which" and nouns.is_time(noun) and wh.dep in SUBJECTS:
        raise Abstention("it is not known what the relative clause is about")
    later = verb.sentence.words[verb.edges()[0].index :]
    return phrases.referring(noun, apart_from=verb).without(later)


def _is_personal(focus: Word) -> bool:
    counts = focus.pos in {"NUM", "DET", "PRON"} or focus.is_a("group_noun")
    members = ((counts and nouns.partitive(focus)) or focus, *focus.conjuncts())
    return all(nouns.is_sort(word, names.PERSON) or word.is_a("body_of_people") for word in members)


def _is_asked_thing(noun: Word) -> bool:
    """Tell whether the noun is only the peg of a question: "what was the next thing you did?"."""
    copula = noun.head
    return noun.lower == "thing" and bool(
        copula and copula.lemma == "be" and copula.has_child("what")
    )


def _is_the_one(noun: Word) -> bool:
    """Tell whether the noun is only the peg of a cleft, as in "Ann is the one who called"."""
    return (
        noun.lemma == "one"
        and noun.has_child("the")
        and bool(noun.head and noun.head.lemma == "be")
    )


def pivot(cleft: Word) -> Word | None:
    """Return the phrase that an it-cleft puts in focus."""
    between = (w for w in (cleft.head.children if cleft.head else ()) if w.index < cleft.index)
    found = [w for w in between if w.dep in {"attr", "prep", "npadvmod", "advmod", "advcl"}]
    return next((word for word in found if word.dep == "attr"), found[-1] if found else None)


def has_adverbial_antecedent(verb: Word) -> bool:
    """Tell whether the clause is whole without what it is about: "the day he left"."""
    noun = pivot(verb) if verb.dep == "cleft" else verb.head
    if noun is None or (noun.pos not in NOMINALS and noun.lower != "all"):
        return True
    return nouns.is_time(noun) or noun.is_a("circumstance_noun")
