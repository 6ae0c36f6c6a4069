"""The hyperparameter grids of the paper's Tables 10 and 17, and ways to search them."""

import random
from enum import StrEnum
from itertools import product
from typing import NamedTuple


class Setting(NamedTuple):
    nodes: int
    epochs: int
    optimiser: str
    output_function: str
    loss: str


class Search(StrEnum):
    QUICK = "quick"  # a sample of the points that are cheap to train
    SAMPLED = "sampled"  # a sample of all points
    FULL = "full"
    NONE = "none"  # the setting that the shipped model has


_ENDINGS = ("sigmoid", "softmax"), ("CC", "MSE")
_AXES = {
    "classifier": (
        (3, 6, 12, 24, 48, 96, 144, 192),
        (*range(50, 501, 50), 1000),
        ("adadelta", "adam", "nadam", "adagrad", "sgd", "rmsprop"),
    ),
    "selector": ((10, 25, 50), (10, 50, 100, 200, 500), ("adadelta", "adam", "nadam", "adagrad")),
}
GRIDS = {
    part: [Setting._make(point) for point in product(*axes, *_ENDINGS)]
    for part, axes in _AXES.items()
}
USUAL = {
    "classifier": Setting(24, 50, "adam", "softmax", "CC"),
    "selector": Setting(25, 200, "adam", "softmax", "CC"),
}
# A cap on work, not on seconds, so that a seed gives the same tables on a busy machine.
QUICK_WORK = {"classifier": 1800, "selector": 6200}
OVERHEAD_NODES = 12  # an epoch's fixed cost, in the nodes that would cost as much


def runs(part: str, search: Search, samples: int, seed: int) -> dict[Setting, list[int]]:
    """The settings to train, each with the epochs at which to score it on the way."""
    grid = GRIDS[part]
    if search is Search.NONE:
        return {USUAL[part]: [USUAL[part].epochs]}
    if search is Search.QUICK:
        grid = [s for s in grid if (s.nodes + OVERHEAD_NODES) * s.epochs <= QUICK_WORK[part]]
    # A long run passes through the shorter ones, so they come free.
    stops: dict[Setting, list[int]] = {}
    for setting in grid:
        stops.setdefault(setting._replace(epochs=0), []).append(setting.epochs)
    chosen = list(stops)
    if search is not Search.FULL:
        chosen = random.Random(seed).sample(chosen, min(samples, len(chosen)))
    return {setting._replace(epochs=max(stops[setting])): stops[setting] for setting in chosen}
