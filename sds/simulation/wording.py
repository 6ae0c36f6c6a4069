"""`simulation.yml`: what a simulated user wants, and the words they have for it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from sds.domain import Domain
from sds.domain.schema import Spec, Texts
from sds.errors import SdsError, suggest
from sds.language.times import part_of_day
from sds.textfiles import read_yaml
from sds.textfiles.regexes import Rewrites

FILE = "simulation.yml"


def _with_a_value(texts: tuple[str, ...]) -> tuple[str, ...]:
    if not texts or not all(re.search(r"\{value[:}]", text) for text in texts):
        raise ValueError("a phrase has no {value}. Write it like `from {value}`.")
    return texts


Phrases = Annotated[Texts, AfterValidator(_with_a_value)]
Minute = Annotated[str, Field(pattern=r"^[0-5][0-9]$")]


class Manners(Spec):
    """Wordings by indirectness. A list of direct ones will do."""

    direct: Texts = Field(min_length=1)
    indirect: Texts = ()

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"direct": given}


class Wish(Spec):
    """How a slot is spoken of. A list of phrases will do."""

    phrases: Phrases = ("{value}",)
    answers: Phrases = ("{value}",)
    """A terse user's reply when asked for it."""
    chance: float = Field(default=1, ge=0, le=1)
    """That a goal has this slot at all."""
    implies: dict[str, str] = Field(default={})
    """Values that these phrases give to other slots."""

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"phrases": given}


class GoalKind(Spec):
    task: str
    share: float = Field(default=1, gt=0, le=1e6)
    requests: Manners
    """How the task is asked for. The slots' phrases follow, in the order of `slots`."""
    slots: dict[str, Wish] = Field(default={})


class Wording(Spec):
    """The base's file has all but the goals; a domain's may replace any of it."""

    version: Literal["1"] = "1"
    goals: tuple[GoalKind, ...] = ()
    requests: Manners
    yes: Manners
    no: Manners
    corrections: Manners
    additions: Manners
    removals: Manners
    indifferent: Manners
    lead_ins: Texts = Field(min_length=1)
    tails: Texts = Field(min_length=1)
    weekdays: Texts = Field(min_length=1)
    dates: Texts = Field(min_length=1)
    times: dict[Minute, Annotated[Texts, Field(min_length=1)]] = Field(min_length=1)
    half_days: tuple[str, str] = ("", "")
    dayparts: dict[str, str]
    texts: Texts = Field(min_length=1)
    insertions: Texts = Field(min_length=1)
    other_words: Texts
    sounds: Rewrites

    @field_validator("dayparts")
    @classmethod
    def _covers_the_day(cls, dayparts: dict[str, str]) -> dict[str, str]:
        for part in sorted({*map(part_of_day, range(24))} - dayparts.keys()):
            raise ValueError(f"'{part}' is missing. Add it.")
        return dayparts


def read_wording(domain: Domain) -> Wording:
    documents = [read_yaml(path) for path in domain.files(FILE)]
    if not documents:
        fix = f"Write {domain.folder / domain.language / FILE}; docs/simulation.md says how."
        raise SdsError(f"the simulated user does not speak '{domain.language}'", fix=fix)
    merged: dict[str, Any] = {}
    for document in documents:
        if not isinstance(document.data or {}, Mapping):
            raise SdsError(
                "this is not a mapping", where=document.where(), fix="Start with goals:."
            )
        merged |= document.data or {}
    last = documents[-1]
    wording = replace(last, data=merged).parse(Wording)
    for index, kind in enumerate(wording.goals):
        implied = [slot for wish in kind.slots.values() for slot in wish.implies]
        for names, known in (([kind.task], domain.tasks), ([*kind.slots, *implied], domain.slots)):
            for name in set(names) - known.keys():
                where, fix = last.where("goals", index), suggest(name, known)
                raise SdsError(f"the domain has no '{name}'", where=where, fix=fix)
    return wording.model_copy(update={"goals": wording.goals or _guess(domain, wording)})


def _guess(domain: Domain, wording: Wording) -> tuple[GoalKind, ...]:
    """For a domain that lists no goals: each task that asks for something, called by its name."""
    kinds = tuple(
        GoalKind(
            task=name,
            requests=Manners(
                direct=tuple(
                    fill(domain, r, task=name.replace("_", " ")) for r in wording.requests.direct
                )
            ),
            slots={slot: Wish() for step in task.steps for slot in step.ask},
        )
        for name, task in domain.tasks.items()
        if name in domain.own_intents and not task.after and any(s.ask for s in task.steps)
    )
    fix = f"List goals in {domain.folder / domain.language / FILE}, or try trains or coffee."
    if not kinds:
        raise SdsError("no task of this domain asks for anything", fix=fix)
    if any(domain.slots[slot].symptom for kind in kinds for slot in kind.slots):
        raise SdsError("a caller with symptoms has no goal that could be guessed", fix=fix)
    return kinds


def fill(domain: Domain, pattern: str, **values: object) -> str:
    """The pattern with its fields filled and inflected: `do {value:genitive}`."""
    inflector = domain.grammar.inflector

    def say(field: re.Match[str]) -> str:
        known = field[1] in values
        return inflector.format_field(values[field[1]], field[2]) if known else field[0]

    return re.sub(r"\{(\w+)([\w:]*)\}", say, pattern)
