"""Against real Rasa. `make test-classic` runs these."""

import signal
import subprocess
import sys

import httpx
import pytest

from sds import Agent, Conversation, plugins
from sds.domain.loader import BUNDLED
from sds.errors import EngineFailure
from sds.nlu.rasa import Rasa, server
from sds.scripts import Stage
from sds.scripts.report import judge

pytestmark = pytest.mark.rasa
SCRIPTS = {f"{path.parts[-3]}/{path.stem}": path for path in BUNDLED.glob("*/scripts/*.yml")}


@pytest.fixture(scope="class")
def rasa(library):
    return Rasa(library)


@pytest.fixture(scope="class")
def stage():
    return Stage(nlu="rasa")


class TestOwnServer:
    def test_entities_come_with_roles(self, rasa):
        (found,) = rasa.interpret(["/ send the book from Dover to Epsom"])
        entities = [(e.name, e.role, e.value, e.start, e.end) for e in found.entities]
        assert entities == [("branch", "from", "Dover", 21, 26), ("branch", "to", "Epsom", 30, 35)]

    def test_a_slash_is_no_command(self, rasa):
        assert rasa.interpret(["/renew"]) == rasa.interpret(["renew"])

    def test_serves_as_someone_elses_server(self, rasa, library):
        remote = plugins.create("nlu", f"rasa:{rasa.server.url}", library)
        assert remote.interpret(["renew my book"]) == rasa.interpret(["renew my book"])

    def test_is_on_loopback_and_wants_its_token(self, rasa, library):
        url = httpx.URL(rasa.server.url)
        assert url.host == "127.0.0.1"
        with pytest.raises(EngineFailure, match="401") as raised:
            Rasa(library, str(url.copy_with(query=b"token=mistyped")))
        assert "mistyped" not in str(raised.value)

    @pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "stalls"])
    def test_failure_gets_an_apology_and_the_talk_goes_on(self, rasa, library, harm, monkeypatch):
        monkeypatch.setattr(server, "RESTART_WAIT_S", server.START_S)
        talk = Conversation(Agent(library, nlu="rasa", modules=[]))
        before = talk.say("send the book from Dover to Epsom")
        harmed = rasa.server.process
        harmed.send_signal(harm)
        failed = talk.say("when are you open")
        assert "sorry" in failed.system.text.lower()
        assert (failed.user.intent, failed.slots) == (None, before.slots)
        assert harmed.poll() is not None
        assert talk.say("when are you open").user.intent == "faq/hours"


def test_the_server_ends_with_a_process_that_is_killed(library):
    code = (
        "import sys, sds.domain, sds.nlu.rasa as r; e = r.Rasa(sds.domain.load_domain(sys.argv[1]))"
        "; print(e.server.url, flush=True); input()"
    )
    command = [sys.executable, "-c", code, library.folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        api = server.RemoteServer(parent.stdout.readline().decode().strip())
        api.parse("hello")
        parent.kill()
    with pytest.raises(EngineFailure, match="does not answer"):
        for _ in range(500):
            api.parse("hello")


class TestBundledScripts:
    @pytest.mark.parametrize("name", SCRIPTS)
    def test_passes(self, stage, name):
        verdict = judge(stage, SCRIPTS[name])
        assert verdict.outcome == "passed", verdict.detail
