"""Keeping the system's own voice out of what it hears.

WebRTC's canceller removes most of the echo, but not while it is still learning the room, nor just
after the room or the delay has changed. So how much gets through is measured all the time, and
only what is clearly louder than that is let in.
"""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from sds.audio import RATE, Samples, power, silence

# Times are in blocks of 10 ms, and levels are powers.
LONGEST_PATH = 30  # from playing a sound to recording its echo
REVERBERATION = 10 ** (-0.7 / 10)  # what is left of an echo a block later, in a bare hall
INAUDIBLE = 10 ** (-65 / 10)
UNKNOWN_GAIN = 10 ** (15 / 10)  # assume the worst until the room is measured
MARGIN = 10 ** (9 / 10)
LEAK = 10 ** (-12 / 10)  # of the echo may get through at any time, however little has so far
HANGOVER = 20  # stay open through the soft parts of a word
FEWEST_MEASURED, MOST_MEASURED = 60, 600
CALM = 100  # of playing undisturbed, which shows that no echo gets through
PROBATION = 25  # a measurement is used once it has not proved to be the user starting to speak


class Gain:
    """How loud a signal gets, against the loudspeaker, while only the system speaks."""

    def __init__(self) -> None:
        self.value = UNKNOWN_GAIN
        self._pending: list[float] = []
        self._measured: deque[float] = deque(maxlen=MOST_MEASURED)

    def measure(self, ratio: float) -> None:
        self._pending.append(ratio)
        if len(self._pending) == 2 * PROBATION:
            self._measured.extend(self._pending[:PROBATION])
            del self._pending[:PROBATION]
            if len(self._measured) >= FEWEST_MEASURED:
                self.value = float(np.quantile(self._measured, 0.95))

    def distrust_latest(self) -> None:
        self._pending.clear()


class EchoGuard:
    def __init__(self, *, interruptible: bool = True) -> None:
        self._interruptible = interruptible
        self._canceller = EchoCanceller(RATE)
        self._played = deque([0.0], LONGEST_PATH)
        self._envelope = 0.0  # the loudest sound whose echo may be arriving now
        self._echo, self._residue = Gain(), Gain()
        self._open_for = 0
        self._played_since_suspicion = CALM
        self.beyond_doubt = True  # the latest block is too loud to be echo, even uncancelled

    def clean(self, near: Samples, far: Samples) -> Samples:
        """The next block from the microphone, less the echo of the loudspeaker's blocks."""
        self._played.append(power(far))
        self._envelope = max(*self._played, self._envelope * REVERBERATION)
        if self._envelope < INAUDIBLE:  # cancelling would only cost time and colour the speech
            self.beyond_doubt = True
            return near
        cancelled = self._canceller.process(near, far)
        echo, residue = power(near) / self._envelope, power(cancelled) / self._envelope
        playing = self._played[-1] > 0
        if playing:
            self._played_since_suspicion += 1
            self._echo.measure(echo)
            self._residue.measure(residue)
        self.beyond_doubt = echo > self._echo.value * MARGIN
        leak = max(self._residue.value * MARGIN, self._echo.value * LEAK)
        passes = self.beyond_doubt or residue > leak
        if not self._interruptible:
            passes = self.beyond_doubt and not playing
        self._open_for = HANGOVER if passes else max(0, self._open_for - 1)
        if not self._open_for:
            return silence(len(near))
        return near if self.beyond_doubt else cancelled

    def suspect(self) -> None:
        """A voice stopped when the loudspeaker did. Twice running, and the volume may be up."""
        if self._played_since_suspicion < CALM:
            self._echo, self._residue = Gain(), Gain()
        self._played_since_suspicion = 0

    def user_spoke(self) -> None:
        """What was heard just now says nothing about the room."""
        self._echo.distrust_latest()
        self._residue.distrust_latest()
