"""Scripted dialogues with expectations, as `sds run` plays them."""

from sds.scripts.files import Script, find_scripts, read_script, write_script
from sds.scripts.schema import Expected, ScriptFile, Turn
from sds.scripts.speech import Speech
from sds.scripts.stage import Played, Stage

__all__ = [
    "Expected",
    "Played",
    "Script",
    "ScriptFile",
    "Speech",
    "Stage",
    "Turn",
    "find_scripts",
    "read_script",
    "write_script",
]
