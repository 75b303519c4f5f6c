"""What a sentence of the evidence affirms, denies and only passes on, word by word."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from presup.check.corpus import READER, Excerpt
from presup.check.premises import is_about_user
from presup.check.report import Evidence
from presup.discourse import polarity, veridicality
from presup.discourse.clauses import propositions_of
from presup.discourse.links import kinds, links, listed, synonyms
from presup.discourse.propositions import Proposition
from presup.discourse.speakers import party
from presup.discourse.stems import Stems, content
from presup.discourse.store import Store, Utterance
from presup.discourse.terms import content_of
from presup.discourse.topics import keys_of
from presup.discourse.value_reader import find_values
from presup.discourse.values import Value
from presup.english.syntax import adjuncts, complements, mood, nouns, verbs
from presup.english.syntax.arguments import object_of
from presup.english.syntax.tree import Sentence, Word, remembered
from presup.english.wording.clause import Token
from presup.lexicon.words import Lexicon

NEIGHBOURS = 6


@dataclass(frozen=True, eq=False)
class Statement:
    """An utterance that may serve as evidence. A question counts only with its `answer`."""

    utterance: Utterance
    store: Store
    answer: Utterance | None = None
    sign: int = 1

    @property
    def sentence(self) -> Sentence:
        return self.utterance.sentence

    @property
    def labels(self) -> tuple[str, ...]:
        return self.utterance.piece.labels if isinstance(self.utterance, Excerpt) else ()

    @cached_property
    def heading(self) -> Stems:
        utterance = self.utterance
        text = utterance.piece.heading if isinstance(utterance, Excerpt) else ""
        return content(text, self.sentence.lexicon)

    @cached_property
    def meanings(self) -> dict[str, list[Word]]:
        """The words that give each stem: by being it, meaning it or being a kind of it."""
        found: dict[str, list[Word]] = {}
        for word in self.sentence.words:
            for each in _meanings(word):
                found.setdefault(each, []).append(word)
        return found

    @cached_property
    def values(self) -> list[tuple[Value, Word]]:
        """Its amounts and dates, each with its last word."""
        words = [word for word in self.sentence.words if word.text != ","]
        spelt = find_values([Token(word.text, word) for word in words], self.sentence.lexicon)
        return [(value, words[end - 1]) for value, _, end in spelt]

    def denies(self, word: Word) -> bool:
        """Tell whether one of its words is under a negation."""
        return (
            self.sign < 0
            or (not self.labels and _is_denied(word))
            or (bool(self.labels) and polarity.has_negation(self.sentence))
        )

    @cached_property
    def denials(self) -> list[Proposition]:
        """The propositions that it rules out."""
        if self.answer:
            return propositions_of(self.sentence.root) if self.sign < 0 else []
        clauses = filter(_is_vouched_for, filter(verbs.is_verb, self.sentence.words))
        said = (each for verb in clauses for each in propositions_of(verb))
        return [each for each in said if _is_denial(each, self.sentence.lexicon)]

    @property
    def wording(self) -> str:
        """Its words as a model or a person could read them by themselves."""
        said = (
            each.sentence.quote(each.sentence.words)[0]
            for each in (self.utterance, self.answer)
            if each
        )
        piece = self.utterance.piece if isinstance(self.utterance, Excerpt) else None
        text = (
            f"{', '.join(piece.labels)}: {piece.value}."
            if piece and piece.labels
            else " ".join(said)
        )
        heading = piece.heading.strip(" :") if piece else ""
        if not piece and self.sentence.turn.speaker != READER:
            return f'The user was told: "{text}"'
        return " ".join((f"{heading}: {text}" if heading and heading not in text else text).split())

    @property
    def source(self) -> object:
        """What it shares with the other statements of its passage or message."""
        utterance = self.utterance
        return id(utterance.source) if isinstance(utterance, Excerpt) else self.sentence.turn

    def with_neighbours(self, words: int) -> list["Statement"]:
        """Return it and the nearest statements of its source, up to so many words, in order."""
        position = self.sentence.position
        around = self.store.between(position - NEIGHBOURS, position + NEIGHBOURS + 1)
        found = (statement_of(each, self.store) for each in around)
        kept = []
        for each in sorted(filter(None, found), key=lambda x: abs(x.sentence.position - position)):
            if each.source == self.source and (words > 0 or each is self):
                kept.append(each)
                words -= len(each.sentence.words)
        return sorted(kept, key=lambda each: each.sentence.position)

    def cited(self, stance: Literal["supports", "contradicts"]) -> Evidence:
        """Return it as evidence, in the caller's own words."""
        first, last = self.utterance, self.answer or self.utterance
        if isinstance(first, Excerpt) and isinstance(last, Excerpt):
            start, end = first.span[0], last.span[1]
            return Evidence(first.source.text[start:end], first.source.id, (start, end), stance)
        text, span = last.sentence.quote(last.sentence.words)
        return Evidence(text, last.sentence.turn.source or 0, span, stance, in_history=True)


