"""Turns OpenAI's published weights into two int8 ONNX graphs, without torch.

Every attention takes keys and values from outside (a "memory") and a bias on its scores. That lets
the encoder attend to a stored silence and to earlier audio instead of computing them, and the
decoder weigh a whole tree of hypotheses in one pass.
"""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from sds.graphs import Graph

CANDIDATES = 64  # the likeliest next tokens that the decoder returns
_STEP, _ZERO = np.float32(1 / 127), np.uint8(128)
Quantised = tuple[str, str]  # rows of bytes, and each row's peak


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    stored = load_file(source / "model.safetensors")
    weights = {name.removeprefix("model."): array for name, array in stored.items()}
    aligning = json.loads((source / "generation_config.json").read_bytes())["alignment_heads"]
    heads, layers = config["encoder_attention_heads"], config["encoder_layers"]
    _encoder(_Graph(weights, heads), layers).save(target / "encoder.onnx")
    _decoder(_Graph(weights, heads), layers, aligning).save(target / "decoder.onnx")


class _Graph(Graph):
    def __init__(self, weights: dict[str, NDArray[np.float32]], heads: int) -> None:
        super().__init__()
        self.weights, self._heads = weights, heads
        self.attentions: dict[str, str] = {}  # by head, query and key

    def embed(self, table: str, indices: str) -> str:
        halved = self.weights[f"{table}.weight"].astype(np.float16)  # as they were trained
        rows = self.op("Gather", halved, self.input(indices, np.int64))
        return self.floats(rows)

    def quantise(self, x: str) -> Quantised:
        """Row by row, so that a token's result does not depend on the others in its pass."""
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", x), [-1]), np.float32(1e-6))
        return self.op("QuantizeLinear", self.op("Div", x, peak), _STEP, _ZERO), peak

    def normalise(self, x: str, name: str) -> Quantised:
        gain, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.quantise(self.op("LayerNormalization", x, gain, bias))

    def linear(self, x: Quantised, name: str, gain: float = 1.0) -> str:
        weight, bias = self.weights[f"{name}.weight"], self.weights.get(f"{name}.bias")
        levels, steps = self.rounded(weight)
        operands = (x[0], levels.T, _STEP, steps * gain, _ZERO)
        y = self.op("Mul", self.op("com.microsoft.MatMulIntegerToFloat", *operands), x[1])
        return y if bias is None else self.op("Add", y, bias * gain)

    def _by_head(self, x: str, order: list[int]) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, self._heads, -1]), perm=order)

    def remember(self, x: Quantised, name: str) -> tuple[str, str]:
        """Take a memory as input, add the keys and values of `x`, and give it as output."""
        keys = self._by_head(self.linear(x, f"{name}.k_proj"), [1, 2, 0])
        values = self._by_head(self.linear(x, f"{name}.v_proj"), [1, 0, 2])
        keys = self.op("Concat", self.input(f"{name}.keys"), keys, axis=2)
        values = self.op("Concat", self.input(f"{name}.values"), values, axis=1)
        self.output(keys, values)
        return keys, values

    def attend(self, x: Quantised, name: str, keys: str, values: str, bias: str) -> str:
        width = len(self.weights[f"{name}.q_proj.weight"]) // self._heads
        queries = self._by_head(self.linear(x, f"{name}.q_proj", width**-0.5), [1, 0, 2])
        attention = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias))
        self.attentions[name] = attention
        mixed = self.op("Transpose", self.op("MatMul", attention, values), perm=[1, 0, 2])
        return self.linear(self.quantise(self.op("Reshape", mixed, [0, -1])), f"{name}.out_proj")

    def self_attention(self, x: str, layer: str, bias: str) -> str:
        name = f"{layer}.self_attn"
        normal = self.normalise(x, f"{name}_layer_norm")
        return self.op("Add", x, self.attend(normal, name, *self.remember(normal, name), bias))

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.linear(self.normalise(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.quantise(self.op("Gelu", wide)), f"{layer}.fc2"))


def _encoder(graph: _Graph, layers: int) -> _Graph:
    """Gives its own memory, then the memory of the audio that the decoder attends to.

    The first two frames of the spectrogram are only context for the third.
    """
    x, bias = graph.input("mel"), graph.input("audio_bias")
    for stride in (1, 2):
        kernel = (graph.weights[f"encoder.conv{stride}.{part}"] for part in ("weight", "bias"))
        x = graph.op("Gelu", graph.op("Conv", x, *kernel, pads=[0, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, [0]))
    x = graph.op("Add", x, graph.embed("encoder.embed_positions", "positions"))
    for layer in (f"encoder.layers.{index}" for index in range(layers)):
        x = graph.feed_forward(graph.self_attention(x, layer, bias), layer)
    states = graph.normalise(x, "encoder.layer_norm")
    for index in range(layers):
        graph.remember(states, f"decoder.layers.{index}.encoder_attn")
    return graph


def _decoder(graph: _Graph, layers: int, aligning: list[tuple[int, int]]) -> _Graph:
    """Gives its memory, then what may follow each of the chosen rows, and where in the audio.

    `aligning` has the layer and number of each head that is known to follow the speech.
    """
    mask, bias = graph.input("mask"), graph.input("audio_bias")
    x = graph.embed("decoder.embed_tokens", "tokens")
    x = graph.op("Add", x, graph.embed("decoder.embed_positions", "positions"))
    for layer in (f"decoder.layers.{index}" for index in range(layers)):
        x, name = graph.self_attention(x, layer, mask), f"{layer}.encoder_attn"
        audio = graph.input(f"{name}.keys"), graph.input(f"{name}.values")
        heard = graph.attend(graph.normalise(x, f"{name}_layer_norm"), name, *audio, bias)
        x = graph.feed_forward(graph.op("Add", x, heard), layer)
    x = graph.op("Gather", x, rows := graph.input("rows", np.int64))
    logits = graph.linear(graph.normalise(x, "decoder.layer_norm"), "decoder.embed_tokens")
    graph.output(graph.op("TopK", graph.op("LogSoftmax", logits), [CANDIDATES], also=("next",)))
    graph.output("next", kind=np.int64)
    gazes = [
        graph.op("Gather", graph.attentions[f"decoder.layers.{layer}.encoder_attn"], head)
        for layer, head in aligning
    ]
    graph.output(graph.op("Gather", graph.op("Mean", *gazes), rows))
    return graph
