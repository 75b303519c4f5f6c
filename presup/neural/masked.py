"""The masked language model, which weighs words for a gap against leaving the gap empty."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from transformers import AutoModelForMaskedLM

from presup.neural.batching import Batcher
from presup.neural.cloze import Cloze, Filling
from presup.neural.devices import precision
from presup.neural.loading import load_pretrained, placed

MASKED_MODEL = "FacebookAI/roberta-base"
# Tokens in view. Which word fits depends on the discourse, but whether one is missing is local.
BEFORE, AFTER, LOCAL = 64, 24, 12


@dataclass(frozen=True)
class _Query:
    """Token ids with a mask at `position`, and the sets of tokens whose probability is wanted."""

    ids: list[int]
    position: int
    wanted: list[list[int]]


class MaskedModel:
    """RoBERTa, as its publisher trained it."""

    def __init__(self, device: torch.device) -> None:
        self._tokenizer, model = load_pretrained(AutoModelForMaskedLM, MASKED_MODEL)
        self._model = placed(model, device)
        self._batcher = Batcher(device)

    def fill(self, gaps: Sequence[Cloze]) -> list[Filling]:
        """Return the model's view of each gap."""
        queries = [query for gap in gaps for query in self._queries(gap)]
        logs = self._batcher.run(self._answer, queries, lambda query: len(query.ids))
        return [
            Filling(dict(zip(gap.choices, words, strict=True)), adjacent - apart)
            for gap, words, [adjacent], [apart] in zip(
                gaps, logs[::3], logs[1::3], logs[2::3], strict=True
            )
        ]

    def _queries(self, gap: Cloze) -> list[_Query]:
        """Ask for the gap's word, and then for the next token with and without a word before it."""
        before = self._ids(gap.before)[-BEFORE:]
        after = self._ids(gap.after, spaced=True)[:AFTER]
        closed = self._ids(gap.after_nothing or gap.after, spaced=bool(before))[:LOCAL]
        near, end = before[-LOCAL:], [self._tokenizer.sep_token_id]
        return [
            self._query(before, after, [self._spellings(choice) for choice in gap.choices]),
            self._query(near, closed[1:], [closed[:1] or end]),
            self._query([*near, self._tokenizer.mask_token_id], after[1:LOCAL], [after[:1] or end]),
        ]

    def _query(self, left: list[int], right: list[int], wanted: list[list[int]]) -> _Query:
        marks = self._tokenizer
        ids = [marks.cls_token_id, *left, marks.mask_token_id, *right, marks.sep_token_id]
        return _Query(ids, len(left) + 1, wanted)

    def _ids(self, text: str, *, spaced: bool = False) -> list[int]:
        plain = " ".join(text.encode(errors="replace").decode().split())
        if spaced and plain and plain[0] not in ".,;:!?)":
            plain = f" {plain}"
        return list(self._tokenizer(plain, add_special_tokens=False, verbose=False)["input_ids"])

    def _spellings(self, word: str) -> list[int]:
        """Return the word's tokens in mid-sentence and at the start of one."""
        forms = [self._ids(word, spaced=True)]
        forms += [self._ids(word.capitalize(), spaced=spaced) for spaced in (True, False)]
        return sorted({ids[0] for ids in forms if len(ids) == 1} or {forms[0][0]})

    def _answer(self, batch: list[_Query]) -> list[list[float]]:
        device = self._batcher.device
        rows = [{"input_ids": query.ids} for query in batch]
        inputs = self._tokenizer.pad(rows, return_tensors="pt", verbose=False).to(device)
        with torch.inference_mode(), precision(device):
            states = self._model.base_model(**inputs).last_hidden_state
            # The vocabulary is large, so only the masked positions are projected onto it.
            masked = states[range(len(batch)), [query.position for query in batch]]
            logs = self._model.lm_head(masked).float().log_softmax(-1).cpu()
        return [
            [float(row[tokens].logsumexp(0)) for tokens in query.wanted]
            for query, row in zip(batch, logs, strict=True)
        ]
