"""Synthesis: from text to speech."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class Synthesiser(Protocol):
    """A synthesis engine, built as `Engine(domain)` or `Engine(domain, option)`.

    If it has an attribute `model`, stored phrases are made again whenever that changes.
    """

    rate: int  # samples a second

    def synthesise(self, text: str, pace: float = 1.0) -> NDArray[np.float32]:
        """Mono speech, from -1 to 1. Raises `EngineFailure` if the engine dies or stalls."""
