"""Turns MPNet's published weights into an 8-bit ONNX graph, with no need for torch.

The graph takes several sentences laid end to end, as `ids` and each token's `positions` in its
sentence, so a turn and its clauses cost one pass over the weights. It gives one row a sentence.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

POOLED_LAYERS = (6, 10, 12)  # the last layer knows the topic; earlier ones keep the wording
# Without VNNI, x86 adds each pair of 8-bit products in 16 bits: larger weights would overflow.
LARGEST_WEIGHT = 64
FIRST_POSITION = 2  # MPNet counts positions from after its padding token
Operand = str | NDArray[Any]


def convert(source: Path, target: Path, longest: int) -> None:
    """Write the graph for the model in the folder `source`, for sentences of `longest` tokens."""
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "np") as weights:
        graph = _Graph(weights, config)
        vectors = graph.sentence_vectors(longest)
    given = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["tokens"])
        for name in ("ids", "positions")
    ]
    found = [helper.make_tensor_value_info(vectors, TensorProto.FLOAT, None)]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "mpnet", given, found, graph.constants),
        ir_version=10,
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
    )
    # Weights in a file of their own are mapped, so only the words in use take up memory.
    onnx.save(model, target, save_as_external_data=True, location="weights.bin")


def _quantised(weights: NDArray[Any], largest: int) -> tuple[NDArray[Any], NDArray[Any]]:
    """Whole numbers from `-largest` to `largest`, and each row's scale."""
    scales = abs(weights).max(axis=-1, keepdims=True, initial=1e-9) / largest
    return np.round(weights / scales).astype(np.int8), scales


class _Graph:
    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._tensor = weights.get_tensor
        self._config = config

    def sentence_vectors(self, longest: int) -> str:
        op = self._op
        first = op("Equal", "positions", np.array(0))
        sentence = op("CumSum", op("Cast", first, to=TensorProto.INT64), np.array(0))
        together = op("Equal", sentence, self._column(sentence))
        members = op("Cast", op("Compress", together, first, axis=0), to=TensorProto.FLOAT)
        bias = op("Where", together, self._distance_bias(longest), np.array(-1e4, np.float32))
        states, pooled = self._embeddings(), []
        for layer in range(max(POOLED_LAYERS)):
            states = self._layer(states, bias, f"encoder.layer.{layer}")
            if layer + 1 in POOLED_LAYERS:
                pooled.append(op("LpNormalization", op("MatMul", members, states)))
        joined = op("Squeeze", op("Concat", *pooled, axis=-1), np.array([0]))
        return op("LpNormalization", joined)

    def _embeddings(self) -> str:
        op = self._op
        levels, scales = _quantised(self._tensor("embeddings.word_embeddings.weight"), 127)
        places = self._tensor("embeddings.position_embeddings.weight")[FIRST_POSITION:]
        looked_up = op("Cast", op("Gather", levels, "ids"), to=TensorProto.FLOAT)
        batch = op("Unsqueeze", op("Mul", looked_up, op("Gather", scales, "ids")), np.array([0]))
        return self._add_and_norm(batch, op("Gather", places, "positions"), "embeddings")

    def _distance_bias(self, longest: int) -> str:
        """What each head adds to its attention, by how far apart two tokens are."""
        offsets = np.r_[0:longest, -longest:0]  # so that a negative index finds its own offset
        distance = abs(offsets)
        # Eight exact buckets, then eight logarithmic ones up to 128, in each direction.
        coarse = 8 + (2 * np.log2(np.maximum(distance, 8) / 8)).astype(int)
        buckets = np.minimum(np.minimum(distance, coarse), 15) + 16 * (offsets > 0)
        table = self._tensor("encoder.relative_attention_bias.weight")[buckets].T[None]
        apart = self._op("Sub", "positions", self._column("positions"))
        return self._op("Gather", table, apart, axis=2)

    def _layer(self, states: str, bias: str, name: str) -> str:
        projections = self._linears(states, *(f"{name}.attention.attn.{part}" for part in "qkv"))
        heads = self._op(
            "com.microsoft.MultiHeadAttention",
            *(*projections, "", "", bias),
            num_heads=self._config["num_attention_heads"],
        )
        (attended,) = self._linears(heads, f"{name}.attention.attn.o")
        states = self._add_and_norm(states, attended, f"{name}.attention")
        hidden = self._op("Gelu", *self._linears(states, f"{name}.intermediate.dense"))
        (output,) = self._linears(hidden, f"{name}.output.dense")
        return self._add_and_norm(states, output, f"{name}.output")

    def _linears(self, states: str, *names: str) -> Iterator[str]:
        """These layers' outputs, multiplied in 8 bits.

        Each token has its own scale. One for the whole tensor, as most exports use, is ruined by
        MPNet's outliers: a cosine of 0.90 with the true vector, against 0.997.
        """
        op, last_axis, one = self._op, np.array([-1]), np.array(1, np.float32)
        least = op("ReduceMin", states, last_axis)
        surplus = op("Sub", states, least)
        step = op("Div", op("ReduceMax", surplus, last_axis), np.array(255, np.float32))
        steps = op("QuantizeLinear", op("Div", surplus, step), one, np.array(0, np.uint8))
        for name in names:
            levels, scales = _quantised(self._tensor(f"{name}.weight"), LARGEST_WEIGHT)
            product = op("com.microsoft.MatMulIntegerToFloat", steps, levels.T, one, scales[:, 0])
            floor = op("Mul", least, (levels * scales).sum(axis=1))
            yield op(
                "Add", op("Add", op("Mul", product, step), floor), self._tensor(f"{name}.bias")
            )

    def _add_and_norm(self, first: str, second: str, name: str) -> str:
        scale, shift = (self._tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total, epsilon = self._op("Add", first, second), self._config["layer_norm_eps"]
        return self._op("LayerNormalization", total, scale, shift, epsilon=epsilon)

    def _column(self, row: str) -> str:
        return self._op("Unsqueeze", row, np.array([1]))

    def _op(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        """Add a node, and give the name of its result."""
        domain, _, kind = operator.rpartition(".")
        names = [given if isinstance(given, str) else self._constant(given) for given in operands]
        result = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [result], domain=domain, **attributes))
        return result

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name
