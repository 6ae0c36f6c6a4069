"""Fetches Vosk's small model for a language from its makers."""

import tempfile
import zipfile
from pathlib import Path
from typing import IO

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError
from rich.console import Console
from rich.progress import DownloadColumn, Progress

from sds.errors import SdsError
from sds.storage import cached

CATALOGUE = "https://alphacephei.com/vosk/models/model-list.json"
DIALECTS = {"en": "en-us", "zh": "cn", "uk": "ua", "vi": "vn", "kk": "kz"}  # the makers' codes
LARGEST_BYTES = 2**30  # of a small model, packed or not
_FIX = "Connect to the internet once, or unpack a model yourself and use `--asr vosk:PATH`."


class _Listed(BaseModel):
    lang: str = ""
    type: str = ""
    obsolete: bool = False
    url: str = ""


def small_model(language: str, catalogue: str = CATALOGUE) -> Path:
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

    return cached(f"vosk-small-{language}-v1", fetch) / "model"


def _choose(catalogue: bytes, language: str) -> str:
    for model in TypeAdapter(list[_Listed]).validate_json(catalogue):
        wanted = model.lang == DIALECTS.get(language, language) and model.type == "small"
        if wanted and not model.obsolete:
            return model.url
    fix = "Use `--asr vosk:PATH` with a model of your own, or `--asr whisper`."
    raise SdsError(f"Vosk has no small model for '{language}'", where="--asr", fix=fix)


def _download(client: httpx.Client, url: str, target: IO[bytes]) -> None:
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with (
        client.stream("GET", url) as reply,
        Progress(*columns, console=Console(stderr=True)) as bar,
    ):
        size = int(reply.raise_for_status().headers.get("content-length", 0))
        task = bar.add_task("Vosk model", total=size or None)
        for chunk in reply.iter_bytes():
            bar.advance(task, target.write(chunk))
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
    if not (acoustic := next(folder.glob("*/am/final.mdl"), None)):
        raise SdsError("this archive holds no Vosk model", where=url, fix=_FIX)
    acoustic.parents[1].rename(folder / "model")


def _check_size(size: int, url: str) -> None:
    if size > LARGEST_BYTES:
        raise SdsError("this is too large for a small model", where=url, fix=_FIX)
