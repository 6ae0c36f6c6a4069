"""The shape of `domain.yml` and `templates.yml`. The JSON Schemas are generated from it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sds.acts import Act


def _as_list(given: Any) -> Any:
    return ([given] if given else []) if isinstance(given, str) else given


def _as_mapping(given: Any) -> Any:
    names = _as_list(given)
    listed = isinstance(names, list) and all(isinstance(name, str) for name in names)
    return {name: [] for name in names} if listed else given


def one_or_many(item: Any) -> BeforeValidator:
    """Lets a list of one item be written as the item alone."""
    return BeforeValidator(_as_list, json_schema_input_type=item | list[item])


Texts = Annotated[tuple[str, ...], one_or_many(str)]
# Slots with the values that they must have. A slot with no values listed need only be filled.
Condition = Annotated[
    dict[str, Texts],
    BeforeValidator(_as_mapping, json_schema_input_type=str | list[str] | dict[str, Texts]),
]
SlotType = Literal["choice", "number", "date", "time", "daypart", "yes_no", "text"]


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, given: Any) -> Any:
        if isinstance(given, dict):  # a key with nothing after it counts as absent
            return {key: value for key, value in given.items() if value != ""}
        return cls.from_shorthand(given) if given != "" else {}

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return given


class SlotSpec(Spec):
    """Something that the user can be asked for. A type's name or a list of values will do."""

    type: SlotType = "choice"
    values: Texts = ()
    """The choices. `(a|b|) c` stands for `a c`, `b c` and `c`."""
    table: str | None = None
    """A CSV file whose column of this slot's name holds the choices."""
    source: str | None = None
    """A function in actions.py from the settings, with `language` added, to the choices."""
    min: str | None = None
    """The lowest number, or the earliest time (HH:MM) or date (YYYY-MM-DD, or `today`)."""
    max: str | None = None
    default: str | None = None
    """The value that it has until the user gives one."""
    if_indifferent: dict[str, str] = {}
    """The slot values to go on with if the user, asked for this one, does not mind or know."""
    keep: bool = False
    """Whether its value outlasts the task."""
    confirm: Literal["auto", "never", "always"] = "auto"
    """`auto` confirms by confidence; `always` asks for a yes however sure it is."""
    symptom: bool = False
    """For a yes_no whose yes is bad news: "okay" is then no answer, and "I'm fine" is a no."""
    related: Texts = ()
    """Slots that may be confirmed in the same question."""
    opposite: str | None = None
    """A slot with the same choices that must differ from this one, and can be swapped with it."""
    entity: str | None = None
    """The entity that fills it in nlu.yml, if that is not the slot's own name."""
    role: str | None = None
    """The role that the entity must have."""

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"type": given} if isinstance(given, str) else {"values": given}


STEP_KINDS = ("ask", "say", "confirm", "lookup", "do", "commit", "save", "start")


class Step(Spec):
    """One thing that a task does."""

    ask: Texts = ()
    """Ask for these slots, unless they are known, with the template `ask_SLOT`."""
    say: str | None = None
    """Say this template."""
    confirm: str | None = None
    """Read back with this template, and wait for a yes."""
    lookup: str | None = None
    """Find the row of this CSV file that matches the slots. Its columns can then be said."""
    do: str | None = None
    """Call this function of actions.py. It may be called early or twice, so it must only read."""
    commit: str | None = None
    """Call this function of actions.py, which changes the world. A `confirm` must come first."""
    save: str | None = None
    """Add the slots as a row to this CSV file. A `confirm` must come first."""
    start: str | None = None
    """Go on with this task instead."""
    when: Condition = Field(default={}, alias="if")
    """Take the step only if every one of these slots is filled, or has one of the given values."""
    unless: Condition = {}
    """Skip the step if any one of these slots is filled, or has one of the given values."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in STEP_KINDS) != 1:
            kinds = ", ".join(STEP_KINDS)
            raise ValueError(f"a step does exactly one thing. Start each with `- ` and: {kinds}.")
        return self


class Task(Spec):
    """What the system does about the intent of the same name. A list of steps will do."""

    steps: tuple[Step, ...] = ()
    takes: Texts = ()
    """Slots that it accepts but does not ask for."""
    act: Act | None = None
    """The user's dialogue act. By default a question is a Request, and anything else a Declare."""
    after: Texts = ()
    """Tasks that this one follows up. It is understood only during or after them."""
    waits: bool = False
    """Whether a follow-up that is asked for too soon is kept until the task it follows is done."""

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"steps": given}

    @model_validator(mode="before")
    @classmethod
    def _lists_its_steps(cls, given: Any) -> Any:
        if isinstance(given, dict) and (kinds := [kind for kind in STEP_KINDS if kind in given]):
            fix = f"Write `- {kinds[0]}:`, under `steps:` if the task has other keys."
            raise ValueError(f"a task's steps have to be a list. {fix}")
        return given

    @property
    def slots(self) -> tuple[str, ...]:
        asked = [slot for step in self.steps for slot in step.ask]
        return tuple(dict.fromkeys([*asked, *self.takes]))

    @property
    def essentials(self) -> tuple[str, ...]:
        """The slots that it asks for first."""
        return next((step.ask for step in self.steps if step.ask), ())

    @property
    def reads_back(self) -> bool:
        return any(step.confirm for step in self.steps)


class DomainFile(Spec):
    """domain.yml"""

    version: Literal["1"] = "1"
    """The version of the domain format."""
    extends: str | None = None
    """A bundled domain, or a folder relative to this one, that this domain adds to."""
    language: str | None = None
    """The language spoken when `--lang` is not given; English by default."""
    settings: dict[str, str] = {}
    """What `--set NAME=VALUE` may change, with the defaults. Templates may say them."""
    slots: dict[str, SlotSpec] = {}
    tasks: dict[str, Task] = {}


TEXT_LISTS = ("direct", "softened", "indirect", "again", "details")


class Template(Spec):
    """The wordings of one thing to say. A plain line, or a list of alternatives, will do."""

    act: Act | None = None
    """By default it follows from the step: RequestMissingInfo for `ask`, and so on."""
    direct: Texts = ()
    softened: Texts = ()
    indirect: Texts = ()
    details: Texts = ()
    """Elaborateness 2 adds the first of these, and 3 adds them all."""
    warning: str | None = None
    """Spoken in every style, in just these words."""
    again: Texts = ()
    """What to say the second and later times, when a question went unanswered."""
    urgent: bool = False

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"direct": given}

    @model_validator(mode="after")
    def _has_a_wording(self) -> Self:
        if not (self.direct or self.warning):
            raise ValueError("this template has no wording. Add a `direct:` line.")
        if not all(map(str.strip, self.texts)):
            raise ValueError("one of this template's wordings is empty. Fill it in, or remove it.")
        return self

    def details_at(self, elaborateness: int) -> tuple[str, ...]:
        return self.details if elaborateness >= 3 else self.details[: elaborateness - 1]

    @property
    def lines(self) -> dict[str, tuple[str, ...]]:
        """All its text, by key."""
        lists = {key: getattr(self, key) for key in TEXT_LISTS}
        return lists | {"warning": (self.warning,) if self.warning else ()}

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(line for lines in self.lines.values() for line in lines)


class TemplatesFile(BaseModel):
    """templates.yml: templates by name."""

    model_config = ConfigDict(extra="allow", use_attribute_docstrings=True)
    __pydantic_extra__: dict[str, Template] = Field(init=False)

    forms: dict[str, dict[str, dict[str, str]]] = {}
    """Words that depend on a slot's value: slot, value, form. `{slot.form}` says one."""
