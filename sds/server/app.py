"""The web application: the channels, behind the guard."""

import asyncio
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from sds.server.channels import http, operator, page, rasa, study, tcp, twilio, websocket
from sds.server.guard import EXPECTED, Guard, refuse
from sds.server.service import Service
from sds.server.upkeep import sweep

DESCRIPTION = """\
If the server has a token, send `Authorization: Bearer TOKEN` or `?token=TOKEN`. Every refusal is
a `Problem`. The WebSockets `/conversations/{id}/text` and `/voice` are in docs/server.md.
"""
# FastAPI would report to any collector named in the environment, and paths hold secret ids.
NO_TELEMETRY: Any = dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False)


class Problem(BaseModel):
    error: str
    fix: str


def create_app(service: Service, ports: Mapping[socket.socket, tcp.Handler]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for port, handler in ports.items():
                await stack.enter_async_context(tcp.listening(service, port, handler))
            sweeping = sweep(service.conversations, service.settings.retention_s)
            stack.callback(asyncio.create_task(sweeping).cancel)
            yield

    app = FastAPI(
        title="sds",
        version=version("adaptive-sds"),
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # these pages would load their scripts from elsewhere
        redoc_url=None,
        telemetry=NO_TELEMETRY,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        exception_handlers=dict.fromkeys((*EXPECTED, HTTPException), refuse),
    )
    app.state.service = service
    for channel in (rasa, http, websocket, study, twilio, operator, page):
        app.include_router(channel.router)
    app.mount("/page", StaticFiles(directory=page.FILES))
    app.add_middleware(Guard, settings=service.settings, rate=service.rate)
    if origins := service.settings.origins:
        app.add_middleware(
            CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"]
        )
    return app
