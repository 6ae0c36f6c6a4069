"""Reading recordings."""

from pathlib import Path

import numpy as np
import soundfile

from sds.audio import Samples, resample
from sds.errors import SdsError

LONGEST_S = 600


def read_audio(path: str | Path) -> Samples:
    """A sound file as 16 kHz mono samples."""
    if not Path(path).is_file():
        raise SdsError("there is no such file", where=path, fix="Check the path.")
    try:
        with soundfile.SoundFile(path) as file:
            if file.frames > LONGEST_S * file.samplerate:
                what = f"the recording is over {LONGEST_S // 60} minutes long"
                raise SdsError(what, where=path, fix="Cut it into single turns.")
            channels, rate = file.read(dtype="float32", always_2d=True), file.samplerate
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: raw audio has no header
        fix = "Save it as WAV, FLAC, Ogg or MP3."
        raise SdsError("cannot read this as audio", where=path, fix=fix) from error
    return resample(np.nan_to_num(channels).clip(-1, 1).mean(axis=1), rate)
