"""One turn of speech, however long, and how far to trust what Whisper makes of it."""

import math
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from sds.asr.lexicon import Bias, words_of
from sds.asr.transcripts import NOTHING, joined
from sds.asr.whisper.features import RATE
from sds.asr.whisper.network import Network, Tokens
from sds.asr.whisper.search import Hypothesis, Search
from sds.turn import Transcript

LONGEST = 10 * RATE  # of a piece: a longer turn is cut, and its early pieces are read only once
SHORTEST = 4 * RATE
STEP = RATE // 100
PAUSE_STEPS = 25  # a cut falls in the quietest stretch of this length
TOKENS_A_SECOND = 9  # more than anyone says
INAUDIBLE = 1e-4


class WhisperUtterance:
    def __init__(self, network: Network, prompt: Tokens, bias: Bias) -> None:
        self._network, self._prompt, self._bias = network, prompt, bias
        self._pieces: list[Transcript] = []
        self._open = [np.zeros(0, np.float32)]  # the audio since the last cut
        self._draft: Tokens = ()

    def feed(self, samples: NDArray[np.float32]) -> None:
        self._open.append(samples.astype(np.float32))

    def transcript(self) -> Transcript:
        samples = np.concatenate(self._open)
        while len(samples) > LONGEST:
            piece, samples = np.split(samples, [_pause_in(samples)])
            self._pieces.append(self._read(piece))
            self._draft = ()
        self._open = [samples]
        return joined([*self._pieces, self._read(samples)])

    def _read(self, samples: NDArray[np.float32]) -> Transcript:
        if not len(samples) or np.ptp(samples) < INAUDIBLE:
            return NOTHING
        search = Search(self._network, self._network.encode(samples), self._prompt, self._bias)
        best, *rest = search.run(
            self._draft, math.ceil(TOKENS_A_SECOND * (len(samples) / RATE + 1))
        )
        self._draft = best.tokens[:-1]
        self.dbg = (search.no_speech, best, rest)
        if not best.words:
            return NOTHING
        confidences = iter(_word_confidences(best))
        words = tuple(
            (word, min(next(confidences) for _ in parts))
            for word in best.text.split()
            if (parts := words_of(word))
        )
        others = tuple(one.text.strip() for one in rest if one.words)
        return Transcript(best.text.strip(), fmean(c for _, c in words), others, words)


def _word_confidences(reading: Hypothesis) -> list[float]:
    """For each word, the share of the probability at its tokens that agreed with the reading."""
    spelt = " ".join(reading.words)

    def agrees(one: Hypothesis) -> bool:
        return one.words == reading.words if one.finished else spelt.startswith(" ".join(one.words))

    confidences, step = [1.0] * len(reading.words), reading
    while parent := step.parent:
        shares = {one: math.exp(one.score - step.score) for one in parent.children}
        agreed = sum(share for one, share in shares.items() if agrees(one))
        confidences[max(len(step.words) - 1, 0)] *= agreed / sum(shares.values())
        step = parent
    return confidences


def _pause_in(samples: NDArray[np.float32]) -> int:
    power = np.square(samples[SHORTEST:LONGEST]).reshape(-1, STEP).sum(axis=1)
    stretches = np.convolve(power, np.hanning(PAUSE_STEPS), "valid")
    return SHORTEST + (int(stretches.argmin()) + PAUSE_STEPS // 2) * STEP
