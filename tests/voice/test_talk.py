"""The commands, run as a user runs them, with and without sound devices."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest

from sds.audio import blocks

SDS = [sys.executable, "-m", "sds"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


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


def records_of(process):
    lines = queue.SimpleQueue()
    threading.Thread(target=lambda: [lines.put(x) for x in process.stdout], daemon=True).start()
    return lambda: json.loads(lines.get(timeout=60))


def until(condition, subject):
    for _ in range(600):
        if condition():
            return
        subject.watch()
    pytest.fail("it did not happen within a minute")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_talks_through_real_devices_and_ends_cleanly(rig, say, stop):
    with ExitStack() as stack:
        room = rig.Room(stack, None)
        talk = stack.enter_context(
            rig.running([*SDS, "talk", "coffee", "--json"], room.env, **PIPES)
        )
        subject, next_record = rig.Subject(talk), records_of(talk)
        assert next_record()["user"] is None
        until(lambda: room.heard, subject)
        if stop is signal.SIGINT:  # the other signal arrives in mid-greeting
            until(lambda: room.now - room.heard > 1, subject)
            speech = blocks(say("Can I have a large cappuccino?"))
            room.queue.extend(np.column_stack([b, np.full(len(b), rig.TALKING)]) for b in speech)
            assert next_record()["slots"] == {"coffeeDrink": "cappuccino", "size": "large"}
            until(lambda: room.heard > room.spoke + 0.5, subject)
        talk.send_signal(stop)
        assert talk.wait(20) == 0
        assert b"Traceback" not in talk.stderr.read()


def test_an_unplugged_device_gives_a_message(rig):
    with ExitStack() as stack:
        with ExitStack() as plugged:
            room = rig.Room(plugged, None)
            talk = stack.enter_context(rig.running([*SDS, "talk", "coffee"], room.env, **PIPES))
            until(lambda: room.heard, rig.Subject(talk))
        assert talk.wait(30) == 1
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
