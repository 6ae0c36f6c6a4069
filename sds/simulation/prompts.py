"""What a caller gets from a system turn. The simulated user is shown nothing else."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from sds.agent import Exchange
from sds.dialogue.state import State
from sds.domain import Domain
from sds.domain.placeholders import placeholders
from sds.language.words import caseless
from sds.nlg.filler import Filler


@dataclass(frozen=True)
class Prompt:
    spoken: Mapping[str, str]  # the slot values that stand in the turn's words
    asks: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the values that it offers a choice of
    yes_no: bool = False
    topic: str | None = None  # the task that it is about
    answers: bool = False  # it is the outcome of that task
    left_out: frozenset[str] = frozenset()  # slots missing from a summing-up
    spell: bool = False  # it asks for the value letter by letter


class Prompts:
    def __init__(self, domain: Domain, now: datetime) -> None:
        self._domain, self._now, self._filler = domain, now, Filler(domain)
        lines = (line for template in domain.templates.values() for line in template.texts)
        self._inflections = {one.inflections for line in lines for one in placeholders(line)}
        self._sayings = cache(self._ways_to_say)

    def words(self, slot: str, value: str) -> str:
        """What the system calls a value."""
        return self._filler.value(slot, value, self._now)

    def of(self, exchange: Exchange, before: State | None) -> Prompt:
        state, system = exchange.state, exchange.record.system
        expected, kind = state.expectation, state.question and state.question.kind
        held = dict(state.slots)
        if expected.yes_no:
            held |= zip(expected.slots, expected.values, strict=False)
        text = _spaced(system.text)
        spoken = {s: v for s, v in held.items() if any(w in text for w in self._sayings(s, v))}
        told = bool(before and state.said and state.said is not before.said)
        answers = told and bool(state.frames) and state.frames[-1].done
        sums_up = bool(spoken) and (answers or kind == "confirm")
        return Prompt(
            spoken,
            system.asks,
            () if expected.yes_no else expected.values,
            expected.yes_no,
            expected.task,
            answers,
            frozenset(self._domain.slots.keys() - held.keys() if sums_up else ()),
            spell=bool(state.question and state.question.move.template == "spell_value"),
        )

    def _ways_to_say(self, slot: str, value: str) -> list[str]:
        forms = self._domain.forms.get(slot, {}).get(value, {}).values()
        listed = (one for one in self._domain.vocabularies[slot] if one.canonical == value)
        names = (name for one in listed for name in one.names)  # a reply may borrow the user's
        said, inflector = self.words(slot, value), self._domain.grammar.inflector
        inflected = (inflector.inflect(said, chain) for chain in self._inflections)
        return [_spaced(words) for words in (said, value, *forms, *names, *inflected)]


def _spaced(text: str) -> str:
    """Words between spaces, so that one is not found inside another."""
    return " ".join(["", *re.findall(r"\w+(?::\d+)?", caseless(text)), ""])
