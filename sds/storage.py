"""Where models and other things that can be made again are kept.

Each is sealed once it is whole. One whose seal no longer fits is made or fetched again.
"""

import errno
import json
import logging
import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from sds.errors import SdsError
from sds.progress import working

SEAL = ".seal-v1"
PIECE = 2**20  # bytes read at a time. A file no larger is quick enough to check at every use
CONNECT_S = 3  # with no network, the hub's client would go on trying for minutes
UNWRITABLE = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EFBIG}

log = logging.getLogger(__name__)


def cache_folder() -> Path:
    return Path(os.environ.get("SDS_CACHE") or platformdirs.user_cache_dir("sds"))


def cached(name: str, build: Callable[[Path], object]) -> Path:
    """The cache's folder `name`. If it is missing or damaged, `build` first fills an empty one.

    The folder appears whole or not at all. Put a format version and a digest of the inputs
    in its name. The files directly in it must never change.
    """
    folder = cache_folder() / name
    if _is_whole(folder):
        return folder
    with _writing(folder):
        if not _is_whole(folder):  # another process may have built it while we waited
            draft = folder.with_name(f".draft-{folder.name}")
            shutil.rmtree(draft, ignore_errors=True)  # of a process that was killed
            if folder.is_dir():
                log.warning("%s was damaged, and is being made again.", folder)
                folder.rename(draft)
                shutil.rmtree(draft)
            draft.mkdir(0o700)
            try:
                build(draft)
                _seal(draft / SEAL, draft.iterdir())
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


def download(repository: str, *files: str) -> Path:
    """A folder that holds these files of a Hugging Face model, under their own paths.

    Only the first call uses the network, or even imports the hub's client.
    """
    folder = cache_folder() / "hub" / repository
    for file in files:
        path, seal = folder / file, folder / f"{file}{SEAL}"
        if path.is_file() and (not seal.exists() or _holds(seal)):  # unsealed if copied by hand
            continue
        with _writing(path):
            if not _holds(seal):
                if path.exists():
                    log.warning("%s was damaged, and is being fetched again.", path)
                path.unlink(missing_ok=True)
                seal.unlink(missing_ok=True)
                _fetch(repository, file, folder)
                _seal(seal, [path])
    return folder


def _fetch(repository: str, file: str, folder: Path) -> None:
    import huggingface_hub as hub
    from huggingface_hub.constants import HF_HUB_ETAG_TIMEOUT

    try:
        patience = CONNECT_S, HF_HUB_ETAG_TIMEOUT
        hub.get_hf_file_metadata(hub.hf_hub_url(repository, file), timeout=patience)  # type: ignore[arg-type]
        with working(""):  # the client draws its own bar
            hub.hf_hub_download(repository, file, local_dir=folder)
    except Exception as error:  # the client's errors share no base class
        if isinstance(error, OSError) and error.errno in UNWRITABLE:
            raise
        cause = str(error).strip().partition("\n")[0].partition(" (Request ID")[0].rstrip(".")
        what = f"cannot download {file} ({cause or type(error).__name__})"
        fix = f"Connect to the internet once, or copy the file to {folder / file}."
        raise SdsError(what, where=repository, fix=fix) from error


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """One process at a time."""
    from filelock import FileLock

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            yield
    except OSError as error:
        fix = "Free some space there, or set SDS_CACHE to a folder that you can write to."
        raise SdsError(f"cannot fill the cache ({error})", where=path, fix=fix) from error


def _is_whole(folder: Path) -> bool:
    with suppress(OSError):
        if (folder / SEAL).exists():
            return _holds(folder / SEAL)
        if contents := list(folder.iterdir()):  # from a release without seals
            with suppress(OSError):
                _seal(folder / SEAL, contents)
            return True
    return False


def _seal(seal: Path, paths: Iterable[Path]) -> None:
    """Note the size, age and checksum of these files, which lie beside the seal."""
    marks = {
        path.name: (path.stat().st_size, path.stat().st_mtime_ns, _checksum(path, flush=True))
        for path in paths
        if path.is_file() and not path.name.startswith(SEAL)
    }
    draft = seal.with_name(f"{seal.name}.{os.getpid()}")
    draft.write_text(json.dumps(marks), encoding="utf-8")
    draft.replace(seal)


def _holds(seal: Path) -> bool:
    try:
        marks = json.loads(seal.read_bytes())
        paths, touched = [seal.parent / name for name in marks], False
        for path, (size, written, checksum) in zip(paths, marks.values(), strict=True):
            status = path.stat()
            moved = status.st_mtime_ns != written
            if status.st_size != size or ((moved or size <= PIECE) and _checksum(path) != checksum):
                return False
            touched |= moved
    except (OSError, ValueError, TypeError, AttributeError):
        return False
    if touched:  # as by copying the cache; the next check need not read it all again
        with suppress(OSError):
            _seal(seal, paths)
    return True


def _checksum(path: Path, *, flush: bool = False) -> int:
    """With `flush`, the file then outlasts a power cut."""
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(PIECE):
            checksum = zlib.crc32(piece, checksum)
        with suppress(OSError):  # Windows flushes only what is open for writing
            if flush:
                os.fsync(file.fileno())
    return checksum
