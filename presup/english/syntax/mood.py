"""Tells questions from statements."""

from presup.english.syntax import adjuncts, nouns
from presup.english.syntax.tree import NOUNS, SUBJECTS, Sentence, Word, remembered
from presup.english.syntax.verbs import auxiliaries, is_infinitive, is_inverted, is_verb
from presup.english.syntax.wh import OPEN_CLAUSES, is_how_come, wh_phrase, wh_word

MAIN_CLAUSES = frozenset({"ROOT", "parataxis", "quote"})


def is_main(verb: Word) -> bool:
    """Tell whether the verb heads a clause that stands by itself."""
    return verb.first_conjunct().dep in MAIN_CLAUSES


@remembered
def is_direct_question(verb: Word) -> bool:
    """Tell whether the verb heads a question, by its form and with or without a question mark."""
    if not is_verb(verb) or adjuncts.is_condition(verb):
        return False
    wh = wh_word(verb) if verb.dep not in OPEN_CLAUSES else None
    if is_inverted(verb):
        return bool(wh) or _opens_with_auxiliary(verb)
    if wh is None or not is_main(verb):
        return False
    if is_how_come(wh):
        return True
    displaced = wh_phrase(wh, verb)
    subject = verb.child(*SUBJECTS)
    if subject is None:
        return is_infinitive(verb) or verb.lemma == "be"
    if any(word.lower in {"a", "an"} and word.previous is wh for word in displaced):
        return False
    # A fragment can open with a relative "which".
    relative = wh.lower == "which" and subject is wh and not nouns.partitive(wh)
    if subject not in displaced:
        # People type "why cats purr", but "which he did?" and "when he left." are fragments.
        is_fragment = wh.lower in {"which", "when", "whom"} and wh.dep != "det"
        is_fragment = is_fragment or (wh.next is not None and wh.next.text == ",")
        return verb.dep == "ROOT" and not is_fragment and may_ask(verb.sentence)
    if not may_ask(verb.sentence) and _is_misplaced_relative(wh, verb):
        return False
    asked = verb.sentence.has_question_mark or not (relative or verb.sentence.words[-1].text == "!")
    return asked and (verb.dep != "conj" or _is_asked(verb))


def _is_misplaced_relative(wh: Word, verb: Word) -> bool:
    """Tell "clerks who left", "most of whom left" and "what looks easy is hard" in a statement."""
    if wh.previous and (wh.previous.pos in NOUNS or wh.previous.lower == "of"):
        return True
    if wh.lower == "what" and wh.previous and wh.previous.text == ",":
        return not verb.sentence.words[0].is_a("opener")
    later = verb.sentence.words[verb.index + 1 :]
    return wh.lower == "what" and any(w.lower in {"is", "was"} and is_verb(w) for w in later)


def may_ask(sentence: Sentence) -> bool:
    """Tell whether the sentence has a question mark, or no closing mark, as in a search box."""
    last = sentence.words[-1]
    is_open = sentence.source[: last.span[1]][-1:].isalnum()
    return sentence.has_question_mark or is_open


def _is_asked(verb: Word) -> bool:
    return verb.sentence.has_question_mark or is_direct_question(verb.first_conjunct())


def _opens_with_auxiliary(verb: Word) -> bool:
    """Rule out "here is the key" and "never have I seen"."""
    first = next(iter(auxiliaries(verb)), verb)
    if not is_main(verb) and not verb.sentence.has_question_mark:
        return False
    before = first.previous
    return (
        before is None
        or before.is_punctuation
        or before.is_a("opener")
        or (verb.sentence.has_question_mark)
    )


def is_question(sentence: Sentence) -> bool:
    """Tell whether the sentence asks, by its form, its mark or a tag."""
    return sentence.tagged or sentence.has_question_mark or is_direct_question(sentence.root)
