"""The `sds` command. Each command has a file, and imports what is heavy only when it runs."""

import logging
import os
import sys

import typer

from sds.errors import SdsError

app = typer.Typer(
    help="An offline spoken dialogue system that adapts its style to the person talking.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("sds").setLevel(logging.INFO)
    try:
        app()
    except SdsError as error:
        sys.exit(str(error))
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
