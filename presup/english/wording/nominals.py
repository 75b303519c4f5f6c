"""The named edits of a noun phrase, which turn "the old gates" into "old gates"."""

from dataclasses import replace

from presup.english.syntax import adjuncts, morphology, names, nouns
from presup.english.syntax.arguments import is_time_adjunct
from presup.english.syntax.tree import NOUNS, SUBJECTS, Word
from presup.english.syntax.verbs import is_infinitive, is_verb, read_group
from presup.english.wording import gaps, phrases, surface, wellformed
from presup.english.wording.clause import Abstention, Phrase, Token

PREMODIFIERS = frozenset({"amod", "compound", "nmod", "nummod"})
POSTMODIFIERS = frozenset({"prep", "relcl", "acl", "amod", "nummod"})
LONGEST_MODIFIER = 22


def noun(head: Word) -> Phrase:
    """Copy a noun with its restrictive modifiers, and without what makes it definite."""
    determiners = [w for w in head.dependents("det", "poss") if w.index < head.index]
    start = determiners[-1].index if determiners else 0
    restrictive = _restrictive_modifiers(head)

    def unwanted(word: Word) -> bool:
        if word.head is not head:
            return _may_be_joined_to(head, word)
        if word.index > head.index:
            return word not in restrictive
        return word.dep not in PREMODIFIERS or _selects(word) or word.index < start

    phrase = phrases.copy(head, unwanted)
    first = phrase.tokens[0].word
    if first and first.pos in {"DET", "ADP", "CCONJ", "PART", "PRON", "AUX"} and first is not head:
        raise Abstention("the noun phrase is not well formed")
    return replace(phrase, agreement="plural" if nouns.is_plural(head) else "singular")


def _may_be_joined_to(head: Word, word: Word) -> bool:
    """In "the theft of the coins and her reply", the reply is likelier to go with the theft."""
    first = word.first_conjunct()
    preposition = first.head if word.dep == "conj" and first.dep == "pobj" else None
    if preposition is None or preposition.head is not head or preposition.lower == "between":
        return False
    return word.pos == "NOUN" and bool(word.child("det", "poss"))


def _restrictive_modifiers(head: Word) -> list[Word]:
    """Return the modifiers after the noun, up to the first that cannot be trusted."""
    found: list[Word] = []
    for modifier in head.children:
        if modifier.index < head.index or modifier.is_punctuation or modifier.dep in {"cc", "conj"}:
            continue
        if not _restricts(modifier, head) or not _is_sound(modifier):
            break
        found.append(modifier)
    return found


def _is_sound(modifier: Word) -> bool:
    phrase = phrases.copy(modifier)
    try:
        wellformed.check_phrase(phrase)
        surface.check_unbroken(phrase.tokens)
    except Abstention:
        return False
    # A preposition left just outside the clause, or a clause joined on, shows a wrong edge.
    after = modifier.edges()[1].next
    if after and after.dep == "prep" and not after.children and modifier.dep == "relcl":
        return False
    if is_verb(modifier) and any(word.child(*SUBJECTS) for word in modifier.conjuncts()):
        return False
    return len(phrase.tokens) <= LONGEST_MODIFIER


def _selects(modifier: Word) -> bool:
    hyphenated = bool(modifier.next and modifier.next.text == "-") or modifier.has_child("-")
    if hyphenated or modifier.pos in NOUNS:
        return False
    if modifier.lower == "other" and modifier.head and nouns.is_plural(modifier.head):
        return bool(modifier.head.child("nummod"))
    # In "there were 2008 attacks", the year would be read as a count.
    if nouns.is_year(modifier) and modifier.head and nouns.is_plural(modifier.head):
        return True
    # "The best shops" gives shops, since "there are best shops" is not English.
    is_superlative = modifier.tag == "JJS" or modifier.has_child("most")
    if is_superlative and modifier.head and nouns.is_plural(modifier.head):
        return True
    is_quantifier = modifier.lower in {"most", "all"}
    return is_quantifier or modifier.is_a("selecting_modifier")


def is_complement(verb: Word, head: Word) -> bool:
    """Tell whether a clause gives the noun's content: "a plan to leave", "a claim that he left"."""
    if is_infinitive(verb):
        return head.is_a("infinitive_noun")
    return verb.has_child("that") and read_group(verb).finite


