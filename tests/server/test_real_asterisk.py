"""A call through Asterisk itself, where that is installed. It loads no network channel."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

from sds import Expectation
from sds.audio import resample
from sds.server.telephone import from_pcm, to_pcm

MODULES = """res_timing_timerfd res_audiosocket app_audiosocket pbx_config pbx_spool app_playback
app_senddtmf app_while app_mixmonitor app_chanspy func_env func_callerid func_cut func_groupcount
func_uri func_strings func_periodic_hook format_sln"""
FOLDERS = ("etc", "db", "key", "spool", "run", "log", "varlib", "cache")
DIAL_PLAN = """
[sds]
exten => 100,1,Answer()
 same => n,Set(room=000000000000${FILTER(0-9,${CALLERID(num)})})
 same => n,AudioSocket(00000000-0000-0000-0000-${room:-12},127.0.0.1:PORT)
 same => n,Hangup()

[caller]
exten => s,1,MixMonitor(,r(HERE/heard.sln))
 same => n,Playback(HERE/order)
 same => n,While($[!${STAT(e,HERE/key)}])
 same => n,Wait(0.1)
 same => n,EndWhile()
 same => n,SendDTMF(1)
 same => n,While($[!${STAT(e,HERE/part)}])
 same => n,Wait(0.1)
 same => n,EndWhile()
 same => n,Playback(HERE/goodbye)
 same => n,Wait(600)
"""
CALL = "Channel: Local/100@sds/n\nCallerID: <12>\nContext: caller\nExtension: s\nCodecs: slin\n"


@pytest.fixture
def asterisk(program, tmp_path):
    """Starts it on this dial plan, and places one call."""
    binary, processes = program("asterisk"), []

    def dial(plan):
        prefix = Path(binary).resolve().parents[1]
        modules = next(prefix.glob("lib*/**/asterisk/modules"))
        folders = {f"ast{name}dir": tmp_path for name in FOLDERS}
        folders |= {"astmoddir": modules, "astdatadir": prefix / "share/asterisk"}
        files = {
            "asterisk.conf": ["[directories]", *(f"{k} => {v}" for k, v in folders.items())],
            "modules.conf": ["[modules]", *(f"load => {name}.so" for name in MODULES.split())],
            "extensions.conf": [plan.replace("HERE", str(tmp_path))],
            "stasis.conf": [],
            "outgoing/call": [CALL],
        }
        (tmp_path / "outgoing").mkdir()
        for name, lines in files.items():
            (tmp_path / name).write_text("\n".join([*lines, ""]))
        processes.append(subprocess.Popen([binary, "-fnvvv", "-C", tmp_path / "asterisk.conf"]))

    yield dial
    for process in processes:
        process.kill()
        process.wait()


def test_a_room_orders_by_voice_and_keypad(
    asterisk, serve, engines, speech, shop, wait_for, tmp_path
):
    api = serve(engines, audiosocket=0)
    store, calls = api.running.service.conversations.store, api.running.service.calls._calls
    for name, text in {"order": "A large cappuccino.", "goodbye": "That's all, goodbye."}.items():
        sound = np.pad(resample(speech(text), 16_000, 8000), 4000)
        (tmp_path / f"{name}.sln").write_bytes(to_pcm(sound))
    asterisk(DIAL_PLAN.replace("PORT", str(api.running.port("audiosocket"))))

    [loop] = [call.loop for call in wait_for(calls.copy)]
    wait_for(lambda: loop.latest.state.expectation.yes_no and loop.floor.phase.name == "WAITING")
    (tmp_path / "key").touch()
    assert wait_for(shop.orders) == ["cappuccino"]
    wait_for(lambda: loop.floor.phase.name == "WAITING")
    (tmp_path / "part").touch()
    wait_for(lambda: not calls)

    [name] = store.ids()
    assert store.find(name).caller == "12"
    assert store.turns(name)[-1].record.user.intent == "goodbye"
    utterance = engines.recogniser.listen(Expectation())
    utterance.feed(resample(from_pcm((tmp_path / "heard.sln").read_bytes()), 8000))
    assert "cappuccino" in utterance.transcript().text.lower()
