"""Turns prompts and pairs into tokens. Only context is ever cut, and from its start."""

from typing import Any

from presup.errors import InputError
from presup.neural.tasks import ListPrompt, Pair, Prompt

Encoded = dict[str, list[int]]

PROMPT_CONTEXT_TOKENS, LIST_CONTEXT_TOKENS = 20, 64
PAIR_TOKENS = 512


def ending(tokenizer: Any, text: str, room: int) -> str:
    """Return as many of the text's last words as fit in so many tokens."""
    kept: list[str] = []
    words = text.split()[-room:] if room > 0 else []
    if words:
        for word, tokens in zip(words[::-1], _tokens(tokenizer, words[::-1]), strict=True):
            room -= len(tokens)
            if room < 0:
                break
            kept.append(word)
    return " ".join(reversed(kept))


def _tokens(tokenizer: Any, words: list[str]) -> list[list[int]]:
    # Some tokenizers cut a word differently after a space.
    spaced = [f" {word}" for word in words]
    return list(tokenizer(spaced, add_special_tokens=False, verbose=False)["input_ids"])


def encode_prompt(tokenizer: Any, prompt: Prompt | ListPrompt) -> Encoded:
    """Encode what the generator is asked. Every adapter depends on this wording."""
    if isinstance(prompt, Prompt):
        context = ending(tokenizer, prompt.context, PROMPT_CONTEXT_TOKENS)
        wanted = prompt.wanted.replace("_", " ")
        text = f"{wanted}: {context} {prompt.before} * {prompt.trigger} * {prompt.after}"
        return dict(tokenizer(" ".join(text.split()), verbose=False))
    parts = {
        "context": ending(tokenizer, prompt.context, LIST_CONTEXT_TOKENS),
        "sentence": prompt.sentence,
        "known": " ".join(prompt.known),
        "presupposed by": ", ".join(prompt.leftovers),
    }
    text = " ".join(f"{name}: {value}" for name, value in parts.items() if value)
    return dict(tokenizer(text, verbose=False))


def encode_pair(tokenizer: Any, pair: Pair, longest: int = PAIR_TOKENS) -> Encoded:
    """Encode a premise and a hypothesis, for a model that takes `longest` tokens at most."""

    def encoded(premise: str) -> Encoded:
        # T5's classifier counts end tokens, and its tokenizer finds them in plain text too.
        sides = (" ".join(side.replace("</s>", " ").split()) for side in (premise, pair.hypothesis))
        return dict(tokenizer(*sides, verbose=False))

    needed = len(encoded(pair.sentence)["input_ids"])
    if needed > longest:
        raise InputError(
            f"the premise's last sentence and the hypothesis come to {needed} tokens, "
            f"and the model takes {longest}"
        )
    return encoded(f"{ending(tokenizer, pair.context, PAIR_TOKENS - needed)} {pair.sentence}")


def length(encoded: Encoded) -> int:
    """Return the number of input tokens."""
    return len(encoded["input_ids"])


def padded(tokenizer: Any, batch: list[Encoded], device: Any) -> dict[str, Any]:
    """Return a batch's inputs as tensors on the device."""
    inputs = [{name: ids for name, ids in each.items() if name != "labels"} for each in batch]
    return dict(tokenizer.pad(inputs, return_tensors="pt", verbose=False).to(device))
