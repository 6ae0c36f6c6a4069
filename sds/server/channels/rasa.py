"""Rasa's REST channel, so that chat widgets made for Rasa work."""

import re

from fastapi import APIRouter
from pydantic import BaseModel

from sds.domain import Domain
from sds.server.channels.http import Key, Said, Text
from sds.server.service import Served

router = APIRouter(prefix="/webhooks/rest", tags=["Rasa's REST channel"])

PAYLOAD = re.compile(r"/([^\s{@]+)(?:@[\d.]+)?(?:\{.*\})?", re.DOTALL)  # /intent{"slot": "value"}


class Message(BaseModel, coerce_numbers_to_str=True):
    sender: Text = "default"
    message: Text


class Reply(BaseModel):
    recipient_id: str
    text: str


@router.get("/")
async def status() -> dict[str, str]:
    return {"status": "ok"}


@router.post("/webhook")
async def webhook(service: Served, sent: Message, idempotency_key: Key = None) -> list[Reply]:
    conversations = service.conversations
    text = _in_words(sent.message.strip(), conversations.agent.domain)
    request = None if text is None else Said(text=text).request(idempotency_key)
    turn = await conversations.relay("rasa", sent.sender, request, caller=sent.sender)
    reply = turn.record.system.text
    return [Reply(recipient_id=sent.sender, text=reply)] if reply else []


def _in_words(message: str, domain: Domain) -> str | None:
    """A button's `/intent` becomes an example of it with no values. Any other starts afresh."""
    if not (payload := PAYLOAD.fullmatch(message)):
        return message
    examples = [] if payload[1] == "restart" else domain.intents.get(payload[1], [])
    return next((example.text for example in examples if not example.annotations), None)
