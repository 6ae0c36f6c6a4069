"""What telephone lines have in common: 8 kHz sound, and a keypad."""

import io
from collections.abc import Mapping
from functools import cache

import numpy as np
import soundfile
from numpy.typing import NDArray

from sds.audio import MS, RATE, Samples, silence
from sds.turn import Expectation

TAPS, CUTOFF_HZ = 63, 3700
KEY_PAUSE = 2500 * MS  # after the last digit of a number; time enough for unsteady hands
MOST_DIGITS = 32


def from_pcm(data: bytes) -> Samples:
    """16-bit little-endian samples."""
    return np.asarray(np.frombuffer(data, "<i2", len(data) // 2) / 32768, np.float32)


def to_pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2"))


def from_mu_law(data: bytes) -> Samples:
    return _mu_law()[0][np.frombuffer(data, np.uint8)]


def to_mu_law(samples: Samples) -> bytes:
    return bytes(_mu_law()[1][np.frombuffer(to_pcm(samples), "<u2")])


@cache
def _mu_law() -> tuple[Samples, NDArray[np.uint8]]:
    """libsndfile's G.711, as tables: each code's sample, and each 16-bit sample's code."""
    raw = {"samplerate": RATE // 2, "format": "RAW", "subtype": "ULAW"}
    samples, _ = soundfile.read(io.BytesIO(bytes(range(256))), dtype="float32", channels=1, **raw)
    soundfile.write(codes := io.BytesIO(), np.arange(2**16, dtype=np.uint16).view(np.int16), **raw)
    return samples, np.frombuffer(codes.getvalue(), np.uint8)


class Band:
    """One direction of a line, between 8 and 16 kHz.

    A line needs a frame out for each frame in, and soxr's streams hold tens of milliseconds back.
    """

    _offsets = np.arange(TAPS) - TAPS // 2
    _shape = np.sinc(2 * CUTOFF_HZ / RATE * _offsets) * np.blackman(TAPS)
    _low_pass = (_shape / _shape.sum()).astype(np.float32)

    def __init__(self) -> None:
        self._recent = silence(TAPS - 1)

    def widen(self, narrow: Samples) -> Samples:
        wide = silence(2 * len(narrow))
        wide[::2] = 2 * narrow
        return self._filter(wide) if len(wide) else wide

    def narrow(self, wide: Samples) -> Samples:
        return self._filter(wide)[::2]

    def _filter(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._recent, samples])
        self._recent = joined[1 - TAPS :]
        return np.asarray(np.convolve(joined, self._low_pass, "valid"), np.float32)


class Keypad:
    """Keys as words. Each method returns a turn, once there is one."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words
        self._digits = ""
        self._quiet = 0

    def press(self, key: str, expectation: Expectation) -> str | None:
        self._quiet = 0
        if key == "*":
            self._digits = ""
            return self._words["repeat"]
        if expectation.yes_no and not self._digits and key in ("1", "2"):
            return self._words["yes" if key == "1" else "no"]
        if key.isascii() and key.isdigit():
            self._digits += key
        return self._number() if key == "#" or len(self._digits) >= MOST_DIGITS else None

    def wait(self, samples: int) -> str | None:
        self._quiet += samples
        return self._number() if self._quiet >= KEY_PAUSE else None

    def _number(self) -> str | None:
        number, self._digits = self._digits, ""
        return number or None
