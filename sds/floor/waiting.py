"""How long a pause has to last before it is the end of a turn.

The likelier it is that the speaker will go on, the longer the wait. The words set its range, the
voice picks a point in that range, and the speaker's habits stretch it. The lengths of pauses are
roughly log-normal, so each piece of evidence multiplies.
"""

from collections import deque
from dataclasses import dataclass
from statistics import fmean

from sds.audio import MS
from sds.floor.endings import Ending

WAIT_MS = {  # if the voice sounds finished, and if it sounds anything but
    Ending.CLOSED: (120, 120),
    Ending.COMPLETE: (170, 170),
    Ending.BARE: (120, 420),
    Ending.NEARLY: (160, 1600),
    Ending.PARTIAL: (460, 1600),
    Ending.OPEN: (600, 2600),
    Ending.UNCLEAR: (750, 3000),
    Ending.UNFINISHED: (2400, 2400),
}
BEYOND_DOUBT = Ending.CLOSED, Ending.COMPLETE
LONGEST_WAIT = 3000 * MS
FLUENT_PAUSE = 300 * MS  # a fluent speaker's turn seldom holds a longer one
ENOUGH = 2  # times a speaker's usual pause, past which their pace is no reason to wait
REMEMBERED_TURNS = 4


@dataclass(frozen=True)
class Cues:
    """The signs, at a pause, that the turn is over."""

    ending: Ending
    doubt: float = 0.0  # from 0, when the voice sounds finished, to 1


def voice_matters(ending: Ending) -> bool:
    shortest, longest = WAIT_MS[ending]
    return shortest < longest


class Pace:
    """One speaker's habit of pausing in mid-turn. Lengths are in samples."""

    def __init__(self) -> None:
        self._turns = deque[int](maxlen=REMEMBERED_TURNS)  # the longest pause in each
        self._longest = 0  # in this turn

    def begin_turn(self) -> None:
        self._longest = 0

    def went_on_after(self, pause: int) -> None:
        self._longest = max(self._longest, pause)

    def end_turn(self) -> None:
        self._turns.append(self._longest)

    def wait(self, cues: Cues) -> int:
        shortest, longest = WAIT_MS[cues.ending]
        wait = MS * shortest * (longest / shortest) ** cues.doubt
        if cues.ending not in BEYOND_DOUBT:  # however slow, nobody likes to wait after a "yes"
            usual = max(self._longest, fmean(self._turns or [0]))
            wait = max(wait, min(wait * usual / FLUENT_PAUSE, ENOUGH * usual))
        return min(round(wait), LONGEST_WAIT)
