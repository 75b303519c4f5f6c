"""The running text that the parser learns from. docs/model-card.md gives each source's terms."""

import html
import random
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from nltk.tokenize.treebank import TreebankWordDetokenizer

from eval import real_text
from presup.transcript import pdf_text, read_turns

HEARING_TURN = re.compile(r"^(?:[^:\n]{1,40}: )?(.+)", re.MULTILINE)
QUESTIONS = ("natural_questions", "strategyqa", "webquestions", "wikiwhy")
NOVELS = ("austen-persuasion", "bryant-stories", "chesterton-brown", "chesterton-thursday")
# Benchmarks draw on Switchboard and the Wall Street Journal, which MASC includes.
IN_BENCHMARKS = ("sw", "wsj")
BENCHMARKS = ("commitmentbank/*", "francis/*.json", "nope/*", "some/*")
SHARED_RUN = 8


def questions(data: Path) -> list[str]:
    """Return users' questions, search queries and SQuAD's questions."""
    asked = [line for name in QUESTIONS for line in real_text.questions(data, name)]
    return asked + [each for _, group in real_text.squad(data) for each in group]


def speech(data: Path) -> list[str]:
    """Return turns of hearings and depositions, with more questions than answers."""
    heard = turns(data, "hearings")
    return [
        *turns(data, "depositions"),
        *sample((turn for turn in heard if "?" in turn), 220_000),
        *sample((turn for turn in heard if "?" not in turn), 160_000),
    ]


def turns(data: Path, kind: str, *, set_aside: bool = False) -> list[str]:
    """Return what is said in each turn of the `hearings` or of the `depositions`."""
    texts = map(_text, real_text.transcripts(data, kind, set_aside=set_aside))
    if kind == "hearings":
        return [turn for text in texts for turn in HEARING_TURN.findall(text)]
    return [turn.text for text in texts for turn in read_turns(text)]


def prose(data: Path, corpora: Path) -> list[str]:
    """Return web text, Wikipedia's paragraphs, fiction and political speeches."""
    novels = (_text(corpora / "gutenberg" / f"{name}.txt") for name in NOVELS)
    addresses = map(_text, sorted((corpora / "state_union").glob("[12][09][089]*.txt")))
    return [
        *real_text.documents(data, "ewt"),
        *(paragraph for paragraph, _ in real_text.squad(data)),
        *sample((each for novel in novels for each in novel.split("\n\n")), 120_000),
        *sample((each for address in addresses for each in address.splitlines()), 40_000),
    ]


def masc(corpora: Path) -> list[str]:
    """Return MASC's blogs, letters, essays, fiction, jokes and talk, three sentences at a time."""
    return [passage for _, passage in masc_passages(corpora, 3)]


def masc_passages(corpora: Path, size: int) -> Iterator[tuple[str, str]]:
    """Yield MASC's passages of so many sentences, each with the name of its document."""
    for path in sorted((corpora / "masc_tagged").glob("*/*.txt")):
        if not path.name.startswith(IN_BENCHMARKS):
            sentences = map(_untagged, _text(path).splitlines())
            yield from ((path.stem, passage) for passage in _passages(sentences, size))


def reviews(corpora: Path) -> list[str]:
    """Return customers' reviews, two sentences at a time."""
    paths = (
        path for path in sorted(corpora.glob("product_reviews_?/*.txt")) if path.stem != "README"
    )
    lines = [_joined(line.split()) for path in paths for line in re.findall("##(.+)", _text(path))]
    return _passages(lines, 2)


def framenet(corpora: Path) -> list[str]:
    """Return two sentences of edited prose for each sense of a word that FrameNet illustrates."""
    chosen = []
    for path in sorted((corpora / "framenet_v17/lu").glob("*.xml")):
        sentences = map(html.unescape, re.findall("<text>([A-Z][^<]{20,170})</text>", _text(path)))
        unquoted = sorted({each for each in sentences if not re.search(r"[`\"]|''", each)})
        random.Random(path.name).shuffle(unquoted)
        chosen += [_joined(each.split()) for each in unquoted[:2]]
    return chosen


def benchmark_test(data: Path) -> Callable[[str], bool]:
    """Return a test for text that shares a run of words with a benchmark, as some of MASC does."""
    paths = (path for pattern in BENCHMARKS for path in data.glob(pattern))
    runs = {run for path in paths for run in _runs(_text(path))}
    return lambda text: not runs.isdisjoint(_runs(text))


def _runs(text: str) -> Iterator[int]:
    words = re.findall("[a-z]+", text.lower().replace("'", ""))
    return (hash(tuple(words[n : n + SHARED_RUN])) for n in range(len(words) - SHARED_RUN + 1))


def dictionary(corpora: Path) -> list[str]:
    """Return WordNet's examples of verbs, and some others, for the words that corpora lack."""

    def examples(kind: str) -> list[str]:
        quoted = re.findall(r'"([^"\n]+)"', _text(corpora / "wordnet" / f"data.{kind}"))
        return [example for example in quoted if example.count(" ") >= 3]

    return examples("verb") + sample(examples("noun") + examples("adj") + examples("adv"), 60_000)


def _text(path: Path) -> str:
    if path.suffix == ".pdf":
        return pdf_text(path.read_bytes())
    return path.read_text(encoding="utf-8", errors="ignore")


def _passages(sentences: Iterable[str], size: int) -> list[str]:
    # A heading would run into the next sentence.
    ended = [each + (" " if re.search(r"[.?!]\W?$", each) else "\n\n") for each in sentences]
    return ["".join(ended[start : start + size]) for start in range(0, len(ended), size)]


def _untagged(line: str) -> str:
    return _joined([each.rpartition("_")[0] for each in line.replace("’", "'").split()])


def _joined(words: list[str]) -> str:
    text: str = TreebankWordDetokenizer().detokenize(words)
    text = re.sub(r"(?<=\w) ?' (?=(?:s|t|d|m|re|ve|ll)\b)", "'", text)
    return re.sub(r"“ | ”", '"', text).replace(" - ", "-").replace(" .", ".")


def sample(texts: Iterable[str], words: int) -> list[str]:
    """Return a seeded sample of the texts that has about so many words."""
    shuffled = list(texts)
    random.Random(0).shuffle(shuffled)
    chosen = []
    while shuffled and words > 0:
        chosen.append(shuffled.pop())
        words -= len(chosen[-1].split())
    return chosen
