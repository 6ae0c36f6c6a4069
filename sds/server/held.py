"""One conversation, while nothing else may change it. A reply is stored before it is given."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sds.agent import Agent, Exchange
from sds.profiles import Profile
from sds.server import metrics
from sds.server.settings import Refusal
from sds.server.store import Store
from sds.server.store.models import Conversation, Request, Turn, Wording


@dataclass(frozen=True)
class StoredProfile:
    store: Store
    user: str

    def load(self) -> Profile:
        return self.store.profile(self.user) or Profile()

    def save(self, profile: Profile) -> None:
        self.store.save_profile(self.user, profile)


@dataclass
class Held:
    store: Store
    conversation: Conversation
    agent: Agent
    print_turns: bool = False
    over: Callable[[], bool] = lambda: False  # whether a study's conversation has ended

    def open(self) -> Turn:
        """Start, or start afresh."""
        return self.note(self.agent.open())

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
        state = self.conversation.state
        if exchange := self.agent.rehearse(state, request.text):
            self.agent.keep(exchange)
        else:  # should this process die now, the next must know not to act again
            self.change(acting=request)
            exchange = self.agent.respond(state, request.text)
        return self.note(exchange, request.key)

    def recover(self) -> Turn | None:
        """Finish the turn in which a server died, if there is one."""
        if request := self.conversation.acting:
            return self.note(self.agent.recover(self.conversation.state, request.text), request.key)
        return None

    def change(self, **fields: object) -> None:
        changed = self.conversation.model_copy(update=fields)
        self.store.save(changed, None)
        self.conversation = changed

    def latest(self) -> Exchange:
        last = self.store.turns(self.conversation.id, since=self.conversation.turns - 1)
        return Exchange(self.conversation.state, last[0].record) if last else self.agent.open()

    def note(self, exchange: Exchange, key: str | None = None) -> Turn:
        """Store an exchange that is final."""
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
        self.store.save(after, turn, key)
        self.conversation = after
        metrics.TURNS.labels(after.channel).inc()
        metrics.EMERGENCIES.inc(record.system.urgent)
        for stage, ms in record.timings_ms.items():
            metrics.STAGES.labels(stage).observe(ms / 1000)
        if self.print_turns:
            sys.stdout.write(f"{record.to_json()}\n")  # one write, since threads share it
            sys.stdout.flush()
        return turn
