"""`sds run`: plays scripted dialogues and checks their expectations."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from sds.cli.options import Setup, with_setup


@with_setup
def run(
    setup: Setup,
    scripts: Annotated[list[str], Argument(help="Files, folders, or bundled domains' names.")],
    audio: Annotated[bool, Option("--audio", help="Send both sides through speech.")] = False,
    show: Annotated[bool, Option("--show", help="Print each conversation.")] = False,
    junit: Annotated[Path | None, Option(help="Write a report for CI.", metavar="FILE")] = None,
) -> None:
    """Play scripted dialogues, and check what they expect."""
    from sds.scripts import Played, Stage, find_scripts
    from sds.scripts.report import judge, transcript, write_junit

    def watch(played: Played) -> None:
        if show:
            print(transcript(played), flush=True)

    stage, verdicts = Stage(**asdict(setup), audio=audio), []
    for path in find_scripts(scripts):
        verdicts.append(verdict := judge(stage, path, watch))
        label = {"passed": "ok", "failure": "FAILED", "error": "ERROR"}[verdict.outcome]
        print(f"{label} {path}\n{verdict.detail}".strip(), flush=True)
    passed = sum(verdict.outcome == "passed" for verdict in verdicts)
    print(f"{passed} passed, {len(verdicts) - passed} failed")
    if junit:
        write_junit(junit, verdicts)
    if passed < len(verdicts):
        raise Exit(1)
