"""Plays scripts, as text or through real synthesis and recognition."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from sds.agent import Agent, Conversation
from sds.dialogue.alarm import NO_ALARM
from sds.domain import load_domain
from sds.errors import SdsError
from sds.progress import working
from sds.scripts.expectations import Miss, find_misses
from sds.scripts.files import Script
from sds.scripts.names import check_names
from sds.scripts.schema import Expected, Turn
from sds.scripts.speech import Speech
from sds.turn import TurnRecord

if TYPE_CHECKING:
    from sds.audio import Samples


@dataclass(frozen=True)
class Played:
    """A turn of a script, once played. Number 0 is the opening."""

    number: int
    turn: Expected
    record: TurnRecord
    misses: tuple[Miss, ...]
    user_audio: "Samples | None" = None  # 16 kHz, where the turn went through speech
    reply_audio: "Samples | None" = None


@dataclass
class Stage:
    """Where scripts are played. What is given here wins over what a script asks for."""

    language: str | None = None
    now: datetime | None = None
    settings: Mapping[str, str] = field(default_factory=dict)
    modules: Sequence[str] | None = None
    asr: str = "whisper"
    nlu: str = "minilm"
    tts: str = "piper"
    user: str | None = None
    audio: bool = False  # send the user's text, and the replies, through speech
    _loaded: dict[object, tuple[Agent, Speech]] = field(default_factory=dict, init=False)

    def play(self, script: Script) -> Iterator[Played]:
        """The opening and then each turn, as it happens, whether or not its expectations hold."""
        with working("Loading the domain and the models"):
            agent, speech = self._load(script)
        check_names(script, agent.domain)
        talk = Conversation(agent.at(self.now or script.spec.now))
        yield self._judge(0, script.spec.opening, talk.opening, speech)
        for number, turn in enumerate(script.spec.turns, 1):
            try:
                sound = self._sound(turn, script, speech)
            except SdsError as error:
                what = f"{error.where}: {error.what}" if error.where else error.what
                raise SdsError(what, where=script.where(number), fix=error.fix) from error
            heard = turn.transcript
            if sound is not None:
                heard = speech.hear(sound, talk.state.expectation, turn.user)
            yield self._judge(number, turn, talk.say(heard), speech, sound)

    def _load(self, script: Script) -> tuple[Agent, Speech]:
        language = self.language or script.spec.language
        settings = {**NO_ALARM, **script.spec.settings, **self.settings}
        key = (script.domain.resolve(), language, frozenset(settings.items()))
        if key not in self._loaded:
            try:
                domain = load_domain(script.domain, language, settings)
            except SdsError as error:
                if error.where != "--set" or self.settings:
                    raise
                raise error.at(script.document.where("settings")) from error
            agent = Agent(domain, nlu=self.nlu, modules=self.modules, user=self.user)
            self._loaded[key] = agent, Speech(domain, self.asr, self.tts)
        return self._loaded[key]

    def _sound(self, turn: Turn, script: Script, speech: Speech) -> "Samples | None":
        if turn.audio:
            from sds.voice.files import read_audio

            return read_audio(script.path.parent / turn.audio)
        if self.audio and turn.user and not turn.is_transcript:
            return speech.user_says(turn.user)
        return None

    def _judge(
        self,
        number: int,
        turn: Expected,
        record: TurnRecord,
        speech: Speech,
        user_audio: "Samples | None" = None,
    ) -> Played:
        misses, reply = list(find_misses(turn, record)), None
        if self.audio and any(map(str.isalnum, record.system.text)):
            reply = speech.system_says(record.system.text, record.system.pace)
            if not reply.any():
                misses.append(Miss(("speech",), "a spoken reply", "silence"))
        return Played(number, turn, record, tuple(misses), user_audio, reply)
