"""Builds the article task and the adverb task from running text."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from presup.english.syntax import verbs
from presup.english.syntax.tree import NOUNS, Sentence, Word
from presup.neural.cloze import Cloze
from presup.pipeline import Pipeline
from presup.suggest import places

ARTICLES = {"the": "the", "a": "a", "an": "a"}
NO_ARTICLE = "none"
MIDDLE_ADVERBS, END_ADVERBS = ("also", "still", "again"), ("too", "again", "yet")
ADVERBS = frozenset({*MIDDLE_ADVERBS, *END_ADVERBS})
MODIFIERS = frozenset({"compound", "amod", "nmod", "det", "predet", "nummod", "quantmod", "expl"})


@dataclass(frozen=True)
class Phrase:
    """A noun phrase without its article. A pronoun, or one with a determiner, has no `gap`."""

    document: int
    article: str
    gap: Cloze | None
    plural: bool
    proper: bool
    mentioned: bool


@dataclass(frozen=True)
class Clause:
    """A verb that had `adverb`, or none, and the two places where one could go."""

    document: int
    adverb: str | None
    middle: Cloze
    end: Cloze


def article_task(documents: Sequence[list[Sentence]]) -> Iterator[Phrase]:
    """Yield every noun phrase."""
    for number, sentences in enumerate(documents):
        seen: set[str] = set()
        for head in (word for sentence in sentences for word in sentence.words):
            if head.pos in {*NOUNS, "PRON"} and head.dep not in MODIFIERS and head.tag != "PRP$":
                yield _phrase(number, head, head.lemma in seen)
            seen.add(head.lemma)


def _phrase(document: int, head: Word, mentioned: bool) -> Phrase:
    determiners = [each for each in head.dependents("det", "poss") if each.index < head.index]
    article = next((each for each in determiners if each.lower in ARTICLES), None)
    gap = None
    if article and article.next:
        gap = _article_gap(article, article.next)
    elif not determiners and head.pos != "PRON":
        modifiers = [each for each in head.children if each.dep in MODIFIERS - {"predet"}]
        first = min((head, *(each.edges()[0] for each in modifiers)), key=lambda word: word.index)
        gap = _article_gap(first, first)
    label = ARTICLES[article.lower] if article else NO_ARTICLE
    return Phrase(document, label, gap, head.tag in {"NNS", "NNPS"}, head.pos == "PROPN", mentioned)


def _article_gap(opening: Word, first: Word) -> Cloze:
    """Hide the article, and the capital letter that would show whether there was one."""
    gap = places.gap_at(first.sentence.source, (opening.span[0], first.span[0]), tuple(ARTICLES))
    if not all(word.is_punctuation for word in first.sentence.words[: opening.index]):
        return gap
    initial, rest = gap.after[:1], gap.after[1:]
    keeps_capital = first.pos == "PROPN" or not first.text.istitle()
    after = gap.after if keeps_capital else initial.lower() + rest
    return replace(gap, after=after, after_nothing=initial.upper() + rest)


def adverb_task(pipeline: Pipeline, documents: Sequence[list[Sentence]], seed: int) -> list[Clause]:
    """Return pairs: a verb that lost its adverb, then the same verb where it had none."""
    positives: list[tuple[int, Word, Word]] = []
    pool: dict[str, list[tuple[int, Word]]] = defaultdict(list)
    for number, sentences in enumerate(documents):
        for sentence in sentences:
            found = [word for word in sentence.words if word.lower in ADVERBS]
            if not found:
                for verb in filter(verbs.is_verb, sentence.words):
                    pool[verb.lemma].append((number, verb))
            elif len(found) == 1 and (governor := _governor(found[0])):
                positives.append((number, governor, found[0]))
    generator, task = random.Random(seed), []
    for number, verb, adverb in positives:
        others = pool[verb.lemma]
        generator.shuffle(others)
        others.sort(key=lambda other: _likeness(verb, other[1]))
        positive = _clause(pipeline, number, verb, adverb)
        while positive and others:
            if negative := _clause(pipeline, *others.pop(), None):
                task += [positive, negative]
                break
    return task


def _governor(adverb: Word) -> Word | None:
    """Return the verb of a presupposing adverb: not "too big", nor "yet" as a conjunction."""
    following = adverb.next
    is_degree = adverb.lower == "too" and following and following.pos in {"ADJ", "ADV", "DET"}
    is_conjunction = adverb.lower == "yet" and (adverb.dep == "cc" or adverb.previous is None)
    return (
        None if is_degree or is_conjunction or adverb.dep != "advmod" else verbs.clause_head(adverb)
    )


def _likeness(verb: Word, other: Word) -> tuple[bool, ...]:
    """Prefer a negative that neither its form nor its place in the document gives away."""
    return (
        (verb.sentence.previous is None) == (other.sentence.previous is None),
        verbs.read_group(verb).finite == verbs.read_group(other).finite,
        verb.tag == other.tag,
        (verb.head is None) == (other.head is None),
    )


def _clause(pipeline: Pipeline, document: int, verb: Word, adverb: Word | None) -> Clause | None:
    """Parse the sentence afresh, so that the gaps owe nothing to where an adverb stood."""
    source = verb.sentence.source
    _, (start, stop) = verb.sentence.quote(verb.sentence.words)
    text, offset = source[start:stop], verb.span[0] - start
    if adverb:
        cut, resume = (position - start for position in _removal(adverb))
        rest = text[resume:]
        text = text[:cut] + (rest[:1].upper() + rest[1:] if not cut and text[0].isupper() else rest)
        offset -= (resume - cut) * (offset >= resume)
    [parsed] = pipeline.parser.parse([text])
    again = next((w for s in parsed.sentences for w in s.words if w.span[0] == offset), None)
    if again is None or not verbs.is_verb(again):
        return None
    before = source[max(0, start - places.WINDOW) : start]
    inner = places.middle(again)
    middle = len(before) + (inner.span[1] if inner else again.span[0])
    end = len(before) + places.end(again).span[1]
    return Clause(
        document,
        adverb.lower if adverb else None,
        places.gap_at(before + text, (middle, middle), MIDDLE_ADVERBS),
        places.gap_at(before + text, (end, end), END_ADVERBS),
    )


def _removal(adverb: Word) -> tuple[int, int]:
    earlier, later = (
        adverb.sentence.words[: adverb.index],
        adverb.sentence.words[adverb.index + 1 :],
    )
    if later and all(word.is_a("again_modifier") for word in earlier):
        resumed = next((word for word in later if not word.is_punctuation), later[0])
        return adverb.sentence.words[0].span[0], resumed.span[0]
    return places.removal(adverb)
