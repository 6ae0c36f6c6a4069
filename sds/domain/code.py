"""A domain's Python: loading it, and telling which names it may use."""

import hashlib
import importlib.util
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sds.errors import SdsError
from sds.textfiles import read_text


def load_actions(path: Path) -> dict[str, Callable[..., Any]]:
    """The functions of an actions.py. It loads as a package, so it can import files beside it."""
    package = "sds_domain_" + hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]
    for loaded in [name for name in sys.modules if name.startswith(package)]:
        del sys.modules[loaded]
    spec = importlib.util.spec_from_file_location(
        package, path.resolve(), submodule_search_locations=[str(path.resolve().parent)]
    )
    assert spec and spec.loader
    module = sys.modules[package] = importlib.util.module_from_spec(spec)
    with blaming_the_code(path):
        spec.loader.exec_module(module)
    return dict(inspect.getmembers(module, inspect.isfunction))


@contextmanager
def blaming_the_code(path: Path) -> Iterator[None]:
    """Turn a failure in a domain's Python into a message that names its line."""
    try:
        yield
    except SdsError:
        raise
    except Exception as error:
        frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
        own = [
            (Path(file), line)
            for file, line in frames
            if Path(file).parent == path.resolve().parent
        ]
        file, line = own[-1] if own else (path, 1)
        what, where = f"{type(error).__name__}: {error}", f"{path.with_name(file.name)}:{line}"
        raise SdsError(what, where=where, fix="Mend the code there.") from error


class Code:
    """The names in a domain's Python. What an action will give cannot be known more exactly."""

    def __init__(self, folders: Iterable[Path]) -> None:
        acting = [folder for folder in folders if (folder / "actions.py").is_file()]
        paths = (path for folder in acting for path in folder.glob("[!.]*.py"))
        source = "\n".join(map(read_text, paths))
        self._words = {*re.findall(r"\w+", source), *re.findall(r"[\w-]+", source)}
        # Names that are put together, as in f"{topic}_tip_{number}".
        built = re.findall(r"""\bf["']((?:\w|\{[^{}]*\})+)["']""", source)
        shapes = (re.sub(r"\{[^{}]*\}", ".+", name) for name in built)
        self._shapes = [shape for shape in shapes if any(map(str.isalpha, shape))]

    def mentions(self, name: str) -> bool:
        return name in self._words or any(re.fullmatch(shape, name) for shape in self._shapes)
