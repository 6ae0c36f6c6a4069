"""The default engine: classifiers of sentence vectors, fitted when a domain loads.

MiniLM reads each text first. MPNet, six times slower, is asked only when that leaves a doubt.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sds.domain.model import Domain
from sds.errors import SdsError, suggest
from sds.nlu import Interpretation
from sds.nlu.discriminant import Array, Discriminant, condensed
from sds.nlu.encoder import MINILM, embed
from sds.nlu.example_vectors import Encode, example_vectors
from sds.nlu.fitting import fitted
from sds.nlu.lessons import is_out_of_scope, lessons, plain
from sds.nlu.mpnet import FORMAT as MPNET
from sds.nlu.mpnet import shared_mpnet

MODEL = "intents-4"  # change the version with what is stored under it
ENCODERS: dict[str, Encode] = {MINILM: embed, MPNET: lambda texts: shared_mpnet()(texts)}
SIZES = ("base", "small")
SURE_PROBABILITY, SURE_FIT = 0.96, 0.55  # from here on, MPNet hardly ever changes the answer
MOST_EXAMPLES = 3000  # more are merged, which bounds the memory and the time that a turn takes
RAMBLE_WORDS, STRETCH_WORDS, STRETCHES_AN_END, STRETCHES_READ_FINELY = 20, 12, 6, 2
MOST_RECENT = 2000  # readings kept: turns are rehearsed, and simulated callers repeat themselves


class Recipe(NamedTuple):
    shares: Mapping[str, float]  # each encoder's, in the similarity of two sentences
    least_fit: float  # the same value suits a domain of one intent and one of 150


QUICK = Recipe({MINILM: 1}, least_fit=0.37)
FINE = Recipe({MPNET: 5 / 6, MINILM: 1 / 6}, least_fit=0.44)


class Verdict(NamedTuple):
    reading: Interpretation
    fit: float

    @property
    def intent(self) -> str:
        return self.reading.ranking[0][0]

    @property
    def sure(self) -> bool:
        return self.fit >= SURE_FIT and self.reading.ranking[0][1] >= SURE_PROBABILITY


class MiniLM:
    """The size `small` leaves out MPNet: quicker and lighter, and a few points less accurate."""

    def __init__(self, domain: Domain, size: str = "base") -> None:
        if size not in SIZES:
            raise SdsError(f"minilm has no size '{size}'", where="--nlu", fix=suggest(size, SIZES))
        texts = {
            intent: sorted({plain(example.text) for example in examples} - {""})
            for intent, examples in lessons(domain).items()
        }
        self._own_intents = domain.own_intents
        self._quick = Classifier(texts, QUICK)
        self._fine = Classifier(texts, FINE) if size == "base" else None
        self._recent: dict[str, Interpretation] = {}

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        texts = [plain(text) for text in texts]
        # Replaced when full, rather than emptied, because another thread may be reading it.
        recent = self._recent = self._recent if len(self._recent) < MOST_RECENT else {}
        new = [text for text in dict.fromkeys(texts) if text not in recent]
        for text, whole in self._settled(self._quick.judge(new)).items():
            verdicts = [whole] if whole.reading.fits else [whole, *self._requests_within(text)]
            recent[text] = max(verdicts, key=lambda verdict: verdict.fit).reading
        return [recent[text] for text in texts]

    def _settled(self, quick: dict[str, Verdict]) -> dict[str, Verdict]:
        doubtful = [text for text, verdict in quick.items() if not verdict.sure]
        return quick | self._fine.judge(doubtful) if self._fine else quick

    def _requests_within(self, text: str) -> list[Verdict]:
        """In a ramble, the request is drowned by the rest."""
        parts = self._quick.judge(_stretches(text)).items()
        own = [part for part in parts if part[1].intent in self._own_intents]
        likeliest = sorted(own, key=lambda part: -part[1].fit)[:STRETCHES_READ_FINELY]
        verdicts = self._settled(dict(likeliest)).values()
        return [one for one in verdicts if one.reading.fits and one.intent in self._own_intents]


class Classifier:
    def __init__(self, texts: Mapping[str, list[str]], recipe: Recipe) -> None:
        """`texts` are each intent's examples."""
        self._recipe = recipe
        self._taught = [intent for intent in texts if texts[intent]]
        self._untaught = tuple((intent, 0.0) for intent in texts if not texts[intent])
        groups = [texts[intent] for intent in self._taught]
        self._encode(["hello"])  # loads the encoders now, rather than during the first turn
        folder = fitted(MODEL, (recipe.shares, groups), partial(self._fit, groups))
        self._discriminant = Discriminant.load(folder / "model.npz")

    def judge(self, texts: Sequence[str]) -> dict[str, Verdict]:
        verdicts = {}
        for text, vector in zip(texts, self._encode(texts) if texts else (), strict=True):
            probabilities, fit = self._discriminant.judge(vector)
            pairs = zip(self._taught, probabilities.tolist(), strict=True)
            ranking = (*sorted(pairs, key=lambda pair: -pair[1]), *self._untaught)
            fits = bool(text) and fit >= self._recipe.least_fit
            fits &= not is_out_of_scope(ranking[0][0])
            verdicts[text] = Verdict(Interpretation(ranking, fits), fit)
        return verdicts

    def _encode(self, texts: Sequence[str]) -> Array:
        return self._joined([ENCODERS[name](texts) for name in self._recipe.shares])

    def _joined(self, parts: Sequence[Array]) -> Array:
        shares = self._recipe.shares.values()
        return np.hstack([part * share**0.5 for part, share in zip(parts, shares, strict=True)])

    def _fit(self, groups: list[list[str]], folder: Path) -> None:
        texts = [text for group in groups for text in group]
        parts = [example_vectors(name, ENCODERS[name], texts) for name in self._recipe.shares]
        by_intent = np.split(self._joined(parts), np.cumsum([*map(len, groups)])[:-1])
        Discriminant.fit(condensed(by_intent, MOST_EXAMPLES)).save(folder / "model.npz")


def _stretches(text: str) -> list[str]:
    """Overlapping parts of a long text: those of its start and its end, if it is very long."""
    words = text.split()
    if len(words) < RAMBLE_WORDS:
        return []
    last = len(words) - STRETCH_WORDS
    starts = [*range(0, last, STRETCH_WORDS // 2), last]
    del starts[STRETCHES_AN_END:-STRETCHES_AN_END]
    return [" ".join(words[start : start + STRETCH_WORDS]) for start in starts]
