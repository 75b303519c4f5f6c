"""The named tests that a pattern may ask of a word with `is` and `is_not`."""

from collections.abc import Callable

from presup.english import arguments, gaps, lookup, mood, names, nouns, phrases, verbs
from presup.english.tree import NOMINALS, SUBJECTS, Word

Test = Callable[[Word], bool]


def _group(word: Word) -> verbs.VerbGroup:
    """Return the features of the finite clause that the word heads or is in."""
    head = verbs.finite_head(word)
    return verbs.read_group(head) if head else verbs.VerbGroup("")


def _has_modal(class_name: str) -> Test:
    return lambda word: word.lexicon.has(class_name, _group(word).modal or "")


def _is_past(word: Word) -> bool:
    group = _group(word)
    return group.earlier and (not group.modal or _has_modal("epistemic_perfect_modal")(word))


def _is_prospective(verb: Word) -> bool:
    """Tell whether the clause is only wanted, planned, ordered or supposed."""
    for head in (verb, *verb.ancestors()):
        if not verbs.is_verb(head):
            continue
        group = verbs.read_group(head)
        if group.finite:
            likely = head.lexicon.has("epistemic_modal", group.modal or "")
            return bool(group.modal) and not likely and not _is_past(head)
        if verbs.is_imperative(head):
            return True
        if verbs.is_infinitive(head):
            entries = lookup.predicate_entries(head.first_conjunct().head or head, "to")
            if not any(entry.signature.startswith("+") for entry in entries):
                return True
    return False


def _is_generic(verb: Word) -> bool:
    subject = arguments.subject_of(verb)
    if subject is None or _is_past(verb) or _group(verb).progressive:
        return False
    return subject.lower in {"you", "one"} or nouns.is_indefinite(subject)


def _is_last_in_clause(word: Word) -> bool:
    following = word.next
    if following is None or following.is_punctuation:
        return True
    return following.pos in {"CCONJ", "SCONJ"} or (word.head is not None and word.head.index < word.index
                                                   and following.pos == "ADP")


def _is_first_in_clause(word: Word) -> bool:
    verb = word.head
    subject = verb.child(*SUBJECTS, "expl") if verb else None
    return verb is not None and word.index < min(verb.index, (subject or verb).index) and (
        subject is not None or bool(word.next and word.next.text == ",")
    )


def _earlier_clauses(verb: Word) -> list[Word]:
    """Return the verbs of the last two sentences, and those before this one in its own."""
    words = verb.sentence.words[: verb.index]
    sentence = verb.sentence.previous
    for _ in range(2):
        if sentence:
            words, sentence = [*sentence.words, *words], sentence.previous
    return [word for word in words if verbs.is_verb(word) and not word.dominates(verb)]


def _same_referent(first: Word | None, second: Word | None) -> bool:
    if first is None or second is None:
        return False
    row = nouns.pronoun(second)
    if row and not second.is_a("participant_pronoun"):
        return not first.is_a("participant_pronoun")
    return (nouns.pronoun(first) or first.lemma) == (row or second.lemma)


def _has_parallel(*, same_subject: bool) -> Test:
    def test(verb: Word) -> bool:
        subject, own = arguments.subject_of(verb), verb.child("dobj", "attr", "acomp")
        for earlier in _earlier_clauses(verb):
            if earlier.lemma != verb.lemma or arguments.subject_of(earlier) is None:
                continue
            other = earlier.child("dobj", "attr", "acomp")
            same_object = (own.lemma if own else None) == (other.lemma if other else None)
            same_object = same_object or bool(own and own.pos == "PRON")
            if _same_referent(arguments.subject_of(earlier), subject) == same_subject != same_object:
                return True
        return False

    return test


def _continues_topic(verb: Word) -> bool:
    subject = arguments.subject_of(verb)
    if subject is None or subject.head is not verb and verb.dep == "conj":
        return True
    if nouns.pronoun(subject) and not subject.is_a("participant_pronoun"):
        return True
    return any(_same_referent(arguments.subject_of(v), subject) for v in _earlier_clauses(verb))


def _follows_statement(word: Word) -> bool:
    previous = word.sentence.previous
    if previous is None or previous.has_question_mark and not previous.tagged:
        return False
    return verbs.is_verb(previous.root) and verbs.read_group(previous.root).finite


