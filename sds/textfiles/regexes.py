"""Regular expressions that people write in their files."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from sds.errors import SdsError

_ESCAPE = "Mend it, or put a backslash before characters that stand for themselves."


class BadRegex(SdsError, ValueError):
    """As a `ValueError`, it gets its line from `Document.parse`."""


def compile_regex(pattern: str, flags: int = 0, *, where: str = "") -> re.Pattern[str]:
    try:
        return re.compile(pattern, flags)
    except (re.error, OverflowError, RecursionError) as error:
        raise BadRegex(f"bad regular expression ({error})", where=where, fix=_ESCAPE) from error


def check_replacement(pattern: re.Pattern[str], replacement: str) -> None:
    try:
        pattern.sub(replacement, "")  # the replacement is parsed even where nothing matches
    except (re.error, IndexError) as error:
        what = f"'{replacement}' cannot replace '{pattern.pattern}' ({error})"
        raise BadRegex(
            what, fix=r"Write \1 for its first group, and \\ for a backslash."
        ) from error


def _compiling(flags: int) -> BeforeValidator:
    def compiled(given: Any) -> Any:
        return compile_regex(given, flags) if isinstance(given, str) else given

    return BeforeValidator(compiled)


def _checked(rewrite: tuple[re.Pattern[str], str]) -> tuple[re.Pattern[str], str]:
    check_replacement(*rewrite)
    return rewrite


def _all_checked(rewrites: dict[re.Pattern[str], str]) -> dict[re.Pattern[str], str]:
    return dict(map(_checked, rewrites.items()))


Regex = Annotated[re.Pattern[str], _compiling(0)]
_AnyCase = Annotated[re.Pattern[str], _compiling(re.IGNORECASE)]
Rewrite = Annotated[tuple[Regex, str], AfterValidator(_checked)]  # [pattern, replacement]
Rewrites = Annotated[dict[Regex, str], AfterValidator(_all_checked)]  # pattern: replacement
AnyCaseRewrites = Annotated[dict[_AnyCase, str], AfterValidator(_all_checked)]
