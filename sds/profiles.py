"""What is kept about a named user between conversations: one small JSON file each."""

import os
from pathlib import Path
from typing import Any, Literal, Protocol
from urllib.parse import quote, unquote

import platformdirs
from pydantic import BaseModel, ValidationError

from sds.dialogue.state import State
from sds.errors import SdsError
from sds.writing import write_text

LONGEST_NAME = 40  # characters; even in escaped form, most scripts then fit a file name


class Profile(BaseModel, frozen=True):
    """The part of a conversation's state that belongs to the person."""

    version: Literal[1] = 1
    wishes: dict[str, int] = {}
    pace: float = 1.0
    modules: dict[str, Any] = {}

    @classmethod
    def of(cls, state: State) -> "Profile":
        lasting = {
            name: kept["profile"] for name, kept in state.modules.items() if "profile" in kept
        }
        return cls(wishes=dict(state.wishes), pace=state.pace, modules=lasting)

    def state(self) -> State:
        """A new conversation with this person."""
        memories = {name: {"profile": lasting} for name, lasting in self.modules.items()}
        return State(wishes=self.wishes, pace=self.pace, modules=memories)


def profiles_folder() -> Path:
    return Path(os.environ.get("SDS_DATA") or platformdirs.user_data_dir("sds")) / "profiles"


def known_users() -> list[str]:
    return sorted(unquote(path.stem) for path in profiles_folder().glob("*.json"))


def user_name(given: str) -> str:
    """The name that a profile is kept under, however it was typed."""
    name = " ".join(given.casefold().split())
    if not 0 < len(name) <= LONGEST_NAME:
        fix = f"Give a name of 1 to {LONGEST_NAME} characters."
        raise SdsError(f"'{given}' cannot be a user's name", where="--user", fix=fix)
    return name


class ProfileKeeper(Protocol):
    def load(self) -> Profile: ...

    def save(self, profile: Profile) -> None: ...


class ProfileFile:
    def __init__(self, user: str) -> None:
        self.path = profiles_folder() / f"{quote(user_name(user), safe='')}.json"

    def load(self) -> Profile:
        try:
            return Profile.model_validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return Profile()
        except OSError as error:
            raise SdsError(
                f"cannot read the profile ({error.strerror})", where=self.path
            ) from error
        except ValidationError as error:
            fix = "Upgrade sds if a later release wrote it, or run `sds profile delete`."
            raise SdsError("this is not a profile", where=self.path, fix=fix) from error

    def save(self, profile: Profile) -> None:
        write_text(self.path, profile.model_dump_json(indent=2), mode=0o600)
