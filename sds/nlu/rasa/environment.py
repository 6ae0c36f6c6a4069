"""Rasa's own Python environment, made once: Rasa 3.6 does not run on Python 3.11 or later."""

import hashlib
import json
import logging
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from sds.errors import SdsError
from sds.extras import missing
from sds.storage import cached

PYTHON = "3.10"
PACKAGES = ("rasa==3.6.21", "onnxruntime==1.23.2", "tokenizers==0.22.1")
INSIDE = Path(__file__).with_name("inside")  # the code that runs in that environment
log = logging.getLogger(__name__)


class Installation:
    """Rasa, installed now if it has not been, and the variables that it is to run with."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        digest = hashlib.sha256(repr((PYTHON, PACKAGES)).encode()).hexdigest()[:12]
        environment = cached(f"rasa-environment-{digest}", _install).absolute()
        self._command = [_python(environment), INSIDE / "launch.py"]
        inherited = {key: text for key, text in os.environ.items() if not key.startswith("PYTHON")}
        # Left in the user's home, Rasa would write a consent to telemetry there.
        home = dict.fromkeys(("HOME", "USERPROFILE"), str(environment / "home"))
        self._variables = {**inherited, **home, **variables, "RASA_TELEMETRY_ENABLED": "false"}

    def start(self, arguments: list[str], folder: Path) -> "subprocess.Popen[bytes]":
        """Start `rasa ARGUMENTS` in a folder. It logs there, and ends if this process dies."""
        with (folder / "rasa.log").open("wb") as output:
            process = subprocess.Popen(
                self._command,
                cwd=folder,
                env=self._variables | {"TMPDIR": str(folder.absolute())},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
            )
        assert process.stdin
        process.stdin.write(json.dumps(arguments).encode() + b"\n")
        process.stdin.flush()
        return process


def stop_rasa(process: "subprocess.Popen[bytes]") -> None:
    process.kill()  # it holds nothing worth saving, and a stalled one would ignore less
    process.communicate()


def last_words(folder: Path) -> str:
    """The end of the log that Rasa left in a folder."""
    return _last_line((folder / "rasa.log").read_text(errors="replace"))


def _python(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _install(folder: Path) -> None:
    folder = folder.absolute()
    try:
        from uv import find_uv_bin
    except ImportError as error:
        raise missing("uv") from error
    log.info("Installing Rasa in its own Python %s environment (2.5 GB, only once)...", PYTHON)
    # uv downloads a Python only if it finds none, and it cannot see pyenv's inactive ones.
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    path = [*map(str, pyenv.glob(f"versions/{PYTHON}.*/bin")), os.environ.get("PATH", "")]
    for arguments in (
        ["venv", "--no-project", "--relocatable", "--python", PYTHON, "."],
        ["pip", "install", "--python", str(_python(folder)), *PACKAGES],
    ):
        done = subprocess.run(
            [find_uv_bin(), *arguments],
            cwd=folder,
            env=os.environ | {"PATH": os.pathsep.join(path)},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            fix = f"Connect to the internet once, or put a python{PYTHON} on the PATH."
            raise SdsError(f"cannot install Rasa ({_last_line(done.stderr)})", fix=fix)


def _last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip() or "it gave no reason"
