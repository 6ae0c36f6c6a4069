"""The network of network.py as an 8-bit ONNX graph, which talks with no need for torch."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds import Graph
from sds_directness.answers.pretrained import (
    EPSILON,
    HEADS,
    LAYERS,
    LONGEST,
    SAME_PLACE,
    WIDTH,
    Weights,
)

ZERO = 128  # of the 256 levels


def write_graph(weights: Weights, target: Path) -> None:
    """It takes `words`, the word vectors, and `apart`, each distance plus `LONGEST`, by head."""
    graph = _DeBERTa(weights)
    states = graph.norm(graph.input("words", np.float32, "tokens", "width"), "deberta.embeddings")
    apart = graph.input("apart", np.int64, "heads", "tokens", "tokens")
    for layer in range(LAYERS):
        states = graph.layer(states, apart, f"deberta.encoder.layer.{layer}")
    pooled = graph.op("Gelu", graph.linear(graph.op("Gather", states, [0]), "pooler.dense"))
    graph.output(graph.op("Softmax", graph.linear(pooled, "classifier")))
    graph.save(target)


class _DeBERTa(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._weights = weights
        near = weights["deberta.encoder.rel_embeddings.weight"][SAME_PLACE - LONGEST :]
        near = near[: 2 * LONGEST] - near[: 2 * LONGEST].mean(axis=1, keepdims=True)
        gain, shift = self._pair("deberta.encoder.LayerNorm")
        self._distances = near / np.sqrt(near.var(axis=1, keepdims=True) + EPSILON) * gain + shift

    def layer(self, states: str, apart: str, name: str) -> str:
        heads = self._attend(states, apart, f"{name}.attention.self")
        attended = self._residual(states, heads, f"{name}.attention.output")
        hidden = self.op("Gelu", self.linear(attended, f"{name}.intermediate.dense"))
        return self._residual(attended, hidden, f"{name}.output")

    def linear(self, given: str, name: str) -> str:
        weight, bias = self._pair(name)
        levels, steps = self.rounded(weight, 127)
        # Unsigned: signed weights this large overflow on processors that have AVX2 but not VNNI.
        unsigned = (levels.T.astype(int) + ZERO).astype(np.uint8)
        zeros = np.full(len(weight), ZERO, np.uint8)
        return self.op("com.microsoft.DynamicQuantizeMatMul", given, unsigned, steps, zeros, bias)

    def norm(self, given: str, name: str) -> str:
        gain, shift = self._pair(f"{name}.LayerNorm")
        return self.op("LayerNormalization", given, gain, shift, epsilon=EPSILON)

    def _attend(self, states: str, apart: str, name: str) -> str:
        """Scores are word to word, word to distance and distance to word, summed."""
        op = self.op

        def heads(part: str, order: list[int]) -> str:
            split = op("Reshape", self.linear(states, f"{name}.{part}_proj"), [0, HEADS, -1])
            return op("Transpose", split, perm=order)

        def distances(part: str, order: list[int]) -> NDArray[np.float32]:
            weight, bias = self._pair(f"{name}.{part}_proj")
            projected: NDArray[np.float32] = self._distances @ weight.T + bias
            return projected.reshape(2 * LONGEST, HEADS, -1).transpose(order)

        queries, keys = heads("query", [1, 0, 2]), heads("key", [1, 2, 0])
        scores = op(
            "Sum",
            op("MatMul", queries, keys),
            op("GatherElements", op("MatMul", queries, distances("key", [1, 2, 0])), apart, axis=2),
            op("GatherElements", op("MatMul", distances("query", [1, 0, 2]), keys), apart, axis=1),
        )
        attention = op("Softmax", op("Mul", scores, np.float32((3 * WIDTH / HEADS) ** -0.5)))
        mixed = op("MatMul", attention, heads("value", [1, 0, 2]))
        return op("Flatten", op("Transpose", mixed, perm=[1, 0, 2]))

    def _residual(self, kept: str, given: str, name: str) -> str:
        return self.norm(self.op("Add", kept, self.linear(given, f"{name}.dense")), name)

    def _pair(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
