"""Reads the module's weight files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file

from sds import SdsError

FIX = "Give a file written by this version's `{}`."


def read_tensors(path: Path, version: Mapping[str, str], command: str) -> dict[str, NDArray[Any]]:
    """`version` is the metadata that `command` writes."""
    if version_of(path, command) != version:
        raise SdsError("this is another kind of model", where=path, fix=FIX.format(command))
    return load_file(path)


def version_of(path: Path, command: str) -> object:
    try:
        with safe_open(path, "np") as file:
            return file.metadata()
    except (SafetensorError, OSError) as error:
        what = f"cannot read the model ({error})"
        raise SdsError(what, where=path, fix=FIX.format(command)) from error
