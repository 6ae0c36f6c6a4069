"""The cache under faults."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sds import SdsError, storage
from sds.storage import cached

WEIGHTS = bytes(range(256)) * 5000  # too large to be read at every use
DAMAGES = {
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-1]),
    "emptied": lambda file: file.write_bytes(b""),
    "zeroed": lambda file: (file.write_bytes(bytes(file.stat().st_size)), os.utime(file, (1, 1))),
    "deleted": lambda file: file.unlink(),
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def build(folder):
    (folder / "weights").write_bytes(WEIGHTS)
    (folder / "names").write_text("tea")


def never(folder):
    pytest.fail("it was built again")


@pytest.mark.parametrize("file", ["weights", "names"])
@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_folder_is_made_again(file, damage, caplog):
    DAMAGES[damage](cached("model", build) / file)
    folder = cached("model", build)
    assert ((folder / "weights").read_bytes(), (folder / "names").read_text()) == (WEIGHTS, "tea")
    assert "was damaged" in caplog.text
    cached("model", never)


@pytest.mark.parametrize("seal", ["", "[1]", '{"names": 3}', "\0"])
def test_a_damaged_seal_vouches_for_nothing(seal):
    (cached("model", build) / storage.SEAL).write_text(seal)
    assert not (cached("model", lambda folder: None) / "names").exists()


def test_a_copied_cache_and_one_from_before_seals_are_kept(cache):
    shutil.copytree(cached("model", build), cache / "copy", copy_function=shutil.copy)
    cached("copy", never)
    (cache / "model" / storage.SEAL).unlink()
    DAMAGES["emptied"](cached("model", never) / "names")
    assert (cached("model", build) / "names").read_text() == "tea"


def test_a_killed_build_leaves_nothing_in_the_way(cache):
    die = "import os, sds.storage as s; s.cached('model', lambda f: (f / 'a').touch(os._exit(9)))"
    assert subprocess.run([sys.executable, "-c", die]).returncode == 9
    assert (cached("model", build) / "names").is_file()
    assert [path.name for path in cache.iterdir() if path.is_dir()] == ["model"]


def test_two_first_runs_build_once():
    built, together = [], threading.Barrier(4)

    def run(_):
        together.wait()
        return (cached("model", lambda f: built.append(build(f))) / "weights").read_bytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(4))) == [WEIGHTS] * 4
    assert len(built) == 1


def test_a_full_disk_is_named_and_given_its_space_back(cache):
    def overflow(folder):
        build(folder)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(SdsError, match=r"No space left.*Free some space"):
        cached("model", overflow)
    assert not list(cache.rglob("weights"))


def test_a_cache_that_cannot_be_written_is_named(cache):
    cache.write_text("in the way, even of root")
    for use in (lambda: cached("model", build), lambda: storage.download("some/model", "weights")):
        with pytest.raises(SdsError, match="set SDS_CACHE"):
            use()


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        self.send_response(200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("Content-Length", str(len(WEIGHTS)))
        self.end_headers()

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(WEIGHTS[: self.server.sends])

    def log_message(self, *_): ...


@pytest.fixture
def hub(monkeypatch):
    from huggingface_hub import constants

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.sends, server.requests, root = None, 0, f"http://127.0.0.1:{server.server_port}"
        address = root + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
        monkeypatch.setattr(constants, "ENDPOINT", root)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def fetch():
    return storage.download("some/model", "onnx/weights") / "onnx/weights"


def test_a_first_run_downloads(hub):
    program = "import sds.storage as s; s.download('some/model', 'onnx/weights')"
    endpoint = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
    subprocess.run([sys.executable, "-c", program], env=os.environ | endpoint, check=True)
    hub.sends = 0
    assert fetch().read_bytes() == WEIGHTS


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_download_is_fetched_again(hub, damage):
    DAMAGES[damage](fetch())
    assert fetch().read_bytes() == WEIGHTS
    requests = hub.requests
    fetch()
    assert hub.requests == requests


def test_a_download_cut_short_is_named_and_not_used(hub):
    hub.sends = 1000
    with pytest.raises(SdsError, match="cannot download onnx/weights"):
        fetch()
    hub.sends = None
    assert fetch().read_bytes() == WEIGHTS


def test_with_no_network_it_gives_up_at_once_and_takes_a_file_copied_by_hand(hub, monkeypatch):
    hub.shutdown()
    hub.server_close()
    monkeypatch.setattr("time.sleep", lambda seconds: pytest.fail("it waited to try again"))
    with pytest.raises(SdsError, match="copy the file to") as caught:
        fetch()
    shutil.copy(__file__, caught.value.fix.partition("copy the file to ")[2].rstrip("."))
    assert "copied_by_hand" in fetch().read_text()
