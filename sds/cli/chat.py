"""`sds chat`"""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

from sds.cli.options import DomainName, Setup, with_setup
from sds.turn import TurnRecord


@with_setup
def chat(
    setup: Setup,
    domain: DomainName = "care",
    json: Annotated[bool, Option("--json", help="Print a turn record for each line.")] = False,
) -> None:
    """Talk by keyboard or pipe, one turn a line. An empty line is a silence."""
    from sds.agent import Conversation

    def show(record: TurnRecord) -> None:
        print(record.to_json() if json else record.system.text, flush=True)

    conversation = Conversation(setup.agent(setup.domain(domain)))
    show(conversation.opening)
    for line in _lines(prompt=sys.stdin.isatty() and not json):
        show(conversation.say(line.strip() or None))


def _lines(*, prompt: bool) -> Iterator[str]:
    if not prompt:
        for line in sys.stdin.buffer:
            yield line.decode("utf-8-sig", errors="replace")
        return
    try:
        while True:
            yield input("> ")
    except EOFError:
        print()
