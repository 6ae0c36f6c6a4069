"""`sds doctor`: try each part for real, and say how to mend what fails."""

from textwrap import indent
from typing import Annotated

from typer import Exit, Option

from sds.cli.options import DomainName, Setup, with_setup
from sds.cli.talk import Loudspeaker, Microphone
from sds.errors import SdsError

PRACTISED = 120  # the shortest phrases, which are the commonest; others are kept once said
REINSTALL = "Install the project again, with `make install` or pip."


@with_setup
def doctor(
    setup: Setup,
    domain: DomainName = "care",
    microphone: Microphone = None,
    loudspeaker: Loudspeaker = None,
    fetch: Annotated[
        bool, Option("--fetch", help="Only download and prepare the models, for use offline.")
    ] = False,
) -> None:
    """Check the devices, models, engines and modules, and say how to mend each."""
    if fetch:
        _fetch(setup, domain)
        return
    from sds.cli.checks import Checks, Note

    healthy = True
    for name, check in Checks(setup, setup.domain(domain), microphone, loudspeaker).all().items():
        try:
            detail = check()
            verdict = "note" if isinstance(detail, Note) else "ok"
        except SdsError as error:
            verdict, detail = "FAIL", str(error)
        except Exception as error:  # naming a broken part is this command's job
            verdict, detail = "FAIL", f"{type(error).__name__}: {error}. {REINSTALL}"
        print(f"{verdict:<5}{name:<15}{indent(detail, ' ' * 20).lstrip()}", flush=True)
        healthy &= verdict != "FAIL"
    if not healthy:
        raise Exit(1)


def _fetch(setup: Setup, domain: str) -> None:
    from sds.progress import counting
    from sds.voice.engines import load

    engines = load(setup.domain(domain), setup.agent, setup.asr, setup.tts)
    phrases = sorted(engines.agent.fixed_phrases(), key=len)[:PRACTISED]
    for phrase in counting(phrases, "Preparing the voice"):
        engines.speaker.practise(phrase)
