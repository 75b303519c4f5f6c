"""Saves DeBERTa from projecting its table of positions again on every call.

For one short pair on a CPU, that is more work than the pair itself.
"""

from collections.abc import Callable
from typing import Any

import torch

Projection = Callable[[torch.Tensor], torch.Tensor]


def remember_positions(model: Any) -> None:
    """Make each layer keep its projections of the table. The weights must not change afterwards."""
    encoder = model.base_model.encoder
    with torch.inference_mode():
        table = encoder.get_rel_embedding().unsqueeze(0)
    for layer in encoder.layer:
        for linear in (layer.attention.self.query_proj, layer.attention.self.key_proj):
            linear.forward = _remembering(linear.forward, table)


def _remembering(project: Projection, table: torch.Tensor) -> Projection:
    with torch.inference_mode():
        projected = project(table)
    return lambda states: projected if torch.equal(states, table) else project(states)
