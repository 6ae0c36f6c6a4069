"""One conversation, while nothing else may change it. A reply is stored before it is given."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy.exc import SQLAlchemyError

from sds.agent import Agent, Exchange, Heard
from sds.dialogue.state import State
from sds.profiles import Profile
from sds.server import metrics
from sds.server.settings import Refusal
from sds.server.store import Store, log_failure
from sds.server.store.models import UNSTORED, Conversation, Request, Turn, Wording


@dataclass(frozen=True)
class StoredProfile:
    store: Store
    user: str

    def load(self) -> Profile:
        return self.store.profile(self.user) or Profile()

    def save(self, profile: Profile) -> None:
        try:
            self.store.save_profile(self.user, profile)
        except SQLAlchemyError as error:  # the reply may be an urgent one
            log_failure(error)


class Held:
    def __init__(
        self,
        store: Store,
        conversation: Conversation,
        agent: Agent,
        print_turns: bool = False,
        over: Callable[[], bool] = lambda: False,  # whether a study's conversation has ended
    ) -> None:
        self.store, self.conversation, self.over = store, conversation, over
        self._print_turns = print_turns
        self._key: str | None = None  # of the turn under way
        chosen = conversation.modules  # the server may have been restarted with fewer
        self.agent = agent.using(
            modules=chosen and [name for name in chosen if name in agent.modules],
            profile=StoredProfile(store, conversation.user) if conversation.user else None,
            origin=conversation.origin,
            before_acting=self._mark,
        )

    def open(self, news: str = "") -> Turn:
        """Start, or start afresh. `news` is said before the greeting."""
        opening = self.agent.open()
        system = replace(opening.record.system, text=f"{news} {opening.record.system.text}".strip())
        record = replace(opening.record, system=system)
        return self.note(Exchange(replace(opening.state, last=system), record, opening.moves))

    def answer(self, request: Request) -> Turn:
        """Take a turn, unless it has been taken already: then give the same reply again."""
        unfinished = self.conversation.acting
        if (recovered := self.recover()) and unfinished == request:
            return recovered
        if request.key and (turn := self.store.answered(self.conversation.id, request.key)):
            if turn.record.heard != (request.text or ""):
                raise Refusal(422, "this key was used for other words", "Use a new key each turn.")
            return turn
        if self.over():
            raise Refusal(409, "this conversation has ended")
        self._key = request.key
        return self.note(self.agent.respond(self.conversation.state, request.heard), request.key)

    def recover(self) -> Turn | None:
        """Finish the turn in which a server died, if there is one."""
        if not (request := self.conversation.acting):
            return None
        return self.note(self.agent.recover(self.conversation.state, request.heard), request.key)

    def recover_if_urgent(self) -> None:
        """An alarm cannot wait for its user to come back. Any other reply is kept for them."""
        request = self.conversation.acting
        if request and (exchange := emergency(self.agent, self.conversation, request)):
            self.note(exchange, request.key)

    def change(self, **fields: object) -> None:
        changed = self.conversation.model_copy(update=fields)
        self.store.save(changed, None)
        self.conversation = changed

    def latest(self) -> Exchange:
        last = self.store.turns(self.conversation.id, since=self.conversation.turns - 1)
        return Exchange(self.conversation.state, last[0].record) if last else self.agent.open()

    def note(self, exchange: Exchange, key: str | None = None) -> Turn:
        """Store an exchange that is final. Only an urgent reply is given if that fails."""
        before, record = self.conversation, exchange.record
        if before.participant is not None:  # the reason would give away their condition
            record = replace(record, system=replace(record.system, why=""))
        styles = self.agent.restyled(exchange) if before.inspect else {}
        turn = Turn(
            number=before.turns,
            time=datetime.now(UTC),
            record=record,
            styles=[Wording(style=style, text=text) for style, text in styles.items()],
            over=self.over(),
        )
        now = {"state": exchange.state, "turns": turn.number + 1, "updated": time.time()}
        after = before.model_copy(update=now | {"acting": None})
        try:
            self.store.save(after, turn, key)
            self.conversation = after
        except SQLAlchemyError as error:
            if not record.system.urgent:
                raise
            log_failure(error)
            turn = turn.model_copy(update={"number": UNSTORED})
        metrics.count(record, after.channel)
        if self._print_turns:
            sys.stdout.write(f"{record.to_json()}\n")  # one write, since threads share it
            sys.stdout.flush()
        return turn

    def _mark(self, state: State, heard: Heard) -> bool:
        """Should this process die in the action to come, the next must know not to act again."""
        try:
            self.change(state=state, acting=Request.of(heard, self._key), updated=time.time())
        except SQLAlchemyError as error:
            log_failure(error)
            return False
        return True


def emergency(agent: Agent, conversation: Conversation, request: Request) -> Exchange | None:
    """The urgent reply to this turn, if it has one. Nothing comes of it but the alarm."""
    plain = agent.using(modules=(), origin=conversation.origin)
    exchange = plain.recover(conversation.state, request.heard)
    return exchange if exchange.record.system.urgent else None
