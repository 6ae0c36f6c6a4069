"""Fits the dialogue vector model, which needs no labels, and then the directness estimator."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sds import SdsError
from sds_directness.exchange.flows import Dialogue, labelled
from sds_directness.exchange.model import Matrix, Model, content

DIMENSIONS, HIDDEN = 64, 16
OFFSETS = (-2, -1, 1, 2)  # the talk proposes a wider context, to tell similar utterances apart
SHARPNESS = 10.0
STEPS = 120
MOST_LINES = 5000  # the table of neighbours grows as their square
DECAY = 3e-3


def train(dialogues: Sequence[Dialogue], seed: int) -> Model:
    torch.manual_seed(seed)
    index = _index(dialogues)
    vectors = _dialogue_vectors(dialogues, index)
    return Model(vectors | _estimator(dialogues, index, Model(vectors).inputs(list(index))))


def without_words(model: Model, dialogues: Sequence[Dialogue]) -> Model:
    """The paper's ablation: an estimator that has the dialogue vectors alone."""
    index = _index(dialogues)
    inputs = model.inputs(list(index))
    inputs[:, DIMENSIONS:] = 0
    estimator = _estimator(dialogues, index, inputs)
    estimator["input"][DIMENSIONS:] = 0
    return Model({**model.weights, **estimator})


def _index(dialogues: Sequence[Dialogue]) -> dict[str, int]:
    """A number for each distinct line, and for the silence before a dialogue."""
    lines = sorted({"", *(utterance.text for dialogue in dialogues for utterance in dialogue)})
    if len(lines) > MOST_LINES:
        what = f"these domains have {len(lines)} wordings, and the limit is {MOST_LINES}"
        raise SdsError(what, fix="Give fewer domains at a time.")
    return {line: number for number, line in enumerate(lines)}


def _dialogue_vectors(dialogues: Sequence[Dialogue], index: Mapping[str, int]) -> dict[str, Matrix]:
    """Skip-gram over utterances. It maps sentence vectors, so that new wordings have a place."""
    counts = np.zeros((len(index), len(OFFSETS), len(index)), np.float32)
    for dialogue in dialogues:
        rows = [index[utterance.text] for utterance in dialogue]
        for place, row in enumerate(rows):
            for side, offset in enumerate(OFFSETS):
                if 0 <= place + offset < len(rows):
                    counts[row, side, rows[place + offset]] += 1
    targets = functional.normalize(torch.tensor(counts), p=1, dim=-1).flatten(0, 1)
    sentences = torch.tensor(content(list(index)))
    weights = {
        "dialogue": 0.3 * torch.randn(sentences.shape[1], DIMENSIONS),
        "context": torch.zeros(DIMENSIONS, len(OFFSETS) * len(index)),
    }

    def loss() -> Tensor:
        logits = (
            SHARPNESS * functional.normalize(sentences @ weights["dialogue"]) @ weights["context"]
        )
        return functional.cross_entropy(logits.view(-1, len(index)), targets)

    return {"dialogue": _minimise(loss, weights, STEPS // 2, 0.03)["dialogue"]}


def _estimator(
    dialogues: Sequence[Dialogue], index: Mapping[str, int], inputs: Matrix
) -> dict[str, Matrix]:
    """An Elman network, run over the previous utterance and the current one."""
    cases = sorted(
        {
            (index[before], index[said.text], (said.level or 1) - 1, said.wording)
            for dialogue in dialogues
            for before, said in labelled(dialogue)
        }
    )
    previous, current, levels = torch.tensor([case[:3] for case in cases]).T
    often = Counter(case[3] for case in cases)  # each wording counts once, however often it is said
    shares = torch.tensor([1 / often[case[3]] for case in cases]) / len(often)
    weights = {
        "input": 0.01 * torch.randn(inputs.shape[1], HIDDEN),
        "bias": torch.zeros(HIDDEN),
        "recurrent": torch.zeros(HIDDEN, HIDDEN),
        "output": 0.3 * torch.randn(HIDDEN, 3),
    }

    def loss() -> Tensor:
        driven = torch.from_numpy(inputs) @ weights["input"] + weights["bias"]
        states = (driven[current] + driven[previous].tanh() @ weights["recurrent"]).tanh()
        errors = functional.cross_entropy(states @ weights["output"], levels, reduction="none")
        return errors @ shares + DECAY * sum(weight.square().sum() for weight in weights.values())

    return _minimise(loss, weights, STEPS, 0.02)


def _minimise(
    loss: Callable[[], Tensor], weights: Mapping[str, Tensor], steps: int, rate: float
) -> dict[str, Matrix]:
    optimiser = torch.optim.Adam([weight.requires_grad_() for weight in weights.values()], rate)
    for _ in range(steps):
        optimiser.zero_grad()
        torch.autograd.backward(loss())
        optimiser.step()
    return {name: weight.detach().numpy() for name, weight in weights.items()}
