"""What every request and WebSocket passes first, and how a failure is told to a client."""

import logging

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sds.errors import SdsError
from sds.server import metrics
from sds.server.access import Rate, address, check_site, check_token
from sds.server.settings import LARGEST_MESSAGE, Refusal, Settings

log = logging.getLogger(__name__)

EXPECTED = (SdsError, SQLAlchemyError, ValidationError, RequestValidationError)
HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


def as_refusal(error: Exception) -> Refusal:
    """What to tell the client, which is also counted. It never quotes what was sent."""
    match error:
        case Refusal():
            refusal = error
        case RequestValidationError() | ValidationError():
            first = error.errors()[0]
            place = ascii(".".join(map(str, first["loc"])) or "message")[1:-1][:80]
            is_json = first["type"] != "json_invalid" and not isinstance(first["input"], bytes)
            fix = "See /openapi.json." if is_json else "Send JSON, as application/json."
            refusal = Refusal(422, f"{place}: {first['msg']}", fix)
        case HTTPException():
            refusal = Refusal(error.status_code, error.detail, "See /openapi.json.")
        case _:  # the database or the disk; the details are not a stranger's business
            log.error("Cannot serve a request: %s", str(error).partition("\n")[0])
            refusal = Refusal(503, "the server cannot keep this now", "Try again in a moment.")
    metrics.REFUSALS.labels(refusal.status).inc()
    return refusal


async def refuse(_: HTTPConnection, error: Exception) -> JSONResponse:
    refusal = as_refusal(error)
    headers = {"retry-after": "1"} if refusal.status in (429, 503) else {}
    headers |= {"www-authenticate": "Bearer"} if refusal.status == 401 else {}
    return JSONResponse({"error": refusal.what, "fix": refusal.fix}, refusal.status, headers)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rate: Rate) -> None:
        self._app, self._settings, self._rate = app, settings, rate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request, size = HTTPConnection(scope), 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_MESSAGE:
                raise HTTPException(413, f"a message has at most {LARGEST_MESSAGE} bytes")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        try:
            check_site(request, self._settings)  # first, so other sites use up nobody's allowance
            self._rate.check(address(request))
            check_token(request, self._settings.token)
        except Refusal as refusal:
            await (await refuse(request, refusal))(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive_within_limit, send_with_headers)
