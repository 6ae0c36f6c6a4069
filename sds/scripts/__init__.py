"""Scripted dialogues with expectations, as `sds run` plays them."""

from sds.scripts.files import Script, find_scripts, read_script, write_script
from sds.scripts.schema import Expected, ScriptFile, Turn

__all__ = [
    "Expected",
    "Script",
    "ScriptFile",
    "Turn",
    "find_scripts",
    "read_script",
    "write_script",
]
