import io
import json
import sys
import threading
import zipfile
from contextlib import nullcontext
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sds import SdsError, plugins
from sds.asr.vosk import Vosk, models
from sds.language import get_language
from sds.progress import Step
from sds.turn import Expectation
from sds.voice.engines import load
from sds.voice.replay import Room

MODEL = {"small/am/final.mdl": b"acoustic", "small/graph/Gr.fst": b"grammar"}


def test_a_conversation_through_the_real_loop(drinks, korean_model, say_korean, caplog):
    room = Room(load(drinks, asr=f"vosk:{korean_model}", tts="espeak"), cost=lambda job: 0)
    assert "cannot hear 1 of the domain's words: 뷁뚫." in caplog.text
    room.settle()
    room.play(say_korean("우유"))
    room.settle()
    [record] = [record for record in room.records if record.user]
    assert record.user.slots == {"drink": "우유"}
    assert "우유 나왔습니다." in record.system.text


def test_the_expectation_decides_a_close_call(korean_vosk, say_korean, hear):
    unprompted = hear(korean_vosk, say_korean("우유"), Expectation())
    prompted = hear(korean_vosk, say_korean("우유"), Expectation(slots=("drink",)))
    assert prompted.text == "우유"
    assert unprompted.text in prompted.alternatives


def test_a_damaged_model_is_named(drinks, tmp_path):
    (tmp_path / "am").mkdir()
    (tmp_path / "am" / "final.mdl").write_text("not a model")
    with pytest.raises(SdsError, match="damaged"):
        Vosk(drinks, str(tmp_path))


def test_without_vosk_the_command_that_installs_it_is_given(drinks, monkeypatch):
    monkeypatch.setitem(sys.modules, "vosk", None)
    with pytest.raises(SdsError, match="-m pip install vosk"):
        plugins.create("asr", "vosk", drinks)


def zipped(files):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return archive.getvalue()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A stand-in for the makers' site: its folder, and the address of its list of models."""
    monkeypatch.setenv("SDS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        root = f"http://127.0.0.1:{server.server_port}"
        listed = [
            {"lang": "en-us", "type": "big", "obsolete": "false", "url": f"{root}/big.zip"},
            {"lang": "en-us", "type": "small", "obsolete": "true", "url": f"{root}/old.zip"},
            {"lang": "en-us", "type": "small", "obsolete": "false", "url": f"{root}/small.zip"},
            {"lang": "tr", "type": "small", "name": "another", "url": f"{root}/another.zip"},
            {"lang": "tr", "name": "vosk-model-small-tr-0.3", "url": f"{root}/small.zip"},
            {"lang": "cn", "lang_text": "Chinese", "type": "small", "url": f"{root}/small.zip"},
        ]
        (tmp_path / "list.json").write_text(json.dumps(listed))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield tmp_path, f"{root}/list.json"
        server.shutdown()


def test_the_small_model_is_fetched_once_with_progress(site, monkeypatch):
    folder, catalogue = site
    monkeypatch.setattr(models, "working", lambda what: nullcontext(step))
    step = Step("")
    (folder / "small.zip").write_bytes(zipped(MODEL))
    model = models.small_model(get_language("en"), catalogue)
    assert (model / "am" / "final.mdl").read_bytes() == b"acoustic"
    assert step.done == step.total == len(zipped(MODEL))
    (folder / "list.json").unlink()
    assert models.small_model(get_language("en"), catalogue) == model


@pytest.mark.parametrize(
    ("archive", "complaint"),
    [
        (None, "cannot download"),
        (zipped(MODEL)[:50], "cannot download"),
        (zipped({"README": b""}), "holds no Vosk model"),
        (zipped({**MODEL, "../beside": b""}), "outside"),
        (zipped({**MODEL, "small/large": bytes(2000)}), "too large"),
    ],
    ids=["missing", "cut short", "no model", "stray path", "too large"],
)
def test_a_bad_download_leaves_nothing_in_the_way(site, monkeypatch, archive, complaint):
    folder, catalogue = site
    monkeypatch.setattr(models, "LARGEST_BYTES", 1000)
    if archive:
        (folder / "small.zip").write_bytes(archive)
    with pytest.raises(SdsError, match=complaint):
        models.small_model(get_language("en"), catalogue)
    (folder / "small.zip").write_bytes(zipped(MODEL))
    assert models.small_model(get_language("en"), catalogue).is_dir()


@pytest.mark.parametrize("language", ["tr", "zh"])
def test_a_language_gets_the_model_that_it_names_or_else_the_one_listed_for_it(site, language):
    folder, catalogue = site
    (folder / "small.zip").write_bytes(zipped({"old/final.mdl": b"", "old/HCLr.fst": b""}))
    assert models.takes_grammars(models.small_model(get_language(language), catalogue))


def test_a_language_with_no_model_is_named(site):
    with pytest.raises(SdsError, match="no small model for 'zu'"):
        models.small_model(get_language("zu"), site[1])
