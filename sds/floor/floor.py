"""The floor's clock, which turns a stream of sounds into the events of its rules."""

from collections import deque
from statistics import median_low

from sds.audio import BLOCK, MS
from sds.audio.speech import SHORTEST_SPEECH, Sound
from sds.floor.endings import Ending
from sds.floor.rules import RULES, Do, Event, Phase

# Every length of time is a count of samples.
SHORT_PAUSE = 80 * MS  # just longer than the closure of a "p" or "t"
WAIT = {  # the pause that ends a turn, by how its words end
    Ending.CLOSED: 150 * MS,
    Ending.COMPLETE: 200 * MS,
    Ending.NEARLY: 300 * MS,
    Ending.PARTIAL: 460 * MS,
    Ending.OPEN: 600 * MS,
    Ending.UNCLEAR: 1000 * MS,
    Ending.UNFINISHED: 2200 * MS,
}
DISMISSAL = 400 * MS  # the pause after which a sound without words is forgotten
ONSET = 130 * MS  # a new noise may prove to be a word within this, so a reply waits for it
LONGEST_DELAY_BY_NOISE = 300 * MS
LONGEST_TURN = 90_000 * MS  # a television never pauses
HESITATION = 300 * MS  # a speaker who pauses this long in mid-turn is likely to again
LONGEST_ALLOWANCE = 1500 * MS  # for a hesitant speaker
CARRYING_ON = 2000 * MS  # speech this soon after an answered turn belonged to it
REMEMBERED_TURNS = 5


class Floor:
    """It begins with the system speaking. Each method returns what the driver has to do."""

    def __init__(self) -> None:
        self.phase = Phase.SPEAKING
        self.pause = 0  # since the last speech
        self.spoken = 0  # the speech in the latest turn
        self._noise = 0  # the length of the noise now going on
        self._waited = 0  # since the system last said something
        self._turn = 0  # its length
        self._wait = 0
        self._longest_pause = 0
        self._habit = deque([0] * REMEMBERED_TURNS, REMEMBERED_TURNS)  # turns' longest pauses
        self._just_answered = False

    def hear(self, sound: Sound, patience: int | None = None) -> tuple[Do, ...]:
        """Let a block pass. `patience` is how long to wait for a turn; None is for ever."""
        in_turn = self.phase not in (Phase.WAITING, Phase.SPEAKING)
        self._turn = self._turn + BLOCK if in_turn else 0
        self._noise = self._noise + BLOCK if sound is Sound.NOISE else 0
        if sound is Sound.SPEECH and self._turn < LONGEST_TURN:
            self._note_speech(in_turn)
            return self._apply(Event.SPEECH)
        self.pause += BLOCK
        match self.phase:
            case Phase.WAITING:
                self._waited = 0 if patience is None else self._waited + BLOCK
                if patience is not None and self._waited >= patience:
                    return self._apply(Event.IMPATIENCE)
            case Phase.LISTENING if self.pause >= SHORT_PAUSE:
                too_short = self.spoken < SHORTEST_SPEECH
                return self.prepared(None) if too_short else self._apply(Event.PAUSE)
            case Phase.READY | Phase.DISMISSING if self._turn_is_over():
                return self._apply(Event.TURN_OVER)
        return ()

    def prepared(self, ending: Ending | None) -> tuple[Do, ...]:
        """The outcome of the latest `PREPARE`, unless discarded; None if it needs no reply."""
        self._wait = DISMISSAL if ending is None else self._wait_after(ending)
        return self._apply(Event.NOTHING if ending is None else Event.REPLY)

    def finished(self) -> tuple[Do, ...]:
        """Nothing is left to play."""
        return self._apply(Event.FINISHED)

    def _apply(self, event: Event) -> tuple[Do, ...]:
        self.phase, commands = RULES.get((self.phase, event), (self.phase, ()))
        if Do.ANSWER in commands:
            self._habit.append(self._longest_pause)
            self._just_answered = True
        if Do.ANSWER in commands or Do.PROMPT in commands:
            self._waited = 0
        return commands

    def _note_speech(self, in_turn: bool) -> None:
        if not in_turn:
            cut_off = self._just_answered and self.phase is Phase.SPEAKING
            self._longest_pause = self.pause if cut_off and self.pause < CARRYING_ON else 0
            self.spoken, self._just_answered = 0, False
        elif self.phase is not Phase.DISMISSING:
            self._longest_pause = max(self._longest_pause, self.pause)
        self.spoken += BLOCK
        self.pause = 0

    def _wait_after(self, ending: Ending) -> int:
        """A speaker who hesitates, in this turn or in most, is given as long again."""
        usual = max(self._longest_pause, median_low(self._habit))
        if ending is Ending.CLOSED or usual < HESITATION:
            return WAIT[ending]
        return max(WAIT[ending], min(usual + WAIT[Ending.CLOSED], LONGEST_ALLOWANCE))

    def _turn_is_over(self) -> bool:
        may_be_a_word = 0 < self._noise < ONSET
        return self.pause >= self._wait + (LONGEST_DELAY_BY_NOISE if may_be_a_word else 0)
