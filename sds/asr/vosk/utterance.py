"""One turn through Vosk: an open decoder, and beside it one that is held to the expected answers.

A grammar forces any speech onto its list, at full confidence. So its reading is only a candidate,
which has to come close to the open decoder's on their common score.
"""

import json
import math
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sds.asr.transcripts import SUREST, joined
from sds.turn import Transcript

CHUNK = 3200  # samples; Vosk looks for the end of a stretch once a chunk
EXPECTED = 4.0  # nats in favour of an answer that the question calls for
Readings = dict[str, float]  # with Kaldi's raw scores, which are log likelihoods


class Stream:
    """A decoder that can be asked for its result so far, and then go on."""

    def __init__(self, decoder: Any) -> None:
        self._decoder = decoder
        self._closed: list[Readings] = []  # the stretches that Vosk has ended at a silence
        self._open: list[bytes] = []  # the audio since then
        self._flushed: Readings | None = None

    def feed(self, audio: bytes) -> None:
        # A result ends the stretch, perhaps inside a word, so the stretch is heard again.
        pending = [audio] if self._flushed is None else [*self._open, audio]
        if self._flushed is not None:
            self._open, self._flushed = [], None
        for chunk in pending:
            self._open.append(chunk)
            if self._decoder.AcceptWaveform(chunk):
                self._closed.append(_readings(self._decoder.Result()))
                self._open = []

    def stretches(self) -> list[Readings]:
        """The readings of each stretch that holds words."""
        if self._flushed is None:
            self._flushed = _readings(self._decoder.FinalResult()) if self._open else {}
        return [found for found in (*self._closed, self._flushed) if found and _best(found)]


class VoskUtterance:
    def __init__(
        self, free: Stream, held: Stream | None, phrases: frozenset[str], familiar: frozenset[str]
    ) -> None:
        self._free, self._held, self._phrases, self._familiar = free, held, phrases, familiar

    def feed(self, samples: NDArray[np.float32]) -> None:
        pcm = (samples.clip(-1, 1) * 32767).astype("<i2")
        for start in range(0, len(pcm), CHUNK):
            for stream in filter(None, (self._free, self._held)):
                stream.feed(pcm[start : start + CHUNK].tobytes())

    def transcript(self) -> Transcript:
        free, held = self._free.stretches(), self._held.stretches() if self._held else []
        # What makes sense in the domain stands, expected or not: "help" must not become "yep".
        if len(free) == len(held) == 1 and not self._familiar.issuperset(_best(free[0]).split()):
            answer = _best(held[0])
            if answer in self._phrases:
                free = [free[0] | {answer: held[0][answer] + EXPECTED}]
        return joined([_transcript(readings) for readings in free])


def _readings(result: str) -> Readings:
    listed = reversed(json.loads(result).get("alternatives", ()))  # a text keeps its best score
    return {" ".join(one["text"].replace("[unk]", "").split()): one["confidence"] for one in listed}


def _best(readings: Readings) -> str:
    return max(readings, key=readings.__getitem__)


def _transcript(readings: Readings) -> Transcript:
    """With an n-best list Vosk gives no confidences, so a word's is its share of the list."""
    best, *rest = ranked = sorted(readings, key=readings.__getitem__, reverse=True)
    shares = [math.exp(readings[text] - readings[best]) for text in ranked]
    words = tuple(
        (word, min(fmean([word in text.split() for text in ranked], shares), SUREST))
        for word in best.split()
    )
    return Transcript(best, fmean(share for _, share in words), tuple(filter(None, rest)), words)
