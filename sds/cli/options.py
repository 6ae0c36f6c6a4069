"""The options of every command that loads a domain."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from sds.errors import SdsError, suggest
from sds.progress import working

if TYPE_CHECKING:
    from sds.agent import Agent
    from sds.domain import Domain

DomainName = Annotated[str, Argument(help="A bundled domain's name, or a folder.")]
Watch = Annotated[bool, Option("--watch", help="Load the domain again whenever it is saved.")]
PRESETS = {
    "default": {"asr": "whisper", "nlu": "minilm", "tts": "piper"},
    "classic": {"asr": "vosk", "nlu": "rasa", "tts": "pyttsx3"},
}


@dataclass(frozen=True)
class Setup:
    """What the options chose."""

    language: str | None
    now: datetime | None
    settings: dict[str, str]
    modules: tuple[str, ...] | None  # None means all that are installed
    asr: str
    nlu: str
    tts: str
    user: str | None = None

    def domain(self, name: str) -> "Domain":
        from sds.domain import load_domain

        with working("Reading the domain"):
            return load_domain(name, self.language, self.settings)

    def agent(self, domain: "Domain") -> "Agent":
        from sds.agent import Agent

        with working("Loading the models"):
            return Agent(domain, nlu=self.nlu, modules=self.modules, now=self.now, user=self.user)


def _setup(
    lang: Annotated[str | None, Option(help="en, de, es, pl, tr, or the domain's own.")] = None,
    now: Annotated[
        str | None, Option(help="Pretend that it is this time.", metavar="2019-03-07T09:00")
    ] = None,
    settings: Annotated[
        list[str] | None, Option("--set", help="A setting of the domain.", metavar="NAME=VALUE")
    ] = None,
    modules: Annotated[
        str | None, Option(help="Adaptation modules, or `none`. All by default.", metavar="A,B")
    ] = None,
    preset: Annotated[str, Option(help="`classic` is Vosk, Rasa and pyttsx3.")] = "default",
    asr: Annotated[str | None, Option(help="whisper[:SIZE] or vosk[:PATH].")] = None,
    nlu: Annotated[str | None, Option(help="minilm[:small], or rasa[:diet|:URL].")] = None,
    tts: Annotated[str | None, Option(help="piper, espeak or pyttsx3.")] = None,
    user: Annotated[
        str | None, Option(help="Remember this person's manner for next time.", metavar="NAME")
    ] = None,
) -> Setup:
    if preset not in PRESETS:
        raise SdsError(f"unknown preset '{preset}'", where="--preset", fix=suggest(preset, PRESETS))
    try:
        moment = datetime.fromisoformat(now).replace(tzinfo=None) if now else None
    except ValueError as error:
        fix = "Write it like 2019-03-07T09:00."
        raise SdsError(f"'{now}' is not a date and time", where="--now", fix=fix) from error
    for setting in settings or ():
        if "=" not in setting:
            raise SdsError(f"'{setting}' has no value", where="--set", fix="Write NAME=VALUE.")
    chosen = None
    if modules is not None:
        chosen = tuple(name for name in modules.replace(",", " ").split() if name != "none")
    engines = PRESETS[preset]
    return Setup(
        language=lang and lang.lower(),
        now=moment,
        settings=dict(setting.split("=", 1) for setting in settings or ()),
        modules=chosen,
        asr=asr or engines["asr"],
        nlu=nlu or engines["nlu"],
        tts=tts or engines["tts"],
        user=user,
    )


def with_setup(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these options. It receives them as its first argument, a `Setup`."""
    shared = inspect.signature(_setup).parameters
    own = list(inspect.signature(command).parameters.values())[1:]

    @functools.wraps(command)
    def wrapper(**given: Any) -> None:
        command(_setup(**{name: given.pop(name) for name in shared}), **given)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared.values())]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {p.name: p.annotation for p in parameters}
    return wrapper