def _restricts(modifier: Word, head: Word) -> bool:
    if modifier.dep not in POSTMODIFIERS or adjuncts.is_supplement(modifier):
        return False
    if modifier.dep == "prep":
        return _preposition_restricts(modifier, head)
    if is_verb(modifier) and is_infinitive(modifier):
        return is_complement(modifier, head) or any(
            word.tag == "JJS" or word.is_a("ranking_modifier") for word in head.children
        )
    if modifier.dep == "relcl":
        if modifier.has_child("who", "whom") and not nouns.may_be_who(head):
            return False
        # "The man you said" has lost the clause that held its gap.
        if modifier.is_a("belief_verb", "report_verb") and modifier.edges()[1] is modifier:
            return not nouns.is_sort(head, names.PERSON) or modifier.is_a("two_object_verb")
        is_whole = read_group(modifier).finite and bool(modifier.child(*SUBJECTS, "expl"))
        return is_whole and _has_gap(modifier, head)
    if modifier.tag in {"VBZ", "VBP"} and not modifier.child(*SUBJECTS, "expl"):
        return False
    # In "talk about the board naming a successor", the noun is only the gerund's subject.
    link = head.head if head.dep == "pobj" else None
    counts = link is not None and link.head is not None and link.head.pos in {"DET", "PRON", "NUM"}
    is_topic = link is not None and link.is_a("topic_preposition") and not counts
    if (is_topic or head.child("poss")) and modifier.tag == "VBG":
        return False
    # A participle with an object is the main verb of a clause that the parser missed.
    has_object = modifier.tag in {"VBN", "VBD"} and modifier.child("dobj")
    return not has_object or modifier.is_a("naming_participle") or read_group(modifier).finite


def _has_gap(verb: Word, head: Word) -> bool:
    """Tell "the memo that you wrote" from "say in the memo that you wrote a book"."""
    opener = verb.edges()[0]
    if (
        opener.lower != "that"
        or opener.dep != "mark"
        or head.is_a("content_noun", "circumstance_noun")
    ):
        return True
    return gaps.is_traceable(verb)


def _preposition_restricts(preposition: Word, head: Word) -> bool:
    complement = preposition.child("pobj", "pcomp", "prep")
    if complement is None or is_time_adjunct(preposition) or preposition.is_a("loose_preposition"):
        return False
    if preposition.lower == "of":
        if head.dep == "dobj" and head.head and head.head.is_a("of_verb"):
            return False
        return not (head.is_a("named_noun") and complement.pos == "PROPN")
    # In "the effect of the war on trade", "on" may well belong to the outer noun.
    outer = head.head.head if head.head and head.head.lower == "of" else None
    if outer and outer.pos == "NOUN" and not outer.is_a("amount_word"):
        return False
    # "In error" and "by hand" say how, not which.
    if complement.tag == "NN" and not complement.children and head.dep not in SUBJECTS:
        return preposition.is_a("close_preposition") or preposition.lower in {
            "for",
            "on",
            "against",
        }
    if preposition.lower == "to":
        return head.is_a("to_noun")
    # Before the verb, a preposition can belong to nothing but the noun.
    is_picked_out = head.child("poss") or head.has_child("this", "these")
    return head.dep in SUBJECTS or not is_picked_out or preposition.is_a("close_preposition")


def name(head: Word) -> Phrase:
    """Copy a proper name, without the descriptions that come before its title or given name."""
    if names.is_partial(head):
        raise Abstention("the name is part of a longer one")
    words = names.name_words(head)
    if names.PERSON in names.name_sorts(head):
        starts = [word for word in words if word.is_a("person_title", *names.GIVEN_NAMES)]
        named = [word for word in words if word.entity == "PERSON"]
        if starts and len(named) < len(words):
            words = words[words.index(min(starts + named, key=lambda word: word.index)) :]
    elif words[0].previous and words[0].previous.lower == "the" and words[0].previous.head is head:
        words = [words[0].previous, *words]
    return Phrase(tuple(Token(w.text, w) for w in words if not w.is_punctuation), head)


