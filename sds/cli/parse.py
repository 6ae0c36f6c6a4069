"""`sds parse`"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, BinaryIO

from typer import Exit

from sds.cli.options import DomainName, Setup, with_setup
from sds.errors import SdsError
from sds.timing import timed
from sds.turn import SystemTurn, TurnRecord

if TYPE_CHECKING:
    from sds.voice.files import Ears

FORM = 'Write {"text": "..."} or {"audio": "FILE"}, optionally with "previous".'
LONGEST_LINE = 1_000_000  # bytes
_NOTHING = TurnRecord("", None, SystemTurn(), {})


@with_setup
def parse(setup: Setup, domain: DomainName = "care") -> None:
    """Read JSON Lines of `text` or `audio` from standard input, and print their turn records.

    Each line is a fresh conversation. `previous` gives the system's last sentence.
    """
    from sds.dialogue.alarm import NO_ALARM
    from sds.dialogue.state import State
    from sds.textfiles import typed_path

    agent = setup.agent(replace(setup, settings=NO_ALARM | setup.settings).domain(domain))

    @cache
    def ears() -> "Ears":
        from sds.voice.files import Ears

        return Ears(agent.domain, setup.asr)

    def answer(given: dict[str, str]) -> TurnRecord:
        state = agent.after(given["previous"]) if "previous" in given else State()
        if "text" in given:
            return agent.respond(state, given["text"].strip() or None).record
        from sds.voice.files import read_audio

        samples, listener = read_audio(typed_path(given["audio"])), ears()
        timings: dict[str, float] = {}
        with timed(timings, "asr"):
            heard = listener.hear(samples, state.expectation)
        record = agent.respond(state, heard).record if heard else _NOTHING
        return replace(record, timings_ms={**timings, **record.timings_ms})

    failed = False
    for number, line in enumerate(_lines(sys.stdin.buffer), 1):
        if line.strip():
            try:
                print(answer(_read(line)).to_json(), flush=True)
            except SdsError as error:
                print(f"line {number}: {error}", file=sys.stderr)
                failed = True
    if failed:
        raise Exit(1)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to show that."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line


def _read(line: bytes) -> dict[str, str]:
    if len(line) > LONGEST_LINE:
        raise SdsError(f"the line is over {LONGEST_LINE // 10**6} MB", fix="Give one turn a line.")
    try:
        given = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise SdsError("this is not UTF-8", fix="Save the file as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise SdsError("this is not JSON", fix=FORM) from error
    keys = ("text", "audio", "previous")
    fields = {k: given[k] for k in keys if isinstance(given, dict) and given.get(k) is not None}
    if not fields.keys() & {"text", "audio"}:
        raise SdsError("there is neither `text` nor `audio`", fix=FORM)
    if wrong := [key for key, value in fields.items() if not isinstance(value, str)]:
        raise SdsError(f"`{wrong[0]}` is not a string", fix=FORM)
    return fields
