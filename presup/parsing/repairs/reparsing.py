"""Parses a clause again in a plainer form, where the parser could not find its verb.

After "why do" or "that", the parser often reads "cats need water" as one noun phrase. Given "cats
do not need water", it finds the verb.
"""

from collections.abc import Callable
from itertools import takewhile

from presup.english.syntax import morphology
from presup.english.syntax.tree import AUXILIARIES, NOMINALS, SUBJECTS, VERBS, Sentence, Word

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
        texts[0] = texts[0][0].upper() + texts[0][1:]
        # After "did" may come an object, but after "did not" only a verb.
        padded = len(helpers) == 1 and auxiliary.lemma != "be"
        if padded:
            texts.insert(split + 1, sentence.lexicon.wording("negation"))
        statement = reparse(texts)
        padding = statement.words[split + 1] if padded else None
        if _has_subject_before(statement, split) and not (padding and padding.children):
            parsed = [word for word in statement.words if word is not padding]
            _graft(dict(zip(parsed, order, strict=True)), sentence.words[: auxiliary.index])
            return True
    return False


def reparse_complement(sentence: Sentence, reparse: Reparse) -> bool:
    """Replace the tree of a clause after "that" or "if" that was given no verb."""
    clauses = (_verbless_clause(word) for word in sentence.words if word.dep == "mark")
    if (found := next(filter(None, clauses), None)) is None:
        return False
    marker, body, governor, relation = found
    starts = [(n, tag) for n in range(1, len(body)) if (tag := _finite_tag(body[n - 1], body[n]))]
    for split, tag in starts[:MAX_ATTEMPTS]:
        verb, lexicon = body[split], sentence.lexicon
        lemma = morphology.verb_lemma(verb.lower, tag, lexicon) or verb.lower
        texts = [word.text for word in body]
        texts[split : split + 1] = ["did", lexicon.wording("negation"), lemma]
        statement = reparse(texts)
        padding = statement.words[split : split + 2]
        is_clause = _has_subject_before(statement, split) and statement.root.index == split + 2
        if is_clause and not any(word.children for word in padding):
            parsed = [word for word in statement.words if word not in padding]
            marker.attach(None, "mark")
            _graft(dict(zip(parsed, body, strict=True)), [])
            verb.tag = tag
            verb.attach(governor, relation)
            marker.attach(verb, "mark")
            return True
    return False


def _verbless_clause(marker: Word) -> tuple[Word, list[Word], Word | None, str] | None:
    """Return the marker, the words of its clause, and where and how that should hang."""
    head, later = marker.head, marker.sentence.words[marker.index + 1 :]
    if head is None:
        return None
    if head.dep in {"ccomp", "advcl"} and head.pos not in VERBS:
        body = [word for word in head.subtree() if word.index > marker.index]
        return marker, body, head.head, head.dep
    # In "if Ann divorces Bo, she will move", "if" may have been given to "move".
    body = list(takewhile(lambda word: word.text != ",", later))
    is_fronted = head.head is None and marker.index + len(body) < head.index
    if not is_fronted or any(word.pos in VERBS for word in body):
        return None
    return marker, body, head, "advcl"


def _finite_tag(noun: Word, word: Word) -> str | None:
    if noun.pos not in NOMINALS:
        return None
    tags = ("VBD", "VBP" if noun.tag == "NNS" else "VBZ")
    return next((tag for tag in tags if morphology.verb_lemma(word.lower, tag, word.lexicon)), None)


def _inverted_auxiliary(sentence: Sentence) -> Word | None:
    words = sentence.words
    start = int(words[0].is_a("opener") and len(words) > 1)
    first = words[start]
    if _is_auxiliary(first):
        # "Do it" and "have a seat" are commands, unless a question mark says otherwise.
        may_command = first.lower in {"do", "have"} and not _has_plural_subject(first)
        asked = sentence.has_question_mark or (words[-1].text == "?" and not may_command)
        return first if asked else None
    if not first.is_a("question_word"):
        return None
    for word in words[start + 1 : start + MAX_FRONTED_WORDS]:
        if _is_auxiliary(word):
            asks_argument = not first.is_a("adverbial_question_word") or words[start + 1].lower in {
                "many",
                "much",
            }
            may_ask_subject = asks_argument and word.lemma != "do" and not _ends_stranded(word)
            return None if may_ask_subject else word
        if word.pos in {"VERB", "PRON", "PROPN", "PUNCT"} or word.lower in {"the", "a"}:
            break
    return None


def _has_plural_subject(auxiliary: Word) -> bool:
    following = auxiliary.next
    return bool(following and (following.tag == "NNS" or following.lower in {"you", "they", "we"}))


def _ends_stranded(auxiliary: Word) -> bool:
    """Tell "what are coats made of" from "what is made of wool"."""
    last = next(word for word in reversed(auxiliary.sentence.words) if not word.is_punctuation)
    open_ended = last.pos == "ADP" or last.is_a("naming_participle")
    return open_ended and auxiliary.head is None and _holds_participle(auxiliary)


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
    # A noun with a subject of its own is the verb, as in "why will smoking cause harm".
    if subjects[0].pos == "NOUN" and subjects[0].child("nsubj"):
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
        nounlike = "NOUN" in readings or last.text.istitle() or not readings
        nominal = last.pos in NOMINALS or (last.pos in {"VERB", "ADJ"} and nounlike)
        # A subject with a relative clause can end in any word, once that clause has its verb.
        opened = next((n for n in range(position) if body[n].tag in {"WP", "WDT"}), None)
        closed = opened is not None and any(w.pos in VERBS for w in body[opened:position])
        if not (nominal or closed) or last.tag in {"PRP$", "TO", "DT", "MD"} or word.is_punctuation:
            continue
        rank = _rank(auxiliary, last, word)
        if (
            rank is not None
            and (opened is None or closed)
            and last.pos != "AUX"
            and last.dep != "neg"
        ):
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


def _graft(counterparts: dict[Word, Word], fronted: list[Word]) -> None:
    """Give each word of the question the analysis of its counterpart in the statement."""
    tops = [word for word in fronted if word.head not in fronted]
    for word in (*counterparts.values(), *tops):
        word.attach(None, word.dep)
    for parsed, word in counterparts.items():
        if not (parsed.pos == "PROPN" and word.text.islower()):
            word.tag, word.pos, word.lemma = parsed.tag, parsed.pos, parsed.lemma
        elif word.pos not in NOMINALS:
            word.tag, word.pos = "NN", "NOUN"
        word.attach(counterparts[parsed.head] if parsed.head else None, parsed.dep)
    root = next(word for parsed, word in counterparts.items() if parsed.head is None)
    for top in tops:
        if top.pos in NOMINALS or top.lower in {"many", "much"}:
            top.attach(root, "attr" if root.lemma == "be" else "dobj")
        else:
            top.attach(
                root, {"CCONJ": "cc", "ADP": "prep", "PUNCT": "punct"}.get(top.pos, "advmod")
            )
