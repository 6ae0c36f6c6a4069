"""The failures that a user is shown."""

from collections.abc import Iterable
from difflib import get_close_matches

TO_WRITE = "Check the path, its permissions and the free space."


class SdsError(Exception):
    """Something the user can mend: what went wrong, where, and the fix."""

    def __init__(self, what: str, *, where: object = "", fix: str = "") -> None:
        self.what, self.where, self.fix = what.rstrip("."), str(where), fix
        place = f"{where}: " if where else ""
        super().__init__(f"{place}{self.what}. {fix}".rstrip())

    def at(self, where: object) -> "SdsError":
        """The same mistake, for a caller who knows better where it is."""
        return SdsError(self.what, where=where, fix=self.fix)


class Mistakes(SdsError):
    """Every mistake found in a user's files, so that all can be mended in one go."""

    def __init__(self, errors: Iterable[SdsError]) -> None:
        self.errors = list({str(error): error for error in errors}.values())
        super().__init__("\n".join(map(str, self.errors)))

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


class EngineFailure(SdsError):
    """An engine died or stalled during a turn. The user hears an apology and may go on."""


def suggest(name: str, choices: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest valid one, or else a list of them."""
    valid = {choice.lower(): choice for choice in sorted(choices)}
    if near := get_close_matches(name.lower(), valid, n=1):
        return f"Did you mean '{valid[near[0]]}'?"
    names = list(valid.values())
    if not names:
        return "None is defined."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else '.'}"
