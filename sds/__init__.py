"""An offline spoken dialogue system that adapts its style. This is the public API."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# Libraries read these as they load. Nothing is sent anywhere unless the user asks for it.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
# Our matrices are small, and idle BLAS threads spin on the cores that speech needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from sds.actions import Context, Result, Value
from sds.acts import ACTS, Act
from sds.adaptation import ChosenStyle, Memory, Remark, Situation
from sds.errors import Mistakes, SdsError, suggest
from sds.progress import counting, working
from sds.turn import (
    Expectation,
    Move,
    ObservedStyle,
    Segment,
    Style,
    SystemTurn,
    Transcript,
    TurnRecord,
    UserTurn,
)

if TYPE_CHECKING:
    from sds.agent import Agent, Conversation
    from sds.audio.files import read_audio
    from sds.dialogue.state import State
    from sds.domain import Domain, load_domain
    from sds.extras import missing
    from sds.graphs import Graph
    from sds.language.words import fold
    from sds.nlu.encoder import embed
    from sds.nlu.pieces import Pieces
    from sds.storage import cached, download
    from sds.textfiles import read_json_lines, read_table, read_text, read_yaml, tidy_rows
    from sds.voice.live import talk
    from sds.writing import append_text, write_text

__all__ = [
    "ACTS",
    "Act",
    "Agent",
    "ChosenStyle",
    "Context",
    "Conversation",
    "Domain",
    "Expectation",
    "Graph",
    "Memory",
    "Mistakes",
    "Move",
    "ObservedStyle",
    "Pieces",
    "Remark",
    "Result",
    "SdsError",
    "Segment",
    "Situation",
    "State",
    "Style",
    "SystemTurn",
    "Transcript",
    "TurnRecord",
    "UserTurn",
    "Value",
    "append_text",
    "cached",
    "counting",
    "download",
    "embed",
    "fold",
    "load_domain",
    "missing",
    "read_audio",
    "read_json_lines",
    "read_table",
    "read_text",
    "read_yaml",
    "suggest",
    "talk",
    "tidy_rows",
    "working",
    "write_text",
]

# These load large libraries, so they are imported on first use.
_HEAVY = {
    "Agent": "sds.agent",
    "Conversation": "sds.agent",
    "Domain": "sds.domain",
    "load_domain": "sds.domain",
    "State": "sds.dialogue.state",
    "cached": "sds.storage",
    "embed": "sds.nlu.encoder",
    "fold": "sds.language.words",
    "Graph": "sds.graphs",
    "Pieces": "sds.nlu.pieces",
    "download": "sds.storage",
    "missing": "sds.extras",
    "read_audio": "sds.audio.files",
    "read_json_lines": "sds.textfiles",
    "read_yaml": "sds.textfiles",
    "read_table": "sds.textfiles",
    "read_text": "sds.textfiles",
    "talk": "sds.voice.live",
    "tidy_rows": "sds.textfiles",
    "write_text": "sds.writing",
    "append_text": "sds.writing",
}


def __getattr__(name: str) -> Any:
    if name not in _HEAVY:
        raise AttributeError(f"module 'sds' has no attribute '{name}'")
    return getattr(import_module(_HEAVY[name]), name)
