"""Twilio: the webhook of an incoming call, and its Media Stream."""

import asyncio
import base64
import hmac
from collections.abc import Iterable
from urllib.parse import parse_qsl
from xml.sax.saxutils import quoteattr

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Base64Bytes, BaseModel, Field
from starlette.requests import HTTPConnection

from sds.audio import Samples
from sds.server.access import same
from sds.server.call import Event
from sds.server.channels.http import Name
from sds.server.channels.websocket import accepted, next_frame
from sds.server.service import Served
from sds.server.settings import PATIENCE_S, Refusal, Settings
from sds.server.store.models import LONGEST_NAME, Conversation
from sds.server.telephone import Band, from_mu_law, to_mu_law

router = APIRouter(prefix="/twilio", tags=["Twilio"])


class Media(BaseModel):
    payload: Base64Bytes


class Dtmf(BaseModel):
    digit: str


class Parameters(BaseModel):
    caller: Name | None = None


class Start(BaseModel):
    callSid: Name | None = None
    customParameters: Parameters = Field(default_factory=Parameters)


class Message(BaseModel):
    event: str
    streamSid: Name = ""
    start: Start = Field(default_factory=Start)
    media: Media | None = None
    dtmf: Dtmf | None = None


@router.post("/voice", response_class=Response)
async def incoming_call(service: Served, request: Request) -> Response:
    """TwiML that connects the call to the WebSocket /twilio/stream."""
    form = parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True)
    query = f"?{request.url.query}" if request.url.query else ""
    _verify(request, service.settings, [f"{service.settings.url}/twilio/voice{query}"], form)
    caller = quoteattr(dict(form).get("From", "")[:LONGEST_NAME])  # the stream is not told of it
    parameter = f'<Parameter name="caller" value={caller}/>'
    stream = f"<Stream url={quoteattr(_stream_url(service.settings))}>{parameter}</Stream>"
    return Response(f"<Response><Connect>{stream}</Connect></Response>", media_type="text/xml")


@router.websocket("/stream")
async def stream(service: Served, socket: WebSocket) -> None:
    url = _stream_url(service.settings)
    _verify(socket, service.settings, [url, f"{url}/"])  # Twilio may sign it with a slash
    async with accepted(socket):
        line = MediaStream(socket)
        try:
            async with asyncio.timeout(PATIENCE_S):
                new = await line.started()
        except TimeoutError as error:
            raise Refusal(408, "the stream did not start") from error
        if new:
            await service.need_calls().answer(line, new)


class MediaStream:
    telephone = True

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._sid = socket, ""
        self._in, self._out = Band(), Band()

    async def started(self) -> Conversation | None:
        while message := await self._next():
            if message.streamSid:
                self._sid, caller = message.streamSid, message.start.customParameters.caller
                return Conversation(
                    channel="twilio", caller=caller or None, call=message.start.callSid
                )
        return None

    async def receive(self) -> Samples | str | None:
        while message := await self._next():
            if message.media:
                return self._in.widen(from_mu_law(message.media.payload))
            if message.dtmf:
                return message.dtmf.digit
        return None

    async def play(self, frame: Samples) -> None:
        if (narrow := self._out.narrow(frame)).any():  # silence would only fill Twilio's buffer
            payload = base64.b64encode(to_mu_law(narrow)).decode()
            await self._send({"event": "media", "media": {"payload": payload}})

    async def notify(self, event: Event) -> None:
        if event["type"] == "clear":
            await self._send({"event": "clear"})

    async def _next(self) -> Message | None:
        frame = await next_frame(self._socket)
        message = None if frame is None else Message.model_validate_json(frame)
        return message if message and message.event != "stop" else None

    async def _send(self, message: Event) -> None:
        await self._socket.send_json(message | {"streamSid": self._sid})


def signature(token: str, url: str, form: Iterable[tuple[str, str]] = ()) -> str:
    signed = url + "".join(name + value for name, value in sorted(set(form)))
    return base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()


def _stream_url(settings: Settings) -> str:
    return f"{settings.url}/twilio/stream".replace("http", "ws", 1)


def _verify(
    request: HTTPConnection,
    settings: Settings,
    urls: list[str],
    form: Iterable[tuple[str, str]] = (),
) -> None:
    if not (token := settings.twilio_token):
        raise Refusal(404, "Twilio is not set up", "Set TWILIO_AUTH_TOKEN and --url.")
    given = request.headers.get("x-twilio-signature", "")
    if not any(same(given, signature(token, url, form)) for url in urls):
        raise Refusal(403, "Twilio's signature is wrong", "Check TWILIO_AUTH_TOKEN and --url.")
