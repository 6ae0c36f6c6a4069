"""Fine-tunes the network on a corpus such as Circa, and on our own lessons."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from sds_directness.answers.changes import save_changes
from sds_directness.answers.corpus import Example
from sds_directness.answers.lessons import lessons
from sds_directness.answers.network import Network
from sds_directness.answers.pretrained import read_weights, word_vectors
from sds_directness.answers.tokens import Tokeniser
from sds_directness.reports import progress

Batch = Sequence[tuple[tuple[int, ...], list[float]]]  # token ids, and the odds to be learnt
BATCH = 32
RATE = 1.2e-4
WARM_UP = 0.04  # of the schedule. The rate then falls, to reach zero an epoch after the last


def is_held_out(example: Example) -> bool:
    """One question in 25 is never trained on, so that thresholds can be chosen on it."""
    return zlib.crc32(example.question.encode()) % 25 == 0


def train(corpus: Sequence[Example], language: str, epochs: int, seed: int, out: Path) -> None:
    """The first epoch is the corpus alone. The file is written after each."""
    public = [example for example in corpus if not is_held_out(example)]
    trainer = _Trainer()
    for epoch in range(epochs):
        own = lessons(language, public, Random(seed + epoch)) if epoch else []
        batches = trainer.batches([*public, *own], Random(seed + epoch))
        for step, batch in enumerate(progress(batches, f"Epoch {epoch + 1} of {epochs}"), 1):
            done = (epoch + step / len(batches)) / (epochs + 1)
            trainer.learn(batch, RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP)))
        tuned = trainer.network.tuned
        save_changes({name: weight.detach().numpy() for name, weight in tuned.items()}, out)


class _Trainer:
    def __init__(self) -> None:
        self.network = Network(read_weights())
        self._tokeniser = Tokeniser()
        self._optimiser = torch.optim.AdamW(self.network.tuned.values(), fused=True)
        self._lower: dict[tuple[int, ...], Tensor] = {}

    def batches(self, examples: Sequence[Example], random: Random) -> list[Batch]:
        """Each is of one length, or nearly, so that no time goes on padding."""
        rows = [(tuple(self._tokeniser.pair(e.question, e.reply)), e.target) for e in examples]
        random.shuffle(rows)
        rows.sort(key=lambda row: len(row[0]))
        batches: list[Batch] = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
        random.shuffle(batches)
        return batches

    def learn(self, batch: Batch, rate: float) -> None:
        if new := [ids for ids, _ in batch if ids not in self._lower]:
            states = self.network.lower(*_padded([torch.tensor(word_vectors(ids)) for ids in new]))
            self._lower |= {ids: s[: len(ids)].half() for ids, s in zip(new, states, strict=True)}
        logits = self.network.upper(*_padded([self._lower[ids].float() for ids, _ in batch]))
        loss = torch.nn.functional.cross_entropy(logits, torch.tensor([odds for _, odds in batch]))
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.network.tuned.values(), 1.0)
        self._optimiser.step()


def _padded(rows: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The rows as one tensor, and where it is not padding."""
    lengths = torch.tensor([len(row) for row in rows])
    return pad_sequence(rows, batch_first=True), torch.arange(max(map(len, rows))) < lengths[
        :, None
    ]
