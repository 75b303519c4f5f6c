"""Reads the short answer with which a witness begins: "Yes, sir", "I did not", "I don't recall"."""

import re
from dataclasses import dataclass
from typing import Literal

from presup.discourse.stems import stem
from presup.english.syntax import verbs
from presup.english.syntax.tree import Word
from presup.lexicon.words import Lexicon
from presup.parsing.speech import alternatives

Cue = Literal["yes", "no", "agree", "disagree", "empty", "unsure", "protest"]
# Where an answer has several cues, the first of these decides: "No, I don't recall" denies nothing.
CUE_CLASSES: dict[Cue, str] = {
    "protest": "protesting_answer",
    "unsure": "unsure_answer",
    "disagree": "disagreeing_answer",
    "agree": "agreeing_answer",
    "no": "no_answer",
    "yes": "yes_answer",
    "empty": "empty_answer",
}
# These may go on with other words. The rest must fill a phrase: "No one came" is not "No".
OPENINGS: tuple[Cue, ...] = ("protest", "unsure")
# Further in, an answer has turned to other things than the question's wording.
LEADING_SENTENCES, LEADING_PHRASES = 2, 5
SENTENCE_END = re.compile(r"[.?!]+(?:\s|$)")
PAUSE = re.compile(r"[,;:—–…]|--| - ")
NOT_A_WORD = re.compile(r"[^\w' -]+")


@dataclass(frozen=True)
class Echo:
    """An answer that repeats only the auxiliary, as "I did not" does."""

    auxiliary: str
    negative: bool

    def repeats(self, verb: Word) -> bool:
        """Tell whether the auxiliary is one of the verb's own, or a "do" that stands for it."""
        used = {stem(word.text, verb.lexicon) for word in verbs.auxiliaries(verb) or [verb]}
        return stem(self.auxiliary, verb.lexicon) in used | (
            {"do"} if verb.pos == "VERB" else set()
        )


@dataclass(frozen=True)
class Reply:
    """How an answer opens. A `bare` one says nothing else, and need not be parsed.

    `doubted` is the echo in "I don't think I did". One who `disowns` refuses counsel's wording, and
    one who `is_misquoted` goes further: "I never said that".
    """

    cue: Cue | None = None
    echo: Echo | None = None
    bare: bool = False
    doubted: Echo | None = None
    disowns: bool = False
    is_misquoted: bool = False

    @property
    def is_noise(self) -> bool:
        """Whether nothing was said, or only "Hm"."""
        return self.bare and self.cue is None and self.echo is None

    @property
    def is_positive(self) -> bool:
        return not self.echo.negative if self.echo else self.cue in {"yes", "agree"}

    @property
    def is_negative(self) -> bool:
        return self.echo.negative if self.echo else self.cue in {"no", "disagree", "empty"}


