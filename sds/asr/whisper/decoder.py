"""Whisper's decoder, asked about many continuations at once.

A pass costs little more for ten tokens than for one, since its time goes on reading the weights.
So the hypotheses about a stretch of audio form a tree, and a pass weighs any number of new nodes.
"""

from collections.abc import Iterable, KeysView, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds.asr.whisper.encoder import Audio
from sds.asr.whisper.graphs import HIDDEN, Graph, Memory, length
from sds.asr.whisper.tokens import Tokens


@dataclass(frozen=True)
class Next:
    """What may follow some tokens."""

    candidates: dict[int, float]  # tokens with their log probabilities, likeliest first
    listening: float  # the share of the attention that is on the audio, and not beyond its end


@dataclass(frozen=True)
class Prompt:
    tokens: Tokens
    memory: Memory


class Decoder:
    def __init__(self, folder: Path, blank: Memory) -> None:
        self._graph, self._blank = Graph(folder / "decoder.onnx"), blank

    def read(self, tokens: Tokens, audio: Audio) -> Prompt:
        visible = np.tri(len(tokens), dtype=np.bool_)
        memory, _ = self.run(audio, self._blank, tokens, range(len(tokens)), visible, rows=[0])
        return Prompt(tokens, memory)

    def run(
        self,
        audio: Audio,
        past: Memory,
        tokens: Sequence[int],
        positions: Sequence[int],
        visible: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> tuple[Memory, list[Next]]:
        """Add tokens to `past`, each seeing its row of `visible`; say what may follow `rows`."""
        layers = (past[at : at + 2] + audio.memory[at : at + 2] for at in range(0, len(past), 2))
        *memory, scores, following, gaze = self._graph.run(
            [part for layer in layers for part in layer],
            tokens=np.array(tokens, np.int64),
            positions=np.array(positions, np.int64),
            mask=np.where(visible, np.float32(0), HIDDEN),
            rows=np.array(rows, np.int64),
            audio_bias=audio.bias,
        )
        listening = gaze[:, audio.sound.start : audio.sound.stop].sum(axis=1)
        found = zip(following.tolist(), scores.tolist(), listening.tolist(), strict=True)
        return memory, [Next(dict(zip(*pair, strict=True)), share) for *pair, share in found]


class Tree:
    """What the decoder has said so far about one stretch of audio.

    A path is the beginning of a transcript: the tokens after the prompt and the task's marks.
    """

    def __init__(self, decoder: Decoder, audio: Audio, prompt: Memory, task: Tokens) -> None:
        self._decoder, self._audio, self._past, self._task = decoder, audio, prompt, task
        self._sees: dict[Tokens, list[int]] = {}  # the places in the memory that a path attends to
        self.following: dict[Tokens, Next] = {}

    def weigh(self, paths: Iterable[Tokens]) -> None:
        """Find out what may follow each path, and each of its beginnings."""
        new = [path for path in _beginnings(paths) if path not in self.following]
        if not new:
            return
        old = length(self._past)
        tokens: list[int] = []
        views: list[list[int]] = []
        for path in new:
            sees = self._sees[path[:-1]] if path else [*range(old)]
            for token in path[-1:] or self._task:
                sees = [*sees, old + len(tokens)]
                tokens.append(token)
                views.append(sees)
            self._sees[path] = sees
        visible = np.zeros((len(tokens), old + len(tokens)), np.bool_)
        for row, sees in zip(visible, views, strict=True):
            row[sees] = True
        positions = [len(sees) - 1 for sees in views]
        rows = range(len(tokens) - len(new), len(tokens))
        self._past, answers = self._decoder.run(
            self._audio, self._past, tokens, positions, visible, rows
        )
        self.following.update(zip(new, answers, strict=True))


class Panel:
    """Several trees that answer as one, with the mean of their log probabilities."""

    def __init__(self, *trees: Tree) -> None:
        self._trees = trees
        self.following: dict[Tokens, Next] = {}

    def weigh(self, paths: Iterable[Tokens]) -> None:
        paths = list(paths)
        for tree in self._trees:
            tree.weigh(paths)
        for path in _beginnings(paths) - self.following.keys():
            self.following[path] = _mean([tree.following[path] for tree in self._trees])


def _beginnings(paths: Iterable[Tokens]) -> KeysView[Tokens]:
    """Of each path, the shortest first."""
    return dict.fromkeys(path[:end] for path in paths for end in range(len(path) + 1)).keys()


def _mean(answers: list[Next]) -> Next:
    lists = [(one.candidates, min(one.candidates.values())) for one in answers]
    tokens = {token for candidates, _ in lists for token in candidates}
    means = {t: sum(listed.get(t, least) for listed, least in lists) / len(lists) for t in tokens}
    ranked = sorted(means.items(), key=lambda candidate: -candidate[1])
    return Next(dict(ranked), answers[0].listening)
