"""The web application: the channels, behind the guard."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from sds.server.channels import http, operator, rasa, study, tcp, twilio, websocket
from sds.server.guard import EXPECTED, Guard, as_refusal, refuse
from sds.server.service import Served, Service

PAGE = Path(__file__).with_name("page")
SWEEP_S = 60
DESCRIPTION = """\
If the server has a token, send `Authorization: Bearer TOKEN` or `?token=TOKEN`. Every refusal is
a `Problem`. The WebSockets `/conversations/{id}/text` and `/voice` are in docs/server.md.
"""

page = APIRouter(tags=["Page"])


class Problem(BaseModel):
    error: str
    fix: str


class About(BaseModel):
    domain: str
    language: str
    modules: tuple[str, ...]
    voice: bool
    words: dict[str, str]


@page.get("/", include_in_schema=False)
async def index() -> FileResponse:
    return FileResponse(PAGE / "index.html")


@page.get("/about")
async def about(service: Served) -> About:
    agent = service.conversations.agent
    return About(
        domain=agent.domain.name,
        language=agent.domain.language,
        modules=agent.modules,
        voice=bool(service.calls),
        words=service.words,
    )


def create_app(service: Service, ports: Mapping[socket.socket, tcp.Handler]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for port, handler in ports.items():
                await stack.enter_async_context(tcp.listening(service, port, handler))
            stack.callback(asyncio.create_task(_sweep(service)).cancel)
            yield

    app = FastAPI(
        title="sds",
        version=version("adaptive-sds"),
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # these pages would load their scripts from elsewhere
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        exception_handlers=dict.fromkeys((*EXPECTED, HTTPException), refuse),
    )
    app.state.service = service
    for channel in (rasa, http, websocket, study, twilio, operator):
        app.include_router(channel.router)
    app.include_router(page)
    app.mount("/page", StaticFiles(directory=PAGE))
    app.add_middleware(Guard, settings=service.settings, rate=service.rate)
    if origins := service.settings.origins:
        app.add_middleware(
            CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"]
        )
    return app


async def _sweep(service: Service) -> None:
    """Delete what is older than the retention period."""
    conversations, kept_s = service.conversations, service.settings.retention_s
    while True:
        try:
            await conversations.run(lambda: conversations.store.expire(time.time() - kept_s))
        except EXPECTED as error:
            as_refusal(error)
        await asyncio.sleep(min(SWEEP_S, kept_s))
