"""Reads the module's weight files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from sds import SdsError


def read_tensors(path: Path, version: Mapping[str, str], command: str) -> dict[str, NDArray[Any]]:
    """`version` is the metadata that `command` writes."""
    fix = f"Give a file written by this version's `{command}`."
    try:
        with safe_open(path, "np") as file:
            if file.metadata() != version:
                raise SdsError("this is another kind of model", where=path, fix=fix)
            return dict(zip(file.keys(), map(file.get_tensor, file.keys()), strict=True))
    except (SafetensorError, OSError) as error:
        raise SdsError(f"cannot read the model ({error})", where=path, fix=fix) from error
