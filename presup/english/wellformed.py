"""Signs that a clause comes from a bad parse or a broken sentence, and should not be said."""

from presup.english import morphology
from presup.english.clause import Abstention, Clause, Phrase
from presup.english.gaps import OPEN_CLAUSES, wh_word
from presup.english.tree import NOMINALS, SUBJECTS, Word
from presup.english.verbs import is_infinitive, is_inverted, is_verb, read_group

MAX_WORDS = 45
COMPLEMENTS = frozenset({"dobj", "attr", "acomp", "oprd", "ccomp", "xcomp", "prep", "prt", ""})


def check(clause: Clause) -> None:
    """Abstain, with the reason, unless the clause is fit to be realised."""
    words = clause.words()
    if len(words) > MAX_WORDS:
        raise Abstention(f"the sentence would have more than {MAX_WORDS} words")
    for part in (clause, *clause.partners):
        _check_verb(part, is_last=part is (clause, *clause.partners)[-1])
    if clause.subject:
        _check_subject(clause.subject)
    kept = set(words)
    heads = {part.head for part in (clause, *clause.partners)}
    heads |= {p.head for p in clause.rest if p.head and clause.head is None and is_verb(p.head)}
    for phrase in clause.phrases():
        for position, token in enumerate(phrase.tokens):
            if token.word and token.word not in heads and token.text.lower() == token.word.lower:
                _check_word(token.word, kept, phrase, position)


def _check_verb(clause: Clause, *, is_last: bool) -> None:
    head, lemma = clause.head, clause.group.lemma
    if head is None:
        return
    readings = morphology.parts_of_speech(head.lower)
    if (readings and not readings & {"VERB", "AUX"} and lemma != "be") or head.tag == "MD":
        raise Abstention("the clause has no verb")
    if not lemma.replace("-", "").isalpha():
        raise Abstention("the clause has no verb")
    roles = [phrase.role for phrase in clause.rest]
    if roles.count("dobj") > 1 and not head.is_a("two_object_verb") or roles.count("attr") > 1:
        raise Abstention("the parse gives the verb two objects")
    if any(phrase.head and phrase.head.pos in {"NOUN", "PROPN", "VERB"} for phrase in clause.middle):
        raise Abstention("the clause is not in plain word order")
    if lemma == "be":
        complete = any(not (p.head and p.role == "advmod" and p.head.is_a("time_adverb")) for p in clause.rest)
    else:
        needs_more = head.is_a("incomplete_verb") or lemma == "do"
        needs_more = needs_more and not clause.group.passive and is_last
        complete = not needs_more or any(_completes(phrase, head) for phrase in clause.rest)
    if not complete:
        raise Abstention("the verb lacks its complement")


def _completes(phrase: Phrase, verb: Word) -> bool:
    moved = bool(phrase.head and (phrase.head.head is not verb or phrase.head.index < verb.index))
    return moved or phrase.role in COMPLEMENTS or phrase.role in {"advmod", "dative"}


def _check_subject(subject: Phrase) -> None:
    head = subject.head
    if head is None or head.dep in {"expl", "csubj", "csubjpass"}:
        return
    if head.pos not in {*NOMINALS, "DET", "ADJ"} and head.tag != "VBG":
        raise Abstention("the subject is not a noun phrase")


def _check_word(word: Word, kept: set[Word], phrase: Phrase, position: int) -> None:
    """Check a word that is copied as it stands."""
    if word.dep == "dep" or word.tag in {"XX", "NFP", "LS"}:
        raise Abstention("the parser could not place a word")
    is_last = position == len(phrase.tokens) - 1
    if word.dep in {"det", "poss", "cc", "mark", "aux", "auxpass", "compound"} and is_last:
        if word is not phrase.head or word.dep != "poss":
            raise Abstention("the phrase breaks off")
    if word.pos == "ADP" and word.dep in {"prep", "agent"} and is_last and not _may_strand(word, kept):
        raise Abstention("a preposition has no object")
    if word.is_a("question_word") and not any(is_verb(head) and head in kept and phrase.holds(head)
                                              for head in word.ancestors()):
        raise Abstention("a question word is left over")
    if is_verb(word) and word is not phrase.head or is_verb(word) and word.dep != "xcomp":
        _check_inner_clause(word)


def _may_strand(preposition: Word, kept: set[Word]) -> bool:
    governor = preposition.head
    if governor and is_verb(governor) and read_group(governor).passive:
        return True
    return any(
        head in kept and is_verb(head) and (head.dep in OPEN_CLAUSES or wh_word(head) is not None)
        for head in list(preposition.ancestors())[:-1]
        if head.head in kept
    )


def _check_inner_clause(verb: Word) -> None:
    if is_inverted(verb) and verb.dep != "advcl":
        raise Abstention("a question is embedded in the clause")
    if len(verb.dependents(*SUBJECTS)) > 1:
        raise Abstention("the parse gives the clause two subjects")
    has_subject = verb.child(*SUBJECTS, "expl") or verb.dep in {"conj", "xcomp"}
    if not has_subject and not is_infinitive(verb) and verb.tag in {"VBZ", "VBP"}:
        if verb.dep != "ccomp":
            raise Abstention("an inner clause has no subject")
