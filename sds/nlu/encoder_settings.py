"""A language's `encoder.yml`: the models that read it, and the thresholds that suit them."""

from functools import cache

from pydantic import Field, NonNegativeInt, PositiveInt

from sds.language import Language
from sds.language.data import Data
from sds.language.files import COMMON
from sds.textfiles import read_yaml


class Stage(Data):
    model: str  # a Hugging Face repository
    export: str = ""  # its own ONNX file. Without one, its weights are converted
    layers: tuple[PositiveInt, ...] = Field((12,), min_length=1)  # to pool, if it is converted
    letters: float = Field(0, ge=0, lt=1)  # the share of spelling in two sentences' similarity
    least_fit: float  # the same value suits a domain of one intent and one of 150


class Thresholds(Data):
    """An emergency's examples are fitted to a score of 1, and ordinary ones to 0."""

    threshold: float
    cued_threshold: float
    near: float  # the least similarity to an emergency's example that costs nothing
    also_from: tuple[str, ...] = ()  # other languages whose examples the model can learn from
    intent_examples: NonNegativeInt = 0  # how many of the domain's are learnt as ordinary talk


class Settings(Data):
    quick: Stage
    fine: Stage | None = None  # asked only when the quick one leaves a doubt
    accents: bool = False  # put them back where a typist has left them out
    emergencies: Thresholds


@cache
def settings_of(language: Language) -> Settings:
    own = language.files.find("encoder.yml")
    return read_yaml(own).parse(Settings) if own else shared_settings()


@cache
def shared_settings() -> Settings:
    """Those of every language that has none of its own."""
    return COMMON.read(Settings, "encoder.yml")
