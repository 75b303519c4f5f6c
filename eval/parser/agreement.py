"""How far the engine's results agree with those of the same engine on the teacher's parses."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from eval import real_text
from eval.parser.teacher import BATCH, load_teacher
from eval.parser.texts import sample, turns
from eval.report import Breakdown, Report, percent
from eval.run import Run
from presup.engine import Engine
from presup.parsing.official import cache_folder

FIELDS = ("tag_", "pos_", "lemma_", "dep_", "ent_type_")
WORDS = 20_000


class RememberedTeacher:
    """Gives the teacher's parses from a file, and asks the teacher only for those that it lacks."""

    def __init__(self, path: Path) -> None:
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        self._parses = dict(map(json.loads, lines))

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = BATCH) -> Iterator[Doc]:  # noqa: ARG002
        keyed = [(str([(each.text, each.is_sent_start) for each in doc]), doc) for doc in docs]
        new = {key: doc for key, doc in keyed if key not in self._parses}
        if new:
            self._learn(dict(sorted(new.items(), key=lambda item: len(item[1]))))
        for key, doc in keyed:
            rows = [
                [head - n, *map(doc.vocab.strings.add, labels)]
                for n, (head, *labels) in enumerate(self._parses[key])
            ]
            values = numpy.array(rows, dtype=object) % 2**64
            yield doc.from_array(["HEAD", *(name[:-1] for name in FIELDS)], values.astype("uint64"))

    def _learn(self, docs: dict[str, Doc]) -> None:
        teacher = load_teacher()
        copies = (Doc(teacher.vocab).from_bytes(doc.to_bytes()) for doc in docs.values())
        with self._path.open("a", encoding="utf-8") as stream:
            for key, doc in zip(docs, teacher.pipe(copies, batch_size=BATCH // 2), strict=True):
                parse = [[each.head.i, *(getattr(each, name) for name in FIELDS)] for each in doc]
                self._parses[key] = parse
                stream.write(json.dumps([key, parse]) + "\n")


@Language.factory("remembered_teacher", assigns=["token.dep"])
def _remembered_teacher(nlp: Language, name: str) -> RememberedTeacher:  # noqa: ARG001
    return RememberedTeacher(cache_folder() / "teacher-parses.jsonl")


def teacher_engine() -> Engine:
    """Return an engine that needs torch only for text that the teacher has not parsed before."""
    nlp = spacy.blank("en")
    nlp.add_pipe("remembered_teacher")
    return Engine(nlp)


def unseen(data: Path) -> dict[str, list[str]]:
    """Return a seeded sample of each kind of text that the parser has not learnt from."""

    def asked(*names: str) -> list[str]:
        return [line for each in names for line in real_text.questions(data, each, set_aside=True)]

    def paragraphs(corpus: str, *, set_aside: bool = True) -> list[str]:
        documents = real_text.documents(data, corpus, set_aside=set_aside)
        return [paragraph for document in documents for paragraph in document.split("\n\n")]

    squad = real_text.squad(data, set_aside=True)
    kinds = {
        "questions": asked("strategyqa", "wikiwhy") + [q for _, group in squad for q in group],
        "search queries": asked("natural_questions", "webquestions"),
        "speech": turns(data, "hearings", set_aside=True)[::4]
        + turns(data, "depositions", set_aside=True)[::2],
        "web text": paragraphs("ewt"),
        # The parser learns from none of GUM.
        "mixed genres": paragraphs("gum") + paragraphs("gum", set_aside=False),
        "Wikipedia": [paragraph for paragraph, _ in squad],
    }
    return {kind: sample(texts, WORDS * (1 + (kind == "speech"))) for kind, texts in kinds.items()}


def score_agreement(run: Run) -> Report:
    """Score the non-existential results, with those on the teacher's parses as the truth."""
    teacher, rows = teacher_engine(), {}
    for kind, texts in unseen(run.data).items():
        own, wanted = (results(engine, run.limited(texts)) for engine in (run.engine, teacher))
        shared = (own & wanted).total()
        rows[kind] = (
            wanted.total(),
            percent(shared, own.total()),
            percent(shared, wanted.total()),
            percent(2 * shared, own.total() + wanted.total()),
        )
    figures = {f"F1, {kind}": row[-1] for kind, row in rows.items()}
    return Report(figures, [Breakdown(("text", "results", "precision", "recall", "F1"), rows)])


def results(engine: Engine, texts: list[str]) -> Counter[tuple[int, str]]:
    """Count each text's non-existential results."""
    found = enumerate(engine.pipe(texts))
    return Counter(
        (n, each.text) for n, all_ in found for each in all_ if each.kind != "existential"
    )
