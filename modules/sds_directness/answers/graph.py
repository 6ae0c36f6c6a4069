"""The network of network.py as an 8-bit ONNX graph, which talks with no need for torch."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.parser
from numpy.typing import NDArray

from sds_directness.answers.pretrained import (
    EPSILON,
    HEADS,
    LABELS,
    LAYERS,
    LONGEST,
    SAME_PLACE,
    WIDTH,
    Weights,
)

ZERO = 128  # of the 256 levels
# In ONNX's text syntax. `@` stands for the number of the layer.
ATTENTION = """
    q@ = Transpose <perm = [1, 0, 2]> (split_query@)
    k@ = Transpose <perm = [1, 0, 2]> (split_key@)
    v@ = Transpose <perm = [1, 0, 2]> (split_value@)
    k_across@ = Transpose <perm = [0, 2, 1]> (k@)
    word_word@ = MatMul (q@, k_across@)
    any_word_distance@ = MatMul (q@, distance_key@)
    word_distance@ = GatherElements <axis = 2> (any_word_distance@, apart)
    any_distance_word@ = MatMul (distance_query@, k_across@)
    distance_word@ = GatherElements <axis = 1> (any_distance_word@, apart)
    summed@ = Sum (word_word@, word_distance@, distance_word@)
    scores@ = Mul (summed@, scale)
    attention@ = Softmax (scores@)
    heads@ = MatMul (attention@, v@)
    by_token@ = Transpose <perm = [1, 0, 2]> (heads@)
    joined@ = Flatten (by_token@)
"""


def write_graph(weights: Weights, target: Path) -> None:
    """It takes `words`, the word vectors, and `apart`, each distance plus `LONGEST`, by head."""
    graph = _Graph(weights)
    graph.norm("states0", "words", "deberta.embeddings")
    for layer in range(LAYERS):
        graph.layer(layer)
    graph.lines.append(f"first = Gather (states{LAYERS}, start)")
    graph.linear("pooling", "first", "pooler.dense")
    graph.lines.append("pooled = Gelu (pooling)")
    graph.linear("logits", "pooled", "classifier")
    graph.lines.append("odds = Softmax (logits)")
    model = onnx.parser.parse_model(
        f"""<ir_version: 10, opset_import: ["": 20, "com.microsoft": 1]>
        answers (float[T, {WIDTH}] words, int64[{HEADS}, T, T] apart)
            => (float[1, {len(LABELS)}] odds)
        <int64[1] start = {{0}}, int64[3] by_head = {{0, {HEADS}, -1}},
            float scale = {{{(3 * WIDTH / HEADS) ** -0.5}}}>
        {{ {" ".join(graph.lines)} }}"""
    )
    model.graph.initializer.extend(graph.constants)
    onnx.save(model, target, save_as_external_data=True, location="weights.bin")


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.lines: list[str] = []
        self.constants: list[onnx.TensorProto] = []
        self._weights = weights
        near = weights["deberta.encoder.rel_embeddings.weight"][SAME_PLACE - LONGEST :]
        near = near[: 2 * LONGEST] - near[: 2 * LONGEST].mean(axis=1, keepdims=True)
        gain, shift = self._pair("deberta.encoder.LayerNorm")
        self._distances = near / np.sqrt(near.var(axis=1, keepdims=True) + EPSILON) * gain + shift

    def layer(self, n: int) -> None:
        name = f"deberta.encoder.layer.{n}"
        for part in ("query", "key", "value"):
            self.linear(f"{part}{n}", f"states{n}", f"{name}.attention.self.{part}_proj")
            self.lines.append(f"split_{part}{n} = Reshape ({part}{n}, by_head)")
        for part, order in (("query", (1, 0, 2)), ("key", (1, 2, 0))):
            weight, bias = self._pair(f"{name}.attention.self.{part}_proj")
            heads = (self._distances @ weight.T + bias).reshape(2 * LONGEST, HEADS, -1)
            self._constant(f"distance_{part}{n}", heads.transpose(order))
        self.lines.append(ATTENTION.replace("@", str(n)))
        self._residual(f"attended{n}", f"states{n}", f"joined{n}", f"{name}.attention.output")
        self.linear(f"widened{n}", f"attended{n}", f"{name}.intermediate.dense")
        self.lines.append(f"hidden{n} = Gelu (widened{n})")
        self._residual(f"states{n + 1}", f"attended{n}", f"hidden{n}", f"{name}.output")

    def linear(self, result: str, given: str, name: str) -> None:
        weight, bias = self._pair(name)
        scales = abs(weight).max(axis=1, initial=1e-9) / 127
        # Unsigned: signed weights overflow on processors that have AVX2 but not VNNI.
        levels = np.round(weight.T / scales + ZERO).astype(np.uint8)
        zeros = np.full(len(weight), ZERO, np.uint8)
        parts = {"levels": levels, "scales": scales, "zeros": zeros, "bias": bias}
        for part, value in parts.items():
            self._constant(f"{result}_{part}", value)
        operands = ", ".join(f"{result}_{part}" for part in parts)
        self.lines.append(f"{result} = com.microsoft.DynamicQuantizeMatMul ({given}, {operands})")

    def norm(self, result: str, given: str, name: str) -> None:
        for part, value in zip(("gain", "shift"), self._pair(f"{name}.LayerNorm"), strict=True):
            self._constant(f"{result}_{part}", value)
        self.lines.append(
            f"{result} = LayerNormalization <epsilon = {EPSILON:.9f}>"
            f" ({given}, {result}_gain, {result}_shift)"
        )

    def _residual(self, result: str, kept: str, given: str, name: str) -> None:
        self.linear(f"{result}_change", given, f"{name}.dense")
        self.lines.append(f"{result}_sum = Add ({kept}, {result}_change)")
        self.norm(result, f"{result}_sum", name)

    def _constant(self, name: str, value: NDArray[Any]) -> None:
        self.constants.append(onnx.numpy_helper.from_array(np.ascontiguousarray(value), name))

    def _pair(self, name: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
