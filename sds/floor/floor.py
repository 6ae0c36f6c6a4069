"""The floor's clock, which turns a stream of sounds into the events of its rules."""

from sds.audio import BLOCK, MS
from sds.audio.speech import SHORTEST_SPEECH, Sound
from sds.floor.rules import RULES, Do, Event, Phase
from sds.floor.waiting import Cues, Pace

# Every length of time is a count of samples.
SHORT_PAUSE = 40 * MS  # work starts here. Most such pauses are only the closure of a "p" or "t"
REAL_PAUSE = 200 * MS  # or here, when the processor has no time for so many false starts
DISMISSAL = 400 * MS  # the pause after which a sound without words is forgotten
ONSET = 130 * MS  # a new noise may prove to be a word within this, so a reply waits for it
LONGEST_DELAY_BY_NOISE = 300 * MS
LONGEST_TURN = 90_000 * MS  # a television never pauses
CARRYING_ON = 2000 * MS  # speech this soon after an answered turn belonged to it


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
        self._pace = Pace()
        self._just_answered = False

    def hear(
        self, sound: Sound, patience: int | None = None, *, thrifty: bool = False
    ) -> tuple[Do, ...]:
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
            case Phase.LISTENING if self.pause >= (REAL_PAUSE if thrifty else SHORT_PAUSE):
                too_short = self.spoken < SHORTEST_SPEECH
                return self.prepared(None) if too_short else self._apply(Event.PAUSE)
            case Phase.READY | Phase.DISMISSING if self._turn_is_over():
                return self._apply(Event.TURN_OVER)
        return ()

    def prepared(self, cues: Cues | None) -> tuple[Do, ...]:
        """The outcome of the latest `PREPARE`, unless discarded; None if it needs no reply."""
        self._wait = DISMISSAL if cues is None else self._pace.wait(cues)
        return self._apply(Event.NOTHING if cues is None else Event.REPLY)

    def finished(self) -> tuple[Do, ...]:
        """Nothing is left to play."""
        return self._apply(Event.FINISHED)

    def typed(self) -> tuple[Do, ...]:
        return self._apply(Event.TEXT)

    def _apply(self, event: Event) -> tuple[Do, ...]:
        self.phase, commands = RULES.get((self.phase, event), (self.phase, ()))
        if Do.ANSWER in commands:
            self._pace.end_turn()
        if {Do.ANSWER, Do.ANSWER_TEXT, Do.PROMPT} & set(commands):
            self._waited, self._just_answered = 0, Do.ANSWER in commands
        return commands

    def _note_speech(self, in_turn: bool) -> None:
        cut_off = self._just_answered and self.phase is Phase.SPEAKING and self.pause < CARRYING_ON
        if not in_turn:
            self._pace.begin_turn()
            self.spoken, self._just_answered = 0, False
        if cut_off or (in_turn and self.phase is not Phase.DISMISSING):
            self._pace.went_on_after(self.pause)
        self.spoken += BLOCK
        self.pause = 0

    def _turn_is_over(self) -> bool:
        may_be_a_word = 0 < self._noise < ONSET
        return self.pause >= self._wait + (LONGEST_DELAY_BY_NOISE if may_be_a_word else 0)
