"""The file of a fine-tuned network: how far each weight moved from the published one."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from sds_directness.answers.pretrained import Weights, read_weights
from sds_directness.tensors import read_tensors

FORMAT = {"sds_directness.answers": "1"}
STEPS = 7  # either way. The moves are small, and so few levels compress well


def save_changes(tuned: Weights, path: Path) -> None:
    published = read_weights()
    tensors: dict[str, NDArray[Any]] = {}
    for name, weight in tuned.items():
        change = weight - published[name]
        step = abs(change).max(axis=-1, keepdims=True, initial=1e-12) / STEPS
        tensors |= {name: np.round(change / step).astype(np.int8), f"{name}.step": step}
    path.write_bytes(save(tensors, FORMAT))


def load_changed(path: Path) -> Weights:
    """The published weights, with the changes made."""
    changes, weights = read_tensors(path, FORMAT, "sds train answers"), read_weights()
    for name in weights.keys() & changes.keys():
        weights[name] += changes[name] * changes[f"{name}.step"]
    return weights
