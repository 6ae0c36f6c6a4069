"""Domains: what a designer writes, and the form that the stages use it in."""

from collections.abc import Mapping
from pathlib import Path

from sds.domain.loader import read_domain
from sds.domain.mistakes import find_mistakes
from sds.domain.model import Domain
from sds.errors import Mistakes

__all__ = ["Domain", "load_domain"]


def load_domain(
    name: str | Path = "care",
    language: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Domain:
    """Load a bundled domain or a folder. Raises `SdsError` if anything in it is wrong."""
    domain = read_domain(name, language, settings or {})
    if mistakes := find_mistakes(domain):
        raise Mistakes(mistakes)
    return domain
