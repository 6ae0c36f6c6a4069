"""The published DeBERTa that we fine-tune."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from sds import download

Weights = dict[str, NDArray[np.float32]]
REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
LAYERS, HEADS, WIDTH = 12, 6, 384
EPSILON = 1e-7
SAME_PLACE = 256  # the row of the relative position table for a distance of zero
LONGEST = 64  # tokens; distances are exact up to 128, so DeBERTa's buckets are never needed
WORD_VECTORS = "deberta.embeddings.word_embeddings.weight"
Answer = Literal["yes", "no", "conditional_yes", "middle"]
ANSWERS: tuple[Answer, ...] = get_args(Answer)
LABELS = (*ANSWERS, "other")
Odds = dict[str, float]  # by label; they sum to one
CONTRADICTION, ENTAILMENT, NEUTRAL = range(3)  # the labels that it was published with


def source() -> Path:
    return download(REPOSITORY, "tokenizer.json", "model.safetensors")


def read_weights() -> Weights:
    """Everything but the word vectors, with one row of the classifier for each of our labels."""
    with safe_open(source() / "model.safetensors", "np") as file:
        names = set(file.keys()) - {WORD_VECTORS}
        weights = {name: file.get_tensor(name) for name in sorted(names)}
    for name in ("classifier.weight", "classifier.bias"):
        weights[name] = weights[name][[ENTAILMENT, CONTRADICTION, NEUTRAL, NEUTRAL, NEUTRAL]]
    return weights


def word_vectors(ids: Sequence[int]) -> NDArray[np.float32]:
    """The table is 200 MB, so only the rows in use are read."""
    with safe_open(source() / "model.safetensors", "np") as file:
        table = file.get_slice(WORD_VECTORS)
        return np.concatenate([table[row : row + 1] for row in ids])
