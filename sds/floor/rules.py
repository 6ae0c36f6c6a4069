"""Who may speak: the whole of it, as one table.

Invariants, which tests/floor checks over random orders of events:

1. Never mute. Every turn is answered, forgotten or typed over, and
   a held reply is resumed or replaced.
2. Never deaf. Speech opens or continues a turn in every phase.
3. Never twice. A reply starts only when none is playing, and at most one answers a turn.
4. Never stale. The reply that is spoken was prepared from all the speech of its turn.

An event that a phase does not list changes nothing.
"""

from enum import Enum, auto


class Phase(Enum):
    WAITING = auto()  # nobody speaks
    LISTENING = auto()  # the user speaks
    PREPARING = auto()  # the user has paused, and a reply is being worked out
    READY = auto()  # there is a reply, if the pause lasts
    DISMISSING = auto()  # there is nothing to reply to, if the pause lasts
    SPEAKING = auto()  # the system speaks


class Event(Enum):
    SPEECH = auto()
    PAUSE = auto()  # long enough to start work, not to end the turn
    REPLY = auto()  # one has been prepared
    NOTHING = auto()  # it was a cough, an echo or "mhm"
    TURN_OVER = auto()
    FINISHED = auto()  # nothing is left to play
    IMPATIENCE = auto()
    TEXT = auto()  # a whole turn, typed or keyed in


class Do(Enum):
    OPEN_TURN = auto()
    PREPARE = auto()  # with no effect that the user or the dialogue could notice
    DISCARD = auto()  # what was being prepared
    ANSWER = auto()  # commit to the prepared reply, in place of any that is held
    FORGET_TURN = auto()
    HOLD = auto()  # stop playing, and keep the rest
    RESUME = auto()  # play the held reply, if there is one
    PROMPT = auto()  # answer the silence
    ANSWER_TEXT = auto()  # in place of any spoken turn or held reply
    SETTLE = auto()  # the reply is over, so it can no longer be taken back


RULES: dict[tuple[Phase, Event], tuple[Phase, tuple[Do, ...]]] = {
    (Phase.WAITING, Event.SPEECH): (Phase.LISTENING, (Do.OPEN_TURN,)),
    (Phase.WAITING, Event.IMPATIENCE): (Phase.SPEAKING, (Do.PROMPT,)),
    (Phase.LISTENING, Event.PAUSE): (Phase.PREPARING, (Do.PREPARE,)),
    (Phase.LISTENING, Event.NOTHING): (Phase.DISMISSING, ()),
    (Phase.PREPARING, Event.SPEECH): (Phase.LISTENING, (Do.DISCARD,)),
    (Phase.PREPARING, Event.REPLY): (Phase.READY, ()),
    (Phase.PREPARING, Event.NOTHING): (Phase.DISMISSING, ()),
    (Phase.READY, Event.SPEECH): (Phase.LISTENING, (Do.DISCARD,)),
    (Phase.READY, Event.TURN_OVER): (Phase.SPEAKING, (Do.ANSWER,)),
    (Phase.DISMISSING, Event.SPEECH): (Phase.LISTENING, ()),
    (Phase.DISMISSING, Event.TURN_OVER): (Phase.SPEAKING, (Do.FORGET_TURN, Do.RESUME)),
    (Phase.SPEAKING, Event.SPEECH): (Phase.LISTENING, (Do.HOLD, Do.OPEN_TURN)),
    (Phase.SPEAKING, Event.FINISHED): (Phase.WAITING, (Do.SETTLE,)),
} | {
    (phase, Event.TEXT): (Phase.SPEAKING, (Do.DISCARD, Do.HOLD, Do.ANSWER_TEXT)) for phase in Phase
}
