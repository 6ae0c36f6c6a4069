"""`sds profile`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from sds.errors import SdsError, suggest

profile = Typer(help="Show or delete what `--user NAME` has kept.", no_args_is_help=True)
User = Annotated[str, Argument(help="The name given to --user.")]


@profile.command("list")
def list_users() -> None:
    """Name everyone who has a profile."""
    from sds.profiles import known_users

    for user in known_users():
        print(user)


@profile.command()
def show(user: User) -> None:
    """Print all that is kept about a user."""
    print(_stored(user).read_text(encoding="utf-8"))


@profile.command()
def delete(user: User) -> None:
    """Delete all that is kept about a user."""
    _stored(user).unlink()


def _stored(user: str) -> Path:
    from sds.profiles import ProfileFile, known_users

    path = ProfileFile(user).path
    if not path.is_file():
        fix = suggest(user, users) if (users := known_users()) else "Nobody has one."
        raise SdsError(f"there is no profile of '{user}'", fix=fix)
    return path
