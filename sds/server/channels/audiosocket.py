"""Asterisk's AudioSocket: over TCP, frames of a kind, a length and a payload."""

import asyncio
import struct
from contextlib import suppress
from uuid import UUID

from sds.audio import Samples
from sds.server.call import Event
from sds.server.service import Service
from sds.server.settings import PATIENCE_S, Refusal
from sds.server.store.models import Conversation
from sds.server.telephone import Band, from_pcm, to_pcm

HEADER = struct.Struct(">BH")
HANG_UP, CALL, DTMF, AUDIO, ERROR = 0x00, 0x01, 0x03, 0x10, 0xFF
OTHER_RATES = range(0x11, 0x19)
NUMBERED = "00000000-0000-0000-"  # a UUID that starts so has the caller's number as its digits


async def attend(
    service: Service, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    line = AudioSocket(reader, writer)
    async with asyncio.timeout(PATIENCE_S):
        new = await line.started()
    try:
        await service.need_calls().answer(line, new)
    finally:
        with suppress(OSError):
            await line.send(HANG_UP)


class AudioSocket:
    telephone = True

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._in, self._out = Band(), Band()

    async def started(self) -> Conversation:
        kind, payload = await self._next_frame()
        if kind != CALL or len(payload) != 16:
            raise Refusal(400, "an AudioSocket call begins with its UUID")
        call = str(UUID(bytes=payload))
        number = call.replace("-", "").lstrip("0") if call.startswith(NUMBERED) else ""
        return Conversation(channel="audiosocket", caller=number or None, call=call)

    async def receive(self) -> Samples | str | None:
        while True:
            kind, payload = await self._next_frame()
            if kind == AUDIO:
                return self._in.widen(from_pcm(payload))
            if kind == DTMF:
                return payload[:1].decode("ascii", "ignore")
            if kind in (HANG_UP, ERROR):
                return None
            if kind in OTHER_RATES:
                raise Refusal(415, "only 8 kHz sound is supported")

    async def play(self, frame: Samples) -> None:
        """Silence too, or Asterisk takes the line for dead."""
        await self.send(AUDIO, to_pcm(self._out.narrow(frame)))

    async def notify(self, event: Event) -> None:
        """There is nothing to clear: no sound is sent before it is due."""

    async def _next_frame(self) -> tuple[int, bytes]:
        kind, length = HEADER.unpack(await self._reader.readexactly(HEADER.size))
        return kind, await self._reader.readexactly(length)

    async def send(self, kind: int, payload: bytes = b"") -> None:
        if self._writer.is_closing():
            raise ConnectionResetError
        self._writer.write(HEADER.pack(kind, len(payload)) + payload)
        await self._writer.drain()
