"""The commands, run as a user runs them, with and without sound devices."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

from sds.audio import blocks
from sds.audio.devices import STALLED_S

SDS = [sys.executable, "-m", "sds"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
# PulseAudio takes any format, so PortAudio is made to refuse the others.
ONLY_48_KHZ_STEREO = """
import sounddevice, sds.cli
def check(device, channels, samplerate):
    if (channels, samplerate) != (2, 48_000):
        raise sounddevice.PortAudioError("Invalid sample rate")
sounddevice.check_input_settings = sounddevice.check_output_settings = check
sds.cli.main()
"""


@pytest.fixture
def rig(monkeypatch):
    """The delay benchmark's private PulseAudio."""
    if not shutil.which("pulseaudio"):
        pytest.skip("needs pulseaudio")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    import mouth_to_ear

    return mouth_to_ear


@pytest.fixture
def no_devices(tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs ALSA")
    (tmp_path / "alsa.conf").write_text("pcm.default { type pulse }")  # and there is no server
    hidden = {"ALSA_CONFIG_PATH": f"{tmp_path}/alsa.conf", "PULSE_SERVER": f"unix:{tmp_path}/none"}
    return os.environ | hidden


def lines_of(pipe, read=bytes):
    """A list that grows as the lines arrive."""
    lines = []
    threading.Thread(target=lambda: [lines.append(read(x)) for x in pipe], daemon=True).start()
    return lines


def until(condition, subject):
    for _ in range(1200):
        if condition():
            return
        subject.watch()
    pytest.fail("it did not happen within two minutes")


@pytest.mark.parametrize(
    "command", [SDS, [sys.executable, "-c", ONLY_48_KHZ_STEREO]], ids=["mono", "stereo"]
)
def test_it_talks_through_sound_devices_and_ends_at_ctrl_c(rig, say, command):
    with ExitStack() as stack:
        room = rig.Room(stack, None)
        command = [*command, "talk", "coffee", "--json"]
        talk = stack.enter_context(rig.running(command, room.env, **PIPES))
        subject, records = rig.Subject(talk), lines_of(talk.stdout, json.loads)
        speech = blocks(say("Can I have a large cappuccino?"))

        def order():
            until(lambda: room.heard and room.now - room.heard > 1, subject)
            room.queue.extend(np.column_stack([b, np.full(len(b), rig.TALKING)]) for b in speech)
            until(lambda: not room.queue and room.heard > room.spoke + 0.5, subject)
            return records[-1]["slots"]

        # A busy machine drops audio, so the customer may have to say it again.
        assert any(order() == {"coffeeDrink": "cappuccino", "size": "large"} for _ in range(4))
        assert records[0]["user"] is None
        talk.send_signal(signal.SIGINT)
        assert talk.wait(60) == 0
        assert b"Traceback" not in talk.stderr.read()


def test_it_outlasts_being_suspended_and_a_key_mutes_it_and_sigterm_ends_it(rig):
    with ExitStack() as stack:
        room = rig.Room(stack, None)
        command = [*SDS, "talk", "coffee", "--json"]
        talk = stack.enter_context(rig.running(command, room.env, bufsize=0, **PIPES))
        notes = lines_of(talk.stderr)
        subject = rig.Subject(talk)
        until(lambda: room.heard, subject)
        talk.send_signal(signal.SIGSTOP)
        time.sleep(STALLED_S + 0.5)
        talk.send_signal(signal.SIGCONT)
        talk.stdin.write(b" ")
        until(lambda: b"Muted.\n" in notes, subject)
        talk.terminate()
        assert talk.wait(60) == 0


def test_an_unplugged_device_gives_a_message(rig):
    with ExitStack() as stack:
        with ExitStack() as plugged:
            room = rig.Room(plugged, None)
            talk = stack.enter_context(rig.running([*SDS, "talk", "coffee"], room.env, **PIPES))
            until(lambda: room.heard, rig.Subject(talk))
        assert talk.wait(60) == 1
        assert b"What can I get you?" in talk.stdout.read()
        assert talk.stderr.read().splitlines()[-1].startswith(b"the microphone or loudspeaker has")


def test_without_a_microphone_it_says_what_to_do(no_devices):
    done = subprocess.run([*SDS, "talk", "coffee"], env=no_devices, capture_output=True, text=True)
    assert done.returncode == 1 and not done.stdout
    assert "no microphone" in done.stderr and "sds chat" in done.stderr


def test_without_a_microphone_it_can_demonstrate(no_devices, tmp_path):
    (tmp_path / "cafe/scripts").mkdir(parents=True)
    (tmp_path / "cafe/domain.yml").write_text("extends: coffee")
    for user, words in (
        ("terse", "One large cappuccino."),
        ("chatty", "I would love an espresso."),
    ):
        (tmp_path / f"cafe/scripts/{user}.yml").write_text(f"turns:\n  - {words}")
    command = [*SDS, "talk", tmp_path / "cafe", "--or-demo", "--json"]
    done = subprocess.run(command, env=no_devices, capture_output=True, text=True, check=True)
    drinks = [json.loads(line)["slots"].get("coffeeDrink") for line in done.stdout.splitlines()]
    assert drinks == [None, "cappuccino", None, "espresso"]
    assert "no microphone" in done.stderr


def test_the_doctor_names_what_is_wrong_and_tries_the_rest(no_devices):
    command = [*SDS, "doctor", "coffee", "--tts", "pipre"]
    done = subprocess.run(command, env=no_devices, capture_output=True, text=True)
    verdicts = {line.split()[1]: line.split()[0] for line in done.stdout.splitlines()}
    assert done.returncode == 1 and "Did you mean 'piper'?" in done.stdout
    assert verdicts["microphone"] == verdicts["synthesis"] == "FAIL"
    assert verdicts["understanding"] == verdicts["recognition"] == "ok"