def drop(phrase: Phrase, word: Word) -> Phrase:
    """Leave out a word, with all that depends on it."""
    return phrase.without(word.subtree())


def stop_at(phrase: Phrase, word: Word) -> Phrase:
    """Leave out a word's phrase and all that follows it."""
    return phrase.without(word.sentence.words[word.edges()[0].index :])


def followed_by(phrase: Phrase, word: Word) -> Phrase:
    """Add a word's phrase at the end."""
    return replace(phrase, tokens=(*phrase.tokens, *phrases.copy(word).tokens))


def uncounted(phrase: Phrase) -> Phrase:
    """Leave out the number."""
    head = _head(phrase)
    numbers = (word for word in head.dependents("nummod") if word.index < head.index)
    return phrase.without(word for number in numbers for word in number.subtree())


def indefinite(phrase: Phrase) -> Phrase:
    """Add "a", unless the noun is plural, mass or counted."""
    head = _head(phrase)
    first = phrase.tokens[0].word
    counted = bool(first and (first.lower == "one" or first.is_a("amount_word")))
    counted = counted and not (first and first.next and first.next.text == "-")
    if first and (first.lower == "few" or (first.tag == "RBS" and phrase.agreement != "plural")):
        return phrase.prefixed(head.lexicon.wording("article"))
    ranks = first and (first.tag == "JJS" or first.is_a("ranking_modifier"))
    if phrase.agreement == "plural" or (nouns.is_mass(head) and not ranks):
        return phrase
    if counted and first and first.lower not in {"little", "more", "most"}:
        return phrase
    return phrase.prefixed(head.lexicon.wording("article"))


def countable(phrase: Phrase) -> Phrase:
    """Abstain unless the phrase is a singular count noun."""
    head = _head(phrase)
    if phrase.agreement == "plural" or nouns.is_mass(head) or head.child("nummod"):
        raise Abstention("the noun is not a singular count noun")
    return phrase


def plural(phrase: Phrase) -> Phrase:
    """Make the noun plural."""
    head = _head(phrase)
    if phrase.agreement == "plural" or nouns.is_mass(head):
        return phrase
    phrase = _with_head(phrase, morphology.plural(head.text))
    for verb in head.dependents("relcl"):
        phrase = _agreeing_in_plural(phrase, verb)
    return replace(phrase, agreement="plural")


def _agreeing_in_plural(phrase: Phrase, verb: Word) -> Phrase:
    subject = verb.child(*SUBJECTS)
    if subject is None or not subject.is_a("relative_pronoun"):
        return phrase
    for each in (verb, *(word for word in verb.conjuncts() if not word.child(*SUBJECTS))):
        first = each.child("aux", "auxpass") or each
        group = read_group(each)
        if first.lemma == "be" and group.tense:
            form = verb.lexicon.lookup("be_forms", f"{group.tense} plural") or first.text
            phrase = phrase.substituted([first], [Token(form)])
        elif first.tag == "VBZ":
            phrase = phrase.substituted([first], [Token(first.lemma, first)])
    return phrase


def matching(phrase: Phrase, other: Word) -> Phrase:
    """Give the noun the number of another phrase."""
    if nouns.agreement(other) == "plural" and other.lower != "you":
        return plural(phrase)
    if phrase.agreement != "plural":
        return phrase
    singular = _with_head(phrase, morphology.singular(_head(phrase).text))
    return replace(singular, agreement="singular")


def _with_head(phrase: Phrase, text: str) -> Phrase:
    head = _head(phrase)
    return phrase.substituted([head], [Token(text, head)])


def _head(phrase: Phrase) -> Word:
    if phrase.head is None:
        raise Abstention("the phrase has no noun")
    return phrase.head


def head_only(phrase: Phrase) -> Phrase:
    """Keep the noun and the nouns that it is compounded with."""
    head = _head(phrase)
    modifiers = (word for word in head.children if word.dep != "compound")
    return phrase.without(word for modifier in modifiers for word in modifier.subtree())


def restricted(phrase: Phrase) -> Phrase:
    """Abstain unless the phrase has kept its relative clause."""
    if not any(phrase.holds(verb) for verb in _head(phrase).dependents("relcl")):
        raise Abstention("the relative clause is not well formed")
    return phrase
