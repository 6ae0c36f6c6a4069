"""What nobody asks for: deleting what has expired, and finishing the turns of a dead server."""

import asyncio
import time
from contextlib import suppress

from sds.server.conversations import Conversations
from sds.server.guard import EXPECTED, as_refusal
from sds.server.held import Held
from sds.server.settings import ACTIVE_S, Refusal
from sds.server.store.models import Conversation

SWEEP_S = 15


async def sweep(conversations: Conversations, kept_s: float) -> None:
    seen: set[tuple[str, int]] = set()  # unfinished turns that are no emergency
    while True:
        try:
            seen = await _raise_lost_alarms(conversations, seen)
            await conversations.run(lambda: conversations.store.expire(time.time() - kept_s))
        except EXPECTED as error:
            as_refusal(error)
        await asyncio.sleep(min(SWEEP_S, kept_s))


async def news_for(conversations: Conversations, new: Conversation) -> str:
    """If this caller's last call was cut off in an action, the reply that they never heard."""
    for old in await _unfinished(conversations) if new.caller else ():
        if (old.channel, old.caller) == (new.channel, new.caller):
            with suppress(Refusal):
                if turn := await conversations.change(old.id, Held.recover, wait=False):
                    return turn.record.system.text
    return ""


async def _raise_lost_alarms(
    conversations: Conversations, seen: set[tuple[str, int]]
) -> set[tuple[str, int]]:
    turns = {(each.id, each.turns) for each in await _unfinished(conversations)}
    for turn in turns - seen:
        try:
            await conversations.change(turn[0], Held.recover_if_urgent, wait=False)
        except Refusal:  # its server is alive, and still at it
            turns.remove(turn)
    return turns


async def _unfinished(conversations: Conversations) -> list[Conversation]:
    return await conversations.run(lambda: conversations.store.acting(time.time() - ACTIVE_S))