def _is_bare_predicate(verb: Word) -> bool:
    """Tell whether the question word is all that "be" says of its subject."""
    wh = gaps.wh_word(verb)
    if verb.lemma != "be" or wh is None or verb.child("expl"):
        return False
    after = [w for w in verb.children if w.index > verb.index and not w.is_punctuation]
    after = [word for word in after if not phrases.is_discourse_marker(word)]
    if wh.lower == "why" or wh.next and wh.next.lower == "come":
        return False
    asks_subject = verb.child(*SUBJECTS) in gaps.wh_phrase(wh, verb)
    if asks_subject:
        return any(word.dep == "attr" for word in after) and wh.dep != "det"
    if wh.lower == "where":
        return False
    stranded = any(word.dep == "prep" and not word.children for word in verb.subtree())
    predicated = any(word.dep in {"acomp", "attr"} for word in after)
    return not stranded and not predicated


def _asks(*words: str) -> Test:
    return lambda verb: bool((wh := gaps.wh_word(verb)) and wh.lower in words)


def _asks_manner(verb: Word) -> bool:
    wh = gaps.wh_word(verb)
    return bool(wh and wh.lower == "how" and len(gaps.wh_phrase(wh, verb)) == 1)


def _is_count(number: Word) -> bool:
    """Tell "the three pumps" from "the 1990 lists" and "the 400 plus cases"."""
    is_year = len(number.text) == 4 and number.text.isdigit()
    exact = all(child.lower in {"all", "of"} or child.tag in {"CD", "HYPH"} for child in number.children)
    following = number.next
    measured = bool(following and (following.lower in {"plus", "or", "-"} or following.is_a("measure_noun")))
    return number.tag == "CD" and number.lower != "one" and exact and not is_year and not measured


def _is_in_finite_clause(word: Word) -> bool:
    verb = verbs.clause_head(word)
    return verb is not None and verbs.read_group(verb).finite


def _is_state(verb: Word) -> bool:
    group = verbs.read_group(verb)
    return verb.lemma == "be" or verb.is_a("stative_verb") or group.progressive or bool(group.passive)


def _is_stative_passive(verb: Word) -> bool:
    """Tell "the door is closed" from "the door was closed by Ann"."""
    group = verbs.read_group(verb)
    if group.passive != "be" or verb.child("agent") or group.progressive or group.perfect:
        return False
    return group.tense == "present" or verb.is_a("adjectival_participle")


def _has_intransitive_governor(preposition: Word) -> bool:
    verb = verbs.clause_head(preposition)
    return bool(verb and not verb.child("dobj", "auxpass") and not _is_generic(verb))


def _is_rhetorical(verb: Word) -> bool:
    wh, group = gaps.wh_word(verb), verbs.read_group(verb)
    if wh is None or lookup.phrase_around(wh, "clause_idiom"):
        return True
    subject = verb.child(*SUBJECTS)
    person = subject.lower if subject else ""
    if wh.lower == "why" and group.negated and group.tense == "present":
        return person in {"you", "we", "i"} and not _is_state(verb) and verbs.is_inverted(verb)
    if wh.lower == "why":
        return group.modal in {"would", "should"} and verbs.is_inverted(verb)
    return group.modal in {"would", "could", "might"} and wh.lower == "how"


def _asks_advice(verb: Word) -> bool:
    wh, group = gaps.wh_word(verb), verbs.read_group(verb)
    if wh is None or not wh.is_a("adverbial_question_word") or wh.lower == "why":
        return False
    if verbs.is_infinitive(verb):
        return True
    subject = verb.child(*SUBJECTS)
    asker = bool(subject and (subject.lower in {"i", "we", "one"} or subject.lower == "you" and wh.lower == "how"))
    plain = group.tense == "present" and not (group.perfect or _is_state(verb))
    return asker and plain and len(gaps.wh_phrase(wh, verb)) == 1


def _is_embedded_question(verb: Word) -> bool:
    if gaps.wh_word(verb) is None or verb.head is None:
        return False
    governors = [verb.head]
    if verb.head.dep == "prep" and verb.head.is_a("topic_preposition") and verb.head.head:
        governors.append(verb.head.head)
    elif verb.head.lemma == "be":
        governors += verb.head.dependents("acomp", "attr")
    settled = ("answer_verb", "inquiry_verb", "question_adjective", "question_noun")
    if verbs.read_group(verb).earlier or gaps.wh_word(verb).lower in {"why", "how"}:
        settled += ("decision_verb", "factive_verb", "factive_communication_verb")
    return any(any(lookup.entries(word, name)) for word in governors for name in settled)


def _is_predicate(noun: Word) -> bool:
    first = noun.first_conjunct()
    return first.dep in {"attr", "oprd"} and not (first.head and first.head.child("expl"))


def _is_comparative(word: Word) -> bool:
    if word.tag in {"JJR", "RBR"} or word.has_child("more", "less"):
        return True
    return word.has_child("as") and word.pos == "ADJ"


