"""Running the graphs that `convert` writes."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sds.runtime import session_options

# Keys (head, feature, position) and values (head, position, feature), layer after layer.
Memory = list[NDArray[np.float32]]
HIDDEN = np.float32(-1e9)  # the bias on a position that may not be attended to


def length(memory: Memory) -> int:
    return int(memory[0].shape[2])


def select(memory: Memory, positions: slice) -> Memory:
    return [x[:, positions] if at % 2 else x[..., positions] for at, x in enumerate(memory)]


class Graph:
    def __init__(self, path: Path) -> None:
        self._session = onnxruntime.InferenceSession(path, session_options())
        inputs = [given.name for given in self._session.get_inputs()]
        self._memories = [name for name in inputs if name.endswith((".keys", ".values"))]

    def run(self, memory: Memory, **inputs: NDArray[np.generic]) -> Memory:
        remembered = dict(zip(self._memories, memory, strict=True))
        return list(self._session.run(None, inputs | remembered))
