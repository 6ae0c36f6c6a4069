"""What the synthesisers that run as another process have in common."""

import subprocess
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from sds.errors import EngineFailure

RATE = 22_050
PATIENCE_S = 20.0


def start(*command: str) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    # In its own session, Ctrl-C does not reach it. It ends when its input does.
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)


def finish(name: str, process: "subprocess.Popen[bytes]", given: str) -> bytes:
    """Give a process its input, and return its output. It is killed if it stalls."""
    with process:
        try:
            output, complaint = process.communicate(given.encode(errors="replace"), PATIENCE_S)
        except subprocess.TimeoutExpired as error:
            process.kill()
            raise EngineFailure(f"{name} stalled") from error
    if process.returncode:
        lines = complaint.decode(errors="replace").strip().splitlines()
        raise EngineFailure(f"{name} failed ({lines[-1] if lines else 'it was stopped'})")
    return output


def read_speech(name: str, sound: Path | BinaryIO) -> NDArray[np.float32]:
    try:
        channels, rate = soundfile.read(sound, dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise EngineFailure(f"{name} made no sound") from error
    samples: NDArray[np.float32] = soxr.resample(channels.mean(axis=1), rate, RATE)
    return samples.clip(-1, 1)
