"""One simulated conversation, from the greeting until the user is content or gives up."""

import random
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from sds.agent import Agent
from sds.simulation.goals import Goal, Goals
from sds.simulation.prompts import Prompts
from sds.simulation.user import User
from sds.simulation.wording import Wording
from sds.turn import Expectation, Slots, Transcript

# A wrong outcome is confirmed if the user said yes to each value in it that is wrong.
Outcome = Literal["success", "wrong_unconfirmed", "wrong_confirmed", "gave_up"]


class Channel(Protocol):
    def hear(self, text: str, expectation: Expectation, rng: random.Random) -> Transcript | None:
        """What the system makes of the user's words."""


@dataclass(frozen=True)
class Turn:
    said: str
    heard: Transcript | None
    reply: str | None  # None if it would have changed the world, and so was not carried out


@dataclass
class Call:
    goal: Goal
    outcome: Outcome = "gave_up"
    turns: list[Turn] = field(default_factory=list)
    repairs: Counter[str] = field(default_factory=Counter)
    errors_spoken: int = 0
    errors_missed: int = 0
    began: float = field(default_factory=time.time, compare=False)
    ended: float = field(default=0, compare=False)


class Simulator:
    def __init__(
        self,
        agent: Agent,
        wording: Wording,
        channel: Channel,
        now: datetime,
        patience: int,
    ) -> None:
        self._agent, self.domain = agent.at(now), agent.domain
        self._wording, self._channel, self._patience = wording, channel, patience
        self._goals, self._prompts = Goals(self.domain, wording, now), Prompts(self.domain, now)

    def call(self, seed: int, number: int) -> Call:
        """The same seed and number give the same goal and style, whatever the system does."""
        rng = random.Random(f"user {seed} {number}")
        noise = random.Random(f"channel {seed} {number}")
        user = User(self.domain, self._wording, self._goals, self._prompts, rng)
        call, exchange = Call(user.goal), self._agent.open()
        prompt = self._prompts.of(exchange, None)
        agreed: set[tuple[str, str | None]] = set()
        while said := user.reply(prompt):
            if len(call.turns) == self._patience:
                break
            if prompt.yes_no and user.agrees_in(said):
                agreed |= {*prompt.spoken.items(), *((slot, None) for slot in prompt.left_out)}
            state = exchange.state
            heard = self._channel.hear(said, state.expectation, noise)
            # Only rehearsed, so that no simulated order is placed and no alarm is raised.
            following = self._agent.rehearse(state, heard)
            call.turns.append(
                Turn(said, heard, following.record.system.text if following else None)
            )
            if following:
                call.repairs.update(following.record.system.repairs)
            if not following or "confirmed" in following.record.system.data:
                if state.question and state.question.kind == "confirm":
                    call.outcome = self._judge(user.goal, prompt.topic, state.slots, agreed)
                break
            exchange, prompt = following, self._prompts.of(following, state)
        else:
            call.outcome = self._judge(user.goal, prompt.topic, exchange.state.slots, agreed)
        call.errors_spoken, call.errors_missed = user.errors_spoken, user.errors_missed
        call.ended = time.time()
        return call

    def _judge(
        self, goal: Goal, task: str | None, slots: Slots, agreed: set[tuple[str, str | None]]
    ) -> Outcome:
        wrong: set[tuple[str, str | None]] = {(s, None) for s in goal.slots if s not in slots}
        wrong |= {pair for pair in slots.items() if not goal.allows(*pair, self.domain)}
        if task != goal.kind.task or wrong - agreed:
            return "wrong_unconfirmed"
        return "wrong_confirmed" if wrong else "success"
