"""The `python -m eval.parser` command, which rebuilds the shipped parser."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import click
import spacy
from rich.progress import track
from spacy.tokens import Doc, DocBin

from eval.parser import texts
from eval.parser.copies import retyped
from eval.parser.shapes import Shapes, agrees
from eval.parser.student import new_student, save
from eval.parser.teacher import label
from eval.parser.training import BATCH_TOKENS, Trainer
from presup.collector import collector_paused
from presup.lexicon.loader import load_sources
from presup.lexicon.words import Lexicon
from presup.parsing.models import SHIPPED, load_pipeline
from presup.resources import builtin_folders

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FIRST = "en_core_web_sm"
NOTICES = ("LICENSE", "LICENSES_SOURCES")
SHAPES = {"questions": 12_000, "embeddings": 9000, "phrases": 7000}
# The share of each kind of text that also has a copy as people type it.
RETYPED = {"questions": 0.5, "shapes-questions": 0.3}
RETYPED_OTHERS = 0.08


def parses(data: Path, corpora: Path, work: Path, lexicon: Lexicon) -> dict[str, list[Doc]]:
    """Return the teacher's parses of each kind of text. Those that `work` holds are reused."""
    vocab, is_in_benchmark = spacy.blank("en").vocab, texts.benchmark_test(data)

    def kept(name: str, make: Callable[[], Iterable[Doc]]) -> list[Doc]:
        path = work / f"{name}.spacy"
        if not path.exists():
            click.echo(f"The teacher is parsing: {name}", err=True)
            DocBin(docs=make()).to_disk(path)
        docs = DocBin().from_disk(path).get_docs(vocab)
        return [doc for doc in docs if not is_in_benchmark(doc.text)]

    def shaped(frames: str) -> Iterator[Doc]:
        shapes = Shapes([*found["dictionary"], *found["prose"], *found["questions"]], lexicon)
        verbs = dict(shapes.sentences(frames, SHAPES[frames]))
        return (doc for doc in label(verbs, lexicon) if agrees(doc, verbs.get(doc.text, set())))

    found = {
        "questions": kept("questions", lambda: label(texts.questions(data), lexicon)),
        "prose": kept("prose", lambda: label(texts.prose(data, corpora), lexicon)),
        "dictionary": kept("dictionary", lambda: label(texts.dictionary(corpora), lexicon)),
    }
    for frames in SHAPES:
        found[f"shapes-{frames}"] = kept(f"shapes-{frames}", partial(shaped, frames))
    found["speech"] = kept("speech", lambda: label(texts.speech(data), lexicon))
    found["masc"] = kept("masc", lambda: label(texts.masc(corpora), lexicon))
    found["reviews"] = kept("reviews", lambda: label(texts.reviews(corpora), lexicon))
    found["framenet"] = kept("framenet", lambda: label(texts.framenet(corpora), lexicon))
    return found


def with_copies(parsed: dict[str, list[Doc]], lexicon: Lexicon) -> list[Doc]:
    """Return all the parses, and the retyped copies of some."""
    return [
        doc
        for name, docs in parsed.items()
        for doc in (*docs, *retyped(docs, RETYPED.get(name, RETYPED_OTHERS), lexicon))
    ]


@click.command(context_settings={"show_default": True})
@click.option("--data", required=True, type=FOLDER, help="The folder of corpora.")
@click.option("--corpora", required=True, type=FOLDER, help="The folder `corpora` of NLTK's data.")
@click.option("--work", required=True, type=FOLDER, help="Where the teacher's parses are kept.")
@click.option("--out", default=SHIPPED, type=click.Path(path_type=Path), show_default="the package")
@click.option("--depth", default=4, help="The encoder's layers.")
@click.option("--hidden", default=64, help="The width of the parser's hidden layer.")
@click.option("--tokens", default=26_000_000, help="How many tokens to train on, with repeats.")
def main(
    data: Path, corpora: Path, work: Path, out: Path, depth: int, hidden: int, tokens: int
) -> None:
    """Have the teacher parse the texts, and train a small pipeline on its parses."""
    lexicon = Lexicon(source.document for source in load_sources(builtin_folders()))
    with collector_paused():
        docs = with_copies(parses(data, corpora, work, lexicon), lexicon)
        first = load_pipeline(FIRST)
        student = new_student(first, docs, depth, hidden)
        trainer = Trainer(student)
        encoded = list(map(trainer.encode, docs))
    click.echo(f"{sum(map(len, docs)):,} tokens, with the copies", err=True)
    for _ in track(trainer.train(encoded, tokens), "Training", total=tokens / BATCH_TOKENS):
        pass
    save(student, out)
    for notice in NOTICES:
        shutil.copy(first.path / notice, out)


if __name__ == "__main__":
    main(prog_name="python -m eval.parser")
