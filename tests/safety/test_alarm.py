import json
import shlex
import subprocess
import sys
import threading
from dataclasses import replace
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sds import Agent, Conversation
from sds.dialogue import alarm
from sds.dialogue.alarm import has_alarm, raise_alarm
from sds.domain import load_domain
from sds.scripts import Stage, read_script

NOW = datetime(2024, 3, 7, 9)


def sound(heard="my chest hurts", **settings):
    return raise_alarm(settings, kind="chest", heard=heard, now=NOW)


def finish():
    for thread in threading.enumerate():
        if thread.name.startswith("alarm_"):
            thread.join()


@pytest.fixture(autouse=True)
def patient_and_quick_to_retry(monkeypatch):
    monkeypatch.setattr(alarm, "PATIENCE_S", 60)
    monkeypatch.setattr(alarm, "PAUSES_S", (0, 0))
    yield
    finish()


@pytest.fixture
def webhook():
    """A local server that answers with its `statuses` and then 200, once it is `open`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            server.open.wait()
            self.send_response(server.statuses.pop(0) if server.statuses else 200)
            self.end_headers()

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.posts, server.statuses, server.open = [], [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/secret"
    server.open.set()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def copy_to(path):
    return shlex.join(["tee", str(path)])


def test_blank_settings_are_no_alarm():
    assert not has_alarm({"alarm_command": " ", "alarm_webhook": ""})
    assert has_alarm({"alarm_command": "true"})


def test_the_command_gets_the_words_as_data(tmp_path, capfd):
    heard = f'help"; touch {tmp_path}/ran; $(touch {tmp_path}/ran) é'
    assert sound(heard, alarm_command=copy_to(tmp_path / "the event")) == "raised"
    event = json.loads((tmp_path / "the event").read_text())
    assert (event["kind"], event["heard"], event["time"]) == ("chest", heard, NOW.isoformat())
    assert not (tmp_path / "ran").exists()
    assert capfd.readouterr().out == ""


def test_a_webhook_is_retried_with_the_same_event(webhook):
    webhook.statuses = [503]
    assert sound(alarm_webhook=webhook.url) == "failed"
    finish()
    first, second = webhook.posts
    assert first == second


def test_one_working_alarm_is_enough(webhook):
    assert sound(alarm_command="false", alarm_webhook=webhook.url) == "raised"


def test_a_slow_webhook_does_not_hold_up_the_reply(webhook, monkeypatch):
    monkeypatch.setattr(alarm, "PATIENCE_S", 0.01)
    webhook.open.clear()
    assert sound(alarm_webhook=webhook.url) == "trying"
    webhook.open.set()
    finish()
    assert len(webhook.posts) == 1


def test_giving_up_is_logged_loudly_and_without_the_address(webhook, caplog):
    webhook.statuses = [500, 302, 404]
    sound(alarm_webhook=webhook.url)
    finish()
    assert caplog.records[-1].levelname == "CRITICAL"
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    "settings",
    [
        {"alarm_command": "false"},
        {"alarm_command": "./no-such-program"},
        {"alarm_command": "echo 'unclosed"},
        {"alarm_webhook": "not an address"},
    ],
)
def test_a_broken_alarm_is_reported_as_failed(settings):
    assert sound(**settings) == "failed"


def test_an_alarm_outlives_a_process_that_exits_at_once(webhook):
    webhook.statuses = [503]
    program = (
        "import datetime, sys; from sds.dialogue import alarm; alarm.PATIENCE_S = 0;"
        "alarm.raise_alarm({'alarm_webhook': sys.argv[1]}, kind='fall', heard='',"
        " now=datetime.datetime.now())"
    )
    subprocess.run([sys.executable, "-c", program, webhook.url], check=True)
    assert [post["kind"] for post in webhook.posts] == ["fall", "fall"]


def test_a_script_leaves_the_domains_alarm_alone(webhook, tmp_path):
    (tmp_path / "domain.yml").write_text(
        f"extends: coffee\nsettings:\n  alarm_webhook: {webhook.url}"
    )
    (tmp_path / "script.yml").write_text("domain: .\nturns: [I can't breathe]")
    script = read_script(tmp_path / "script.yml")
    assert list(Stage().play(script))[-1].record.system.urgent
    assert webhook.posts == []
    list(Stage(settings={"alarm_webhook": webhook.url}).play(script))
    assert len(webhook.posts) == 1


def test_only_a_committed_turn_raises_the_alarm(webhook):
    agent = Agent(load_domain("coffee", settings={"alarm_webhook": webhook.url}), modules=[])
    talk = Conversation(agent)
    assert agent.rehearse(talk.state, "I can't breathe") is None
    assert webhook.posts == []
    reply = talk.say("I can't breathe").system
    assert reply.urgent
    assert reply.text.startswith("Call 112 now.")
    assert "I have raised the alarm" in reply.text
    assert [post["kind"] for post in webhook.posts] == ["breathing"]


def test_an_emergency_outlasts_being_played_down():
    talk = Conversation(Agent("care"))
    talk.say("My chest feels tight.")
    turns = ("I don't want to be a bother.", "What was the number?", "Thank you", "Thank you")
    assert ["112" in talk.say(turn).system.text for turn in turns] == [True, True, True, False]


def test_a_hint_alone_raises_no_alarm():
    class Imagines:
        def observe(self, user, situation):
            return replace(user, answer="yes", answer_confidence=0.99), {}

    talk = Conversation(Agent("care", modules=[]))
    assert talk.say("I think I'm depressed").system.asks == ("dark_thoughts",)
    hinted = Agent("care", modules=[Imagines()]).respond(talk.state, "Since about Easter.")
    assert not hinted.record.system.urgent
    assert hinted.record.system.asks == ("dark_thoughts",)
    assert talk.say("Yes").system.urgent
