"""Keeps each example's vector, so that no domain or edit has it encoded a second time."""

import logging
import sqlite3
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np

from sds.errors import SdsError
from sds.nlu.encoder import Encoder
from sds.nlu.fitting import fitted_folder
from sds.nlu.networks import Vectors

STORE = "vectors-2.sqlite"
BATCH = 50  # examples between two writes: all that an interruption loses
LOCKED_S = 60  # how long to wait for another process's write
PROGRESS_S = 1.5
DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
log = logging.getLogger(__name__)


def example_vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """A row for each text."""
    path, texts = fitted_folder() / STORE, encoder.spelt(texts)
    try:
        try:
            found = _kept_or_encoded(path, encoder, texts)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in DAMAGED:
                raise
            log.warning("%s was damaged, and is being made again.", path)
            path.unlink(missing_ok=True)
            found = _kept_or_encoded(path, encoder, texts)
    except (sqlite3.Error, OSError) as error:
        fix = "Free some space there, or set SDS_CACHE to a folder that you can write to."
        raise SdsError(f"cannot use the cache ({error})", where=path, fix=fix) from error
    return np.array([np.frombuffer(found[text], "<f2") for text in texts], dtype=np.float32)


def _kept_or_encoded(path: Path, encoder: Encoder, texts: Sequence[str]) -> dict[str, bytes]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=LOCKED_S)) as store:
        store.execute(
            "CREATE TABLE IF NOT EXISTS vectors"
            " (encoder TEXT, text TEXT, vector BLOB, PRIMARY KEY (encoder, text))"
        )
        query = "SELECT text, vector FROM vectors WHERE encoder = ? AND text = ?"
        rows = (row for text in texts for row in store.execute(query, (encoder.name, text)))
        found = {text: vector for text, vector in rows if _is_whole(vector)}
        for new in _encoded(encoder, [text for text in dict.fromkeys(texts) if text not in found]):
            with store:
                named = [(encoder.name, *row) for row in new.items()]
                store.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", named)
            found |= new
    return found


def _is_whole(stored: bytes) -> bool:
    """SQLite has no checksums, but a vector that was overwritten or cut has lost its length."""
    vector = np.frombuffer(stored, "<f2", len(stored) // 2).astype(np.float32)
    return bool(abs(vector @ vector - 1) < 0.005)


def _encoded(encoder: Encoder, texts: Sequence[str]) -> Iterator[dict[str, bytes]]:
    """Batch by batch, on two cores, and with word of progress if it is slow."""

    def work(start: int) -> dict[str, bytes]:
        batch = texts[start : start + BATCH]
        vectors = encoder.of_spelt(batch).astype("<f2")
        return dict(zip(batch, map(np.ndarray.tobytes, vectors), strict=True))

    done, told, pause = 0, time.monotonic(), PROGRESS_S
    with ThreadPoolExecutor(2) as pool:
        for batch in pool.map(work, range(0, len(texts), BATCH)):
            done += len(batch)
            if time.monotonic() > told + pause:
                log.info("Learning from examples (only once): %d of %d", done, len(texts))
                told, pause = time.monotonic(), pause + PROGRESS_S
            yield batch
