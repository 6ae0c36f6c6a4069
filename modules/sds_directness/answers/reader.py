"""How likely a reply is to be each kind of answer to a question."""

from functools import cache
from pathlib import Path
from typing import Protocol

from sds import SdsError
from sds_directness.answers import shared
from sds_directness.answers.pretrained import Odds
from sds_directness.answers.tuned import TunedReader
from sds_directness.language import HERE, folder
from sds_directness.tensors import version_of

FILE = "answers.safetensors"  # in a language's folder, or else the one that the others share
NO_ANSWER = 0.7  # odds of "other" at which a reply is taken to be about something else
LARGEST_MB = 100


class Reader(Protocol):
    def read(self, question: str, reply: str) -> Odds: ...


@cache
def reader_for(language: str, model: str = "") -> Reader:
    """The one reader that the process has for a language: of this file, or else a shipped one."""
    given, own = Path(model).expanduser(), folder(language) / FILE
    if model and is_shared(given):
        return shared.SharedReader(given, language)
    if own.is_file():
        return TunedReader(given if model else own)
    return shared.SharedReader(HERE / FILE, language)


def is_shared(model: Path) -> bool:
    if not model.is_file() or model.stat().st_size > LARGEST_MB * 10**6:
        what = f"this is not a file of up to {LARGEST_MB} MB"
        raise SdsError(what, where=model, fix="Give a file written by `sds train answers`.")
    return version_of(model, "sds train answers") == shared.FORMAT
