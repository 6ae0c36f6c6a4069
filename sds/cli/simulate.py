"""`sds simulate`: many conversations with simulated users, who are misheard."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sds.cli.options import DomainName, Setup, with_setup
from sds.errors import SdsError, suggest
from sds.progress import counting

if TYPE_CHECKING:
    from sds.domain import Domain
    from sds.simulation.calls import Channel, Simulator
    from sds.simulation.wording import Wording

CALLS_A_JOB = 100  # fewer are not worth the seconds that a process takes to start


@with_setup
def simulate(
    setup: Setup,
    domain: DomainName = "care",
    dialogues: Annotated[int, Option("--dialogues", "-n", min=2, max=100_000)] = 200,
    seed: Annotated[int, Option(help="The same seed gives the same users.")] = 0,
    wer: Annotated[float, Option(min=0, max=0.9, help="The text channel's word errors.")] = 0.2,
    scores: Annotated[bool, Option(help="Pass on confidences and n-best lists.")] = True,
    audio: Annotated[bool, Option("--audio", help="Use real synthesis and recognition.")] = False,
    telephone: Annotated[bool, Option("--telephone", help="Audio over an 8 kHz line.")] = False,
    snr: Annotated[float, Option(min=-20, max=100, help="Speech over noise, in dB.")] = 20,
    noise: Annotated[Path | None, Option(help="A recording to use for noise.")] = None,
    without: Annotated[
        list[str] | None, Option(help="Switch off a repair strategy, or `all`.", metavar="NAME")
    ] = None,
    patience: Annotated[int, Option(min=1, max=200, help="Turns until a user gives up.")] = 20,
    failures: Annotated[
        Path | None, Option(help="Save each failure here as a script.", metavar="FOLDER")
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=64, help="Processes; by default, one a core.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Measure a domain against simulated users who are misheard."""
    from sds.simulation.mishearing import TextChannel
    from sds.simulation.report import save_failure, summarise
    from sds.simulation.workers import calls_in_parallel

    now = setup.now or datetime.now().replace(second=0, microsecond=0)
    spoken = audio or telephone or noise is not None
    channel = (
        partial(_speech_channel, setup, snr, telephone, noise)
        if spoken
        else partial(TextChannel, rate=wer, scores=scores)
    )
    build = partial(_simulator, setup, domain, now, _strategies(without or []), patience, channel)
    simulator = build()  # here first, so that mistakes are reported and caches are filled once
    loaded = simulator.domain
    # Speech engines already use the cores.
    jobs = jobs or (1 if spoken else min(os.cpu_count() or 1, dialogues // CALLS_A_JOB))
    making = (
        calls_in_parallel(build, seed, dialogues, jobs)
        if jobs > 1
        else (simulator.call(seed, number) for number in range(dialogues))
    )
    calls = [*counting(making, "Calling", dialogues)]
    report = summarise(calls, loaded.grammar)
    print(json.dumps(asdict(report)) if as_json else report)
    note = f"It ran without {', '.join(without)}, which a replay does not." if without else ""
    for number, call in enumerate(calls):
        if failures and call.outcome != "success":
            path = failures / f"{loaded.name}-{seed}-{number}.yml"
            save_failure(path, call, loaded, setup.settings, now, note)


def _simulator(
    setup: Setup,
    domain: str,
    now: datetime,
    repair: set[str],
    patience: int,
    channel: Callable[["Domain", "Wording"], "Channel"],
) -> "Simulator":
    from sds.agent import Agent
    from sds.simulation.calls import Simulator
    from sds.simulation.wording import read_wording

    loaded = setup.domain(domain)
    wording = read_wording(loaded)
    line = channel(loaded, wording)
    agent = Agent(loaded, nlu=setup.nlu, modules=setup.modules, repair=repair)
    return Simulator(agent, wording, line, now, patience)


def _speech_channel(
    setup: Setup, snr: float, telephone: bool, noise: Path | None, domain: "Domain", _: "Wording"
) -> "Channel":
    from sds.simulation.speech import SpeechChannel

    return SpeechChannel(domain, setup.asr, setup.tts, snr, telephone, noise)


def _strategies(without: list[str]) -> set[str]:
    from sds.dialogue.repair import STRATEGIES

    names = {name for given in without for name in given.replace(",", " ").split()}
    for name in sorted(names - {*STRATEGIES, "all"}):
        fix = suggest(name, [*STRATEGIES, "all"])
        raise SdsError(f"unknown repair strategy '{name}'", where="--without", fix=fix)
    return set() if "all" in names else STRATEGIES.keys() - names
