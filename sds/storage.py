"""Where models and other things that can be made again are kept."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from sds.errors import SdsError


def cache_folder() -> Path:
    return Path(os.environ.get("SDS_CACHE") or platformdirs.user_cache_dir("sds"))


def cached(name: str, build: Callable[[Path], object]) -> Path:
    """The cache's folder `name`. If it is missing, `build` first fills an empty one.

    The folder appears whole or not at all. Put a format version and a digest of the inputs
    in its name.
    """
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():  # another process may have built it while we waited
                draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".draft-"))
                try:
                    build(draft)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        fix = "Free some space there, or set SDS_CACHE to a folder that you can write to."
        raise SdsError(f"cannot fill the cache ({error})", where=folder, fix=fix) from error
    return folder


def download(repository: str, *files: str) -> Path:
    """A folder that holds these files of a Hugging Face model, under their own paths.

    Only the first call uses the network, or even imports the hub's client.
    """
    folder = cache_folder() / "hub" / repository
    for file in files:
        if not (folder / file).is_file():
            from huggingface_hub import hf_hub_download

            try:
                hf_hub_download(repository, file, local_dir=folder)
            except Exception as error:  # the client's errors share no base class
                what = f"cannot download {file} ({str(error).strip().splitlines()[0]})"
                fix = f"Connect to the internet once, or copy the file to {folder / file}."
                raise SdsError(what, where=repository, fix=fix) from error
    return folder
