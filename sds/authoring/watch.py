"""`--watch`: a domain that is loaded again whenever one of its files is saved."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sds.errors import SdsError

if TYPE_CHECKING:
    from sds.agent import Agent

log = logging.getLogger(__name__)


class Watched:
    """Keeps the newest agent that loaded. A broken edit is reported once, and changes nothing."""

    def __init__(self, load: Callable[[], "Agent"], first: "Agent | None" = None) -> None:
        self._load = load
        self._agent = first or load()
        self._seen = self._stamps()

    def current(self) -> "Agent":
        if (stamps := self._stamps()) != self._seen:
            self._seen = stamps  # taken before loading, so that a save meanwhile is not missed
            try:
                self._agent = self._load()
            except SdsError as error:
                log.error("%s\nKeeping the domain as it was.", error)
            else:
                self._seen = {path: stamps.get(path, new) for path, new in self._stamps().items()}
                log.info("Reloaded %s.", self._agent.domain.name)
        return self._agent

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        domain = self._agent.domain
        # A file that the conversation itself adds rows to is not an edit, unless it is read too.
        saved = {step.save for task in domain.tasks.values() for step in task.steps}
        patterns = ["*.yml", "*.py", "*.csv", "[!.]*/*.yml", "[!.]*/*.py", "[!.]*/*.csv"]
        stamps = {}
        for folder in domain.folders:
            paths = {path for pattern in patterns for path in folder.glob(pattern)}
            paths -= {folder / name for name in saved if name}
            for path in paths | {folder / table for table in domain.tables}:
                with suppress(OSError):  # an editor may be replacing it just now
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