def statement_of(utterance: Utterance, store: Store) -> Statement | None:
    """Return an utterance as evidence, unless it only asks or is a user's claim about the world."""
    memory = utterance.sentence.words[0].memory
    if statement_of not in memory:
        memory[statement_of] = _statement(utterance, store)
    return memory[statement_of]  # type: ignore[no-any-return]


def _statement(utterance: Utterance, store: Store) -> Statement | None:
    sentence = utterance.sentence
    if isinstance(utterance, Excerpt) and utterance.piece.labels:
        return Statement(utterance, store, sign=utterance.piece.sign)
    if not mood.is_question(sentence):
        return Statement(utterance, store) if _may_testify(sentence, sentence) else None
    following = store.between(sentence.position + 1, sentence.position + 2)
    answer = next((each for each in following if each.sentence.previous is sentence), None)
    is_polar = not any(word.is_a("question_word", "negator") for word in sentence.words)
    if answer is None or not is_polar or not _may_testify(answer.sentence, sentence):
        return None
    first = answer.sentence.words[0]
    is_bare = first.next is None or first.next.is_punctuation
    sign = first.is_a("yes_answer") - first.is_a("no_answer")
    return Statement(utterance, store, answer, sign) if sign and is_bare else None


def _may_testify(said: Sentence, about: Sentence) -> bool:
    if party(said.turn.speaker, said.lexicon) != READER:
        return True
    if about is not said:
        return any(nouns.pronoun(word) == "you" for word in about.words)
    # "I read that it is free" is about the world.
    subject = said.root.child("nsubj", "nsubjpass")
    return bool(subject and is_about_user(subject.subtree()) and not said.root.child("ccomp"))


def _meanings(word: Word) -> Iterator[str]:
    lexicon = word.lexicon
    if word.is_punctuation:
        return
    for own in {*keys_of(word), *content_of([Token(word.text, word)], lexicon)}:
        yield from synonyms(own, lexicon) if word.pos != "PROPN" else [own]
        if word.pos in {"NOUN", "PRON"}:
            yield from (*kinds(own, lexicon), *links("event_verbs", own, lexicon))
        yield from listed("label_verbs", own, lexicon)


def _is_vouched_for(verb: Word) -> bool:
    # A parser often hangs one of two main clauses on the other as its complement.
    is_spliced = verb.dep in {"ccomp", "conj"} and complements.governor_of(verb) is None
    is_open = verb.quotation or any(map(adjuncts.is_condition, verb.dependents("advcl")))
    is_stated = veridicality.holds(verb) > 0 or (is_spliced and verbs.read_group(verb).finite)
    return is_stated and not is_open and not disowner(verb)


def _is_denial(said: Proposition, lexicon: Lexicon) -> bool:
    heads = (said.predicate, said.object.head if said.object else "")
    is_lack = any(lexicon.has("lacking_word", word) for word in heads)
    return said.negated != is_lack and said.modal in {None, "can"}


@remembered
def _is_denied(word: Word) -> bool:
    below: Word | None = None
    for each in (word, *word.ancestors()):
        if below and (
            below.dep in {"relcl", "appos", "advcl", "parataxis"}
            or (below.dep == "conj" and verbs.is_verb(below))
        ):
            return False
        if (
            nouns.is_negative(each)
            or each.lower == "without"
            or each.has_child("not", "never")
            or (below and each.is_a("lacking_word"))
        ):
            return not each.has_child("only")
        if verbs.is_verb(each) and (polarity.is_negative(each) or _predicates_lack(each)):
            return True
        below = each
    return False


def _predicates_lack(verb: Word) -> bool:
    return any(word.is_a("lacking_word") for word in (verb, *verb.dependents("acomp")))


def is_abolished(word: Word) -> bool:
    """Tell whether a word is in the phrase for something that has been done away with."""
    verb = verbs.clause_head(word)
    if verb is None or not verb.is_a("abolishing_verb") or not verbs.read_group(verb).earlier:
        return False
    ended = object_of(verb)
    is_final = not verb.child("conj") and veridicality.outcome(verb) > 0
    return is_final and ended is not None and ended.dominates(word)


def disowner(word: Word) -> Word | None:
    """Return the "if", "claims" or "myth" under which a word is not vouched for."""
    for each in filter(verbs.is_verb, (word, *word.ancestors())):
        if adjuncts.is_condition(each):
            return each.child("mark") or each
        if each.head and each.dep in {"ccomp", "acl", "csubj", "xcomp", "quote", "relcl"}:
            governors = (each.head, *each.head.dependents("acomp", "attr"))
            is_clause = each.dep != "relcl" or each.has_child("that")
            if is_clause and (
                found := next((x for x in governors if x.is_a("disowning_word")), None)
            ):
                return found
    return None
