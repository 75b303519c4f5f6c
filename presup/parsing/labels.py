"""Finds the labels that say who speaks next: "Q.", "THE COURT:" and "Ann:"."""

import re
from typing import NamedTuple

from presup.english.syntax import morphology
from presup.lexicon.words import Lexicon
from presup.parsing.speech import alternatives

LINE_START = r"(?:^|(?<=[\n\r]))[ \t\xa0]*"
# Not after a title, as in "Dr. A. Pike".
SENTENCE_START = r"(?:(?<=[a-z][.?!] )(?<!\b[DM][rs]\. )(?<!Mrs\. )|(?<=[A-Z][?!] ))"
NAME = r"(?P<name>[^\W\d_][\w'’.-]{0,30}(?: [^\W_][\w'’.-]{0,30}){0,3})"
NAMED = re.compile(
    rf"(?:(?P<line>{LINE_START})|{SENTENCE_START})\*{{0,2}}{NAME}:\*{{0,2}}(?=\s+\S)"
)


class Label(NamedTuple):
    """A speaker's name as it is written, and the stretch that the label takes up."""

    start: int
    end: int
    speaker: str


class LabelFinder:
    """The patterns, built from the grammar's word classes."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        words = alternatives(lexicon.words("speaker_label"))
        label = rf"(?:[QA][.:]|(?i:{words}):|(?:THE|MR\.|MS\.|MRS\.|DR\.) [A-Z' -]{{2,30}}:)(?=\s)"
        self._conventional = re.compile(
            rf"{LINE_START}(?:{label}|Q(?=\s+[A-Z]))|{SENTENCE_START}{label}"
        )

    def find(self, text: str) -> list[Label]:
        """Return the labels in order."""
        found = [
            Label(*x.span(), x[0].strip().rstrip(".:")) for x in self._conventional.finditer(text)
        ]
        if ":" in text:
            ends = {label.end for label in found}
            found += [label for label in self._named(text) if label.end not in ends]
        return sorted(found)

    def _named(self, text: str) -> list[Label]:
        matches = list(NAMED.finditer(text))
        # One label in mid-line is likelier to be a heading, unless the text has opened with one.
        if not any(each["line"] is not None for each in matches):
            return []
        names = {each["name"] for each in matches}
        sure = {name for name in names if self._is_speaker(name)}
        possible = sure | {name for name in names if self._may_be_speaker(name)}
        speaking = {
            each["name"] for each in matches if text[each.end() :][:4].lstrip()[:1].isupper()
        }
        speakers = sure | (possible & speaking if len(possible) > 1 else set())
        return [Label(*each.span(), each["name"]) for each in matches if each["name"] in speakers]

    def _is_speaker(self, name: str) -> bool:
        lexicon, (first, *others) = self._lexicon, name.lower().split()
        if name.lower() in lexicon.tables["speaker_roles"]:
            return not lexicon.has("field_label", name.lower())
        is_titled = bool(others) and lexicon.has("person_title", first.rstrip("."))
        return _is_capitalised(name) and (is_titled or lexicon.has("given_name", first))

    def _may_be_speaker(self, name: str) -> bool:
        """Tell "Ilka", "Doctor" and "Speaker 2" from "Price", which heads a field."""
        lexicon, first = self._lexicon, name.lower().split()[0]
        if name.lower() in lexicon.tables["speaker_roles"]:
            return True
        if any(lexicon.has(each, name.lower()) for each in ("city_name", "country_name")):
            return False
        is_person = lexicon.has("person_noun", first) or lexicon.has("wordlike_given_name", first)
        return _is_capitalised(name) and (is_person or not morphology.parts_of_speech(first))


def _is_capitalised(name: str) -> bool:
    return not any(word[0].islower() for word in name.split())
