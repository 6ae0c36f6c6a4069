"""Calls with real speech, from clients written from the protocols' descriptions."""

import base64
import io
import json
import socket
import struct
import uuid
from contextlib import contextmanager
from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sds import Expectation
from sds.audio import resample
from sds.server.channels.twilio import signature
from sds.server.held import Held
from sds.server.store.models import Conversation, Request
from sds.server.studies import Sessions
from sds.server.telephone import KEY_PAUSE, Band, Keypad, from_mu_law, to_mu_law
from sds.server.words import words_in

ORDER = "I would like a large cappuccino."
PATIENCE_S = 120


def pcm(samples):
    return (samples * 32767).astype("<i2").tobytes()


def pieces(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


def telephone_records(api):
    store = api.running.service.conversations.store
    return [turn.record for name in store.ids() for turn in store.turns(name)]


def ordered(api):
    return any(r.slots.get("coffeeDrink") == "cappuccino" for r in telephone_records(api))


def voice(api, conversation):
    return connect(
        api.socket_url(f"/conversations/{conversation}/voice"), proxy=None, max_queue=None
    )


def until(line, kind):
    """The next event of this kind, and the bytes of sound that came before it."""
    sound = 0
    while True:
        if isinstance(frame := line.recv(PATIENCE_S), bytes):
            sound += len(frame)
        elif (event := json.loads(frame))["type"] == kind:
            return event, sound


def test_a_conversation_moves_between_keyboard_and_voice(serve, engines, speech, shop):
    api = serve(engines)
    menu = api.say(conversation := api.start(inspect=True), "help")["system"]["text"]
    with voice(api, conversation) as line:
        while not isinstance(line.recv(PATIENCE_S), bytes):  # it says the last reply again
            pass
        for frame in pieces(pcm(speech(ORDER)), 642):
            line.send(frame)
        _, before = until(line, "clear")
        turn, _ = until(line, "turn")
        assert before < len(pcm(speech(menu))) / 2, "speech interrupts it"
        assert turn["record"]["slots"] == {"size": "large", "coffeeDrink": "cappuccino"}
        assert turn["record"]["timings_ms"]["delay"] > 0
        assert len(turn["styles"]) == 9
        line.send('{"text": "make it small"}')
        assert until(line, "turn")[0]["record"]["slots"]["size"] == "small"
    assert api.say(conversation, "yes")["system"]["data"]["confirmed"]["slots"]["size"] == "small"
    assert shop.orders() == ["cappuccino"]


def test_a_spoken_goodbye_ends_a_participants_call(serve, engines, speech, tmp_path):
    design = (
        "{domain: coffee, seed: 1, consent: Ok, conditions: {a: {style: mimic}, b: {style: mimic}}}"
    )
    (file := tmp_path / "study.yml").write_text(design)
    api = serve(engines, sessions := Sessions(file))
    enrolled = api.post("/study/participants", json={"consent": True, "mode": "voice"}).json()
    with voice(api, enrolled["id"]) as line:
        for frame in pieces(pcm(speech("That's all, goodbye.")), 640):
            line.send(frame)
        until(line, "over")
    opening, farewell = sessions.study.turns(1)
    assert (opening.user, farewell.user.intent) == (None, "goodbye")


def test_sound_may_not_come_much_faster_than_it_is_spoken(serve, engines, monkeypatch):
    monkeypatch.setattr("sds.server.call.MOST_AHEAD", 8000)
    api = serve(engines)
    with voice(api, api.start()) as line:
        line.send(bytes(60_000))
        assert until(line, "error")[0]["status"] == 429


class Asterisk:
    def __init__(self, line, call):
        self._line, self._file = line, line.makefile("rb")
        self.send(0x01, call.bytes)

    def send(self, kind, payload=b""):
        self._line.sendall(struct.pack(">BH", kind, len(payload)) + payload)

    def frames(self):
        """Sound, until it hangs up."""
        while (header := struct.unpack(">BH", self._file.read(3))) != (0x00, 0):
            assert header == (0x10, 320)
            yield np.frombuffer(self._file.read(320), "<i2") / np.float32(32768)
        self._file.close()


@contextmanager
def dial(api, call=None):
    with socket.create_connection(("127.0.0.1", api.running.port("audiosocket")), PATIENCE_S) as it:
        yield Asterisk(it, call or uuid.uuid4())
        it.shutdown(socket.SHUT_RDWR)


def test_asterisk_orders_by_voice_and_keypad(serve, engines, speech, shop, wait_for):
    api = serve(engines, audiosocket=0)

    def say(text):
        for frame in pieces(pcm(resample(speech(text), 16_000, 8000)), 320):
            call.send(0x10, frame)

    with dial(api) as call:
        frames = call.frames()
        next(frame for frame in frames if frame.max() > 0.1)
        say(ORDER)
        wait_for(lambda: ordered(api))
        [held] = api.running.service.calls._calls
        wait_for(lambda: held.loop.floor.phase.name == "WAITING")  # the read-back has been heard
        call.send(0x03, b"1")
        assert wait_for(shop.orders) == ["cappuccino"]
        wait_for(lambda: held.loop.floor.phase.name == "WAITING")
        say("That's all, goodbye.")
        list(frames)
    assert telephone_records(api)[-1].user.intent == "goodbye"


def test_past_capacity_a_caller_is_told_so_and_the_others_go_on(serve, engines, wait_for):
    api = serve(engines, audiosocket=0, calls=1)
    with voice(api, api.start()) as first:
        until(first, "phase")
        with voice(api, api.start()) as second:
            assert "busy" in until(second, "error")[0]["error"]
        with dial(api) as third:
            sound = np.concatenate(
                [frame for frame, _ in zip(third.frames(), range(150), strict=False)]
            )
        utterance = engines.recogniser.listen(Expectation())
        utterance.feed(resample(sound, 8000))
        assert "busy" in utterance.transcript().text
        first.send('{"text": "a latte"}')
        while not until(first, "turn")[0]["record"]["heard"]:  # it may have prompted meanwhile
            pass
    wait_for(lambda: "sds_calls 0.0" in api.get("/metrics").text)
    with voice(api, api.start()) as fourth:
        until(fourth, "phase")


def test_only_the_caller_who_was_cut_off_in_an_action_is_told_of_it(serve, engines, shop):
    api = serve(engines, audiosocket=0)
    store = api.running.service.conversations.store
    held = Held(store, Conversation(channel="audiosocket", caller="12"), engines.agent)
    held.open()
    held.answer(Request(text="a latte"))
    held.change(acting=Request(text="yes"))

    def is_told(call):
        with dial(api, call) as line:
            next(line.frames())
        return "may not have gone" in telephone_records(api)[-1].system.text

    rooms = [uuid.UUID(f"{room:032}") for room in (13, 12, 12)]
    assert [is_told(call) for call in (uuid.uuid4(), *rooms)] == [False, False, True, False]
    assert shop.orders() == []


def test_a_caller_is_told_why_the_call_ends_when_the_database_fails(serve, engines, monkeypatch):
    brief = words_in("en") | {"broken": "Sorry, please call again."}
    monkeypatch.setattr("sds.server.running.words_in", lambda _: brief)
    api = serve(engines, audiosocket=0)
    with dial(api) as call:
        next(frames := call.frames())
        api.pragma("query_only = ON")
        call.send(0x03, b"*")
        sound = np.concatenate(list(frames))
    utterance = engines.recogniser.listen(Expectation())
    utterance.feed(resample(sound, 8000))
    assert "call again" in utterance.transcript().text


def test_twilios_documented_signature():
    form = {"CallSid": "CA1234567890ABCDE", "Digits": "1234", "To": "+18005551212"}
    form |= {"From": "+14158675309", "Caller": "+14158675309"}
    url = "https://mycompany.com/myapp.php?foo=1&bar=2"
    assert signature("12345", url, form.items()) == "RSOYDt4T1cUTdK1PDd93/VVr8B8="


def test_twilio_is_checked_and_heard(serve, engines, speech, wait_for):
    api = serve(engines, token="0" * 16, url="https://sds.example", twilio_token="12345")

    def signed(url, form=()):
        return {"X-Twilio-Signature": signature("12345", url, form)}

    def until_event(name):
        while (message := json.loads(line.recv(PATIENCE_S)))["event"] != name:
            pass
        assert message["streamSid"] == "MZ1"

    def send(event, **content):
        line.send(json.dumps({"event": event, "streamSid": "MZ1", event: content}))

    form = {"CallSid": "CA1", "From": "+15005550006", "CallerCity": ""}
    headers = signed("https://sds.example/twilio/voice", form.items())
    assert api.post("/twilio/voice", data=form | {"From": "+1"}, headers=headers).status_code == 403
    twiml = ElementTree.fromstring(api.post("/twilio/voice", data=form, headers=headers).text)
    stream = twiml.find("Connect/Stream").get("url")
    assert stream == "wss://sds.example/twilio/stream"
    url = api.socket_url("/twilio/stream")
    with pytest.raises(InvalidStatus, match="403"), connect(url, proxy=None):
        pass

    with connect(url, proxy=None, max_queue=None, additional_headers=signed(stream)) as line:
        line.send('{"event": "connected", "protocol": "Call", "version": "1.0.0"}')
        given = {it.get("name"): it.get("value") for it in twiml.iter("Parameter")}
        sound = {"encoding": "audio/x-mulaw", "sampleRate": 8000}
        send("start", callSid="CA1", customParameters=given, mediaFormat=sound)
        until_event("media")
        narrow = resample(speech(ORDER), 16_000, 8000)
        soundfile.write(codes := io.BytesIO(), narrow, 8000, format="RAW", subtype="ULAW")
        for frame in pieces(codes.getvalue(), 160):
            send("media", track="inbound", payload=base64.b64encode(frame).decode())
        until_event("clear")
        wait_for(lambda: ordered(api))
        for digit in "42#":
            send("dtmf", track="inbound_track", digit=digit)
        wait_for(lambda: "42" in [record.heard for record in telephone_records(api)])
        send("stop")
        assert all(json.loads(message)["event"] for message in line)  # and then it closes
    store = api.running.service.conversations.store
    [kept] = map(store.find, store.ids())
    assert (kept.channel, kept.caller, kept.call) == ("twilio", "+15005550006", "CA1")


def test_mu_law_is_g711():
    assert list(from_mu_law(b"\x00\x80\xff\xfe") * 32768) == [-32124, 32124, 0, 8]
    wave = np.linspace(-1, 1, 999, dtype=np.float32)
    assert np.allclose(from_mu_law(to_mu_law(wave)), wave, rtol=0.04, atol=0.001)


@given(st.lists(st.integers(0, 800), max_size=5).map(sorted))
def test_a_line_sounds_the_same_however_it_is_cut(cuts):
    narrow, band = np.random.default_rng(0).uniform(-1, 1, 800).astype(np.float32), Band()
    cut = np.concatenate([band.widen(part) for part in np.split(narrow, cuts)])
    assert np.allclose(cut, Band().widen(narrow), atol=1e-5)


@pytest.mark.parametrize(("hertz", "gain"), [(300, 1), (3000, 1), (4500, 0), (7000, 0)])
def test_a_line_passes_only_its_band(hertz, gain):
    tone = np.sin(2 * np.pi * hertz * np.arange(3200) / 16_000).astype(np.float32)
    assert Band().narrow(tone)[800:].std() / tone.std() == pytest.approx(gain, abs=0.01)


def test_the_keypad():
    keypad = Keypad({"yes": "ja", "no": "nein", "repeat": "bitte?"})

    def press(keys, yes_no=False):
        return [turn for key in keys if (turn := keypad.press(key, Expectation(yes_no=yes_no)))]

    assert press("12*", yes_no=True) == ["ja", "nein", "bitte?"]
    assert press("0171#", yes_no=True) == ["0171"]
    assert press("#A12") == []
    assert [keypad.wait(KEY_PAUSE // 2) for _ in range(3)] == [None, "12", None]
