"""Tests of questions, direct and embedded."""

from collections.abc import Callable

from presup.english.syntax import adjuncts, lookup, mood, nouns, verbs, wh
from presup.english.syntax.tree import NOUNS, SUBJECTS, Word
from presup.rules.conditions.clauses import is_past, is_prospective, is_state


def _asks(verb: Word) -> str:
    word = wh.wh_word(verb)
    if word is None:
        return ""
    return "why" if wh.is_how_come(word) else word.lower


def _is_bare(verb: Word) -> bool:
    word = wh.wh_word(verb)
    return word is not None and len(wh.wh_phrase(word, verb)) == 1


def _asks_identity(verb: Word) -> bool:
    """Tell whether the question word is all that "be" says of its subject."""
    word = wh.wh_word(verb)
    if verb.lemma != "be" or word is None or verb.child("expl") or _asks(verb) == "why":
        return False
    after = [w for w in verb.children if w.index > verb.index and not w.is_punctuation]
    roles = {w.dep for w in after if not adjuncts.is_discourse_marker(w)}
    if verb.child(*SUBJECTS) in wh.wh_phrase(word, verb):
        return bool(roles & {"attr", *SUBJECTS}) or not roles
    stranded = any(w.dep == "prep" and not w.children for w in verb.subtree())
    # "When were you at the bank?" and "how far is it from here?" say more than "be".
    opening = wh.wh_phrase(word, verb)
    is_adjunct = word.lower == "when" or any(w.lower in {"long", "far", "often"} for w in opening)
    is_adjunct = is_adjunct or any(w.dep == "prep" or nouns.is_time(w) for w in opening[:2])
    is_placed = is_adjunct and bool(roles & {"prep", "advmod"})
    return word.lower != "where" and not (stranded or is_placed or roles & {"acomp", "attr"})


def _asks_which(verb: Word) -> bool:
    """Tell "who was king in 1990?", which needs someone to fit, from "what is a tort?"."""
    word = wh.wh_word(verb)
    if word is None or word.is_a("adverbial_question_word"):
        return False
    asked = wh.wh_phrase(word, verb)
    others = [each for each in verb.dependents("nsubj", "attr") if each not in asked]
    if len(others) != 1 or others[0].pos not in NOUNS or asked[0].dep == "prep":
        return False
    [other] = others
    # In "what is the bridge called?", the participle is the main verb.
    last = other.edges()[1]
    if (last.tag == "VBN" or last.dep == "prep") and not other.child("relcl"):
        return False
    if word.dep in {"det", "poss"} or nouns.partitive(word):
        return not (word.head and nouns.is_time(word.head))
    if other.pos == "PROPN" and not (other.child("poss", "prep") or other.is_a("person_title")):
        return False
    if word.lower == "who":
        return not other.has_child("this", "that", "these", "those")
    restrictions = other.dependents("prep", "relcl", "acl")
    if nouns.is_indefinite(other):
        is_case = other.child("det") and (other.is_a("instance_noun") or other.child("amod"))
        return bool(restrictions and (is_case or nouns.is_plural(other)))
    is_described = bool(restrictions or other.child("amod") or verb.child("prep"))
    return is_described and not other.child("poss")


def _asks_in_place(root: Word) -> bool:
    """Tell whether a sentence asks with a question word, and yet lacks the form of a question."""
    sentence = root.sentence
    if not mood.may_ask(sentence) or sentence.tagged or mood.is_direct_question(root):
        return False
    word = wh.asking_word(sentence)
    if word is None or lookup.phrase_around(word, "clause_idiom"):
        return False
    return not any(map(mood.is_direct_question, word.ancestors()))


def _is_in_asked_why(word: Word) -> bool:
    """Tell whether the word is in the very clause that "why" asks about, or one joined to it."""
    verb = word if verbs.is_verb(word) else verbs.clause_head(word)
    first = verb.first_conjunct() if verb else None
    if first is None or _asks(first) != "why":
        return False
    return mood.is_direct_question(first) and not _is_rhetorical(first)


def _needs_manner(verb: Word) -> bool:
    """Tell whether the clause would say nothing without "how", as in "how did you feel"."""
    if _asks(verb) != "how" or not _is_bare(verb):
        return False
    roles = {word.dep for word in verb.children if word.index > verb.index}
    if verb.lemma in {"be", "do", "go", "come"}:
        return not roles & {"dobj", "acomp", "attr", "prep", "prt", "advmod", "xcomp", "advcl"}
    return wh.needs_manner(verb) and (
        verb.is_a("impression_verb") or not verbs.read_group(verb).earlier
    )


def _is_rhetorical(verb: Word) -> bool:
    word, group = wh.wh_word(verb), verbs.read_group(verb)
    if word is None or lookup.phrase_around(word, "clause_idiom"):
        return word is not None
    supposed = any(map(adjuncts.is_condition, verb.dependents("advcl")))
    if group.modal == "would" and not supposed and not verb.child("xcomp") and word.lower == "what":
        return True
    if not verbs.is_inverted(verb):
        return False
    subject = verb.child(*SUBJECTS)
    if _asks(verb) == "how" and _is_bare(verb) and _is_protest(verb):
        return True
    if word.lower == "why" and group.negated and group.tense == "present":
        return bool(subject and subject.is_a("participant_pronoun")) and not is_state(verb)
    if group.modal == "shall" and subject and subject.lower in {"i", "we"}:
        return True
    return group.modal in {"would", "should"} and word.lower in {"why", "how"}


