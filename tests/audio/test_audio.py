import numpy as np
import pytest
import soundfile

from sds import SdsError
from sds.audio import BLOCK, MS, RATE, blocks, power, silence
from sds.audio.devices import Converter
from sds.audio.files import read_audio
from sds.audio.playback import Playback
from sds.audio.speech import Loudness, find_speech
from sds.audio.vad import Silero


def tone(seconds, rate=RATE):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)).astype(np.float32)


def pitch(samples, rate=RATE):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("a.flac", 44_100, 2), ("a.ogg", 48_000, 2), ("a.mp3", 22_050, 1)],
)
def test_any_common_file_is_read_as_16_khz_mono(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(1, rate)[:, None], channels), rate)
    samples = read_audio(tmp_path / name)
    assert samples.shape == (RATE,) and samples.dtype == np.float32
    assert pitch(samples) == pytest.approx(440, abs=2)


@pytest.mark.parametrize("depth", ["PCM_U8", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW"])
@pytest.mark.parametrize(("rate", "channels"), [(11_025, 1), (16_000, 2), (192_000, 6)])
def test_any_depth_gives_the_same_sound(tmp_path, depth, rate, channels):
    soundfile.write(tmp_path / "a.wav", np.tile(tone(1, rate)[:, None], channels), rate, depth)
    np.testing.assert_allclose(read_audio(tmp_path / "a.wav")[99:-99], tone(1)[99:-99], atol=0.03)


def test_floats_on_the_scale_of_integers_are_not_clipped(tmp_path):
    soundfile.write(tmp_path / "a.wav", [*tone(1) * 32768, np.nan, np.inf], RATE, "FLOAT")
    np.testing.assert_allclose(read_audio(tmp_path / "a.wav"), [*2 * tone(1), 0, 0], atol=0.001)


@pytest.mark.parametrize("name", ["a.wav", "a.ogg", "a.mp3", "a.flac", "a.aiff"])
def test_a_file_cut_anywhere_gives_its_beginning_or_the_cause(tmp_path, name):
    hiss = np.random.default_rng(0).normal(0, 0.05, 5 * RATE)
    soundfile.write(file := tmp_path / name, tone(5) + hiss, RATE)
    whole, content = read_audio(file), file.read_bytes()
    for size in (0, 3, 30, 100, len(content) // 2, len(content) - 1):
        file.write_bytes(content[:size])
        try:
            part = read_audio(file)
        except SdsError as error:
            early = "cannot read this as audio" if size else "the file is empty"
            assert "cut short" in error.what or (size <= 100 and error.what == early)
        else:
            assert len(part) >= len(whole) * size / len(content) - 3 * RATE
            np.testing.assert_allclose(part, whole[: len(part)], atol=0.001)


def test_a_recording_of_no_length_is_no_sound(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros((0, 2)), 44_100)
    assert read_audio(tmp_path / "a.wav").shape == (0,)


@pytest.mark.parametrize("name", ["text.wav", "headless.raw"])
def test_a_file_that_is_not_audio_is_refused(tmp_path, name):
    (tmp_path / name).write_text("hello")
    with pytest.raises(SdsError, match="cannot read this as audio"):
        read_audio(tmp_path / name)


def test_a_missing_or_very_long_recording_is_refused(tmp_path):
    with pytest.raises(SdsError, match="no such file"):
        read_audio(tmp_path / "long.wav")
    soundfile.write(tmp_path / "long.wav", silence(601 * 100), 100)
    with pytest.raises(SdsError, match="over 10 minutes"):
        read_audio(tmp_path / "long.wav")


@pytest.mark.filterwarnings("error")
def test_silence_tones_and_hiss_are_not_speech():
    hiss = np.random.default_rng(0).normal(0, 0.1, 2 * RATE).astype(np.float32)
    for samples in (
        silence(0),
        silence(RATE),
        tone(2),
        hiss,
        np.concatenate([hiss[:1000] / 1e9, hiss]),
    ):
        assert find_speech(samples, Silero()) is None


def test_a_hum_does_not_hide_a_hiss_that_is_much_fainter():
    random, loudness = np.random.default_rng(0), Loudness()
    hum = 0.1 * np.sin(2 * np.pi * 200 * np.arange(2 * RATE) / RATE)
    room = blocks((hum + random.normal(0, 0.001, len(hum))).astype(np.float32))
    loud = [loudness.stands_out(block, voiced=False) for block in room]
    assert sum(loud[100:]) <= 2
    assert loudness.stands_out(room[0] + random.normal(0, 0.005, BLOCK), voiced=True)


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_a_stereo_device_at_any_rate_plays_and_records_without_a_gap(rate):
    playback = Playback()
    playback.add("la", tone(3))
    converter, played, heard = Converter(rate, playback.pull), [], []
    for _ in range(200):
        played.append(out := converter.play(rate // 100))
        heard += [near for near, _ in converter.record(np.column_stack([out, out]), out)]
    assert pitch(np.concatenate(played), rate) == pytest.approx(440, abs=2)
    assert pitch(np.concatenate(heard)) == pytest.approx(440, abs=2)
    assert len(heard) >= 197 and {len(block) for block in heard} == {BLOCK}
    assert min(map(power, heard[5:])) > 0.1


def reply():
    playback = Playback()
    playback.add("One large latte, then.", tone(2))
    playback.add("Is that right?", tone(1.5))
    playback.close()
    return playback


@pytest.mark.parametrize(
    ("ms", "heard"),
    [(0, ""), (1100, "One large"), (2600, "One large latte, then. Is"), (3300, None)],
)
def test_playback_knows_which_words_were_heard(ms, heard):
    playback = reply()
    playback.pull(ms * MS)
    assert playback.heard() == heard


def test_a_reply_that_is_held_again_and_again_still_ends():
    playback, rounds = reply(), 0
    while not playback.finished:
        assert playback.pull(500 * MS).any()
        playback.hold()
        playback.pull(BLOCK)
        assert not playback.pull(BLOCK).any()
        playback.resume()
        rounds += 1
        assert rounds < 12
    assert rounds > 7  # each clause was begun again once
