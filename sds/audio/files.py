"""Reading recordings."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from sds.audio import RATE, Samples, silence
from sds.errors import SdsError

LONGEST_S = 600
AT_ONCE = 2**18  # samples of all channels, so that no rate or number of them takes much memory
UNKNOWN_LENGTH = 2**62  # libsndfile gives more frames than this for a stream without an end


def read_audio(path: str | Path) -> Samples:
    """A sound file as 16 kHz mono samples. One that was cut between frames is read that far."""
    if not Path(path).is_file():
        raise SdsError("there is no such file", where=path, fix="Check the path.")
    if not Path(path).stat().st_size:
        raise SdsError("the file is empty", where=path, fix="Record or copy it again.")
    try:
        file = soundfile.SoundFile(path)
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: raw audio has no header
        fix = "Save it as WAV, FLAC, Ogg or MP3."
        raise SdsError("cannot read this as audio", where=path, fix=fix) from error
    try:
        with file:
            samples = _mono(file)
    except soundfile.SoundFileError as error:
        what = "the recording is damaged or cut short"
        raise SdsError(what, where=path, fix="Record or copy it again.") from error
    # Floats may go beyond full scale, or be on the scale of integers.
    samples /= np.abs(samples).max(initial=1)
    return samples


def _mono(file: soundfile.SoundFile) -> Samples:
    stream, parts, frames = soxr.ResampleStream(file.samplerate, RATE, 1), [], 0
    promised = file.frames if file.frames < UNKNOWN_LENGTH else 0
    while len(block := file.read(AT_ONCE // file.channels, "float32", always_2d=True)):
        frames += len(block)
        if max(frames, promised) > LONGEST_S * file.samplerate:
            what = f"the recording is over {LONGEST_S // 60} minutes long"
            raise SdsError(what, where=file.name, fix="Cut it into single turns.")
        mono = np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1)
        parts.append(mono if file.samplerate == RATE else stream.resample_chunk(mono))
    return np.concatenate([*parts, stream.resample_chunk(silence(0), last=True)])