def _is_protest(verb: Word) -> bool:
    """Tell "how am I supposed to know?" and "how can you say that?" from "how can owls see?"."""
    subject, modal = verb.child(*SUBJECTS), verbs.read_group(verb).modal
    if verb.lower in {"supposed", "meant", "expected"} and verb.child("xcomp"):
        return True
    if subject is None or not nouns.pronoun(subject) or subject.lower == "it":
        return False
    if modal == "could" or (modal == "can" and verb.has_child("possibly", "ever")):
        return True
    has_grounds = any(word.has_child("if", "when") for word in verb.dependents("advcl"))
    is_stance = verb.is_a("belief_verb", "report_verb") and verb.lemma != "tell"
    is_own = subject.lower in {"i", "we"}
    return modal == "can" and not is_own and (has_grounds or is_stance or verb.lemma == "be")


def _asks_advice(verb: Word) -> bool:
    if _asks(verb) not in {"how", "where"} or not _is_bare(verb):
        return False
    subject, group = verb.child(*SUBJECTS), verbs.read_group(verb)
    if subject is None:
        return verbs.is_infinitive(verb)
    anyone = subject.lower in {"i", "we", "one"} or (subject.lower, _asks(verb)) == ("you", "how")
    # "How do you know if it is ripe?" seeks a method, and "how do you know it is?" the grounds.
    is_test = verb.lemma == "know" and any(
        word.has_child("if", "whether") or wh.wh_word(word)
        for word in verb.dependents("ccomp", "advcl")
    )
    is_done = is_test or group.passive == "get" or not is_state(verb)
    return anyone and group.tense == "present" and not group.perfect and is_done


def _is_left_open(verb: Word, governor: Word) -> bool:
    """Tell whether the clause under "see" or "know" is only supposed, doubted or still to come."""
    asked, group = _asks(verb), verbs.read_group(verb)
    is_timeless = group.tense == "present" and not group.perfect
    if group.modal == "would" and not any(map(adjuncts.is_condition, verb.dependents("advcl"))):
        # In "asked when he would pay", it is only the past of "will".
        return not is_past(governor)
    # "I don't care what you say" allows for saying nothing.
    if governor.lemma in {"care", "matter"} and asked not in {"how", "why"}:
        return is_timeless and not group.progressive and not is_state(verb)
    if governor.lemma == "know":
        return is_timeless and asked == "when" and _asks_advice(governor)
    if not governor.is_a("witnessing_verb"):
        return False
    if asked == "when":
        return is_timeless
    if governor.lemma == "see" and asked in {"where", "how"} and verbs.is_negative(governor):
        return is_timeless or bool(group.modal)
    # "Wait and see what happens", where nothing may.
    is_ahead = is_prospective(governor) and not verbs.read_group(governor).modal
    return is_ahead and is_timeless and not is_state(verb) and asked not in {"how", "why"}


def _is_embedded_question(verb: Word) -> bool:
    head = verb.head
    if not _asks(verb) or head is None:
        return False
    # After a comma, a bare "which" opens a relative clause.
    if verb.has_child("which") and adjuncts.is_set_off(verb):
        return False
    # In "tell me when you are ready", the clause only gives the time.
    ordered = any(map(verbs.is_imperative, filter(verbs.is_verb, verb.ancestors())))
    if ordered and _asks(verb) == "when" and not verbs.read_group(verb).earlier:
        return False
    if _is_left_open(verb, head):
        return False
    governors = [head]
    if head.dep == "prep" and head.is_a("topic_preposition") and head.head:
        governors.append(head.head)
    elif head.lemma == "be":
        governors += head.dependents("acomp", "attr")
    classes = ["answer_verb", "inquiry_verb", "question_adjective", "question_noun"]
    # What is still to be decided is not taken for granted, unless it is over or only its cause is.
    if verbs.read_group(verb).earlier or _asks(verb) in {"why", "how"}:
        classes += ["decision_verb", "factive_verb", "factive_communication_verb"]
    return any(any(lookup.entries(word, name)) for word in governors for name in classes)


TESTS: dict[str, Callable[[Word], bool]] = {
    "question": mood.is_direct_question,
    "in_question": lambda word: mood.is_question(word.sentence),
    "wh_clause": lambda word: verbs.is_verb(word) and wh.wh_word(word) is not None,
    "embedded_question": _is_embedded_question,
    "asks_thing": lambda verb: _asks(verb) == "what",
    "asks_identity": _asks_identity,
    "asks_which": _asks_which,
    "asks_in_place": _asks_in_place,
    "in_asked_why": _is_in_asked_why,
    "asks_advice": _asks_advice,
    "needs_manner": _needs_manner,
    "rhetorical": _is_rhetorical,
    "offers_alternatives": lambda verb: wh.alternatives(verb) is not None,
}
