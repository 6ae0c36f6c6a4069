"""Turns the published weights of BERT, XLM-RoBERTa or MPNet into an 8-bit ONNX graph.

The graph takes several sentences laid end to end, as `ids` and each token's `positions` in its
sentence, so a turn and its clauses cost one pass over the weights. It gives one row a sentence.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from sds.errors import SdsError, suggest
from sds.graphs import Graph

ROWS_AT_ONCE = 10_000  # of the word vectors, which are 770 MB in the largest model


class Family(NamedTuple):
    attention: tuple[str, ...]  # the names of its query, key, value and output layers
    norm: str
    first_position: int  # some count from after their padding token


_BERT = (("self.query", "self.key", "self.value", "output.dense"), "attention.output")
FAMILIES = {
    "bert": Family(*_BERT, first_position=0),
    "xlm-roberta": Family(*_BERT, first_position=2),
    "mpnet": Family(("attn.q", "attn.k", "attn.v", "attn.o"), "attention", first_position=2),
}


def convert(source: Path, target: Path, pooled: Sequence[int], longest: int) -> None:
    """Write the graph for the model in the folder `source`, for sentences of `longest` tokens.

    A sentence's vector joins the means of its tokens after each of the `pooled` layers.
    """
    config = json.loads((source / "config.json").read_bytes())
    if (family := config["model_type"]) not in FAMILIES:
        what = f"cannot convert a model of the type '{family}'"
        raise SdsError(what, where=source, fix=suggest(family, FAMILIES))
    with safe_open(source / "model.safetensors", "np") as weights:
        graph = _Transformer(weights, config)
        graph.output(graph.sentence_vectors(pooled, longest))
    graph.save(target)


class _Transformer(Graph):
    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        super().__init__()
        self._weights, self._tensor = weights, weights.get_tensor
        self._config, self._family = config, FAMILIES[config["model_type"]]
        self._relative = config["model_type"] == "mpnet"

    def sentence_vectors(self, pooled: Sequence[int], longest: int) -> str:
        op, ids = self.op, self.input("ids", np.int64, "tokens")
        first = op("Equal", positions := self.input("positions", np.int64, "tokens"), 0)
        sentence = op("CumSum", op("Cast", first, to=TensorProto.INT64), 0)
        together = op("Equal", sentence, op("Unsqueeze", sentence, [1]))
        members = self.floats(op("Compress", together, first, axis=0))
        bias = op("Where", together, self._distance_bias(positions, longest), np.float32(-1e4))
        states = [self._embeddings(ids, positions)]
        for layer in range(max(pooled)):
            states.append(self._layer(states[-1], bias, f"encoder.layer.{layer}"))
        means = [op("LpNormalization", op("MatMul", members, states[layer])) for layer in pooled]
        return op("LpNormalization", op("Squeeze", op("Concat", *means, axis=-1), [0]))

    def _embeddings(self, ids: str, positions: str) -> str:
        op, table = self.op, self._weights.get_slice("embeddings.word_embeddings.weight")
        size = table.get_shape()[0]
        parts = [
            self.rounded(table[start : min(start + ROWS_AT_ONCE, size)], 127)
            for start in range(0, size, ROWS_AT_ONCE)
        ]
        levels, steps = map(np.concatenate, zip(*parts, strict=True))
        places = self._tensor("embeddings.position_embeddings.weight")
        places = places[self._family.first_position :]
        if not self._relative:
            places = places + self._tensor("embeddings.token_type_embeddings.weight")[0]
        words = op("Mul", self.floats(op("Gather", levels, ids)), op("Gather", steps[:, None], ids))
        batch = op("Unsqueeze", words, [0])
        return self._add_and_norm(batch, op("Gather", places, positions), "embeddings")

    def _distance_bias(self, positions: str, longest: int) -> Any:
        """What each of MPNet's heads adds to its attention, by how far apart two tokens are."""
        if not self._relative:
            return np.zeros((1, 1, 1, 1), np.float32)
        offsets = np.r_[0:longest, -longest:0]  # so that a negative index finds its own offset
        distance = abs(offsets)
        # Eight exact buckets, then eight logarithmic ones up to 128, in each direction.
        coarse = 8 + (2 * np.log2(np.maximum(distance, 8) / 8)).astype(int)
        buckets = np.minimum(np.minimum(distance, coarse), 15) + 16 * (offsets > 0)
        table = self._tensor("encoder.relative_attention_bias.weight")[buckets].T[None]
        apart = self.op("Sub", positions, self.op("Unsqueeze", positions, [1]))
        return self.op("Gather", table, apart, axis=2)

    def _layer(self, states: str, bias: str, name: str) -> str:
        *projections, output = (f"{name}.attention.{part}" for part in self._family.attention)
        heads = self.op(
            "com.microsoft.MultiHeadAttention",
            *(*self._linears(states, *projections), "", "", bias),
            num_heads=self._config["num_attention_heads"],
        )
        (attended,) = self._linears(heads, output)
        states = self._add_and_norm(states, attended, f"{name}.{self._family.norm}")
        hidden = self.op("Gelu", *self._linears(states, f"{name}.intermediate.dense"))
        (change,) = self._linears(hidden, f"{name}.output.dense")
        return self._add_and_norm(states, change, f"{name}.output")

    def _linears(self, states: str, *names: str) -> Iterator[str]:
        """These layers' outputs, multiplied in 8 bits.

        Each token has its own scale. One for the whole tensor, as most exports use, is ruined by
        MPNet's outliers: a cosine of 0.90 with the true vector, against 0.997.
        """
        op, one = self.op, np.float32(1)
        least = op("ReduceMin", states, [-1])
        surplus = op("Sub", states, least)
        step = op("Div", op("ReduceMax", surplus, [-1]), np.float32(255))
        steps = op("QuantizeLinear", op("Div", surplus, step), one, np.uint8(0))
        for name in names:
            levels, scales = self.rounded(self._tensor(f"{name}.weight"))
            product = op("com.microsoft.MatMulIntegerToFloat", steps, levels.T, one, scales)
            floor = op("Mul", least, (levels * scales[:, None]).sum(axis=1))
            yield op(
                "Add", op("Add", op("Mul", product, step), floor), self._tensor(f"{name}.bias")
            )

    def _add_and_norm(self, first: str, second: str, name: str) -> str:
        scale, shift = (self._tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        total, epsilon = self.op("Add", first, second), self._config["layer_norm_eps"]
        return self.op("LayerNormalization", total, scale, shift, epsilon=epsilon)
