"""Model-written conversations with `trains` and `coffee`, in words that they were not taught.

Blank lines part the conversations in `conversations/`. A line is a turn, and after `=>` come the
things that must then hold. `~0.5` before a turn is the recogniser's confidence; `...` is silence.
"""

import re
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest

from sds import Agent, Conversation, Transcript

CONVERSATIONS = [
    pytest.param(path.stem, lines, id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("conversations").glob("*.txt"))
    for number, lines in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n"), 1)
]


@cache
def agent(domain):
    return Agent(domain, modules=[], now=datetime(2019, 3, 7, 9))


def holds(claim, record):
    """A claim is a subject and how its value starts, as in `origin Bremen` or `asks date`."""
    subject, _, start = claim.partition(" ")
    if subject == "not":
        return not holds(start, record)
    system = record.system
    if subject == "says":
        return start.lower() in system.text.lower()
    if subject == "confirmed":
        return "confirmed" in system.data
    values = {
        "asks": system.asks,
        "act": system.acts,
        "intent": [record.user and record.user.intent],
        "departs": [
            connection["departure"] for connection in system.data.get("connections", [])[:1]
        ],
    }.get(subject, [record.slots.get(subject)])
    return any(value and value.startswith(start) for value in values)


@pytest.mark.parametrize(("domain", "lines"), CONVERSATIONS)
def test_conversation(domain, lines):
    conversation = Conversation(agent(domain))
    for line in lines.splitlines():
        confidence, said, claims = re.fullmatch(r"(?:~(\S+) )?(.*?)(?: => (.*))?", line).groups()
        record = conversation.say(
            None if said == "..." else Transcript(said, float(confidence or 1))
        )
        broken = [
            claim for claim in (claims or "").split("; ") if claim and not holds(claim, record)
        ]
        assert not broken, f"{said!r} got {record.system.text!r}"
