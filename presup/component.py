"""The spaCy component, `nlp.add_pipe("presup")`.

spaCy imports this module whenever it makes any pipeline, so the engine is imported only on use.
"""

import copy
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from spacy.language import Language
from spacy.tokens import Doc

from presup.errors import LexiconError
from presup.types import Presupposition, Presuppositions

if TYPE_CHECKING:
    from presup.engine import Engine

NAME = "presup"
_ANNOTATIONS = {"token.tag", "token.pos", "token.lemma", "token.dep", "token.ent_type"}


class PresupComponent:
    """Gives each document what `extract` gives for its text."""

    def __init__(self, nlp: Language, lexicon: Iterable[str], spans_key: str) -> None:
        self._nlp, self._spans_key = nlp, spans_key
        self._overlays = [Path(path).expanduser().absolute() for path in lexicon]
        # By the components that it parses with, since a pipeline can be changed at any time.
        self._engines: dict[tuple[object, ...], Engine] = {}

    def __call__(self, doc: Doc) -> Doc:
        return self._annotated(doc, self._engine().extract(doc.text))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            yield from map(self._annotated, batch, self._engine().pipe(doc.text for doc in batch))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:  # noqa: ARG002
        """Save the overlays, so that the pipeline works where their paths do not."""
        from presup.lexicon.loader import yaml_files

        files = (file.resolve() for overlay in self._overlays for file in yaml_files(overlay))
        try:
            # All are read first: they may be the very copies that are about to be replaced.
            contents = {file: file.read_bytes() for file in files}
        except OSError as error:
            raise LexiconError(f"Cannot read {error.filename}: {error.strerror}.") from error
        folder = Path(path)
        folder.mkdir(parents=True, exist_ok=True)
        for stale in _saved_overlays(folder):
            stale.unlink()
        for number, content in enumerate(contents.values()):
            (folder / f"overlay-{number:04}.yaml").write_bytes(content)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:  # noqa: ARG002
        """Use the saved overlays, if there are any, in place of those that the config names."""
        self._overlays = _saved_overlays(Path(path).absolute()) or self._overlays
        self._engines = {}
        return self

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_engines": {}}

    def _engine(self) -> "Engine":
        from presup.engine import Engine

        components = _annotators(self._nlp)
        key = (self._nlp.tokenizer, *components.values())
        if key not in self._engines:
            # The copy shares the models, and is without this component, which would call itself.
            # `select_pipes` would instead change the pipeline under its other users.
            parser = copy.copy(self._nlp)
            parser._components, parser._disabled = list(components.items()), set()
            self._engines = {key: Engine(parser, self._overlays)}
        return self._engines[key]

    def _annotated(self, doc: Doc, found: list[Presupposition]) -> Doc:
        # Plain values, since documents cross processes and reach the disk as msgpack.
        doc.user_data[NAME] = [each.to_dict() for each in found]
        spans = (doc.char_span(*each.span, each.family, alignment_mode="expand") for each in found)
        doc.spans[self._spans_key] = [span for span in spans if span is not None]
        return doc


def _annotators(nlp: Language) -> dict[str, Any]:
    """Return the active components up to the last whose annotations presup reads."""
    metas = {name: nlp.get_pipe_meta(name) for name in nlp.pipe_names}
    names = [n for n, meta in metas.items() if meta.factory != NAME and not meta.retokenizes]
    while names and _ANNOTATIONS.isdisjoint(metas[names[-1]].assigns):
        # The attribute ruler sets parts of speech without declaring it.
        if metas[names[-1]].factory == "attribute_ruler":
            break
        names.pop()
    return {name: nlp.get_pipe(name) for name in names}


def _saved_overlays(folder: Path) -> list[Path]:
    return sorted(folder.glob("overlay-*.yaml"))


def _presuppositions(doc: Doc) -> Presuppositions | None:
    if NAME not in doc.user_data:
        return None
    return Presuppositions(map(Presupposition.from_dict, doc.user_data[NAME]), doc.text)


Doc.set_extension("presuppositions", getter=_presuppositions, force=True)


@Language.factory(
    NAME,
    default_config={"lexicon": [], "spans_key": NAME},
    assigns=["doc._.presuppositions", "doc.spans"],
)
def make_component(
    nlp: Language,
    name: str,  # noqa: ARG001
    lexicon: str | list[str],
    spans_key: str,
) -> PresupComponent:
    """Make the component. `lexicon` names YAML files or folders to lay over the built-in ones."""
    return PresupComponent(nlp, [lexicon] if isinstance(lexicon, str) else lexicon, spans_key)
