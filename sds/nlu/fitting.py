"""Keeps what an engine learns from a domain, by content, so that it is learnt only once."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from sds.storage import cache_folder, cached

MOST_KEPT = 64  # of each kind; every edit of a domain's examples makes another


@dataclass
class Trial:
    """A fit from nothing, and the time that it took."""

    folder: Path
    wall_s: float = 0.0
    cpu_s: float = 0.0


_trial: ContextVar[Trial | None] = ContextVar("trial", default=None)


def fitted_folder() -> Path:
    trial = _trial.get()
    return trial.folder if trial else cache_folder().absolute() / "fitted"


def fitted(kind: str, inputs: object, fit: Callable[[Path], object]) -> Path:
    """The folder that `fit` fills from these inputs, whose `repr` must show all of them."""
    digest = hashlib.sha256(ascii(inputs).encode()).hexdigest()[:24]
    wall_s, cpu_s = time.perf_counter(), _cpu_s()
    folder = cached(str(fitted_folder() / kind / digest), fit)
    with suppress(OSError):  # the cache may be read-only, or another process may be tidying it
        os.utime(folder)
        _keep_latest(folder.parent)
    if trial := _trial.get():
        trial.wall_s += time.perf_counter() - wall_s
        trial.cpu_s += _cpu_s() - cpu_s
    return folder


def _keep_latest(parent: Path) -> None:
    folders = [path for path in parent.glob("[!.]*") if path.is_dir()]
    for folder in sorted(folders, key=lambda path: path.stat().st_mtime_ns)[:-MOST_KEPT]:
        shutil.rmtree(folder.rename(parent / f".old-{folder.name}"))  # never seen half deleted
        folder.with_suffix(".lock").unlink(missing_ok=True)


@contextmanager
def afresh() -> Iterator[Trial]:
    """Within this, engines fit as if for the first time, and leave nothing in the cache."""
    with tempfile.TemporaryDirectory(prefix="sds-fit-") as folder:
        token = _trial.set(trial := Trial(Path(folder)))
        try:
            yield trial
        finally:
            _trial.reset(token)


def _cpu_s() -> float:
    spent = os.times()
    return spent.user + spent.system + spent.children_user + spent.children_system
