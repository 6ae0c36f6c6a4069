"""Whatever a telephone line sends becomes sound, a key, a hang-up or a refusal."""

import asyncio
import base64
import json
import struct
from contextlib import suppress

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from sds import Expectation
from sds.server.channels.audiosocket import AudioSocket
from sds.server.channels.twilio import MediaStream
from sds.server.settings import Refusal
from sds.server.telephone import Keypad
from sds.server.words import words_in

seeded = settings(derandomize=True, deadline=None, max_examples=150)


def frame(kind, payload):
    return struct.pack(">BH", kind, len(payload)) + payload


def message(event, **content):
    return json.dumps({"event": event, "streamSid": "MZ1", event: content})


kinds = st.sampled_from([0x00, 0x01, 0x03, 0x10, 0x10, 0x12, 0xFF]) | st.integers(0, 255)
frames = st.builds(frame, kinds, st.binary(max_size=400)) | st.binary(max_size=8)
uuids = st.uuids().map(lambda call: frame(0x01, call.bytes))
names = st.sampled_from(
    "event streamSid start media dtmf payload digit callSid customParameters caller".split()  # noqa: SIM905
)
values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=4),
    max_leaves=6,
)
encoded = st.binary(max_size=200).map(lambda sound: base64.b64encode(sound).decode())
messages = st.one_of(
    st.builds(message, st.just("media"), payload=encoded | values),
    st.builds(message, st.just("dtmf"), digit=st.text("0129*#A²", max_size=2) | values),
    st.builds(message, st.just("start"), callSid=values, customParameters=values),
    values.map(json.dumps),
    st.text(max_size=20),
    st.binary(max_size=20),
)


async def drain(line):
    """Returns how many samples it heard."""
    keypad, heard = Keypad(words_in("en")), 0
    with suppress(Refusal, ValidationError, asyncio.IncompleteReadError):
        if new := await line.started():
            new.model_dump_json()
            while (got := await line.receive()) is not None:
                if isinstance(got, str):
                    assert (keypad.press(got, Expectation()) or "").isascii()
                else:
                    assert got.dtype == np.float32
                    assert np.all(np.abs(got) < 4)
                    heard += len(got)
    return heard


def over_audiosocket(data):
    async def run():
        reader = asyncio.StreamReader()
        reader.feed_data(data)
        reader.feed_eof()
        return await drain(AudioSocket(reader, None))

    return asyncio.run(run())


def over_twilio(frames):
    class Socket:
        async def receive(self):
            if not frames:
                return {"type": "websocket.disconnect"}
            kind = "bytes" if isinstance(frames[0], bytes) else "text"
            return {"type": "websocket.receive", kind: frames.pop(0)}

    return asyncio.run(drain(MediaStream(Socket())))


@seeded
@given(uuids | frames, st.lists(frames, max_size=6))
def test_any_bytes_on_audiosocket(first, rest):
    assert over_audiosocket(data := first + b"".join(rest)) <= len(data)


@seeded
@given(uuids, st.lists(st.binary(max_size=400), max_size=4), st.integers(0x20, 0xFE))
def test_audiosocket_hears_all_the_sound_between_frames_that_it_does_not_know(first, sound, kind):
    data = b"".join(frame(kind, part) + frame(0x10, part) for part in sound)
    assert over_audiosocket(first + data) == sum(len(part) // 2 * 2 for part in sound)


@seeded
@given(st.lists(messages, max_size=6))
def test_any_messages_on_a_media_stream(rest):
    start = [message("start"), message("media", payload="////")]
    assert over_twilio(start + rest) >= 6
    over_twilio(rest)
