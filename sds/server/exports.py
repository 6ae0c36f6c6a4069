"""A conversation as a script for `sds run`, and conversations as JSON Lines or CSV."""

import csv
import io
import json
from collections.abc import Iterator, Sequence

from sds.domain import Domain
from sds.domain.loader import BUNDLED
from sds.server.store import Store
from sds.server.store.models import Turn
from sds.turn import TurnRecord
from sds.writing import as_yaml

COLUMNS = ("conversation", "user", "turn", "time", "heard", "intent", "slots", "reply")
FORMULA_SIGNS = ("=", "+", "-", "@")


def script(domain: Domain, turns: Sequence[Turn]) -> str:
    """It expects the same meanings, and leaves the wording free to change."""
    records: list[TurnRecord] = []
    for turn in turns:
        if turn.record.retracts:
            del records[-1:]
        if turn.number:
            records.append(turn.record)
    heading: dict[str, object] = {"version": 1, "language": domain.language}
    if domain.folder.resolve().is_relative_to(BUNDLED.resolve()):
        heading["domain"] = domain.folder.name
    if turns:
        heading["now"] = f"{turns[0].time.astimezone():%Y-%m-%dT%H:%M}"
    return as_yaml(heading | {"turns": [_scripted(record) for record in records]})


def _scripted(record: TurnRecord) -> dict[str, object]:
    if not (record.user and record.heard.strip()):
        return {"silence": True}
    expected = {"intent": record.user.intent or "null", "slots": dict(record.slots)}
    return {"user": record.heard, **expected, "asks": list(record.system.asks)}


def json_lines(store: Store, user: str | None) -> Iterator[str]:
    for conversation, person, turn in _turns(store, user):
        owner = {"version": 1, "conversation": conversation, "user": person}
        yield json.dumps(owner | turn.model_dump(mode="json"), ensure_ascii=False) + "\n"


def csv_lines(store: Store, user: str | None) -> Iterator[str]:
    yield "\N{BYTE ORDER MARK}" + _csv_line(COLUMNS)  # or Excel guesses another encoding
    for conversation, person, turn in _turns(store, user):
        record, time = turn.record, turn.time.isoformat(timespec="seconds")
        meaning = record.user and record.user.intent, json.dumps(record.slots, ensure_ascii=False)
        said = record.heard, *meaning, record.system.text
        yield _csv_line((conversation, person, turn.number, time, *said))


def _turns(store: Store, user: str | None) -> Iterator[tuple[str, str | None, Turn]]:
    for conversation in filter(None, map(store.find, store.ids(user))):
        for turn in store.turns(conversation.id):
            yield conversation.id, conversation.user, turn


def _csv_line(cells: Sequence[object]) -> str:
    """A spreadsheet would run what a user said, if it started like a formula."""
    texts = ("" if cell is None else str(cell) for cell in cells)
    inert = (f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text for text in texts)
    csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL).writerow(inert)
    return line.getvalue()
