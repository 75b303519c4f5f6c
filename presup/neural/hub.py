"""Finds a pretrained model's files: in a folder, in the Hugging Face cache, or by fetching them."""

import logging
from contextlib import suppress
from functools import partial
from pathlib import Path

from huggingface_hub import snapshot_download

# The shipped adapter, calibration and thresholds were fitted to these very weights.
REVISIONS = {
    "google/flan-t5-base": "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli": (
        "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
    ),
}
WEIGHTS = "model*.safetensors"
# A repository often holds its weights in three or four formats.
FILES = [
    WEIGHTS,
    *("config.json", "generation_config.json", "model.safetensors.index.json"),
    *("tokenizer*.json", "special_tokens_map.json", "added_tokens.json"),
    *("*.model", "vocab.*", "merges.txt"),
]


def model_files(name: str) -> Path:
    """Return the folder of a model. Only one that is not yet cached needs the network.

    Given a folder, transformers cannot ask the hub to convert a model's weights.
    """
    if Path(name).is_dir():
        return Path(name)
    fetch = partial(snapshot_download, name, revision=REVISIONS.get(name), allow_patterns=FILES)
    with suppress(OSError):
        if any((cached := Path(fetch(local_files_only=True))).glob(WEIGHTS)):
            return cached
    logging.getLogger("presup").warning("Downloading %s from the Hugging Face hub.", name)
    return Path(fetch())
