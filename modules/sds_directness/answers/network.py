"""DeBERTa (He et al. 2021) in torch, for fine-tuning. Parameters keep their published names."""

import torch
from torch import Tensor
from torch.nn import functional

from sds_directness.answers.pretrained import EPSILON, HEADS, LAYERS, SAME_PLACE, WIDTH, Weights

FROZEN_LAYERS = 4  # their output is worked out once, which saves a third of every epoch


class Network:
    def __init__(self, weights: Weights) -> None:
        self.weights = {name: torch.tensor(weight) for name, weight in weights.items()}
        upper = [f"deberta.encoder.layer.{layer}." for layer in range(FROZEN_LAYERS, LAYERS)]
        self.tuned = {
            name: weight.requires_grad_()
            for name, weight in self.weights.items()
            if name.startswith((*upper, "pooler", "classifier"))
        }
        table = self.weights["deberta.encoder.rel_embeddings.weight"]
        self._distances = self._norm(table, "deberta.encoder")

    @torch.no_grad()
    def lower(self, words: Tensor, mask: Tensor) -> Tensor:
        """What the frozen layers make of word vectors. `mask` is true where there is a token."""
        states = self._norm(words, "deberta.embeddings")
        for layer in range(FROZEN_LAYERS):
            states = self._layer(states, mask, layer)
        return states

    def upper(self, states: Tensor, mask: Tensor) -> Tensor:
        """The logits."""
        for layer in range(FROZEN_LAYERS, LAYERS):
            states = self._layer(states, mask, layer)
        pooled = functional.gelu(self._linear(states[:, 0], "pooler.dense"))
        return self._linear(pooled, "classifier")

    def _layer(self, states: Tensor, mask: Tensor, layer: int) -> Tensor:
        name = f"deberta.encoder.layer.{layer}"
        asking = states[:, :1] if layer == LAYERS - 1 else states  # only the first token is used
        heads = self._attend(asking, states, mask, f"{name}.attention.self")
        attended = self._linear(heads, f"{name}.attention.output.dense")
        states = self._norm(asking + attended, f"{name}.attention.output")
        hidden = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._norm(states + self._linear(hidden, f"{name}.output.dense"), f"{name}.output")

    def _attend(self, asking: Tensor, states: Tensor, mask: Tensor, name: str) -> Tensor:
        """Scores are word to word, word to distance and distance to word, summed."""

        def heads(given: Tensor, part: str) -> Tensor:
            projected = self._linear(given, f"{name}.{part}_proj")
            return projected.view(*given.shape[:2], HEADS, -1).transpose(1, 2)

        length = states.shape[1]
        near = self._distances[None, SAME_PLACE - length : SAME_PLACE + length]
        apart = torch.arange(asking.shape[1])[:, None] - torch.arange(length) + length
        queries, keys = heads(asking, "query"), heads(states, "key")
        scores = queries @ keys.mT
        scores = scores + (queries @ heads(near, "key").mT).gather(-1, apart.expand_as(scores))
        scores = scores + (heads(near, "query") @ keys.mT).gather(-2, apart.expand_as(scores))
        scores = (scores / (3 * WIDTH / HEADS) ** 0.5).masked_fill(~mask[:, None, None], -1e4)
        return torch.matmul(scores.softmax(-1), heads(states, "value")).transpose(1, 2).flatten(2)

    def _linear(self, states: Tensor, name: str) -> Tensor:
        return functional.linear(states, *self._pair(name))

    def _norm(self, states: Tensor, name: str) -> Tensor:
        return functional.layer_norm(states, (WIDTH,), *self._pair(f"{name}.LayerNorm"), EPSILON)

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
