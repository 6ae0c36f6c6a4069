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
from sds.storage import cache_folder
from sds.voice.files import Ears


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

    def _understanding(self) -> str:
        agent = self.setup.agent(self.domain)
        exchange = agent.rehearse(agent.open().state, self._sentence)
        meaning = exchange and exchange.record.user and exchange.record.user.intent
        return f'{self.setup.nlu} read "{self._sentence}"' + (f" as {meaning}" if meaning else "")

    def _modules(self) -> str:
        chosen = self.setup.modules
        names = list(plugins.installed("modules") if chosen is None else chosen)
        for name in names:
            plugins.create("modules", name)
        return ", ".join(names) or "none"

    def _synthesis(self) -> str:
        engine = plugins.create("tts", self.setup.tts, self.domain)
        spoken = resample(engine.synthesise(self._sentence), engine.rate)
        if not spoken.any():
            raise SdsError(f"{self.setup.tts} made no sound", fix="Choose another with --tts.")
        self._spoken = spoken
        return f"{self.setup.tts} said it in {len(spoken) / RATE:.1f} s"

    def _recognition(self) -> str:
        ears = Ears(self.domain, self.setup.asr)
        if self._spoken is None:
            return f"{self.setup.asr} loads, and cannot be tried without synthesis"
        if (heard := ears.hear(self._spoken)) is None:
            fix = "Check that its model is for this language, or choose another with --asr."
            raise SdsError(f"{self.setup.asr} heard nothing in the synthesised sentence", fix=fix)
        return f'{self.setup.asr} heard "{heard.text}"'
