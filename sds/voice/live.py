"""The loop, run on real sound devices."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from sds.agent import Agent
from sds.audio import devices
from sds.floor.rules import Phase
from sds.voice.engines import Engines, load
from sds.voice.keys import space_bar
from sds.voice.loop import Loop
from sds.voice.view import LiveView, View

SWITCH_INTERVAL_S = 0.001  # Python's 5 ms is half a block: too long for audio to wait its turn


def talk(agent: Agent, until: Callable[[], bool] = lambda: False) -> None:
    """Hold a spoken conversation on the default devices, showing only its words.

    It returns once a reply has been played to its end and `until()` is true.
    """
    near, far = devices.microphone(), devices.loudspeaker()
    view = LiveView(agent.domain.grammar, notes=False)
    converse(load(agent.domain, lambda _: agent), near, far, view, until)


def converse(
    engines: Engines,
    microphone: devices.Device,
    loudspeaker: devices.Device,
    view: View,
    until: Callable[[], bool] = lambda: False,
    *,
    push_to_talk: bool = False,
    interruptible: bool = True,
) -> None:
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    gc.freeze()  # a full collection over the loaded models would stall the audio
    with view, ThreadPoolExecutor(1, "responder") as worker:
        loop = Loop(
            engines, worker, view.record, push_to_talk=push_to_talk, interruptible=interruptible
        )

        def idle() -> bool:
            return loop.floor.phase is Phase.WAITING

        stream = devices.duplex(microphone, loudspeaker, loop.speak, idle)
        with closing(loop), space_bar(loop.toggle_mute), stream as blocks:
            for near, far in blocks:
                loop.hear(near, far)
                view.status(loop.floor.phase, muted=loop.muted)
                if idle() and until():
                    return
