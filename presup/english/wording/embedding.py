"""The realiser run the other way: a whole statement, with its verb group changed.

Where changing the verb would be unsafe or would shift the meaning, as with a quantified subject,
the sentence is left whole after "it is not the case that" or the like.
"""

from dataclasses import replace
from itertools import dropwhile, takewhile

from presup.english.syntax import adjuncts, nouns, verbs
from presup.english.syntax.tree import SUBJECTS, Sentence, Word
from presup.english.wording import phrases, realiser, surface
from presup.english.wording.clause import Clause, Phrase, Token

CLOSING_MARKS = frozenset({".", "!", ";", ",", ":", "...", "…"})


def is_statement(sentence: Sentence) -> bool:
    """Tell whether the sentence has a subject and a finite verb."""
    if adjuncts.is_condition(sentence.root):
        return False
    clauses = filter(verbs.is_verb, sentence.words)
    return any(verbs.read_group(v).finite and v.child(*SUBJECTS, "expl") for v in clauses)


def embeddings(sentence: Sentence) -> dict[str, str]:
    """Return the statement negated, questioned, under "might" and under "if"."""
    lexicon, words = sentence.lexicon, _body(sentence)
    clause = _clause(sentence.root, words)

    def framed(wording: str, tail: tuple[Token, ...] = ()) -> list[Token]:
        return [*Phrase.of(lexicon.wording(wording)).tokens, *_phrase(words).tokens, *tail]

    consequence = (realiser.COMMA, *Phrase.of(lexicon.wording("consequence")).tokens)
    negation, question, modal = framed("denial"), framed("query"), framed("guess")
    if clause and not verbs.is_negative(sentence.root):
        if _inverts_clearly(clause, sentence):
            question = realiser.statement(clause, inverted=True)
        if _is_plain(clause):
            negation = realiser.statement(clause.with_group(replace(clause.group, negated=True)))
        if not clause.group.modal:
            modal = realiser.statement(_possible(clause))
    # "If only Ann passed" would be a wish, and "if when he left" a stumble.
    is_simple = clause is not None and not clause.opening and words[0].lower != "only"
    supposition = "supposition" if is_simple else "wordy supposition"
    return {
        "negation": surface.sentence(negation, lexicon),
        "question": surface.sentence(question, lexicon, end="?"),
        "modal": surface.sentence(modal, lexicon),
        "conditional": surface.sentence(framed(supposition, consequence), lexicon),
    }


def _body(sentence: Sentence) -> list[Word]:
    """Return the words without an opening "but" or "however", and without the full stop."""
    words = list(sentence.words)
    opener = words[0].dep == "cc" or words[0].pos == "INTJ"
    if opener or (adjuncts.is_discourse_marker(words[0]) and words[1].text == ","):
        words = words[1:]
    words = list(dropwhile(lambda word: word.text in CLOSING_MARKS, words))
    ending = takewhile(lambda word: word.is_punctuation, reversed(words))
    stops = [word for word in ending if word.text in CLOSING_MARKS]
    return [word for word in words if word not in stops]


def _phrase(words: list[Word], head: Word | None = None) -> Phrase:
    agreement = nouns.agreement(head) if head else "singular"
    return Phrase(tuple(Token(word.text, word) for word in words), head, agreement)


def _clause(verb: Word, words: list[Word]) -> Clause | None:
    """Cut the sentence around its verb group, if it is one clause in plain order."""
    subject = verb.child("expl") or verb.child("nsubj", "nsubjpass", "csubj")
    if subject is None or not verbs.is_verb(verb) or not verbs.read_group(verb).finite:
        return None
    others = [*verb.conjuncts(), *verb.dependents("parataxis", "quote", "dep", "preconj")]
    if others or len(verb.dependents(*SUBJECTS)) > 1 or not verbs.has_fitting_form(verb):
        return None
    group_words = [*verbs.auxiliaries(verb), verb]
    start, first = subject.edges()[0].index, group_words[0].index
    end = max(word.index for word in subject.subtree())
    between = [word for word in words if end < word.index < verb.index and word not in group_words]
    if between and between[0].text in {",", ")", '"'} and between[0].index == end + 1:
        end, between = end + 1, between[1:]
    opening = [word for word in words if word.index < start]
    if (
        end > first
        or any(word.pos != "ADV" for word in between)
        or (opening and opening[-1].text != ",")
    ):
        return None
    # "Used to" and "have got" take no other auxiliaries.
    if (verb.lower == "used" and verb.child("xcomp")) or (verb.lower == "got" and group_words[1:]):
        return None
    return Clause(
        verb.lexicon,
        verbs.read_group(verb),
        verb,
        _phrase([word for word in words if start <= word.index <= end], subject),
        opening=(_phrase(opening[:-1]),) if opening[:-1] else (),
        middle=(_phrase(between),) if between else (),
        rest=(_phrase([word for word in words if word.index > verb.index]),),
    )


def _inverts_clearly(clause: Clause, sentence: Sentence) -> bool:
    """Rule out "was what scared them a kite?", which is grammatical and which nobody can read."""
    heavy_subject = clause.subject is not None and phrases.holds_clause(clause.subject)
    heavy_predicate = sentence.root.child("ccomp") and sentence.words[0].lower != "it"
    return clause.group.lemma != "be" or not (heavy_subject or heavy_predicate)


def _is_plain(clause: Clause) -> bool:
    """Tell whether "not" after the auxiliary would deny the whole sentence, and read well."""
    if clause.group.modal and not clause.lexicon.has("future_modal", clause.group.modal):
        return False
    adverbs = [token.word for phrase in clause.middle for token in phrase.tokens if token.word]
    if any(word.lower != "only" for word in adverbs):
        return False
    subject = clause.subject.head if clause.subject else None
    if subject is None or (
        subject.dep != "expl" and not nouns.is_specific(subject) and subject.dep != "csubj"
    ):
        return False
    return not any(
        word.is_a("scope_taking_word", "negative_word")
        for word in clause.words()
        if word not in adverbs
    )


def _possible(clause: Clause) -> Clause:
    group = clause.group
    modal = clause.lexicon.wording("possibility")
    return clause.with_group(replace(group, tense=None, modal=modal, perfect=group.earlier))
