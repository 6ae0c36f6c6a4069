"""The loop, run on real sound devices."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from sds import plugins
from sds.agent import Agent
from sds.asr import Recogniser
from sds.audio.devices import Device, duplex
from sds.domain import Domain
from sds.turn import TurnRecord
from sds.voice.keys import space_bar
from sds.voice.loop import Loop
from sds.voice.responder import Responder
from sds.voice.speaker import Speaker
from sds.voice.view import View

PRACTISED = 40  # phrases made ahead of time; the others are kept once they have been said
SWITCH_INTERVAL_S = 0.001  # Python's 5 ms is half a block: too long for audio to wait its turn


@dataclass(frozen=True)
class Engines:
    agent: Agent
    recogniser: Recogniser
    speaker: Speaker
    newest: Callable[[], Agent] | None = None  # the agent for the domain as last saved

    def chores(self) -> list[Callable[[], None]]:
        """Jobs that make later replies prompter."""
        phrases = self.agent.fixed_phrases()[:PRACTISED]
        return [partial(self.speaker.practise, phrase) for phrase in phrases]

    def loop(
        self,
        worker: Executor,
        report: Callable[[TurnRecord], None],
        *,
        push_to_talk: bool = False,
        interruptible: bool = True,
    ) -> Loop:
        """A new conversation."""
        return Loop(
            Responder(self.agent, self.recogniser, self.speaker, report, self.newest),
            plugins.create("vad", "silero"),
            worker,
            push_to_talk=push_to_talk,
            interruptible=interruptible,
            chores=self.chores(),
        )


def load(
    domain: Domain,
    build_agent: Callable[[Domain], Agent] = Agent,
    asr: str = "whisper",
    tts: str = "piper",
) -> Engines:
    """Load the engines side by side."""
    with ThreadPoolExecutor() as pool:
        recogniser = pool.submit(plugins.create, "asr", asr, domain)
        speaker = pool.submit(Speaker, domain, tts)
        engines = Engines(build_agent(domain), recogniser.result(), speaker.result())
    engines.speaker.keep(engines.agent.fixed_phrases())
    return engines


def converse(
    engines: Engines,
    microphone: Device,
    loudspeaker: Device,
    view: View,
    *,
    push_to_talk: bool = False,
    interruptible: bool = True,
) -> None:
    """Talk until an exception, such as that of Ctrl-C, ends it."""
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    gc.freeze()  # a full collection over the loaded models would stall the audio
    with view, ThreadPoolExecutor(1, "responder") as worker:
        loop = engines.loop(
            worker, view.record, push_to_talk=push_to_talk, interruptible=interruptible
        )
        with space_bar(loop.toggle_mute), duplex(microphone, loudspeaker, loop.speak) as blocks:
            for near, far in blocks:
                loop.hear(near, far)
                view.status(loop.floor.phase, muted=loop.muted)
