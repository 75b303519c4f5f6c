"""The passages of real text whose results are labelled or judged."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from eval import corpora, real_text
from eval.holdout import records
from eval.parser.texts import masc_passages
from presup.documents.decoding import read_text
from presup.lexicon.loader import load_sources
from presup.resources import builtin_folders
from presup.transcript import read_turns

INVENTED = "invented"
HEARINGS_READ = 5
MASC_SENTENCES = 6
QUESTIONS = ("natural_questions", "strategyqa", "webquestions", "wikiwhy")


@dataclass(frozen=True)
class Passage:
    """A text that is read by itself. Passages of one `document` are never split between folds."""

    source: str
    document: str
    text: str

    @property
    def key(self) -> str:
        """Names the passage without quoting it."""
        return digest(self.text)


def digest(text: str) -> str:
    """Return a short hash."""
    return sha256(text.encode()).hexdigest()[:8]


Texts = Iterator[tuple[str, str]]


def _turns(data: Path, kind: str, *, set_aside: bool) -> Texts:
    paths = [
        x for x in real_text.transcripts(data, kind, set_aside=set_aside) if x.suffix == ".txt"
    ]
    for path in paths[:: max(1, len(paths) // HEARINGS_READ)]:
        turns = read_turns(read_text(path))
        for number, turn in enumerate(turns):
            if turn.role in {"question", "answer"}:
                # A day is long: a hundred turns are about one topic.
                yield f"{path.stem} {number // 100}", turn.text


def _squad(data: Path, *, set_aside: bool) -> Texts:
    for number, (paragraph, _) in enumerate(real_text.squad(data, set_aside=set_aside)):
        yield str(number // 10), paragraph


def _alone(texts: list[str]) -> Texts:
    return ((digest(text), text) for text in texts)


def _questions(data: Path) -> Texts:
    asked = [line for name in QUESTIONS for line in real_text.questions(data, name)]
    return _alone(asked + [each for _, group in real_text.squad(data) for each in group])


def _forums(data: Path) -> Texts:
    asked = read_text(data / "crepe/questions.txt").splitlines()
    for path in sorted((data / "pregnant").iterdir()):
        with path.open(encoding="utf-8-sig", newline="") as stream:
            asked += [row["question"] for row in csv.DictReader(stream)]
    return _alone(asked)


def _cross_examinations(data: Path) -> Texts:
    for number, line in enumerate(corpora.load_transcripts(data)):
        yield str(number // 40), line.text.removeprefix("Q. ").removeprefix("A. ")


def _invented() -> Texts:
    """Short, clean sentences such as people type, of which running text has few."""
    folder = Path(corpora.__file__).parent
    rules = (rule for source in load_sources(builtin_folders()) for rule in source.document.rules)
    texts = [each.text for rule in rules for each in rule.examples if each.gives]
    texts += re.findall(r"^Q\. (.+)", read_text(folder / "examinations.txt"), re.MULTILINE)
    texts += [row["input"] for row in records(folder / "contextual.jsonl")]
    cases = records(folder / "check_cases.jsonl")
    return _alone(texts + [case["question"] for case in cases if not case["set_aside"]])


def _rated(items: list[corpora.RatedItem]) -> Texts:
    """Keep one of the variants of a sentence, after its context."""
    return iter({each.group: f"{each.context} {each.text}".strip() for each in items}.items())


def _both_parts(data: Path, *, set_aside: bool) -> dict[str, Callable[[], Texts]]:
    return {
        "ewt": lambda: _alone(real_text.documents(data, "ewt", set_aside=set_aside)),
        "squad": lambda: _squad(data, set_aside=set_aside),
        "hearings": lambda: _turns(data, "hearings", set_aside=set_aside),
        "depositions": lambda: _turns(data, "depositions", set_aside=set_aside),
    }


def _passages(sources: dict[str, Callable[[], Texts]]) -> dict[str, list[Passage]]:
    """Order each source by hash, so that its first passages are a fair and lasting sample."""
    found = {}
    for source, texts in sources.items():
        unique = {text: Passage(source, f"{source} {name}", text) for name, text in texts() if text}
        found[source] = sorted(unique.values(), key=lambda passage: passage.key)
    return found


def to_label(data: Path, nltk_corpora: Path) -> dict[str, list[Passage]]:
    """Return development text by source. GUM's terms keep it out of weights that ship."""
    return _passages(
        {
            **_both_parts(data, set_aside=False),
            "questions": lambda: _questions(data),
            "falseqa": lambda: _alone([line.text for line in corpora.load_falseqa(data)]),
            "forums": lambda: _forums(data),
            "cross": lambda: _cross_examinations(data),
            "masc": lambda: masc_passages(nltk_corpora, MASC_SENTENCES),
            INVENTED: _invented,
            "nope": lambda: _rated(corpora.load_rated_nope(data)),
            "commitmentbank": lambda: _rated(corpora.load_commitment_bank(data)),
        }
    )


def to_judge(data: Path, *, set_aside: bool) -> dict[str, list[Passage]]:
    """Return the running text and testimony that is set aside, or its development part."""
    gum = {"gum": lambda: _alone(real_text.documents(data, "gum", set_aside=set_aside))}
    return _passages(_both_parts(data, set_aside=set_aside) | gum)
