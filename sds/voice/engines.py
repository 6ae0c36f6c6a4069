"""The models of a spoken conversation. Any number of conversations can share one set."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from sds import plugins
from sds.agent import Agent
from sds.asr import Recogniser
from sds.domain import Domain
from sds.floor.endings import Endings
from sds.progress import working
from sds.voice.memory import release_memory
from sds.voice.prosody import SmartTurn
from sds.voice.speaker import Speaker


@dataclass(frozen=True)
class Engines:
    agent: Agent
    recogniser: Recogniser
    speaker: Speaker
    endings: Endings
    prosody: SmartTurn
    vad: str = "silero"  # by name, for each conversation needs its own
    newest: Callable[[], Agent] | None = None  # the agent for the domain as last saved


def load(
    domain: Domain,
    build_agent: Callable[[Domain], Agent] = Agent,
    asr: str = "whisper",
    tts: str = "piper",
) -> Engines:
    """Load the engines side by side."""
    with working("Loading the models"), ThreadPoolExecutor() as pool:
        recogniser = pool.submit(plugins.create, "asr", asr, domain)
        speaker = pool.submit(Speaker, domain, tts)
        prosody = pool.submit(SmartTurn)
        agent, endings = build_agent(domain), Endings(domain)
        engines = Engines(agent, recogniser.result(), speaker.result(), endings, prosody.result())
    engines.speaker.keep(agent.fixed_phrases())
    release_memory()
    return engines
