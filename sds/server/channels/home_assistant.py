"""A conversation agent for Home Assistant, over the Wyoming protocol."""

import asyncio
import secrets
from importlib.metadata import version
from typing import Any, cast

from pydantic import BaseModel
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, HandleModel, HandleProgram, Info
from wyoming.ping import Pong

from sds.domain import Domain
from sds.server.channels.http import Name, Said, Text
from sds.server.guard import EXPECTED, as_refusal
from sds.server.service import Service
from sds.server.settings import LARGEST_MESSAGE, Refusal

IDLE_S = 300


class Context(BaseModel):
    conversation_id: Text | None = None
    satellite_id: Name | None = None  # such as assist_satellite.bedroom
    device_id: Name | None = None


class Transcript(Said, extra="ignore"):
    context: Context | None = None


async def attend(
    service: Service, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    unnamed = secrets.token_urlsafe()  # a client that names no conversation has one a connection
    while event := await _read(reader):
        match event.type:
            case "describe":
                reply = _info(service.conversations.agent.domain).event()
            case "ping":
                reply = Pong().event()
            case "transcript":
                try:
                    service.rate.check(writer.get_extra_info("peername")[0])
                    reply = await _answer(service, Transcript.model_validate(event.data), unnamed)
                except EXPECTED as error:
                    as_refusal(error)
                    reply = NotHandled(service.words["failed"]).event()
            case _:
                continue
        await async_write_event(reply, writer)


async def _answer(service: Service, heard: Transcript, unnamed: str) -> Event:
    """Home Assistant connects anew for each turn, so only its id ties them together."""
    given = heard.context or Context()
    name, caller = given.conversation_id or unnamed, given.satellite_id or given.device_id
    turn = await service.conversations.relay("wyoming", name, heard.request(None), caller)
    record = turn.record
    user, reply, context = record.user, record.system.text, {"conversation_id": name}
    if user and (user.intent or user.answer or user.slots):
        return Handled(reply, context, continue_conversation="?" in reply).event()
    return NotHandled(reply, context).event()


def _info(domain: Domain) -> Info:
    shared: dict[str, Any] = {
        "attribution": Attribution("sds", ""),
        "installed": True,
        "description": "An offline dialogue system that adapts its style",
        "version": version("adaptive-sds"),
    }
    model = HandleModel(name=domain.name, languages=[domain.language], **shared)
    return Info(handle=[HandleProgram(name="sds", models=[model], **shared)])


class _Limited:
    """A stream for the `wyoming` package, which would read as much as a header claims."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self.readline, self._readexactly = reader.readline, reader.readexactly

    async def readexactly(self, size: int) -> bytes:
        if size > LARGEST_MESSAGE:
            raise Refusal(413, "the message is too large")
        return await self._readexactly(size)


async def _read(reader: asyncio.StreamReader) -> Event | None:
    try:
        async with asyncio.timeout(IDLE_S):
            return await async_read_event(cast(asyncio.StreamReader, _Limited(reader)))
    except (AttributeError, KeyError, TypeError, RecursionError) as error:
        raise Refusal(400, "this is JSON, but not an event") from error
