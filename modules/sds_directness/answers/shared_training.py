"""Trains the reader that languages share, on a corpus such as Circa and on each one's lessons."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors.numpy import save
from torch import nn

from sds import embed
from sds_directness.answers.corpus import Example
from sds_directness.answers.lessons import lessons, own_examples
from sds_directness.answers.pretrained import LABELS
from sds_directness.answers.shared import FORMAT, Matrix, pair_features
from sds_directness.answers.training import is_held_out
from sds_directness.language import languages
from sds_directness.reports import progress

Vectors = Mapping[str, Matrix]
NODES, DROPOUT, BATCH, RATE, DECAY = 192, 0.2, 128, 1.5e-3, 0.1
PASSES = 5  # over the corpus, in an epoch
DRAWS = 5  # of each language's lessons
NOISE = 0.35  # the length of what is added to a unit vector: about as far as a translation lies
TEXTS_AT_ONCE = 100


def train(corpus: Sequence[Example], language: str, epochs: int, seed: int, out: Path) -> None:
    """`language` is the corpus's."""
    public = [example for example in corpus if not is_held_out(example)]
    examples: list[Example] = []
    vectors: dict[str, Matrix] = {}
    for code in dict.fromkeys([language, *languages("answers.yml")]):
        its = list(public) if code == language else []
        if code in languages("answers.yml"):
            lent = its[:] or own_examples(code)
            its += [e for draw in range(DRAWS) for e in lessons(code, lent, Random(seed + draw))]
        examples += its
        vectors |= _vectors(its, code)
    weights = fit(examples, vectors, epochs * PASSES, seed).state_dict()
    out.write_bytes(save({name: w.half().numpy() for name, w in weights.items()}, FORMAT))


def fit(examples: Sequence[Example], vectors: Vectors, passes: int, seed: int) -> nn.Module:
    pairs = np.array([(vectors[e.question], vectors[e.reply]) for e in examples])
    targets, width = torch.tensor([e.target for e in examples]), pairs.shape[-1]
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    network = nn.Sequential(
        OrderedDict(
            hidden=nn.Linear(4 * width, NODES),
            rectifier=nn.ReLU(),
            dropout=nn.Dropout(DROPOUT),
            output=nn.Linear(NODES, len(LABELS)),
        )
    )
    count = -(-len(pairs) // BATCH)
    batches = [
        b for _ in range(passes) for b in np.array_split(random.permutation(len(pairs)), count)
    ]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=len(batches) + 1)
    for rows in progress(batches, "Training"):
        noise = random.standard_normal((len(rows), 2, width), np.float32) * NOISE / width**0.5
        noisy = (pairs[rows] + noise) / (1 + NOISE**2) ** 0.5
        logits = network(torch.from_numpy(pair_features(noisy[:, 0], noisy[:, 1])))
        optimiser.zero_grad()
        torch.autograd.backward(nn.functional.cross_entropy(logits, targets[rows]))
        optimiser.step()
        schedule.step()
    return network.eval()


def _vectors(examples: Sequence[Example], language: str) -> dict[str, Matrix]:
    texts = sorted({text for example in examples for text in (example.question, example.reply)})
    vectors: dict[str, Matrix] = {}
    for start in progress(range(0, len(texts), TEXTS_AT_ONCE), f"Encoding ({language})"):
        some = texts[start : start + TEXTS_AT_ONCE]
        vectors |= zip(some, embed(some, language, shared=True), strict=True)
    return vectors
