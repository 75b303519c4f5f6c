"""Saves DeBERTa from projecting and copying its whole table of positions on every call.

For a short pair on a CPU, that is more work than the pair itself.
"""

import math
from collections.abc import Callable
from typing import Any

import torch


def remember_positions(model: Any) -> None:
    """Make each layer keep its projections of the table. The weights must not change afterwards."""
    encoder = model.base_model.encoder
    with torch.inference_mode():
        table = encoder.get_rel_embedding().unsqueeze(0)
        for attention in (layer.attention.self for layer in encoder.layer):
            attention.disentangled_attention_bias = _position_scores(attention, table)


def _position_scores(attention: Any, table: torch.Tensor) -> Callable[..., torch.Tensor]:
    """Return DeBERTa-v3's content-to-position plus position-to-content scores, as a function."""
    heads, middle = attention.num_attention_heads, attention.pos_ebd_size
    position_keys, position_queries = (
        attention.transpose_for_scores(project(table), heads).mT
        for project in (attention.key_proj, attention.query_proj)
    )

    def scores(
        queries: torch.Tensor, keys: torch.Tensor, offsets: torch.Tensor, _: object, terms: int
    ) -> torch.Tensor:
        _, length, width = queries.shape
        # No two tokens are further apart than the text is long.
        reach = min(length, middle)
        near = slice(middle - reach, middle + reach)

        def by_offset(content: torch.Tensor, rows: torch.Tensor, sign: int) -> torch.Tensor:
            products = content.view(-1, heads, length, width) @ rows[..., near]
            index = (reach + sign * offsets).clamp(0, 2 * reach - 1)
            return products.flatten(0, 1).gather(-1, index.expand(len(content), -1, -1))

        total = by_offset(queries, position_keys, 1) + by_offset(keys, position_queries, -1).mT
        return total / math.sqrt(width * terms)

    return scores
