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
MOST_ROWS = 5_000_000  # in a file, and of stop times once frequencies are written out
BLOCK = 2**20  # bytes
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
CUT_IT_DOWN = "Cut it down to one region or to its trains."
_GIVE_A_FEED = "Set timetable to a GTFS zip file, or to a folder that holds stops.txt."


class Feed:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._place = str(path)  # the file and line being read
        with self._explaining():
            sizes = self._sizes()
        paths = {name: PurePosixPath(name.replace("\\", "/")) for name in sizes}
        folders = {path.parent for path in paths.values() if path.name == "stops.txt"}
        if len(folders) != 1:
            what = "this holds several feeds" if folders else "there is no stops.txt in it"
            raise SdsError(what, where=path, fix=_GIVE_A_FEED)
        self._members = {
            p.name: name for name, p in paths.items() if p.parent in folders and p.name in FILES
        }
        if sum(sizes[member] for member in self._members.values()) > LARGEST_BYTES:
            what = f"the feed is over {LARGEST_BYTES // 1_000_000} MB unpacked"
            raise SdsError(what, where=path, fix=CUT_IT_DOWN)

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def digest(self) -> str:
        """Changes whenever a file that matters does. Too many rows are refused here, unread."""
        total = hashlib.sha256()
        for name in sorted(self._members):
            total.update(name.encode())
            for block in self._blocks(name):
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
            try:
                header = [cell.strip().lower() for cell in next(filter(any, reader), [])]
                if missing := [one for one in needed.split() if header and one not in header]:
                    fix = "GTFS files start with their column names, separated by commas."
                    raise SdsError(f"there is no column {missing[0]}", where=self._place, fix=fix)
                yield _cells(reader, header, f"{needed} {optional}".split())
            except UnicodeDecodeError:
                raise
            except (ValueError, csv.Error) as error:
                where = f"{self._place}:{reader.line_num}"
                raise SdsError(str(error), where=where, fix="Mend that line.") from error

    def _blocks(self, name: str) -> Iterator[bytes]:
        rows = -1  # the header is none
        with self._explaining(), self._open(name) as file:
            while block := file.read(BLOCK):
                ends = block.count(b"\n") or block.count(b"\r")
                if not ends and len(block) == BLOCK:
                    fix = "Give each row a line of its own."
                    raise SdsError("a line is over 1 MB long", where=self.path / name, fix=fix)
                if (rows := rows + ends) > MOST_ROWS:
                    what = f"the file has over {MOST_ROWS:,} rows"
                    raise SdsError(what, where=self.path / name, fix=CUT_IT_DOWN)
                yield block

    def _sizes(self) -> dict[str, int]:
        if self.path.is_dir():
            paths = [*self.path.glob("*.txt")] or [*self.path.glob("*/*.txt")]
            return {str(path.relative_to(self.path)): path.stat().st_size for path in paths}
        with zipfile.ZipFile(self.path) as archive:
            return {item.filename: item.file_size for item in archive.infolist()}

    def _open(self, name: str) -> IO[bytes]:
        if self.path.is_dir():
            return (self.path / self._members[name]).open("rb")
        with zipfile.ZipFile(self.path) as archive:  # the member keeps the file open
            member = archive.getinfo(self._members[name])
            # For other methods, zipfile unpacks without a limit, whatever size the file claims.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                fix = "Unpack it, and set timetable to the folder."
                raise SdsError(
                    "this zip file is not the usual deflated kind", where=self.path, fix=fix
                )
            return archive.open(member)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            fix = "Save it as UTF-8, as GTFS requires."
            raise SdsError("the file is not UTF-8", where=self._place, fix=fix) from error
        except (OSError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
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
