"""Parses a question again as a statement, where the parser could not find its verb.

After "why do", the parser often reads "cats need water" as one noun phrase. With the auxiliary
moved back behind the subject, it finds the verb.
"""

from collections.abc import Callable

from presup.english import morphology
from presup.english.tree import AUXILIARIES, NOMINALS, SUBJECTS, VERBS, Sentence, Word

Reparse = Callable[[list[str]], Sentence]
MAX_ATTEMPTS = 3
MAX_FRONTED_WORDS = 6


def reparse_question(sentence: Sentence, reparse: Reparse) -> bool:
    """Replace the tree of a question whose auxiliary has no subject and verb after it."""
    auxiliary = _inverted_auxiliary(sentence)
    if auxiliary is None or _is_sound(auxiliary):
        return False
    after = sentence.words[auxiliary.index + 1 :]
    helpers = [auxiliary, *(word for word in after[:1] if word.is_a("negator"))]
    body = after[len(helpers) - 1 :]
    for split in _predicate_starts(auxiliary, body)[:MAX_ATTEMPTS]:
        order = [*body[:split], *helpers, *body[split:]]
        texts = [word.lower if word is auxiliary else word.text for word in order]
        statement = reparse([texts[0][0].upper() + texts[0][1:], *texts[1:]])
        if _has_subject_before(statement, split):
            _graft(statement, order, sentence.words[: auxiliary.index])
            return True
    return False


def _inverted_auxiliary(sentence: Sentence) -> Word | None:
    words = sentence.words
    start = 1 if words[0].is_a("opener") and len(words) > 1 else 0
    first = words[start]
    if _is_auxiliary(first):
        return first if words[-1].text == "?" and first.lower not in {"have", "do"} or (
            sentence.has_question_mark
        ) else None
    if not first.is_a("question_word"):
        return None
    for word in words[start + 1 : start + MAX_FRONTED_WORDS]:
        if _is_auxiliary(word):
            asks_subject = not first.is_a("adverbial_question_word") and word.lemma != "do"
            return None if asks_subject else word
        if word.pos in {"VERB", "PRON", "PROPN", "PUNCT"} or word.lower in {"the", "a"}:
            break
    return None


def _is_auxiliary(word: Word) -> bool:
    listed = word.lexicon.tables["auxiliaries"].get(word.lower)
    finite = bool(listed and listed[1] != "-" and listed[0] != "get")
    return finite or word.lower in word.lexicon.tables["modals"]


def _is_sound(auxiliary: Word) -> bool:
    verb = auxiliary.head if auxiliary.dep in AUXILIARIES else auxiliary
    if verb is None:
        return False
    subjects = [w for w in verb.dependents(*SUBJECTS, "expl") if w.index > auxiliary.index]
    if verb is auxiliary:
        if auxiliary.lemma != "be":
            return bool(verb.child("conj")) or not any(w.index > verb.index for w in verb.children)
        first = auxiliary.sentence.words[0].lower
        predicates = [w for w in verb.children if subjects and w.index > subjects[0].index]
        has_predicate = any(not word.is_punctuation for word in predicates)
        asks_predicate = auxiliary.index > 0 and first not in {"why", "and", "but", "so"}
        return has_predicate or (asks_predicate and not _holds_participle(verb))
    if len(subjects) != 1 or subjects[0].index > verb.index:
        return False
    if auxiliary.lemma in {"be", "have"}:
        return True
    is_base = "VERB" in morphology.parts_of_speech(verb.lower) or verb.pos in VERBS
    inflected = verb.tag == "VBG" and len(verb.dependents(*AUXILIARIES)) == 1
    return is_base and not inflected and verb.dep not in {"csubj", "nsubj", "relcl", "amod"}


def _holds_participle(copula: Word) -> bool:
    return any(
        word.dep == "acl" and word.tag in {"VBN", "VBG"} and word.head and word.head.head is copula
        for word in copula.sentence.words
    )


def _predicate_starts(auxiliary: Word, body: list[Word]) -> list[int]:
    """Return the places where the subject may end, the likeliest first."""
    ranked: list[tuple[int, int]] = []
    for position in range(1, len(body)):
        last, word = body[position - 1], body[position]
        if last.is_punctuation and last.text != "-":
            break
        readings = morphology.parts_of_speech(last.lower)
        nominal = last.pos in NOMINALS or (last.pos in {"VERB", "ADJ"} and "NOUN" in readings)
        if not nominal or last.tag == "PRP$" or word.is_punctuation:
            continue
        rank = _rank(auxiliary, last, word)
        if rank is not None:
            ranked.append((rank, position))
    return [position for _, position in sorted(ranked)]


def _rank(auxiliary: Word, last: Word, word: Word) -> int | None:
    readings = morphology.parts_of_speech(word.lower)
    if auxiliary.lemma == "be":
        if word.tag in {"VBN", "VBG", "VBD"} or word.pos in {"ADJ", "ADV"}:
            return 0
        if "ADJ" in readings or word.pos == "DET":
            return 1
        return 2 if word.pos == "ADP" and word.lower != "of" else None
    if word.pos == "ADV" and word.next and "NOUN" not in readings:
        return _rank(auxiliary, last, word.next)
    tag = "VBN" if auxiliary.lemma == "have" else "VB"
    if morphology.verb_lemma(word.lower, tag, word.lexicon) is None or word.pos in {"ADP", "DET"}:
        return None
    plural = last.lower.endswith("s") and last.pos != "PROPN"
    disagrees = auxiliary.lower == "do" and not plural and last.pos == "NOUN"
    following = word.next
    before_verb = bool(following and following.tag in {"VB", "VBP"})
    return 2 * disagrees + 2 * before_verb + (word.pos != "VERB") + ("NOUN" in readings)


def _has_subject_before(statement: Sentence, split: int) -> bool:
    auxiliary, root = statement.words[split], statement.root
    subjects = root.dependents(*SUBJECTS)
    if len(subjects) != 1 or len(subjects[0].subtree()) != split:
        return False
    if auxiliary is root:
        return auxiliary.lemma == "be"
    return auxiliary.head is root and auxiliary.dep in AUXILIARIES


def _graft(statement: Sentence, order: list[Word], fronted: list[Word]) -> None:
    tops = [word for word in fronted if word.head not in fronted]
    for word in (*order, *tops):
        word.attach(None, word.dep)
    for word, parsed in zip(order, statement.words, strict=True):
        if not (parsed.index == 0 and parsed.pos == "PROPN" and word.text.islower()):
            word.tag, word.pos, word.lemma = parsed.tag, parsed.pos, parsed.lemma
        elif word.pos not in NOMINALS:
            word.tag, word.pos = "NN", "NOUN"
        word.attach(order[parsed.head.index] if parsed.head else None, parsed.dep)
    root = order[statement.root.index]
    for top in tops:
        argument = "attr" if root.lemma == "be" else "dobj"
        nominal = top.pos in NOMINALS or top.lower in {"many", "much"}
        top.attach(root, "cc" if top.pos == "CCONJ" else argument if nominal else "advmod")
