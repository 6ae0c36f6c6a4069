"""Plays whole conversations and prints each reply, for a reader to judge.

In the file, `# care` starts a conversation with that domain, each other line is a turn, and `!`
before a turn says that it is an emergency.
"""

import sys
from datetime import datetime
from functools import cache
from pathlib import Path

from sds import Agent, Conversation


@cache
def agent(domain: str) -> Agent:
    return Agent(domain, now=datetime(2027, 1, 6, 10))


def main(path: Path) -> None:
    missed = false = 0
    for block in f"\n{path.read_text(encoding='utf-8')}".split("\n# ")[1:]:
        domain, *turns = block.strip().splitlines()
        talk = Conversation(agent(domain))
        print(f"\n# {domain}")
        for turn in turns:
            reply, urgent = talk.say(turn.removeprefix("!")).system, turn.startswith("!")
            missed += urgent and not reply.urgent
            false += reply.urgent and not urgent
            print(f"{turn}\n    {reply.text}")
    print(f"\nEmergencies missed: {missed}. Other turns with an urgent reply: {false}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
