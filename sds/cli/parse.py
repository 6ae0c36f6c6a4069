"""`sds parse`"""

import json
import os
import sys
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from typer import Exit

from sds.cli.options import DomainName, Setup, with_setup
from sds.errors import SdsError
from sds.timing import timed
from sds.turn import SystemTurn, TurnRecord

if TYPE_CHECKING:
    from sds.voice.files import Ears

FORM = 'Write {"text": "..."} or {"audio": "FILE"}, optionally with "previous".'


@with_setup
def parse(setup: Setup, domain: DomainName = "care") -> None:
    """Read JSON Lines of `text` or `audio`, and print each one's turn record.

    Each line is a fresh conversation. `previous` gives the system's last sentence.
    """
    from sds.dialogue.alarm import NO_ALARM
    from sds.dialogue.state import State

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

        samples, listener = read_audio(os.path.expanduser(given["audio"])), ears()  # noqa: PTH111 (Path's raises on an unknown ~user)
        timings: dict[str, float] = {}
        with timed(timings, "asr"):
            heard = listener.hear(samples, state.expectation)
        record = agent.respond(state, heard).record if heard else _NOTHING
        return replace(record, timings_ms={**timings, **record.timings_ms})

    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.strip():
            try:
                print(answer(_read(line)).to_json(), flush=True)
            except SdsError as error:
                print(f"line {number}: {error}", file=sys.stderr)
                failed = True
    if failed:
        raise Exit(1)


_NOTHING = TurnRecord("", None, SystemTurn(), {})


def _read(line: bytes) -> dict[str, str]:
    try:
        given = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise SdsError("this is not JSON", fix=FORM) from error
    keys = ("text", "audio", "previous")
    fields = {k: given[k] for k in keys if isinstance(given, dict) and given.get(k) is not None}
    if not fields.keys() & {"text", "audio"}:
        raise SdsError("there is neither `text` nor `audio`", fix=FORM)
    if wrong := [key for key, value in fields.items() if not isinstance(value, str)]:
        raise SdsError(f"`{wrong[0]}` is not a string", fix=FORM)
    return fields
