"""The parts of a running server, as its channels see them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from sds.server.access import Rate
from sds.server.calls import Calls
from sds.server.conversations import Conversations
from sds.server.settings import Refusal, Settings


@dataclass(frozen=True)
class Service:
    settings: Settings
    conversations: Conversations
    calls: Calls | None  # None under --calls 0
    rate: Rate
    words: dict[str, str]  # the server's own, in the domain's language

    def need_calls(self) -> Calls:
        if not self.calls:
            raise Refusal(501, "this server takes only text", "Start it without --calls 0.")
        return self.calls


async def _service(request: HTTPConnection) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
