"""Warnings: what loads, but is probably not what its author meant."""

from sds.authoring.lint import files, intents, tasks, translation, wording
from sds.domain import Domain
from sds.domain.loader import BASE
from sds.errors import SdsError


def find_warnings(domain: Domain, original: Domain) -> list[SdsError]:
    """`original` is the domain in the language that the others are translated from."""
    found = [warning for part in (files, intents, tasks, wording) for warning in part.lint(domain)]
    found += translation.lint(domain, original)
    return [warning for warning in found if not warning.where.startswith(str(BASE))]
