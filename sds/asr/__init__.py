"""Recognition: from speech to a transcript."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sds.turn import Expectation, Transcript


class Utterance(Protocol):
    """One turn of speech, being recognised."""

    def feed(self, samples: NDArray[np.float32]) -> None:
        """Take the next audio: mono, 16 kHz, from -1 to 1."""

    def transcript(self) -> Transcript:
        """The best reading of all the audio so far. Feeding may go on afterwards."""


class Recogniser(Protocol):
    """A recognition engine, built as `Engine(domain)` or `Engine(domain, option)`."""

    def listen(self, expectation: Expectation) -> Utterance: ...
