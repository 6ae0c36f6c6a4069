"""The checks of `sds doctor`. Each says what it found, or raises an error that holds the fix."""

import math
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

import numpy as np

from sds import plugins
from sds.audio import BLOCK, RATE, Samples, devices, power, resample, silence
from sds.cli.options import Setup
from sds.domain import Domain
from sds.errors import SdsError
from sds.language.speech import speech_of
from sds.storage import cache_folder
from sds.tts.espeak import StandIn
from sds.voice.files import Ears


class Note(str):
    """What a check found, when the part works but not as well as it might."""


@dataclass
class Checks:
    setup: Setup
    domain: Domain
    microphone: str | None
    loudspeaker: str | None
    _spoken: Samples | None = None  # the synthesiser's test, for the recogniser's

    def all(self) -> dict[str, Callable[[], str]]:
        return {
            "loudspeaker": self._loudspeaker,
            "microphone": self._microphone,
            "models": self._models,
            "language": self._language,
            "understanding": self._understanding,
            "modules": self._modules,
            "synthesis": self._synthesis,
            "recognition": self._recognition,
        }

    @property
    def _sentence(self) -> str:
        own = sorted(self.domain.own_intents) or sorted(self.domain.intents)
        return next((one.text for name in own for one in self.domain.intents.get(name, ())), "1 2")

    def _loudspeaker(self) -> str:
        device = devices.loudspeaker(self.loudspeaker)
        return f"{device.name}, at {next(iter(device.channels))} Hz"

    def _microphone(self) -> str:
        near, far = devices.microphone(self.microphone), devices.loudspeaker(self.loudspeaker)
        with devices.duplex(near, far, silence) as blocks:
            level = power(np.concatenate([heard for heard, _ in islice(blocks, RATE // BLOCK)]))
        if not level:
            fix = "Unmute it, let this terminal use it, or choose another with --microphone."
            raise SdsError("it gives nothing but silence", where=near.name, fix=fix)
        return f"{near.name}, hearing the room at {10 * math.log10(level):.0f} dBFS"

    def _models(self) -> str:
        folder = cache_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            fix = "Set SDS_CACHE to a folder that you can write to."
            raise SdsError(
                f"cannot write here ({error.strerror})", where=folder, fix=fix
            ) from error
        return f"kept in {folder}; any that is missing is fetched below"

    def _language(self) -> str:
        speech = speech_of(self.domain.grammar)
        voice = f"the Piper voice {speech.piper}" if speech.piper else "espeak-ng"
        found = f"{self.domain.language}, whose defaults are whisper:{speech.whisper} and {voice}"
        return Note(f"{found}.\n{speech.piper_terms}") if speech.piper_terms else found

    def _understanding(self) -> str:
        agent = self.setup.agent(self.domain)
        exchange = agent.rehearse(agent.open().state, self._sentence)
        meaning = exchange and exchange.record.user and exchange.record.user.intent
        return f'{self.setup.nlu} read "{self._sentence}"' + (f" as {meaning}" if meaning else "")

    def _modules(self) -> str:
        chosen = self.setup.modules
        names = list(plugins.installed("modules") if chosen is None else chosen)
        code = self.domain.grammar.code
        lacking = [
            name
            for name in names
            if code not in getattr(plugins.create("modules", name), "languages", (code,))
        ]
        working = ", ".join(name for name in names if name not in lacking) or "none"
        if lacking:
            return Note(f"{working}; lacking '{code}', and so idle: {', '.join(lacking)}")
        return working

    def _synthesis(self) -> str:
        engine = plugins.create("tts", self.setup.tts, self.domain)
        sentence = self.domain.grammar.pronounce(self._sentence)
        spoken = resample(engine.synthesise(sentence), engine.rate)
        if not spoken.any():
            raise SdsError(f"{self.setup.tts} made no sound", fix="Choose another with --tts.")
        self._spoken = spoken
        said = f"said it in {len(spoken) / RATE:.1f} s"
        if isinstance(engine, StandIn):
            return Note(f"espeak-ng {said}, standing in for Piper.\n{engine.lack}")
        return f"{self.setup.tts} {said}"

    def _recognition(self) -> str:
        ears = Ears(self.domain, self.setup.asr)
        if self._spoken is None:
            return f"{self.setup.asr} loads, and cannot be tried without synthesis"
        if (heard := ears.hear(np.pad(self._spoken, RATE // 3))) is None:
            fix = "Check that its model is for this language, or choose another with --asr."
            raise SdsError(f"{self.setup.asr} heard nothing in the synthesised sentence", fix=fix)
        return f'{self.setup.asr} heard "{heard.text}"'
