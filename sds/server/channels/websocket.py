"""The native API over a WebSocket: text alone, or a call."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import Field
from starlette.websockets import WebSocketState

from sds.audio import Samples
from sds.server.access import address
from sds.server.call import Event, as_event
from sds.server.channels.http import KEY, Id, Said
from sds.server.guard import EXPECTED, as_refusal
from sds.server.service import Served, Service
from sds.server.settings import Refusal
from sds.server.telephone import from_pcm, to_pcm

router = APIRouter(prefix="/conversations/{id}")


class Typed(Said):
    key: str | None = Field(default=None, pattern=KEY)


@router.websocket("/text")
async def text(service: Served, socket: WebSocket, id: Id) -> None:
    async with accepted(socket):
        await service.conversations.find(id)
        while (frame := await next_frame(socket)) is not None:
            try:
                await socket.send_json(await _answer(service, id, _read(service, socket, frame)))
            except EXPECTED as error:
                await socket.send_json(_refusal(error))


@router.websocket("/voice")
async def voice(service: Served, socket: WebSocket, id: Id) -> None:
    async with accepted(socket):
        await service.need_calls().join(Browser(service, socket), id)


class Browser:
    telephone = False

    def __init__(self, service: Service, socket: WebSocket) -> None:
        self._service, self._socket = service, socket

    async def receive(self) -> Samples | str | None:
        if (frame := await next_frame(self._socket)) is None:
            return None
        if isinstance(frame, bytes):
            return from_pcm(frame)
        return (_read(self._service, self._socket, frame).text or "").strip()

    async def play(self, frame: Samples) -> None:
        if frame.any():
            await self._socket.send_bytes(to_pcm(frame))

    async def notify(self, event: Event) -> None:
        await self._socket.send_json(event)


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """It is closed at the end, and told why if it was refused."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        last, code = None, status.WS_1000_NORMAL_CLOSURE
        try:
            yield
        except EXPECTED as error:
            last = _refusal(error)
            code = 4000 + last["status"]
        if socket.client_state is socket.application_state is WebSocketState.CONNECTED:
            if last:
                await socket.send_json(last)
            await socket.close(code)


async def next_frame(socket: WebSocket) -> str | bytes | None:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        return None
    frame: str | bytes | None = message.get("bytes")
    return message["text"] if frame is None else frame


def _read(service: Service, socket: WebSocket, frame: str | bytes) -> Typed:
    service.rate.check(address(socket))
    if isinstance(frame, bytes):
        raise Refusal(415, "this socket takes only text", "Send sound to /voice.")
    return Typed.model_validate_json(frame)


async def _answer(service: Service, conversation: str, typed: Typed) -> Event:
    return as_event(await service.conversations.answer(conversation, typed.request(typed.key)))


def _refusal(error: Exception) -> Event:
    refusal = as_refusal(error)
    return {"type": "error", "status": refusal.status, "error": refusal.what, "fix": refusal.fix}
