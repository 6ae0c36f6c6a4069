"""The way a turn goes: `Listener` understands, the policy decides, and `Replier` words it."""

import copy
import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product
from pathlib import Path

from sds import plugins
from sds.adaptation import Situation
from sds.dialogue import Decision, Event, NotCommitted, Policy
from sds.dialogue.context import carried_over, state_after
from sds.dialogue.grounding import stale
from sds.dialogue.repair import STRATEGIES
from sds.dialogue.state import State
from sds.domain import Domain, load_domain
from sds.errors import SdsError, suggest
from sds.listener import Listener
from sds.modules import Modules, load_modules
from sds.nlg import Generator
from sds.profiles import Profile, ProfileFile, ProfileKeeper
from sds.reply import Replier
from sds.timing import timed
from sds.turn import Move, Style, Transcript, TurnRecord, UserTurn

log = logging.getLogger(__name__)
Heard = Transcript | str | None  # None is silence


@dataclass(frozen=True)
class Exchange:
    state: State
    record: TurnRecord
    moves: tuple[Move, ...] = ()  # what the reply was composed from


class Agent:
    """A loaded domain with its engines. It keeps no conversation, so one can serve many."""

    def __init__(
        self,
        domain: Domain | str | Path = "care",
        *,
        nlu: str = "minilm",
        modules: Sequence[str | object] | None = None,
        now: datetime | None = None,
        user: str | None = None,
        repair: Collection[str] = STRATEGIES,
        dialogue: str = "tasks",
        nlg: str = "templates",
    ) -> None:
        """`modules` are names or objects, by default all those installed. `now` stops the clock.

        With `user`, what is learnt of that person's manner is kept between conversations.
        """
        self._profile: ProfileKeeper | None = None if user is None else ProfileFile(user)
        self._origin: Mapping[str, str | None] = {"user": user}
        self._before_acting: Callable[[State, Heard], bool] | None = None
        self.domain = domain if isinstance(domain, Domain) else load_domain(domain)
        self._now = now
        self._modules = load_modules(modules, self.domain.language)
        self._listener = Listener(self.domain, nlu)
        self._policy: Policy = plugins.create("dialogue", dialogue, self.domain, repair)
        self._generator: Generator = plugins.create("nlg", nlg, self.domain)
        self._replier = Replier(self.domain, self._generator)

    def at(self, now: datetime | None) -> "Agent":
        """The same agent with its clock fixed at another time, or running if that is None."""
        other = copy.copy(self)
        other._now = now
        return other

    def using(
        self,
        *,
        modules: Collection[str] | None = None,
        profile: ProfileKeeper | None = None,
        origin: Mapping[str, str | None] | None = None,
        before_acting: Callable[[State, Heard], bool] | None = None,
    ) -> "Agent":
        """The same agent for one conversation: with only these of its modules, and this profile.

        An alarm carries `origin`. `before_acting` is called when a turn is about to change the
        world, to make a record of that. If it returns False, the turn is taken as by `recover`.
        """
        other = copy.copy(self)
        other._profile, other._before_acting = profile, before_acting
        other._origin = origin or self._origin
        if modules is not None:
            if unknown := sorted(set(modules) - set(self._modules)):
                fix = suggest(unknown[0], self._modules)
                raise SdsError(f"no module '{unknown[0]}' is loaded", fix=fix)
            other._modules = {name: it for name, it in self._modules.items() if name in modules}
        return other

    @property
    def modules(self) -> tuple[str, ...]:
        return tuple(self._modules)

    def open(self) -> Exchange:
        """The start of a conversation."""
        now = self._clock()
        known = self._profile.load().state() if self._profile else State()
        decision = self._policy.open(now)
        state = replace(decision.state, wishes=known.wishes, pace=known.pace)
        situation = Situation(self.domain.language, domain=self.domain)
        modules = Modules(self._modules, known.modules)
        exchange = self._speak(replace(decision, state=state), situation, modules, now, {})
        self.keep(exchange)
        return exchange

    def respond(self, state: State, heard: Heard) -> Exchange:
        """The reply to a finished turn. This alone may change the world."""
        if not self._before_acting:
            exchange = self._step(state, heard, committed=True)
        elif harmless := self.rehearse(state, heard):
            exchange = harmless
        else:
            in_doubt = not self._before_acting(state, heard)
            exchange = self._step(state, heard, committed=True, in_doubt=in_doubt)
        self.keep(exchange)
        return exchange

    def recover(self, state: State, heard: Heard) -> Exchange:
        """`respond`, where an earlier try died half way. No action changes the world again."""
        exchange = self._step(state, heard, committed=True, in_doubt=True)
        self.keep(exchange)
        return exchange

    def rehearse(self, state: State, heard: Heard) -> Exchange | None:
        """The same reply, for a turn that may yet go on. None if it would change the world."""
        try:
            return self._step(state, heard, committed=False)
        except NotCommitted:
            return None

    def keep(self, exchange: Exchange) -> None:
        """Make a rehearsed exchange final: modules may log it, and the profile learns from it."""
        situation = Situation(self.domain.language, domain=self.domain)
        Modules(self._modules, exchange.state.modules).log(exchange.record, situation)
        if self._profile:
            try:
                self._profile.save(Profile.of(exchange.state))
            except (OSError, SdsError) as error:  # a full disk must not cost the user a reply
                log.error("Cannot save the user's profile: %s", error)

    def after(self, sentence: str) -> State:
        """A fresh conversation in which the system has just said this sentence."""
        return state_after(sentence, self.domain, self._listener.words)

    def interrupted(self, state: State, spoken: str) -> State:
        """The state if only this much of the last reply was played."""
        state = replace(state, cut_off=len(spoken) < len(state.last.text))
        if spoken.count("?") >= state.last.text.count("?") > 0:  # the question was heard
            return state
        expectation = replace(state.expectation, yes_no=False)
        return replace(state, question=stale(state.question), expectation=expectation)

    def adopt(self, state: State) -> State:
        """Take over a conversation from an earlier version of the domain."""
        return carried_over(state, self.domain)

    def restyled(self, exchange: Exchange) -> dict[Style, str]:
        """The same reply in each style. An urgent one has no other."""
        if exchange.record.system.urgent or not exchange.moves:
            return {}
        styles = (Style(*levels) for levels in product((1, 2, 3), repeat=2))
        now, turn = self._clock(), exchange.state.turn - 1
        return {s: self._generator.compose(exchange.moves, s, now, turn)[0] for s in styles}

    def fixed_phrases(self) -> list[str]:
        remarks = Modules(self._modules, {}).phrases(self.domain.language)
        return [*self._generator.fixed_phrases(), *remarks]

    def _clock(self) -> datetime:
        return self._now or datetime.now()

    def _step(
        self, state: State, heard: Heard, *, committed: bool, in_doubt: bool = False
    ) -> Exchange:
        heard = Transcript(heard) if isinstance(heard, str) else heard
        if state.ended and heard:  # unless the user is named, someone else may speak next
            known = Profile.of(state).state() if self._profile else State()
            state = replace(known, last=state.last)
        now, modules = self._clock(), Modules(self._modules, state.modules)
        situation = self._situation(state, heard)
        event = Event(now, committed=committed, in_doubt=in_doubt, origin=self._origin)
        timings: dict[str, float] = {}
        if heard is None:
            with timed(timings, "dialogue"):
                decision = self._policy.decide(state, event)
            return self._speak(decision, situation, modules, now, timings)

        with timed(timings, "nlu"):
            understood = self._listener.understand(heard, state, situation, modules, now)
        with timed(timings, "dialogue"):
            if understood.apology:
                decision = Decision(state, (Move(understood.apology),))
            else:
                event = replace(event, reading=understood.reading, emergency=understood.emergency)
                decision = self._policy.decide(state, event)
        user = _as_taken(understood.user, decision, heard)
        return self._speak(decision, replace(situation, user=user), modules, now, timings)

    def _situation(self, state: State, heard: Transcript | None) -> Situation:
        said = heard or Transcript("")
        return Situation(
            self.domain.language,
            heard=said.text,
            previous=state.last,
            domain=self.domain,
            expectation=state.expectation,
            cut_off=state.cut_off,
            wishes=state.wishes,
            audio=said.audio,
            cues=said.cues,
        )

    def _speak(
        self,
        decision: Decision,
        situation: Situation,
        modules: Modules,
        now: datetime,
        timings: dict[str, float],
    ) -> Exchange:
        with timed(timings, "dialogue"):
            system, moves = self._replier.reply(decision, situation, modules, now)
        state = decision.state
        # "Pardon?" after "take your time" asks for what came before it.
        memorable = any(m.template not in ("waiting", "waiting_quietly") for m in decision.moves)
        state = replace(state, last=system if memorable else state.last, cut_off=False)
        state = replace(state, turn=state.turn + 1, modules=modules.memories)
        if decision.content or decision.given:
            state = replace(state, said=decision.content, said_style=system.style)
        record = TurnRecord(situation.heard, situation.user, system, state.slots, timings)
        return Exchange(state, record, moves)


class Conversation:
    """One conversation with an agent, for programs that need not keep the state themselves."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        exchange = agent.open()
        self.state, self.opening = exchange.state, exchange.record

    def say(self, heard: Heard) -> TurnRecord:
        exchange = self.agent.respond(self.state, heard)
        self.state = exchange.state
        return exchange.record


def _as_taken(user: UserTurn, decision: Decision, heard: Transcript) -> UserTurn:
    """The turn with the intent and the values that the dialogue took from it."""
    # Free text is read as nothing in particular, and so is as sure as its hearing.
    confidence = user.confidence or (heard.confidence if decision.given else 0.0)
    return replace(user, intent=decision.intent, slots=decision.given, confidence=confidence)
