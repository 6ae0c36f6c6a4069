"""The native API. A conversation's id is a secret: whoever knows it may read it and speak in it."""

from typing import Annotated

from fastapi import APIRouter, Header, Path, Response
from pydantic import BaseModel, Field

from sds.errors import SdsError, suggest
from sds.profiles import user_name
from sds.server.exports import script
from sds.server.held import Held
from sds.server.service import Served, Service
from sds.server.settings import LARGEST_MESSAGE, Refusal
from sds.server.store.models import LONGEST_NAME, Conversation, Request, Turn

router = APIRouter(prefix="/conversations", tags=["Conversations"])

KEY = r"^[ -~]{1,200}$"
Id = Annotated[str, Path(pattern=r"^[!-~]+$")]
Text = Annotated[str, Field(max_length=LARGEST_MESSAGE)]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Key = Annotated[str | None, Header(pattern=KEY, description="The same again for a retry.")]


class Choice(BaseModel, extra="forbid"):
    modules: tuple[Text, ...] | None = Field(
        default=None, description="Null for all that are loaded."
    )


class Options(Choice):
    user: Text | None = Field(default=None, description="A name, to keep this person's profile.")
    caller: Name | None = Field(default=None, description="For an alarm: a room, say.")
    inspect: bool = Field(default=False, description="Give each reply in the other styles too.")


class Said(BaseModel, extra="forbid"):
    text: Text | None = Field(description="Null or empty for a silence.")

    def request(self, key: str | None) -> Request:
        return Request(text=(self.text or "").strip() or None, key=key)


class History(BaseModel):
    id: str
    modules: tuple[str, ...] | None = None
    participant: int | None = None
    turns: list[Turn]


@router.post("", status_code=201)
async def start(service: Served, options: Options | None = None) -> History:
    """Start a conversation. Its first turn is the system's opening."""
    options = options or Options()
    _check(options, service)
    user = None if options.user is None else person(options.user)
    new = Conversation(
        user=user, caller=options.caller, modules=options.modules, inspect=options.inspect
    )
    return History(id=new.id, modules=new.modules, turns=[await service.conversations.open(new)])


@router.post("/{id}/turns")
async def say(service: Served, id: Id, said: Said, idempotency_key: Key = None) -> Turn:
    """Take a turn. Sent again with the same key, it gets the same reply and runs nothing."""
    return await service.conversations.answer(id, said.request(idempotency_key))


@router.get("/{id}")
async def history(service: Served, id: Id) -> History:
    conversations = service.conversations
    found = await conversations.find(id)
    turns = await conversations.run(lambda: conversations.store.turns(id))
    return History(id=id, modules=found.modules, participant=found.participant, turns=turns)


@router.get("/{id}/script", response_class=Response)
async def save_as_script(service: Served, id: Id) -> Response:
    """The conversation as a script for `sds run`."""
    text = script(service.conversations.agent.domain, (await history(service, id)).turns)
    return Response(text, media_type="application/yaml")


@router.put("/{id}/modules", status_code=204)
async def switch_modules(service: Served, id: Id, choice: Choice) -> None:
    """Choose the adaptation modules for the turns to come."""
    _check(choice, service)
    await service.conversations.change(id, lambda held: held.change(modules=choice.modules))


@router.delete("/{id}", status_code=204)
async def delete(service: Served, id: Id) -> None:
    """Delete a conversation with its turns. A study's participant thereby withdraws."""
    sessions = service.conversations.sessions

    def forget(held: Held) -> None:
        if sessions and held.conversation.participant is not None:
            sessions.study.withdraw(held.conversation.participant)
        held.store.delete(id)

    await service.conversations.change(id, forget)


def person(name: str) -> str:
    try:
        name = user_name(name)
    except SdsError as error:
        raise Refusal(422, "this cannot be a user's name", error.fix) from error
    if not name.isprintable():
        raise Refusal(422, "this cannot be a user's name", "Leave out control characters.")
    return name


def _check(choice: Choice, service: Service) -> None:
    loaded = service.conversations.agent.modules
    for name in choice.modules or ():
        if name not in loaded:
            raise Refusal(422, f"there is no module '{name}'", suggest(name, loaded))
