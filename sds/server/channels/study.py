"""A participant's way through a study: consent, a conversation, and the questionnaire."""

import asyncio
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, StrictInt

from sds.server.channels.http import History, Id, Text
from sds.server.service import Served, Service
from sds.server.settings import Refusal
from sds.server.store import unknown
from sds.server.store.models import Conversation
from sds.server.studies import Briefing, Mode, Sessions

router = APIRouter(prefix="/study", tags=["Study"])


class Enrolment(BaseModel, extra="forbid"):
    consent: Literal[True]
    mode: Mode = "keyboard"


@router.get("")
async def briefing(service: Served) -> Briefing:
    return _sessions(service).briefing


@router.post("/participants", status_code=201)
async def enrol(service: Served, enrolment: Enrolment) -> History:
    """Give the next participant their condition, and start their conversation."""
    study, conversations = _sessions(service).study, service.conversations
    number = await conversations.run(lambda: study.enrol(enrolment.mode).number)
    new = Conversation(channel="study", participant=number)
    try:
        opening = await conversations.open(new)
    except Refusal:  # or each try would use up a place, and unbalance the groups
        await asyncio.to_thread(study.release, number)
        raise
    return History(id=new.id, participant=number, turns=[opening])


@router.put("/answers/{id}", status_code=204)
async def answer(service: Served, id: Id, ratings: dict[Text, StrictInt]) -> None:
    """The questionnaire of the participant who had this conversation."""
    sessions = _sessions(service)
    if (number := (await service.conversations.find(id)).participant) is None:
        raise unknown()
    questions = sessions.briefing.questionnaire
    for name, rating in ratings.items():
        if name not in questions or not 1 <= rating <= questions[name].points:
            raise Refusal(422, f"'{name}' cannot be rated {rating}", "See /study.")
    await service.conversations.run(lambda: sessions.study.answer(number, ratings))


def _sessions(service: Service) -> Sessions:
    if not service.conversations.sessions:
        raise Refusal(404, "no study is running", "Start the server with --study FILE.")
    return service.conversations.sessions
