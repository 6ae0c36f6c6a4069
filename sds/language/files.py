"""Where a language's files are: built in, or in the folders of a domain that brings them."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from sds.language.data import Data
from sds.textfiles import read_yaml

BUILT_IN = Path(__file__).parent
FILES = ("speaking.yml", "inflection.yml", "reading.yml", "vocabulary.yml", "speech.yml")
D = TypeVar("D", bound=Data)


@dataclass(frozen=True)
class Files:
    folders: tuple[Path, ...]  # a file is taken from the first that has it

    def find(self, name: str) -> Path | None:
        return next(filter(Path.is_file, (folder / name for folder in self.folders)), None)

    def read(self, shape: type[D], name: str) -> D:
        """What the file holds, or the defaults if there is none."""
        path = self.find(name)
        return read_yaml(path).parse(shape) if path else shape()

    def where(self, name: str, *keys: str | int) -> str:
        """`file:line` of an item. It reads the file again, so it is for mistakes only."""
        path = self.find(name)
        return read_yaml(path).where(*keys) if path else name


COMMON = Files((BUILT_IN,))  # what all languages share


def is_built_in(code: str) -> bool:
    return (BUILT_IN / code).is_dir()