def _is_standard(word: Word) -> bool:
    """Tell whether what follows "than" is a thing of which the noun could be true."""
    if word.pos not in NOMINALS and word.tag != "VBG" or word.pos == "NUM":
        return False
    if nouns.is_time(word) or word.is_a("measure_noun", "quantifier", "indefinite_pronoun"):
        return False
    return not nouns.is_quantified(word) and not (word.lower in {"that", "those"} and word.child("prep"))


def _is_comment(verb: Word) -> bool:
    """Tell whether "which" may stand for the whole clause before it, rather than for a noun."""
    wh, noun = gaps.wh_word(verb), verb.head
    if wh is None or noun is None or wh.lower != "which":
        return False
    if nouns.is_sort(noun, "person_noun") or noun.pos == "PRON":
        return True
    closes_clause = noun.dep not in SUBJECTS and noun.pos != "PROPN"
    singular = verbs.read_group(verb).agreement != "plural"
    if wh.dep in SUBJECTS and singular and nouns.is_plural(noun) and verb.tag == "VBZ":
        return True
    return closes_clause and singular and verb.is_a("commenting_verb") and wh.dep in SUBJECTS


def _is_apposition(word: Word) -> bool:
    """Tell a second description of the same thing from an item in a list."""
    head = word.head
    if head is None or word.child("conj", "cc", "appos") or head.child("conj", "cc"):
        return False
    if len(head.dependents("appos")) > 1 or head.dep in {"appos", "conj", "ROOT", "vocative"}:
        return False
    personal = [nouns.is_sort(each, "person_noun") for each in (word, head)]
    return phrases.mark_before(word) == "," and personal[0] == personal[1]


TESTS: dict[str, Test] = {
    "verb": verbs.is_verb,
    "finite": lambda word: verbs.is_verb(word) and verbs.read_group(word).finite,
    "infinitive": verbs.is_infinitive,
    "gerund": lambda word: verbs.is_verb(word)
    and not verbs.read_group(word).finite
    and next(iter(verbs.auxiliaries(word)), word).lower.endswith("ing")
    and not verbs.is_infinitive(word),
    "past": _is_past,
    "past_tense": lambda word: _group(word).tense == "past",
    "perfect": lambda word: _group(word).perfect,
    "progressive": lambda word: verbs.read_group(word).progressive,
    "passive": lambda word: bool(verbs.read_group(word).passive),
    "modal": lambda word: bool(_group(word).modal),
    "future": _has_modal("future_modal"),
    "unreal": _has_modal("unreal_modal"),
    "prospective": _is_prospective,
    "generic": _is_generic,
    "negated": verbs.is_negative,
    "inverted": verbs.is_inverted,
    "imperative": verbs.is_imperative,
    "main": mood.is_main,
    "question": mood.is_direct_question,
    "in_question": lambda word: mood.is_question(word.sentence),
    "condition": phrases.is_condition,
    "wh_clause": lambda word: verbs.is_verb(word) and gaps.wh_word(word) is not None,
    "asks_manner": _asks_manner,
    "asks_reason": _asks("why"),
    "asks_thing": _asks("what"),
    "asks_identity": _is_bare_predicate,
    "nominal": lambda word: word.pos in NOMINALS,
    "name": names.is_name,
    "pronoun": lambda word: nouns.pronoun(word) is not None,
    "plural": nouns.is_plural,
    "mass": nouns.is_mass,
    "time": nouns.is_time,
    "indefinite": nouns.is_indefinite,
    "specific": nouns.is_specific,
    "quantified": nouns.is_quantified,
    "set_off": phrases.is_set_off,
    "clause_initial": _is_first_in_clause,
    "clause_final": _is_last_in_clause,
    "parallel_with_other_subject": _has_parallel(same_subject=False),
    "parallel_with_other_object": _has_parallel(same_subject=True),
    "same_topic": _continues_topic,
    "after_statement": _follows_statement,
    "has_context": lambda verb: bool(_earlier_clauses(verb)),
    "count": _is_count,
    "in_finite_clause": _is_in_finite_clause,
    "wh_reminder": lambda verb: mood.is_direct_question(verb) and _is_bare_predicate(verb),
    "likely": _has_modal("epistemic_modal"),
    "state": _is_state,
    "stative_passive": _is_stative_passive,
    "hyphenated_repetition": lambda word: word.lemma.startswith("re-"),
    "intransitive_governor": _has_intransitive_governor,
    "rhetorical": _is_rhetorical,
    "asks_advice": _asks_advice,
    "embedded_question": _is_embedded_question,
    "offers_alternatives": lambda verb: gaps.alternatives(verb) is not None,
    "predicate": _is_predicate,
    "comparative": _is_comparative,
    "standard": _is_standard,
    "comment": _is_comment,
    "apposition": _is_apposition,
}
