"""The T5 model that proposes presuppositions."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, GenerationConfig, LogitsProcessorList

from presup.neural.batching import Batcher
from presup.neural.devices import precision
from presup.neural.encoding import Encoded, encode_prompt, length, padded
from presup.neural.folders import ModelFolder
from presup.neural.loading import load_pretrained, placed, with_adapter
from presup.neural.tasks import Draft, ListPrompt, Prompt
from presup.parallel.gathering import Gathered

SEPARATOR = "|"
# An answer opens with one of these, so that all the doubt whether there is any falls on one token.
SOMETHING, NOTHING = "yes", "none"
MAX_NEW_TOKENS = 48
# Decoding reads all the weights for one token a row, so it wants many rows even on a CPU.
CPU_TOKENS = 2048


def encode_answer(tokenizer: Any, sentences: Sequence[str]) -> list[int]:
    """Encode what the generator should write."""
    text = f"{SOMETHING} " + f" {SEPARATOR} ".join(sentences) if sentences else NOTHING
    return list(tokenizer(text, verbose=False)["input_ids"])


class Generator:
    """A base model with an adapter. It decodes greedily, so a prompt always gives the same."""

    def __init__(self, folder: ModelFolder, device: torch.device) -> None:
        self._tokenizer, base = load_pretrained(AutoModelForSeq2SeqLM, folder.base)
        self._model = placed(with_adapter(base, folder), device)
        self._batcher = Batcher(device, CPU_TOKENS)
        self._separator = self._tokenizer(SEPARATOR, add_special_tokens=False)["input_ids"][-1]
        self._config = GenerationConfig(max_new_tokens=MAX_NEW_TOKENS, do_sample=False, num_beams=1)
        self._opening = self._tokenizer(SOMETHING, add_special_tokens=False)["input_ids"]
        self._gathered = Gathered(self._propose_all)

    def propose(self, prompts: Sequence[Prompt | ListPrompt]) -> list[list[Draft]]:
        """Return the sentences written for each prompt."""
        return self._gathered(prompts)

    def _propose_all(self, prompts: Sequence[Prompt | ListPrompt]) -> list[list[Draft]]:
        encoded = [encode_prompt(self._tokenizer, prompt) for prompt in prompts]
        return self._batcher.run(self._generate, encoded, length)

    def _generate(self, batch: list[Encoded]) -> list[list[Draft]]:
        device, steps = self._batcher.device, []

        def note_best(_: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            # Far smaller than the whole vocabulary's scores, which `generate` could keep.
            steps.append(scores.float().softmax(-1).amax(-1))
            return scores

        with torch.inference_mode(), precision(device):
            written = self._model.generate(
                **padded(self._tokenizer, batch, device),
                generation_config=self._config,
                logits_processor=LogitsProcessorList([note_best]),
            )
        rows = zip(written[:, 1:].tolist(), torch.stack(steps, dim=1).tolist(), strict=True)
        return [list(self._drafts(tokens, chances)) for tokens, chances in rows]

    def _drafts(self, tokens: list[int], chances: list[float]) -> Iterator[Draft]:
        tokenizer, opening = self._tokenizer, self._opening
        start = len(opening) if tokens[: len(opening)] == opening else 0
        belief = math.prod(chances[:start])
        for position, token in enumerate([*tokens, None]):
            if token not in {None, tokenizer.eos_token_id, self._separator}:
                continue
            part = tokens[start:position]
            if (text := tokenizer.decode(part).strip()) not in {"", NOTHING}:
                whole = token is not None and set(part).isdisjoint(tokenizer.all_special_ids)
                yield Draft(text, math.prod(chances[start:position]), whole, belief)
            if token != self._separator:
                return
            start = position + 1