class ReplyReader:
    """The patterns, built from the grammar's word classes."""

    def __init__(self, lexicon: Lexicon) -> None:
        def listed(*names: str) -> str:
            return f"(?:{alternatives(word for name in names for word in lexicon.words(name))})"

        self._lexicon = lexicon
        titles = listed("abbreviated_title")
        self._title_stop = re.compile(rf"\b({titles})\.")
        padding = rf"(?:{listed('answer_padding', 'filler', 'address')}|{titles} [\w'-]+)"
        self._padding = re.compile(rf"^(?:{padding}(?: |$))+|(?: {padding})+$")
        self._stress = re.compile(rf"\b{listed('answer_intensifier')} (?=\w)(?!not$)")
        self._run_on = re.compile(
            rf"^({listed('yes_answer', 'no_answer')}) (?={listed('tag_subject')} )"
        )
        self._open_ended: dict[Cue, re.Pattern[str]] = {
            cue: re.compile(rf"{listed(CUE_CLASSES[cue])}\b") for cue in OPENINGS
        }
        auxiliaries = alternatives([*lexicon.tables["auxiliaries"], *lexicon.tables["modals"]])
        self._echo = re.compile(
            rf"{listed('tag_subject')} (never )?({auxiliaries})( not| never)?"
            r"(?:(?:(?<=did)| do) (?:that|it))?"
        )
        self._false_start = re.compile(rf"\b{self._echo.pattern} ?(?:--|[—–])")
        self._doubting = re.compile(rf"{listed('doubting_opening')} (?:that |if )?(.*)")
        self._disowning = re.compile(rf"\b{listed('disowning_answer')}\b")
        self._misquoted = re.compile(
            rf"\b{listed('misquoted_answer')}\b(?! {listed('silence_word')}\b)"
        )
        self._contracted = re.compile(rf"\b({listed('tag_subject')})('\w+)")
        self._negated = re.compile(r"\b(\w+?)(?:n't|(?<=can)not)\b")

    def read(self, answer: str) -> Reply:
        """Return the reply that the answer's first sentence makes."""
        sentences = self.phrases(answer)
        if not sentences:
            # "Mr. Ames." only pads a "No", but alone it says who.
            return Reply(bare=not self._title_stop.search(answer.lower().replace(" ", ". ")))
        first, *later = sentences
        # A cue in the middle is as likely to be reported speech: "I said, no, leave it".
        opening = next((n for n, part in enumerate(first) if not self._is_short(part)), len(first))
        closing = first[-1:] if opening == 0 and self._cue(first[-1]) in {"yes", "no"} else []
        parts = first[:opening] or closing
        if later and opening == len(first) and self._is_short(later[0][0]):
            parts += later[0][:1] if self._cue(later[0][0]) not in OPENINGS else []
        cues = {self._cue(part) for part in parts}
        cue = next((each for each in CUE_CLASSES if each in cues), None)
        echoes = [] if cue in OPENINGS else filter(None, map(self._echoed, parts))
        is_bare = opening == len(first) and not later and cue not in OPENINGS
        lead = [part for sentence in sentences[:LEADING_SENTENCES] for part in sentence]
        doubts = (
            self._echoed(x[1]) for x in map(self._doubting.fullmatch, lead[: opening + 1]) if x
        )
        is_firm = cue not in {"unsure", "yes", "agree"}
        misquoted = is_firm and any(map(self._misquoted.search, lead[:LEADING_PHRASES]))
        disowns = misquoted or (
            is_firm and any(map(self._disowning.search, lead[:LEADING_PHRASES]))
        )
        echo = next(iter(echoes), None)
        return Reply(cue, echo, is_bare, next(doubts, None), disowns, misquoted)

    def is_noncommittal(self, sentence: str) -> bool:
        """Tell whether a sentence only pleads ignorance or refuses the question."""
        phrases = self.phrases(sentence)
        return bool(phrases) and self._cue(phrases[0][0]) in OPENINGS

    def phrases(self, text: str) -> list[list[str]]:
        """Cut a text into sentences and those at their pauses, in one spelling without padding."""
        plain = self._title_stop.sub(r"\1", text.lower().replace("’", "'"))
        plain = self._negated.sub(self._with_not, self._contracted.sub(self._in_full, plain))
        plain = self._false_start.sub("", plain)
        sentences = (
            [part for piece in PAUSE.split(sentence) for part in self._trimmed(piece) if part]
            for sentence in SENTENCE_END.split(plain)
        )
        return [sentence for sentence in sentences if sentence]

    def _trimmed(self, piece: str) -> list[str]:
        words = self._padding.sub("", " ".join(NOT_A_WORD.sub(" ", piece).split()))
        return self._run_on.sub(r"\1,", words).split(",")

    def _in_full(self, found: re.Match[str]) -> str:
        return f"{found[1]} {self._lexicon.lookup('spoken_in_full', found[2]) or found[2]}"

    def _with_not(self, found: re.Match[str]) -> str:
        return f"{self._lexicon.lookup('spoken_in_full', found[1]) or found[1]} not"

    def _is_short(self, phrase: str) -> bool:
        return bool(self._cue(phrase) or self._echoed(phrase))

    def _echoed(self, phrase: str) -> Echo | None:
        found = self._echo.fullmatch(self._stress.sub("", phrase))
        return Echo(found[2], negative=bool(found[1] or found[3])) if found else None

    def _cue(self, phrase: str) -> Cue | None:
        forms = (phrase, self._stress.sub("", phrase))
        for cue, name in CUE_CLASSES.items():
            if pattern := self._open_ended.get(cue):
                if pattern.match(phrase):
                    return cue
            elif any(self._lexicon.has(name, form) for form in forms):
                return cue
        return None
