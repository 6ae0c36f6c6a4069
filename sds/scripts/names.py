"""Catches a script's misspelt names, some of which would otherwise pass for ever."""

from sds.domain import Domain
from sds.errors import Mistakes, SdsError, suggest
from sds.scripts.files import Script
from sds.scripts.schema import NOTHING


def check_names(script: Script, domain: Domain) -> None:
    """Raises `Mistakes` for each slot that the script names and the domain lacks."""
    mistakes = [
        SdsError(
            f"the domain has no slot '{name}'",
            where=script.where(number, key, name),
            fix=suggest(name, domain.slots),
        )
        for number, turn in enumerate((script.spec.opening, *script.spec.turns))
        for key in ("slots", "user_slots", "asks")
        for name in getattr(turn, key) or ()
        if name not in (*domain.slots, NOTHING)
    ]
    if mistakes:
        raise Mistakes(mistakes)
