"""A reply on its way to the loudspeaker."""

import math
import threading

import numpy as np

from sds.audio import MS, Samples, silence

FADE_OUT = np.linspace(1, 0, 5 * MS, dtype=np.float32)  # so that stopping does not click
AS_GOOD_AS_HEARD = 450 * MS  # its closing gap, and a last word, during which people begin to answer
REWIND = 1500 * MS  # after a hold, a clause begun no longer ago than this starts again


class Playback:
    """Filled by one thread, played by another and held by a third."""

    def __init__(self) -> None:
        self.urgent = False  # it has to be heard to the end
        self._lock = threading.Lock()
        self._audio = silence(0)
        self._clauses: list[tuple[str, int, int]] = []  # text, first sample, end
        self._position = self._furthest = self._rewound_to = 0
        self._complete = self._held = self._fading = False

    def add(self, clause: str, audio: Samples) -> None:
        joined = np.concatenate([self._audio, audio])
        with self._lock:
            self._clauses.append((clause, len(self._audio), len(joined)))
            self._audio = joined

    def close(self) -> None:
        """No more clauses will come."""
        self._complete = True

    @property
    def played(self) -> int:
        """How many samples of it have been heard."""
        return self._furthest

    @property
    def finished(self) -> bool:
        return self._complete and self._position >= len(self._audio)

    def pull(self, length: int) -> Samples:
        """The next samples to play, with silence for any that there are not."""
        out = silence(length)
        if self.finished:
            return out
        with self._lock:
            if self._held and not self._fading:
                return out
            part = self._audio[self._position : self._position + length]
            if self._fading:
                part, self._fading = part[: len(FADE_OUT)] * FADE_OUT[: len(part)], False
            self._position += len(part)
            self._furthest = max(self._furthest, self._position)
        out[: len(part)] = part
        return out

    def hold(self) -> None:
        with self._lock:
            self._held = self._fading = True

    def resume(self) -> None:
        """Go on, from the start of the clause if that is near, but never twice from there."""
        with self._lock:
            for _, start, end in self._clauses if self._held else ():
                near = start <= self._position < min(end - AS_GOOD_AS_HEARD, start + REWIND)
                if near and start >= self._rewound_to:
                    self._position, self._rewound_to = start, end
            self._held = self._fading = False

    def heard(self) -> str | None:
        """The words played so far, or None if that is all of them."""
        with self._lock:
            if self._complete and self._furthest >= len(self._audio) - AS_GOOD_AS_HEARD:
                return None
            heard: list[str] = []
            for clause, start, end in self._clauses:
                words = clause.split()
                if self._furthest >= end - AS_GOOD_AS_HEARD and self._furthest > start:
                    heard += words
                elif self._furthest > start:
                    share = (self._furthest - start) / (end - start)
                    heard += words[: math.floor(share * len(words))]
            return " ".join(heard)
