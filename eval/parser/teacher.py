"""Has `en_core_web_trf` parse text as the engine would hand it over."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from presup.lexicon.words import Lexicon
from presup.parsing.batches import within_limit
from presup.parsing.clean import Cleaner
from presup.parsing.models import load_pipeline
from presup.parsing.segment import tokenise

TEACHER = "en_core_web_trf"
# What fits in one of the transformer's windows. Longer texts are read in overlapping ones.
WINDOW_CHARACTERS = 520
BATCH = 16


@cache
def load_teacher() -> Language:
    """Load the teacher in bfloat16: 3.6 times as fast, with 99.8% of tokens labelled the same."""

    def widened(_module: object, _input: object, output: Any) -> None:
        output.all_outputs = [layer.float() for layer in output.all_outputs]

    teacher = load_pipeline(TEACHER)
    import torch  # Loading has said what to install, if it is missing.

    transformer: Any = teacher.get_pipe("transformer")
    for layer in transformer.model.walk():
        for shim in layer.shims:
            shim._model.to(torch.bfloat16).register_forward_hook(widened)
    return teacher


def label(texts: Iterable[str], lexicon: Lexicon) -> Iterator[Doc]:
    """Yield the parse of each distinct passage, the shortest first so that little is padding."""
    teacher, cleaner = load_teacher(), Cleaner(lexicon)
    blocks = (block.text.text for text in texts for block in cleaner.blocks(text))
    passages = {
        block[start:end].strip()
        for block in blocks
        for start, end in within_limit(block, 0, len(block), WINDOW_CHARACTERS)
    }
    docs = sorted((tokenise(text, teacher, lexicon) for text in sorted(passages) if text), key=len)
    for doc in teacher.pipe(docs, batch_size=BATCH, disable=["lemmatizer"]):
        doc._.trf_data = None
        yield doc
