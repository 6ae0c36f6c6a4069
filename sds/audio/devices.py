"""The microphone and the loudspeaker, as one stream of 16 kHz mono blocks."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
import soxr

from sds.audio import BLOCK, RATE, Samples, resample, silence
from sds.errors import SdsError

RATES = (RATE, 48_000, 44_100, 32_000)  # ours first: converting here adds some 20 ms each way
LATENCY_S = 0.02  # two blocks, so that one late callback is not a click
NAP_S = 0.1  # waking for every block costs more than the work on it does
STALLED_S = 3  # a device that delivers nothing for this long has gone
INSTALL_PORTAUDIO = (
    "Install it: `sudo apt install libportaudio2` on Debian and Ubuntu, "
    "`sudo dnf install portaudio` on Fedora, `brew install portaudio` on macOS."
)


class NoDevice(SdsError):
    """There is no microphone or loudspeaker to be had."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    channels: dict[int, int]  # for each sample rate that it takes, the fewest channels


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise NoDevice("the PortAudio library is missing", fix=INSTALL_PORTAUDIO) from error
    return sounddevice


def microphone(choice: str | None = None) -> Device:
    return _find("input", "microphone", choice)


def loudspeaker(choice: str | None = None) -> Device:
    return _find("output", "loudspeaker", choice)


def _find(kind: str, role: str, choice: str | None) -> Device:
    """The default device, or the one with this number or part of a name."""
    sd = portaudio()
    try:
        found = sd.query_devices(int(choice) if choice and choice.isdecimal() else choice, kind)
    except (sd.PortAudioError, ValueError, OverflowError) as error:
        names = [f"{d['index']} ({d['name']})" for d in sd.query_devices() if _most(d, kind)]
        fix = f"Give --{role} one of: {', '.join(names)}." if names else "Plug one in."
        if choice:
            raise SdsError(f"'{choice}' names no single {role}", fix=fix) from error
        raise NoDevice(f"there is no {role}", fix=fix) from error

    def takes(rate: int, channels: int) -> bool:
        try:
            getattr(sd, f"check_{kind}_settings")(found["index"], channels, samplerate=rate)
        except sd.PortAudioError:
            return False
        return True

    channels = {}
    for rate in RATES:
        if fewest := next((n for n in (1, 2, _most(found, kind)) if takes(rate, n)), None):
            channels[rate] = fewest
    if not channels:
        fix = f"Close any program that is using it, or choose another with --{role}."
        raise NoDevice(f"the {role} cannot be opened", where=found["name"], fix=fix)
    return Device(found["index"], found["name"], channels)


def _most(device: dict[str, Any], kind: str) -> int:
    return int(device[f"max_{kind}_channels"])


def play(device: Device, samples: Samples) -> None:
    """Play 16 kHz samples to their end."""
    sd = portaudio()
    rate, channels = next(iter(device.channels.items()))
    frames = np.tile(resample(samples, RATE, rate)[:, None], channels)
    try:
        sd.play(frames, rate, device=device.index, blocking=True)
    except sd.PortAudioError as error:
        what = f"cannot play on the loudspeaker ({error.args[0]})"
        raise NoDevice(what, where=device.name, fix="Run `sds doctor`.") from error


class Converter:
    """Between a device's rate and channels and ours, in both directions."""

    def __init__(self, rate: int, source: Callable[[int], Samples]) -> None:
        self._source = source
        self._convert = rate != RATE
        self._up = soxr.ResampleStream(RATE, rate, 1, quality="LQ")
        self._down = soxr.ResampleStream(rate, RATE, 2, quality="LQ")
        self._to_play = silence(0)
        self._recorded = np.zeros((0, 2), np.float32)

    def play(self, length: int) -> Samples:
        """The next samples for the loudspeaker, at its rate."""
        if not self._convert:
            return self._source(length)
        while len(self._to_play) < length:
            more = self._up.resample_chunk(self._source(BLOCK))
            self._to_play = np.concatenate([self._to_play, more])
        out, self._to_play = self._to_play[:length], self._to_play[length:]
        return out

    def record(self, heard: Samples, played: Samples) -> Iterator[tuple[Samples, Samples]]:
        """Blocks of what the microphone heard, each with what was played meanwhile."""
        mono = heard[:, 0] if heard.shape[1] == 1 else heard.mean(axis=1)
        if not self._convert:  # the stream's blocks are ours already
            yield mono, played
            return
        more = self._down.resample_chunk(np.column_stack([mono, played]))
        self._recorded = np.concatenate([self._recorded, more])
        while len(self._recorded) >= BLOCK:
            near, far = self._recorded[:BLOCK].T.copy()
            self._recorded = self._recorded[BLOCK:]
            yield near, far


@contextmanager
def duplex(
    near: Device,
    far: Device,
    source: Callable[[int], Samples],
    idle: Callable[[], bool] = lambda: False,
) -> Iterator[Iterator[tuple[Samples, Samples]]]:
    """Play from `source`, and give blocks of what was heard and what was played meanwhile.

    One stream serves both devices, because echo cancellation needs them on one clock.
    While `idle()`, the blocks come in batches.
    """
    sd = portaudio()
    rate = next((rate for rate in near.channels if rate in far.channels), None)
    if rate is None:
        fix = "Choose others with --microphone and --loudspeaker."
        raise NoDevice(f"{near.name} and {far.name} have no sample rate in common", fix=fix)
    converter = Converter(rate, source)
    captured: queue.SimpleQueue[tuple[bytearray, Samples]] = queue.SimpleQueue()
    channels = near.channels[rate], far.channels[rate]

    def exchange(heard: memoryview, out: memoryview, length: int, *_: object) -> None:
        played = converter.play(length)
        out[:] = played.repeat(channels[1]).tobytes()
        captured.put((bytearray(heard), played))

    def stream_of_blocks() -> Iterator[tuple[Samples, Samples]]:
        stalled_s = 0  # counted a second at a time, so that being suspended does not look like it
        while stalled_s < STALLED_S:
            if captured.empty() and idle():
                time.sleep(NAP_S)
            try:
                heard, played = captured.get(timeout=1)
            except queue.Empty:
                stalled_s += 1
            else:
                stalled_s = 0
                frames = np.frombuffer(heard, np.float32).reshape(-1, channels[0])
                yield from converter.record(frames, played)
        fix = "Plug it back in and start again; `sds doctor` checks the devices."
        raise SdsError("the microphone or loudspeaker has gone", fix=fix)

    try:
        stream = sd.RawStream(
            samplerate=rate,
            blocksize=BLOCK * rate // RATE,
            device=(near.index, far.index),
            channels=channels,
            dtype="float32",
            latency=LATENCY_S,
            callback=exchange,
        )
        stream.start()
    except sd.PortAudioError as error:
        fix = "Close any program that is using them, or run `sds doctor`."
        raise NoDevice(f"cannot open the sound devices ({error.args[0]})", fix=fix) from error
    try:
        yield stream_of_blocks()
    finally:
        stream.close()
