"""`sds domain`: starts, imports and checks domains."""

import shlex
import textwrap
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from sds.cli.options import DomainName, Setup, with_setup
from sds.errors import SdsError, suggest
from sds.progress import working

domain = Typer(help="Start, import and check domains.", no_args_is_help=True)


@domain.command()
def new(folder: Annotated[Path, Argument(help="Where to write it.")]) -> None:
    """Write a small working domain to edit."""
    from sds.authoring.folders import new_domain

    new_domain(folder)
    name = shlex.quote(str(folder))
    print(f"Wrote a domain that lends bicycles to {folder}. Edit its YAML, and try:")
    print(f"  sds chat {name} --watch\n  sds domain check {name}\n  sds run {name}")


@domain.command()
@with_setup
def check(
    setup: Setup,
    domain: DomainName = "care",
    styles: Annotated[bool, Option("--styles", help="Print each reply in all its styles.")] = False,
) -> None:
    """Name every mistake, with its line and its fix. Warnings alone exit 0."""
    from sds.authoring.check import check_domain
    from sds.authoring.styles import describe_styles

    with working("Checking"):
        findings = check_domain(domain, setup.language, setup.settings)
    if styles:
        for loaded in findings.domains:
            print(*describe_styles(loaded, setup.now), sep="\n")
    print(findings)
    if findings.errors:
        raise SystemExit(1)


@domain.command()
def schema(
    kind: Annotated[str, Argument(help="domain, templates or script.")] = "domain",
) -> None:
    """Print a JSON Schema for editors."""
    from sds.authoring.schemas import MODELS, schema_text

    if kind not in MODELS:
        raise SdsError(f"there is no schema '{kind}'", fix=suggest(kind, MODELS))
    print(schema_text(kind), end="")


@domain.command()
def import_rasa(
    project: Annotated[Path, Argument(help="A Rasa project's folder, or one file of examples.")],
    out: Annotated[Path, Argument(help="Where to write the domain.")],
    lang: Annotated[str | None, Option(help="Its language, if config.yml does not say.")] = None,
) -> None:
    """Write a domain from a Rasa project, and list what could not be carried over."""
    from sds.authoring import rasa
    from sds.domain import load_domain

    with working("Importing"):
        found = rasa.import_rasa(project, out, lang)
        loaded = load_domain(out)
    counts = f"{len(loaded.own_intents)} intents and {len(loaded.slots)} slots"
    print(f"Wrote {counts} to {out}, in the language '{loaded.language}'.")
    print("Not carried over:" if found.left else "Everything was carried over.")
    for reason, names in found.left.items():
        text = f"- {reason}: {', '.join(names)}"
        print(*textwrap.wrap(text, 100, subsequent_indent="    ", break_on_hyphens=False), sep="\n")
