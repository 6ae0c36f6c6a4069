"""Stages and adaptation modules, chosen by name through entry points."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from sds.errors import SdsError, suggest


@cache
def installed(stage: str) -> dict[str, EntryPoint]:
    """Everything registered in the entry-point group `sds.STAGE`, by name."""
    return {point.name: point for point in entry_points(group=f"sds.{stage}")}


def create(stage: str, choice: str, *arguments: Any) -> Any:
    """Build a stage from `NAME` or `NAME:OPTION`; the option becomes its last argument."""
    name, _, option = choice.partition(":")
    points = installed(stage)
    if name not in points:
        raise SdsError(f"unknown choice '{name}'", where=f"--{stage}", fix=suggest(name, points))
    try:
        build = points[name].load()
    except (ImportError, SyntaxError, AttributeError, NameError) as error:
        package = points[name].dist
        what = f"'{name}' cannot be loaded ({type(error).__name__}: {error})"
        fix = f"Mend or uninstall {package.name if package else name}, or choose with --{stage}."
        raise SdsError(what, where=points[name].module, fix=fix) from error
    return build(*arguments, *([option] if option else []))
