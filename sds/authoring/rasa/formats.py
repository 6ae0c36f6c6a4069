"""The parts of Rasa's YAML that can be carried over, as versions 1 to 3 write them."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from sds.domain.schema import Spec, Texts

NULLS = ("", "~", "null", "Null", "NULL", "None")


def _by_name(given: Any) -> Any:
    """Rasa lists a thing by its name alone, or as a mapping from its name to its details."""
    if not isinstance(given, list):
        return {} if given in NULLS else given
    pairs = (item.items() if isinstance(item, dict) else [(str(item), "")] for item in given)
    return {name: details for items in pairs for name, details in items}


def _listed(given: Any) -> Any:
    return given if isinstance(given, list) else [] if given in NULLS else [given]


class Loose(Spec):
    """Keys that mean nothing here are kept in `model_extra`, to be reported."""

    model_config = ConfigDict(extra="allow")

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value not in NULLS}
        return "" if given in NULLS else given


class Mapping(Loose):
    """How a slot is filled."""

    type: str = "custom"
    entity: Texts = ()
    role: str | None = None
    intent: Texts = ()
    value: Any = None


Mappings = Annotated[list[Mapping], BeforeValidator(_listed)]


class Slot(Loose):
    type: str = "any"
    values: Texts = ()
    initial_value: Any = None
    mappings: Mappings = Field(default=[])


class Form(Loose):
    required_slots: Annotated[dict[str, Mappings], BeforeValidator(_by_name)] = Field(default={})

    @model_validator(mode="before")
    @classmethod
    def _gather_slots(cls, given: Any) -> Any:
        """Rasa 2 also lists the slots straight under the form's name."""
        if not isinstance(given, dict):
            return given
        own = ("required_slots", "ignored_intents")
        beside = {name: mappings for name, mappings in given.items() if name not in own}
        listed = _by_name(given.get("required_slots") or {})
        return {"required_slots": listed | beside if isinstance(listed, dict) else listed}


class Variation(Loose):
    """One wording of a response."""

    text: str | None = None

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"text": given}


class Intent(Loose):
    triggers: str | None = None


class Step(Loose):
    intent: str | None = None
    action: str | None = None
    either: list["Step"] = Field(default=[], alias="or")


class Story(Loose):
    """A story or a rule."""

    name: str = ""
    steps: list[Step] = Field(default=[])
    condition: list[dict[str, Any]] = Field(default=[])

    @model_validator(mode="before")
    @classmethod
    def _name_it(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {"name": given.get("rule") or given.get("story") or "", **given}
        return given


Responses = dict[str, Annotated[list[Variation], BeforeValidator(_listed)]]


class File(Loose):
    """Any of a project's files: Rasa tells them apart by their keys."""

    intents: Annotated[dict[str, Intent], BeforeValidator(_by_name)] = Field(default={})
    entities: Annotated[dict[str, Any], BeforeValidator(_by_name)] = Field(default={})
    slots: dict[str, Slot] = Field(default={})
    forms: Annotated[dict[str, Form], BeforeValidator(_by_name)] = Field(default={})
    actions: Annotated[dict[str, Any], BeforeValidator(_by_name)] = Field(default={})
    responses: Responses = Field(default={})
    templates: Responses = Field(default={})  # Rasa 1's name for responses
    rules: list[Story] = Field(default=[])
    stories: list[Story] = Field(default=[])

    def absorb(self, other: "File") -> None:
        self.intents.update(other.intents)
        self.entities.update(other.entities)
        self.slots.update(other.slots)
        self.forms.update(other.forms)
        self.actions.update(other.actions)
        self.responses.update(other.templates | other.responses)
        self.rules.extend(other.rules)
        self.stories.extend(other.stories)
