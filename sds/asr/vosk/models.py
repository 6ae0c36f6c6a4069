"""Fetches Vosk's small model for a language from its makers."""

import tempfile
import zipfile
from itertools import chain
from pathlib import Path
from typing import IO

import httpx
from babel import Locale
from pydantic import BaseModel, TypeAdapter, ValidationError

from sds.errors import SdsError
from sds.language import Language
from sds.language.speech import speech_of
from sds.progress import working
from sds.storage import cached

CATALOGUE = "https://alphacephei.com/vosk/models/model-list.json"
LARGEST_BYTES = 2**30  # of a small model, packed or not
_FIX = "Connect to the internet once, or unpack a model yourself and use `--asr vosk:PATH`."


class _Listed(BaseModel):
    name: str = ""
    lang: str = ""  # not always the standard code: Chinese is "cn"
    lang_text: str = ""
    type: str = ""
    obsolete: bool = False
    url: str = ""


def small_model(language: Language, catalogue: str = CATALOGUE) -> Path:
    """The model's folder. Only the first call uses the network."""

    def fetch(folder: Path) -> None:
        try:
            with httpx.Client(follow_redirects=True, timeout=30) as client:
                url = _choose(client.get(catalogue).raise_for_status().content, language)
                with tempfile.TemporaryFile(dir=folder) as archive:
                    _download(client, url, archive)
                    _unpack(archive, folder, url)
        except (httpx.HTTPError, zipfile.BadZipFile, ValidationError) as error:
            what = f"cannot download a Vosk model ({str(error).partition(chr(10))[0]})"
            raise SdsError(what, where=catalogue, fix=_FIX) from error

    return cached(f"vosk-small-{language.code}-v1", fetch) / "model"


def is_model(folder: Path) -> bool:
    """Older models, the Turkish one among them, keep all their files in one folder."""
    return any((folder / place / "final.mdl").is_file() for place in ("am", "."))


def takes_grammars(folder: Path) -> bool:
    """Large models do not."""
    return any((folder / place / "HCLr.fst").is_file() for place in ("graph", "."))


def _choose(catalogue: bytes, language: Language) -> str:
    """The model that speech.yml names, or if that is not listed, the language's current one."""
    listed = TypeAdapter(list[_Listed]).validate_json(catalogue)
    named = (model for model in listed if model.name and model.name == speech_of(language).vosk)
    in_english = Locale("en").languages.get(language.code)
    current = (
        model
        for model in listed
        if model.lang.partition("-")[0] == language.code or model.lang_text == in_english
        if model.type == "small" and not model.obsolete
    )
    if chosen := next(chain(named, current), None):
        return chosen.url
    fix = "Use `--asr vosk:PATH` with a model of your own, or `--asr whisper`."
    raise SdsError(f"Vosk has no small model for '{language.code}'", where="--asr", fix=fix)


def _download(client: httpx.Client, url: str, target: IO[bytes]) -> None:
    with client.stream("GET", url) as reply, working("Fetching Vosk's model, in bytes") as step:
        size = int(reply.raise_for_status().headers.get("content-length", 0))
        step.total = size
        for chunk in reply.iter_bytes():
            step.done += target.write(chunk)
            _check_size(max(size, target.tell()), url)


def _unpack(archive: IO[bytes], folder: Path, url: str) -> None:
    with zipfile.ZipFile(archive) as packed:
        _check_size(sum(member.file_size for member in packed.infolist()), url)
        for name in packed.namelist():
            if not (folder / name).resolve().is_relative_to(folder.resolve()):
                raise SdsError(
                    f"'{name}' would land outside the model's folder", where=url, fix=_FIX
                )
        packed.extractall(folder)
    if not (model := next(filter(is_model, folder.iterdir()), None)):
        raise SdsError("this archive holds no Vosk model", where=url, fix=_FIX)
    model.rename(folder / "model")


def _check_size(size: int, url: str) -> None:
    if size > LARGEST_BYTES:
        raise SdsError("this is too large for a small model", where=url, fix=_FIX)
