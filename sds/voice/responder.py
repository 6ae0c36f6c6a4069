"""The slow half of a spoken conversation: recognising, deciding and synthesising.

One worker calls these methods, in order, so the dialogue's state needs no lock. Only those that
fill a `Playback` change that state: whatever else is done for a turn leaves no trace.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from sds.agent import Exchange
from sds.asr import Utterance
from sds.audio import MS, Samples
from sds.audio.playback import Playback
from sds.dialogue.state import State
from sds.errors import EngineFailure
from sds.floor.endings import Ending, Endings, words
from sds.floor.waiting import Cues, voice_matters
from sds.timing import timed
from sds.turn import Transcript, TurnRecord, UserTurn
from sds.voice.engines import Engines
from sds.voice.files import has_words
from sds.voice.memory import release_memory
from sds.voice.speaker import clauses

log = logging.getLogger(__name__)

TOO_EARLY = 2000 * MS  # a reply cut off this soon came before the user had finished
LONGEST_REVOCABLE = 30_000 * MS  # or a television would make one turn that grows for ever
UNINTELLIGIBLE = Transcript("", confidence=0.0)
CLEARLY_HEARD = 0.5  # the recogniser's confidence
# Over a reply a word is easily clipped, and "yes" becomes "eight ounce".
SCRAP_WORDS, SCRAP_HEARD = 2, 0.7

Timings = dict[str, float]


@dataclass
class _Turn:
    state: State  # the state that it will be answered in
    audio: list[Samples] = field(default_factory=list)
    interrupts: bool = False
    early: bool = False  # so soon that it may be the rest of the turn before
    whole: "_Turn | None" = None  # the two as one
    utterance: Utterance | None = None
    fed: int = 0  # how much of the audio the utterance has


@dataclass(frozen=True)
class _Draft:
    turn: _Turn
    heard: Transcript
    exchange: Exchange | None  # None if answering changes the world, and so cannot be rehearsed
    timings: Timings


class Responder:
    def __init__(
        self,
        engines: Engines,
        report: Callable[[TurnRecord], None],
        opening: Exchange | None = None,
    ) -> None:
        self._engines, self._report = engines, report
        self.latest = opening or engines.agent.open()
        self._turn = _Turn(self.latest.state)
        self._draft = _Draft(self._turn, UNINTELLIGIBLE, None, {})
        self._revocable: _Turn | None = None  # the latest answered, while that can be taken back

    def begin_turn(self, held: Playback) -> None:
        """The user starts to speak, after or over the reply in `held`."""
        engines = self._engines
        if engines.newest and (agent := engines.newest()) is not engines.agent:
            self.settle()
            self._engines = replace(engines, agent=agent, endings=Endings(agent.domain))
            self.latest = replace(self.latest, state=agent.adopt(self.latest.state))
        self._turn = _Turn(self.latest.state)
        if (heard := held.heard()) is not None:
            early = held.played < TOO_EARLY and "?" not in heard
            state = self._engines.agent.interrupted(self.latest.state, heard)
            self._turn = _Turn(state, interrupts=True, early=early)

    def feed(self, samples: Samples) -> None:
        self._turn.audio.append(samples)

    def keep_up(self) -> None:
        """Recognise the turn so far, which makes its last transcript quick."""
        with suppress(EngineFailure):  # `prepare` reports it, if it lasts
            self._recognise(self._turn)

    def prepare(self, may_be_echo: bool, wanted: Callable[[], bool]) -> Cues | None:
        """Draft a reply, as if the turn were over. None if it needs none, or is not `wanted`."""
        timings: Timings = {}
        with timed(timings, "asr"):
            found = self._transcribe(may_be_echo) if wanted() else None
        if found is None or not wanted():
            return None
        engines, (turn, heard) = self._engines, found
        audio = np.concatenate(turn.audio)
        heard = replace(heard, audio=audio)
        exchange = engines.agent.rehearse(turn.state, heard)
        self._draft = _Draft(turn, heard, exchange, timings)
        ending = self._judge(self._draft)
        if ending is Ending.UNFINISHED or not wanted():
            return Cues(ending)
        cues = Cues(ending)
        if voice_matters(ending):
            with timed(timings, "prosody"):
                cues = Cues(ending, engines.prosody.doubt(audio))
        if exchange and wanted():
            self._synthesise_first(exchange, timings)
        return cues

    def answer(self, playback: Playback, pause: int) -> None:
        """Commit to the draft. `pause` is how long ago the user stopped, in samples."""
        draft, turn = self._draft, self._draft.turn
        timings = draft.timings | {"delay": pause / MS}
        retracts = turn is not self._turn
        turn.utterance = self._turn.utterance = None  # tens of megabytes, no longer needed
        with timed(timings, "delay"):
            if not retracts:
                self.settle()
            self._revocable = turn if draft.exchange else None
            exchange = draft.exchange or self._engines.agent.respond(turn.state, draft.heard)
            self._synthesise_first(exchange, timings)
        self._speak(playback, exchange, timings, retracts=retracts)

    def answer_text(self, playback: Playback, text: str) -> None:
        self.settle()
        self._speak(playback, self._engines.agent.respond(self._turn.state, text), {})

    def prompt(self, playback: Playback) -> None:
        self._speak(playback, self._engines.agent.respond(self.latest.state, None), {})

    def open(self, playback: Playback) -> None:
        self._speak(playback, self.latest, {})

    def settle(self) -> None:
        """The latest answer stands, so the modules and the user's profile may learn of it."""
        if self._revocable:
            self._revocable = None
            self._engines.agent.keep(self.latest)

    def _recognise(self, turn: _Turn) -> Transcript:
        try:
            if turn.utterance is None:
                turn.utterance = self._engines.recogniser.listen(turn.state.expectation)
            if turn.fed < len(turn.audio):
                turn.utterance.feed(np.concatenate(turn.audio[turn.fed :]))
                turn.fed = len(turn.audio)
            return turn.utterance.transcript()
        except EngineFailure:
            turn.utterance, turn.fed = None, 0  # the next try starts afresh
            raise

    def _transcribe(self, may_be_echo: bool) -> tuple[_Turn, Transcript] | None:
        """The turn to answer, and its words. None for a noise, an echo, or "mhm" over a reply."""
        turn, earlier, endings = self._turn, self._revocable, self._engines.endings
        try:
            heard = self._recognise(turn)
            if not has_words(heard):
                return None
            if may_be_echo and not self._is_no_echo(heard):
                return None
            if endings.is_interruption(heard.text):
                return turn, heard
            unasked = turn.interrupts and not turn.state.expectation.yes_no
            scrap = len(words(heard.text)) <= SCRAP_WORDS and heard.confidence < SCRAP_HEARD
            if unasked and (scrap or endings.is_backchannel(heard.text)):
                return None
            if turn.early and earlier and sum(map(len, earlier.audio)) < LONGEST_REVOCABLE:
                turn.whole = turn.whole or _Turn(earlier.state)
                turn.whole.audio = earlier.audio + turn.audio
                return turn.whole, self._recognise(turn.whole)
            return turn, heard
        except EngineFailure as failure:
            log.warning("%s", failure)
            return None if may_be_echo else (turn, UNINTELLIGIBLE)

    def _is_no_echo(self, heard: Transcript) -> bool:
        """Whether it is a plain "stop", "no" or asked-for "yes", which the reply did not say."""
        endings, asked = self._engines.endings, self._turn.state.expectation.yes_no
        plain = endings.is_interruption(heard.text) or (asked and endings.is_consent(heard.text))
        quoted = set(words(heard.text)) & set(words(self.latest.record.system.text))
        return plain and heard.confidence >= CLEARLY_HEARD and not quoted

    def _judge(self, draft: _Draft) -> Ending:
        judge, expectation = self._engines.endings.judge, draft.turn.state.expectation
        if draft.exchange and (user := draft.exchange.record.user):
            return judge(draft.heard.text, user, expectation, draft.exchange.record.system.asks)
        # "Yes... but make it large": what cannot be undone is not hurried.
        ending = judge(draft.heard.text, UserTurn(), expectation)
        return ending if ending is Ending.UNFINISHED else Ending.OPEN

    def _synthesise_first(self, exchange: Exchange, timings: Timings) -> None:
        with timed(timings, "tts"):
            self._engines.speaker.practise(exchange.record.system.text, exchange.record.system.pace)

    def _speak(
        self, playback: Playback, exchange: Exchange, timings: Timings, *, retracts: bool = False
    ) -> None:
        timings = {**exchange.record.timings_ms, **timings}
        record = replace(exchange.record, timings_ms=timings, retracts=retracts)
        self.latest, playback.urgent = replace(exchange, record=record), record.system.urgent
        self._report(record)  # first, so that a driver can store what is about to be heard
        for clause in clauses(record.system.text, self._engines.agent.domain.grammar.pronounce):
            playback.add(clause, self._engines.speaker.say(clause, record.system.pace))
        playback.close()
        release_memory()
