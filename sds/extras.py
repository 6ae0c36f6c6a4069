"""Engines that a plain installation leaves out."""

import shlex
import sys

from sds.errors import SdsError


def missing(package: str) -> SdsError:
    """The error for an engine that is not installed, with the command that installs it."""
    command = shlex.join([sys.executable, "-m", "pip", "install", package])
    return SdsError(f"{package} is not installed", fix=f"Run: {command}")
