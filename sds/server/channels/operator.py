"""For whoever runs the server: its health, and the export and deletion of what it keeps."""

import time
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from sds.profiles import Profile
from sds.server.channels.http import delete, person
from sds.server.exports import csv_lines, json_lines
from sds.server.service import Served
from sds.server.settings import Refusal

router = APIRouter(tags=["Operating"])


@router.get("/health")
async def health(service: Served) -> dict[str, str]:
    """200 if it can take a turn, and 503 if its database cannot be reached."""
    conversations = service.conversations
    await conversations.run(lambda: conversations.store.active(since=time.time()))
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
def metrics() -> Response:
    """For Prometheus."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


@router.get("/export", response_class=StreamingResponse)
def export(
    service: Served, format: Literal["jsonl", "csv"] = "jsonl", user: str | None = None
) -> StreamingResponse:
    """Every turn that is kept, or one user's."""
    store, name = service.conversations.store, None if user is None else person(user)
    if format == "csv":
        return StreamingResponse(csv_lines(store, name), media_type="text/csv")
    return StreamingResponse(json_lines(store, name), media_type="application/jsonl")


@router.get("/users/{name:path}")
def profile(service: Served, name: str) -> Profile:
    if found := service.conversations.store.profile(person(name)):
        return found
    raise Refusal(404, "there is no such user")


@router.delete("/users/{name:path}", status_code=204)
async def delete_user(service: Served, name: str) -> None:
    """Delete a user's conversations and profile."""
    conversations, user = service.conversations, person(name)
    store = conversations.store
    theirs = await conversations.run(lambda: store.ids(user))
    if not theirs and not await conversations.run(lambda: store.profile(user)):
        raise Refusal(404, "there is no such user", "Check the name.")
    for conversation in theirs:
        await delete(service, conversation)
    await conversations.run(lambda: store.delete_profile(user))
