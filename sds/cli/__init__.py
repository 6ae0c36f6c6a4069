"""The `sds` command. Each command has a file, and imports what is heavy only when it runs."""

import gc
import io
import logging
import os
import sys
from typing import Annotated

import typer

from sds.cli.chat import chat
from sds.cli.doctor import doctor
from sds.cli.domain import domain
from sds.cli.evaluate import evaluate
from sds.cli.parse import parse
from sds.cli.profile import profile
from sds.cli.run import run
from sds.cli.serve import serve
from sds.cli.simulate import simulate
from sds.cli.talk import talk
from sds.errors import TO_WRITE, SdsError

OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    help="An offline spoken dialogue system that adapts its style to the person talking.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"sds {version('adaptive-sds')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None: ...


app.command()(talk)
app.command()(chat)
app.command(short_help="Understand JSON Lines of text or audio.")(parse)
app.command()(run)
app.command()(simulate)
app.command(short_help="Serve a web page, an API and telephone calls.")(serve)
app.add_typer(domain, name="domain")
app.add_typer(evaluate, name="eval")
app.add_typer(profile, name="profile")
app.command(short_help="Check the devices, models, engines and modules.")(doctor)

# Modules add to these groups through entry points named like "train style".
OPEN_GROUPS = {
    "train": "Train an adaptation module on a corpus.",
    "eval": "Measure an engine or a module.",
    "analyze": "Analyse a corpus or a study.",
    "study": "Run a user study.",
}


def _add_module_commands(wanted: str) -> None:
    """Only the group that is being run is loaded, so that the other commands start quickly."""
    groups = {group.name: group.typer_instance for group in app.registered_groups}
    for name, description in OPEN_GROUPS.items():
        if (group := groups.get(name)) is None:
            app.add_typer(group := typer.Typer(no_args_is_help=True), name=name, help=description)
        if name == wanted:
            from sds.plugins import installed

            for command, point in installed("commands").items():
                if command.startswith(f"{name} "):
                    group.command(command.removeprefix(f"{name} "))(point.load())


def main() -> None:
    # Loading makes many objects and no garbage. Searching them costs a tenth of a second.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):  # a pipe's usual encoding may lack a reply's letters
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("sds").setLevel(logging.INFO)
    try:
        _add_module_commands(sys.argv[1] if sys.argv[1:] else "")
        try:
            app()
        finally:
            sys.stdout.flush()
    except SdsError as error:
        sys.exit(str(error))
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting tries again
        if not isinstance(error, BrokenPipeError):  # the reader, such as `head`, has had enough
            what, where = error.strerror or str(error), error.filename or ""
            sys.exit(str(SdsError(what, where=where, fix=TO_WRITE)))
