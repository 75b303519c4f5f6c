"""Derives Penn Treebank phrases from a dependency tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from presup.english.syntax.mood import is_direct_question, is_main
from presup.english.syntax.tree import AUXILIARIES, SUBJECTS, Sentence, Word
from presup.english.syntax.verbs import is_inverted, is_verb, read_group
from presup.english.syntax.wh import wh_word


class Bracket(NamedTuple):
    """A phrase over `sentence.words[start:end]`."""

    label: str
    start: int
    end: int


@dataclass(eq=False, slots=True)
class Branch:
    """A word and the unbroken stretch of the sentence that it heads."""

    word: Word
    before: list[Branch]
    after: list[Branch]
    start: int
    end: int
    opens_clause: bool = False


def derive_brackets(sentence: Sentence) -> list[Bracket]:
    """Return the sentence's phrases. Of two over the same words, the outer comes first."""
    branches = [_unbroken_tree(sentence)]
    for branch in branches:
        branches += branch.before + branch.after
    brackets = [
        bracket
        for branch in branches
        for bracket in (_clause(branch) if is_verb(branch.word) else _phrase(branch))
    ]
    if not is_verb(sentence.root):
        brackets.insert(0, Bracket(_label(sentence.root, "fragment"), 0, len(sentence.words)))
    return brackets


def _unbroken_tree(sentence: Sentence) -> Branch:
    """Hang a branch that is parted from its head on the nearest ancestor that it touches."""
    top_down = [sentence.root]
    for word in top_down:
        top_down += word.children
    unplaced: dict[Word, list[Branch]] = {}
    for word in reversed(top_down):
        waiting = [each for child in word.children for each in unplaced.pop(child)]
        by_start = {each.start: each for each in waiting}
        by_end = {each.end: each for each in waiting}
        branch = Branch(word, [], [], word.index, word.index + 1)
        while branch.start in by_end:
            branch.before.insert(0, by_end[branch.start])
            branch.start = branch.before[0].start
        while branch.end in by_start:
            branch.after.append(by_start[branch.end])
            branch.end = branch.after[-1].end
        parted = [each for each in waiting if not branch.start <= each.start < branch.end]
        unplaced[word] = [branch, *parted]
    return unplaced[sentence.root][0]


def _phrase(branch: Branch) -> Iterator[Bracket]:
    word = branch.word
    # "Poor" in "rich and poor people" is as bare as "rich" would be.
    relation = word.first_conjunct().dep
    bare = word.lexicon.has("bare_relation", relation)
    if bare and branch.end - branch.start == 1:
        return
    label = (
        word.lexicon.lookup("phrase_of_relation", relation)
        or word.lexicon.lookup("phrase_of_part_of_speech", word.pos)
        or _label(word, "unknown")
    )
    start, end = _start(branch, branch.before), _end(branch, branch.after)
    wh_label = word.lexicon.lookup("wh_phrase_label", label) if branch.opens_clause else None
    yield Bracket(wh_label or label, start, end)

    own = _before_coordination(branch.after)
    if len(own) < len(branch.after):
        start = _start(branch, [each for each in branch.before if each.word.dep != "preconj"])
        end = _end(branch, own)
        if not bare or end - start > 1:
            yield Bracket(label, start, end)
    if label == _label(word, "noun phrase"):
        for position, each in enumerate(own):
            if word.lexicon.has("postmodifying_relation", each.word.dep):
                yield Bracket(label, start, _end(branch, own[:position]))
                break


def _clause(branch: Branch) -> Iterator[Bracket]:
    verb = branch.word
    own = _before_coordination(branch.after)
    first_clause = _before_next_clause(branch.after)
    joins_clauses = len(first_clause) < len(branch.after)
    start, end = _start(branch, branch.before), _end(branch, branch.after)
    inner_end = _end(branch, first_clause)
    # Only the whole sentence holds the punctuation at its edges.
    outer = (start, end) if verb.head else (branch.start, branch.end)
    opener = _opener(branch)
    asks = is_direct_question(verb)

    body = _label(verb, "clause")
    if asks:
        body = _label(verb, "inverted question")
    elif is_inverted(verb) and not verb.child("expl"):
        body = _label(verb, "inverted statement")
    wrapper = None
    if opener and asks:
        wrapper = _label(verb, "wh-question")
    elif opener or _is_subordinate(verb):
        wrapper = _label(verb, "subordinate clause")

    if opener and (asks or is_main(verb)) and joins_clauses:
        yield Bracket(wrapper or body, *outer)
        outer, end, joins_clauses = (start, inner_end), inner_end, False
    if wrapper:
        yield Bracket(wrapper, *outer)
        start = opener.end if opener else start
        outer = (start, end)
    if wrapper or verb.dep != "conj" or verb.child(*SUBJECTS, "expl"):
        yield Bracket(body, *outer)
    if joins_clauses:
        yield Bracket(body, start, inner_end)
    yield from _verb_phrases(branch, start, inner_end, _end(branch, own))


def _verb_phrases(branch: Branch, start: int, end: int, own_end: int) -> Iterator[Bracket]:
    """Open a phrase at each auxiliary after the subject, and at the verb."""
    verb, label = branch.word, _label(branch.word, "verb phrase")
    subject = verb.child("expl") or verb.child(*SUBJECTS)
    if subject and subject.index > verb.index and is_direct_question(verb):
        return
    if subject and subject.index < verb.index:
        start = max(start, subject.index)
    for each in branch.before:
        if each.word.dep in AUXILIARIES and each.start >= start:
            yield Bracket(label, each.start, end)
    if subject and any(each.word is subject for each in branch.after):
        yield Bracket(label, verb.index, verb.index + 1)
        return
    yield Bracket(label, verb.index, end)
    if own_end < end:
        yield Bracket(label, verb.index, own_end)


def _opener(branch: Branch) -> Branch | None:
    """Return the complementiser or wh-phrase after which the clause proper begins."""
    wh = wh_word(branch.word)
    for each in reversed(branch.before):
        is_wh_phrase = wh is not None and each.start <= wh.index < each.end
        if is_wh_phrase or each.word.dep == "mark":
            each.opens_clause = is_wh_phrase
            return each
    return None


def _is_subordinate(verb: Word) -> bool:
    return verb.lexicon.has("subordinating_relation", verb.dep) and read_group(verb).finite


def _before_coordination(after: list[Branch]) -> list[Branch]:
    """Return the branches that belong to the first conjunct alone."""
    relations = [each.word.dep for each in after]
    if "conj" not in relations:
        return after
    return after[: min(relations.index(dep) for dep in ("cc", "conj") if dep in relations)]


def _before_next_clause(after: list[Branch]) -> list[Branch]:
    """Return the branches up to a conjunct with a subject of its own, less its conjunction."""
    for position, each in enumerate(after):
        if each.word.dep == "conj" and each.word.child(*SUBJECTS, "expl"):
            kept = after[:position]
            while kept and (kept[-1].word.dep == "cc" or kept[-1].word.is_punctuation):
                kept.pop()
            return kept
    return after


def _start(branch: Branch, before: list[Branch]) -> int:
    starts = (each.start for each in before if not each.word.is_punctuation)
    return next(starts, branch.word.index)


def _end(branch: Branch, after: list[Branch]) -> int:
    ends = (each.end for each in reversed(after) if not each.word.is_punctuation)
    return next(ends, branch.word.index + 1)


def _label(word: Word, role: str) -> str:
    return word.lexicon.tables["phrase_label"][role][0]
