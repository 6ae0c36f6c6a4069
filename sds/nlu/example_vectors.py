"""Keeps each example's vector, so that no domain or edit has it encoded a second time."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np

from sds.errors import SdsError
from sds.nlu.encoder import Vectors
from sds.nlu.fitting import fitted_folder

Encode = Callable[[Sequence[str]], Vectors]
STORE = "vectors-2.sqlite"
BATCH = 50  # examples between two writes: all that an interruption loses
LOCKED_S = 60  # how long to wait for another process's write
PROGRESS_S = 1.5
log = logging.getLogger(__name__)


def example_vectors(encoder: str, encode: Encode, texts: Sequence[str]) -> Vectors:
    """A row for each text. `encoder` names `encode`, and must change when its vectors do."""
    path = fitted_folder() / STORE
    try:
        with closing(sqlite3.connect(path, timeout=LOCKED_S)) as store:
            store.execute(
                "CREATE TABLE IF NOT EXISTS vectors"
                " (encoder TEXT, text TEXT, vector BLOB, PRIMARY KEY (encoder, text))"
            )
            query = "SELECT text, vector FROM vectors WHERE encoder = ? AND text = ?"
            found = dict(row for text in texts for row in store.execute(query, (encoder, text)))
            for new in _encoded(encode, [t for t in dict.fromkeys(texts) if t not in found]):
                with store:
                    rows = [(encoder, *row) for row in new.items()]
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", rows)
                found |= new
    except sqlite3.Error as error:
        fix = "Free some space there, or delete the file: it will be made again."
        raise SdsError(f"cannot use the cache ({error})", where=path, fix=fix) from error
    return np.array([np.frombuffer(found[text], "<f2") for text in texts], dtype=np.float32)


def _encoded(encode: Encode, texts: Sequence[str]) -> Iterator[dict[str, bytes]]:
    """Batch by batch, on two cores, and with word of progress if it is slow."""

    def work(start: int) -> dict[str, bytes]:
        batch = texts[start : start + BATCH]
        return dict(zip(batch, map(np.ndarray.tobytes, encode(batch).astype("<f2")), strict=True))

    done, told, pause = 0, time.monotonic(), PROGRESS_S
    with ThreadPoolExecutor(2) as pool:
        for batch in pool.map(work, range(0, len(texts), BATCH)):
            done += len(batch)
            if time.monotonic() > told + pause:
                log.info("Learning the intents (only once): %d of %d examples", done, len(texts))
                told, pause = time.monotonic(), pause + PROGRESS_S
            yield batch
