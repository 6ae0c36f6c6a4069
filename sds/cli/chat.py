"""`sds chat`"""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Option

from sds.cli.options import DomainName, Setup, Watch, with_setup
from sds.turn import TurnRecord


@with_setup
def chat(
    setup: Setup,
    domain: DomainName = "care",
    json: Annotated[bool, Option("--json", help="Print a turn record for each line.")] = False,
    watch: Watch = False,
) -> None:
    """Talk by keyboard or pipe, one turn a line. An empty line is a silence."""
    from sds.agent import Conversation
    from sds.authoring.watch import Watched

    def show(record: TurnRecord) -> None:
        print(record.to_json() if json else record.system.text, flush=True)

    watched = Watched(lambda: setup.agent(setup.domain(domain)))
    conversation = Conversation(watched.current())
    show(conversation.opening)
    for line in _lines(prompt=sys.stdin.isatty() and not json):
        if watch and (agent := watched.current()) is not conversation.agent:
            conversation.agent, conversation.state = agent, agent.adopt(conversation.state)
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
