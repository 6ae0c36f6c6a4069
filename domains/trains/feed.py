"""The files of a GTFS feed, in a zip file or a folder, as rows that know their line."""

import csv
import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO

from sds import SdsError

LARGEST_BYTES = 300_000_000  # of the files below, unpacked
FILES = (
    "stops.txt",
    "routes.txt",
    "trips.txt",
    "stop_times.txt",
    "calendar.txt",
    "calendar_dates.txt",
    "frequencies.txt",
    "transfers.txt",
)
_GIVE_A_FEED = "Set timetable to a GTFS zip file, or to a folder that holds stops.txt."


class Feed:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._place = str(path)  # the file and line being read
        with self._explaining():
            sizes = self._sizes()
        folders = {name.parent for name in sizes if name.name == "stops.txt"}
        if len(folders) != 1:
            what = "this holds several feeds" if folders else "there is no stops.txt in it"
            raise SdsError(what, where=path, fix=_GIVE_A_FEED)
        self._members = {n.name: n for n in sizes if n.parent in folders and n.name in FILES}
        if sum(sizes[member] for member in self._members.values()) > LARGEST_BYTES:
            what = f"the feed is over {LARGEST_BYTES // 1_000_000} MB unpacked"
            raise SdsError(what, where=path, fix="Cut it down to one region or to its trains.")

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def digest(self) -> str:
        """Changes whenever a file that matters does."""
        total = hashlib.sha256()
        for name in sorted(self._members):
            with self._explaining(), self._open(name) as file:
                total.update(name.encode())
                while block := file.read(1 << 20):
                    total.update(block)
        return total.hexdigest()[:20]

    @contextmanager
    def rows(self, name: str, needed: str, optional: str = "") -> Iterator[Iterator[list[str]]]:
        """The cells of the named columns. A ValueError in the block is blamed on its row."""
        if name not in self:
            raise SdsError(f"the feed has no {name}", where=self.path, fix="GTFS requires it.")
        with self._explaining(), self._open(name) as file:
            self._place = f"{self.path / name}"
            reader = csv.reader(io.TextIOWrapper(file, encoding="utf-8-sig", newline=""))
            header = [cell.strip().lower() for cell in next(filter(any, reader), [])]
            if missing := [column for column in needed.split() if header and column not in header]:
                fix = "GTFS files start with their column names, separated by commas."
                raise SdsError(f"there is no column {missing[0]}", where=self._place, fix=fix)
            wanted = f"{needed} {optional}".split()
            try:
                yield _cells(reader, header, wanted)
            except UnicodeDecodeError:
                raise
            except (ValueError, csv.Error) as error:
                where = f"{self._place}:{reader.line_num}"
                raise SdsError(str(error), where=where, fix="Mend that line.") from error

    def _sizes(self) -> dict[PurePosixPath, int]:
        if self.path.is_dir():
            paths = [*self.path.glob("*.txt")] or [*self.path.glob("*/*.txt")]
            return {PurePosixPath(p.relative_to(self.path)): p.stat().st_size for p in paths}
        with zipfile.ZipFile(self.path) as archive:
            return {PurePosixPath(item.filename): item.file_size for item in archive.infolist()}

    def _open(self, name: str) -> IO[bytes]:
        if self.path.is_dir():
            return (self.path / self._members[name]).open("rb")
        with zipfile.ZipFile(self.path) as archive:  # the member keeps the file open
            return archive.open(str(self._members[name]))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            fix = "Save it as UTF-8, as GTFS requires."
            raise SdsError("the file is not UTF-8", where=self._place, fix=fix) from error
        except (OSError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError) as error:
            what = f"cannot read the timetable ({getattr(error, 'strerror', None) or error})"
            raise SdsError(what, where=self.path, fix=_GIVE_A_FEED) from error


def _cells(rows: Iterator[list[str]], header: list[str], wanted: list[str]) -> Iterator[list[str]]:
    width = len(header)
    columns = [header.index(name) if name in header else width for name in wanted]
    for row in rows:
        if any(row[width:]):
            raise ValueError("this row has more cells than the header")
        if "".join(row).strip():
            row += [""] * (width + 1 - len(row))
            yield [row[column].strip() for column in columns]
