"""Training with torch. The networks of all the folds are trained side by side, as one."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, optim

from sds_style.features import Matrix
from sds_style.model import LAYERS, Network
from sds_style.research.grids import Setting

Labels = NDArray[np.int64]  # classes, from 1
BATCH = 1024
WEIGHT_DECAY = 0.01
SPARSE_BELOW = 0.03  # the share of non-zero inputs under which a sparse product is faster

# The paper gives no learning rates. These suit batches as large as ours.
OPTIMISERS: Mapping[str, Callable[..., optim.Optimizer]] = {
    "adadelta": partial(optim.Adadelta, lr=1.0, eps=1e-4),
    "adagrad": partial(optim.Adagrad, lr=0.05, fused=True),
    "adam": partial(optim.Adam, lr=0.005, fused=True),
    "nadam": partial(optim.NAdam, lr=0.005),
    "rmsprop": partial(optim.RMSprop, lr=0.003, alpha=0.9),
    "sgd": partial(optim.SGD, lr=0.1, momentum=0.9, fused=True),
}


class Examples:
    """Inputs and labels in batches, with which of them each fold may learn from."""

    def __init__(self, inputs: Matrix, labels: Labels, classes: int, folds: Labels | None) -> None:
        self.width, self.classes = inputs.shape[1], classes
        self.folds = np.zeros_like(labels) if folds is None else folds
        allowed = self.folds[:, None] != np.unique(self.folds)
        learns = torch.tensor(~allowed if folds is None else allowed, dtype=torch.float32)
        self.networks = learns.shape[1]
        targets = torch.eye(classes)[labels - 1]
        sparse = int(np.count_nonzero(inputs)) < SPARSE_BELOW * inputs.size
        # Every batch takes from the whole corpus, which is in order of dialogue and language.
        count = -(-len(labels) // BATCH)
        self.rows = [slice(start, None, count) for start in range(count)]
        self.batches = [
            (_product(torch.tensor(inputs[rows]), sparse), targets[rows], learns[rows])
            for rows in self.rows
        ]


def _product(inputs: Tensor, sparse: bool) -> Callable[[Tensor], Tensor]:
    """The function that multiplies these inputs by a weight matrix."""
    if not sparse:
        return inputs.matmul
    rows, columns = inputs.nonzero().T.contiguous()
    return partial(
        torch.nn.functional.embedding_bag,
        columns,
        offsets=torch.searchsorted(rows, torch.arange(len(inputs))),
        per_sample_weights=inputs[rows, columns],
        mode="sum",
    )


class _Perceptrons(torch.nn.Module):
    def __init__(self, examples: Examples, nodes: int, seed: int) -> None:
        super().__init__()
        random, count = torch.Generator().manual_seed(seed), examples.networks
        hidden = torch.randn(examples.width, count * nodes, generator=random)
        output = torch.randn(count, examples.classes, nodes, generator=random)
        self.hidden = torch.nn.Parameter(hidden * 0.02)
        self.hidden_bias = torch.nn.Parameter(torch.full([count * nodes], 0.1))
        self.output = torch.nn.Parameter(output / nodes**0.5)
        self.output_bias = torch.nn.Parameter(torch.zeros(count, examples.classes, 1))

    def forward(self, times: Callable[[Tensor], Tensor]) -> Tensor:
        """Logits by network, class and example. With the short axis last, softmax is slow."""
        hidden = (times(self.hidden) + self.hidden_bias).relu()
        by_network = hidden.view(len(hidden), len(self.output), -1).permute(1, 2, 0)
        return self.output @ by_network + self.output_bias


def _losses(logits: Tensor, targets: Tensor, setting: Setting) -> Tensor:
    sigmoid = setting.output_function == "sigmoid"
    if setting.loss == "MSE":
        return ((logits.sigmoid() if sigmoid else logits.softmax(1)) - targets).square().sum(1)
    # As in Keras, sigmoid outputs are scaled to sum to one before the cross-entropy.
    scores = torch.nn.functional.logsigmoid(logits) if sigmoid else logits
    return -(scores.log_softmax(1) * targets).sum(1)


def _train(examples: Examples, setting: Setting, seed: int) -> Iterator[_Perceptrons]:
    """The networks after each epoch."""
    model = _Perceptrons(examples, setting.nodes, seed)
    optimiser = OPTIMISERS[setting.optimiser](model.parameters(), weight_decay=WEIGHT_DECAY)
    for _ in range(setting.epochs):
        torch.set_flush_denormal(True)  # weights that decay towards zero would slow every product
        for times, targets, learns in examples.batches:
            optimiser.zero_grad()
            losses = _losses(model(times), targets.T, setting)
            torch.autograd.backward((losses * learns.T).mean(1).sum())
            optimiser.step()
        torch.set_flush_denormal(False)
        yield model


def cross_validate(
    examples: Examples, setting: Setting, seed: int, stops: list[int]
) -> Iterator[tuple[int, Labels]]:
    """After each of these epochs, every example's class by the network that has not seen it."""
    for epoch, model in enumerate(_train(examples, setting, seed), 1):
        if epoch in stops:
            predicted = np.zeros_like(examples.folds)
            for rows, (times, _, _) in zip(examples.rows, examples.batches, strict=True):
                classes = model(times).detach().numpy().argmax(axis=1) + 1
                predicted[rows] = classes[examples.folds[rows], np.arange(classes.shape[1])]
            yield epoch, predicted


def fit(examples: Examples, features: str, setting: Setting, seed: int) -> Network:
    """One network, from examples that have no folds."""
    *_, model = _train(examples, setting, seed)
    layers = model.hidden, model.hidden_bias, model.output[0].T, model.output_bias.flatten()
    weights = [layer.detach().contiguous().numpy() for layer in layers]
    return Network(features, setting.output_function, dict(zip(LAYERS, weights, strict=True)))
