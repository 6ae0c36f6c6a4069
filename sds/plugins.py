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
    return points[name].load()(*arguments, *([option] if option else []))
