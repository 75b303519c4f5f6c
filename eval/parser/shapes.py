"""Sentences of the shapes that corpora lack, filled with clauses that the teacher has parsed."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml
from spacy.tokens import Doc, Token

from presup.english.syntax import morphology
from presup.lexicon.words import Lexicon

SLOT = re.compile(r"\{(\w+?)(2?)\}")
MAX_SUBJECT, MAX_REST = 6, 7


@dataclass(frozen=True)
class Clause:
    """A subject, the lemma of its verb, and what follows the verb."""

    subject: str
    is_plural: bool
    verb: str
    rest: str


class Shapes:
    """Fills the frames of shapes.yaml."""

    def __init__(self, docs: Iterable[Doc], lexicon: Lexicon) -> None:
        self._lexicon, self._chance = lexicon, random.Random(0)
        self._lists = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
        tokens = [token for doc in docs for token in doc]
        self._clauses = list(dict.fromkeys(filter(None, map(self._clause, tokens))))
        self._compounds = list(dict.fromkeys(filter(None, map(_compound, tokens))))
        self._noun_like = [each for each in self._clauses if morphology.lemmas(each.verb, "NOUN")]
        self._bare = [each for each in self._noun_like if each.rest.count(" ") < 2]
        self._lists["name"] = sorted(name.title() for name in lexicon.words("given_name"))
        self._lists["surname"] = sorted({t.text for t in tokens if _is_surname(t)})

    def sentences(self, frames: str, count: int) -> Iterator[tuple[str, set[str]]]:
        """Yield sentences from a list of frames, each with the words that are its verbs."""
        for _ in range(count):
            verbs: set[str] = set()
            clauses = {"": self._some_clause(), "2": self._some_clause()}
            text = self._filled(self._chance.choice(self._lists[frames]), clauses, verbs)
            yield text[0].upper() + " ".join(text.split())[1:], verbs

    def _filled(self, frame: str, clauses: dict[str, Clause], verbs: set[str]) -> str:
        def value(slot: re.Match[str]) -> str:
            name, clause = slot[1], clauses[slot[2]]
            if name in self._lists:
                chosen = self._chance.choice(self._lists[name])
                return self._filled(
                    chosen.replace("}", "2}") if slot[2] else chosen, clauses, verbs
                )
            if name in self._lists["agreeing"]:
                return str(self._lists["agreeing"][name][clause.is_plural])
            if name == "subject":
                return clause.subject
            tag = "VB" if name == "VBZ" and clause.is_plural else name
            verb = morphology.verb_forms(clause.verb, tag, self._lexicon)[0]
            verbs.add(verb)
            return f"{verb} {clause.rest}".strip()

        return SLOT.sub(value, frame)

    def _some_clause(self) -> Clause:
        """Return a clause as it was found, or one whose verb is hard to tell from its subject."""
        choice, kind = self._chance.choice, self._chance.random()
        if kind < 0.4:
            return choice(self._clauses)
        if kind < 0.85:
            clause = choice(self._noun_like if kind < 0.65 else self._bare)
            clause = replace(clause, rest="") if kind > 0.75 else clause
        else:
            verb, *rests = choice(self._lists["lookalikes"]).split("|")
            clause = replace(choice(self._clauses), verb=verb, rest=choice(rests))
        if self._chance.random() < (0.6 if kind < 0.85 else 0.15):
            noun, is_plural = choice(self._compounds)
            article = choice(self._lists["plural_article" if is_plural else "article"])
            return replace(clause, subject=f"{article} {noun}".strip(), is_plural=is_plural)
        if self._chance.random() < 0.6:
            return replace(
                clause, subject=self._filled("{person}", {"": clause}, set()), is_plural=False
            )
        return clause

    def _clause(self, verb: Token) -> Clause | None:
        subject = next((each for each in verb.lefts if each.dep_ == "nsubj"), None)
        if subject is None or verb.pos_ != "VERB" or subject.tag_.startswith(("W", "DT")):
            return None
        lemma = morphology.verb_lemma(verb.lower_, verb.tag_, self._lexicon)
        words = verb.doc[subject.left_edge.i : subject.right_edge.i + 1]
        rest = [each for each in verb.doc[verb.i + 1 : verb.right_edge.i + 1] if each.text != "."]
        has_gap = verb.dep_ == "relcl" or verb.left_edge.tag_ in {"WP", "WDT"}
        is_plain = all(each.is_alpha or each.tag_ == "POS" for each in (*words, *rest))
        is_short = len(words) <= MAX_SUBJECT and len(rest) <= MAX_REST
        if lemma is None or has_gap or not is_plain or not is_short:
            return None
        is_named = words[0].pos_ == "PROPN" or words[0].text == "I"
        is_plural = subject.tag_ in {"NNS", "NNPS"} or subject.lower_ in {"i", "you", "we", "they"}
        return Clause(
            words.text if is_named else words.text[0].lower() + words.text[1:],
            is_plural or bool(subject.conjuncts),
            lemma,
            "".join(each.text_with_ws for each in rest).strip(),
        )


def agrees(doc: Doc, verbs: set[str]) -> bool:
    """Tell whether the teacher found the verbs. Where it did not, its parse would teach a fault."""
    return verbs <= {token.lower_ for token in doc if token.tag_.startswith("VB")}


def _compound(noun: Token) -> tuple[str, bool] | None:
    """Return a noun that could be a verb, with the word that modifies it."""
    before = noun.doc[noun.i - 1]
    is_modified = noun.i and before.head == noun and before.dep_ in {"compound", "amod"}
    if (
        is_modified
        and noun.pos_ == "NOUN"
        and before.is_lower
        and morphology.lemmas(noun.text, "VERB")
    ):
        return f"{before.text} {noun.text}", noun.tag_ == "NNS"
    return None


def _is_surname(token: Token) -> bool:
    return (
        token.ent_type_ == "PERSON" and token.ent_iob_ == "I" and token.is_title and len(token) > 2
    )
