"""The slow half of a spoken conversation: recognising, deciding and synthesising.

One worker calls these methods, in order, so the dialogue's state needs no lock. Only `answer`,
`open` and `prompt` change that state: whatever else is done for a turn leaves no trace.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from sds.agent import Agent, Exchange
from sds.asr import Recogniser, Utterance
from sds.audio import MS, Samples
from sds.audio.playback import Playback
from sds.dialogue.state import State
from sds.errors import EngineFailure
from sds.floor.endings import Ending, Endings, words
from sds.turn import Transcript, TurnRecord, UserTurn
from sds.voice.files import has_words
from sds.voice.speaker import Speaker, clauses

log = logging.getLogger(__name__)

TOO_EARLY = 2000 * MS  # a reply cut off this soon came before the user had finished
LONGEST_REVOCABLE = 30_000 * MS  # or a television would make one turn that grows for ever
UNINTELLIGIBLE = Transcript("", confidence=0.0)


@dataclass
class _Turn:
    state: State  # the state that it will be answered in
    audio: list[Samples] = field(default_factory=list)
    over: str | None = None  # the reply that it cut off
    earlier: "_Turn | None" = None  # the turn that it carries on, if it has words
    utterance: Utterance | None = None
    fed: int = 0  # how much of the audio the utterance has


@dataclass(frozen=True)
class _Draft:
    heard: Transcript
    exchange: Exchange | None  # None if answering changes the world, and so cannot be rehearsed
    timings_ms: dict[str, float]


class Responder:
    def __init__(
        self,
        agent: Agent,
        recogniser: Recogniser,
        speaker: Speaker,
        report: Callable[[TurnRecord], None],
        newest: Callable[[], Agent] | None = None,  # asked before each turn, for `--watch`
    ) -> None:
        self._agent, self._recogniser, self._speaker = agent, recogniser, speaker
        self._report, self._newest = report, newest
        self._endings = Endings(agent.domain)
        self._latest = agent.open()
        self._turn = _Turn(self.state)
        self._draft = _Draft(UNINTELLIGIBLE, None, {})
        self._revocable: _Turn | None = None  # the last turn answered, if that can be taken back

    @property
    def state(self) -> State:
        return self._latest.state

    def open(self, playback: Playback) -> None:
        self._commit(self._latest, playback, {})

    def prompt(self, playback: Playback) -> None:
        self._revocable = None
        self._commit(self._agent.respond(self.state, None), playback, {})

    def begin_turn(self, held: Playback) -> None:
        """The user starts to speak, after or over the reply in `held`."""
        if self._newest and (agent := self._newest()) is not self._agent:
            self._agent, self._revocable = agent, None
            self._latest = replace(self._latest, state=agent.adopt(self.state))
        self._turn = _Turn(self.state)
        if (heard := held.heard()) is not None:
            self._turn.state = self._agent.interrupted(self.state, heard)
            self._turn.over = self._latest.record.system.text
            if held.played < TOO_EARLY and "?" not in heard:
                self._turn.earlier = self._revocable

    def feed(self, samples: Samples) -> None:
        self._turn.audio.append(samples)
        try:
            self._catch_up()
        except EngineFailure:  # `prepare` starts afresh, and reports it if it lasts
            self._turn.utterance = None

    def prepare(self, may_be_echo: bool, wanted: Callable[[], bool]) -> Ending | None:
        """Draft a reply, as if the turn were over. None if it needs none, or is not `wanted`."""
        if not wanted():
            return None
        began = time.perf_counter()
        try:
            heard = self._transcribe(may_be_echo)
        except EngineFailure as failure:
            log.warning("%s", failure)
            self._turn.utterance = None
            heard = None if may_be_echo else UNINTELLIGIBLE
        if heard is None or not wanted():
            return None
        timings = {"asr": _since(began)}
        exchange = self._agent.rehearse(self._turn.state, heard)
        self._draft = _Draft(heard, exchange, timings)
        user = (exchange and exchange.record.user) or UserTurn()
        ending = self._endings.judge(heard.text, user, self._turn.state.expectation)
        if exchange is None:  # "yes... but make it large": what cannot be undone is not hurried
            return ending if ending is Ending.UNFINISHED else Ending.OPEN
        if ending is not Ending.UNFINISHED and wanted():
            timings["tts"] = self._synthesise_first(exchange.record)
        return ending

    def answer(self, playback: Playback, pause: int) -> None:
        """Commit to the draft. `pause` is how long ago the user stopped, in samples."""
        draft, turn = self._draft, self._turn
        short = sum(map(len, turn.audio)) < LONGEST_REVOCABLE
        self._revocable = turn if draft.exchange and short else None
        began = time.perf_counter()
        exchange = draft.exchange or self._agent.respond(turn.state, draft.heard)
        tts = draft.timings_ms.get("tts", 0) + self._synthesise_first(exchange.record)
        timings = {"tts": round(tts, 1), "delay": round(pause / MS + _since(began))}
        self._commit(exchange, playback, draft.timings_ms | timings)

    def _catch_up(self) -> Utterance:
        turn = self._turn
        if turn.utterance is None:
            turn.utterance, turn.fed = self._recogniser.listen(turn.state.expectation), 0
        for samples in turn.audio[turn.fed :]:
            turn.utterance.feed(samples)
        turn.fed = len(turn.audio)
        return turn.utterance

    def _transcribe(self, may_be_echo: bool) -> Transcript | None:
        turn, heard = self._turn, self._catch_up().transcript()
        if not has_words(heard) or (may_be_echo and not self._endings.is_interruption(heard.text)):
            return None
        if turn.over is not None:
            answers = turn.state.expectation.yes_no and not turn.earlier
            if _quotes(heard.text, turn.over) or (
                self._endings.is_backchannel(heard.text) and not answers
            ):
                return None
        if turn.earlier and not self._endings.is_interruption(heard.text):
            self._turn = _Turn(turn.earlier.state, turn.earlier.audio + turn.audio)
            return self._transcribe(may_be_echo=False)
        return heard

    def _synthesise_first(self, record: TurnRecord) -> float:
        began = time.perf_counter()
        self._speaker.practise(record.system.text, record.system.pace)
        return _since(began)

    def _commit(self, exchange: Exchange, playback: Playback, timings: dict[str, float]) -> None:
        self._latest, record = exchange, exchange.record
        playback.urgent = record.system.urgent
        parts = clauses(record.system.text)
        for clause in parts[:1]:
            playback.add(clause, self._speaker.say(clause, record.system.pace))
        self._report(replace(record, timings_ms={**record.timings_ms, **timings}))
        for clause in parts[1:]:
            playback.add(clause, self._speaker.say(clause, record.system.pace))
        playback.close()


def _quotes(heard: str, reply: str) -> bool:
    """Whether it is several of the reply's own words, in order. One may be a choice it offered."""
    said = words(heard)
    return len(said) > 2 and f" {' '.join(said)} " in f" {' '.join(words(reply))} "


def _since(moment: float) -> float:
    return round(1000 * (time.perf_counter() - moment), 1)
