import logging
import re
import ssl
import subprocess
import sys

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect as open_socket

from sds import SdsError
from sds.cli import app
from sds.server.access import lesser_token
from sds.server.settings import LARGEST_MESSAGE, Settings

TOKEN = "0123456789abcdef"
WEBHOOK, HELLO = "/webhooks/rest/webhook", {"sender": "a", "message": "hello"}


def socket_status(api, path, **options):
    try:
        with open_socket(api.socket_url(path), proxy=None, **options):
            return 101
    except InvalidStatus as refused:
        return refused.response.status_code


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"host": "0.0.0.0"}, "needs a token"),
        ({"host": ""}, "needs a token"),
        ({"host": "::"}, "needs a token"),
        ({"url": "https://sds.example"}, "needs a token"),
        ({"token": "secret"}, "fewer than 16"),
        ({"host": "0.0.0.0", "token": TOKEN, "wyoming": 10700}, "--peer"),
        ({"twilio_token": "a"}, "--url"),
    ],
)
def test_unsafe_settings_are_refused(options, complaint):
    with pytest.raises(SdsError, match=complaint):
        Settings(**options)


def test_the_command_names_a_mistake_without_a_traceback(api, tmp_path):
    mistakes = {
        "not a site's address": ["--origin", "*"],
        "cannot listen": ["--port", str(api.running.port())],
        "cannot use this certificate": ["--certificate", str(tmp_path / "none.pem")],
    }
    for complaint, options in mistakes.items():
        command = [sys.executable, "-m", "sds", "serve", "coffee", *options]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 1
        assert complaint in done.stderr
        assert "Traceback" not in done.stderr


def test_without_its_libraries_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "fastapi", None)
    error = CliRunner().invoke(app, ["serve"]).exception
    assert error.fix.endswith("-m pip install 'adaptive-sds[serve]'")


def test_every_path_but_the_public_ones_needs_the_token(serve, connect):
    api = serve(token=TOKEN)
    conversation, public = api.start(), {"/about", "/health", "/twilio/voice"}
    with connect(api.base_url, "f" * 16) as stranger:
        for path, methods in stranger.get("/openapi.json").json()["paths"].items():
            for method in methods:
                status = stranger.request(method, re.sub(r"{\w+}", conversation, path)).status_code
                assert (status == 401) == (path not in public), path
        assert stranger.get("/").is_success
    assert socket_status(api, f"/conversations/{conversation}/text") == 401
    assert socket_status(api, f"/conversations/{conversation}/text?token={TOKEN}") == 101


def test_a_widgets_token_opens_only_its_channel(serve, connect):
    api = serve(token=TOKEN)
    with connect(api.base_url, params={"token": lesser_token(TOKEN, "widget")}) as widget:
        assert widget.post(WEBHOOK, json=HELLO).is_success
        for path in ("/export", "/conversations/rasa:a", "/metrics"):
            assert widget.get(path).status_code == 401
    assert api.heard("rasa:a") == ["hello"]


def test_without_a_token_nobody_can_read_what_others_said(api):
    api.post(WEBHOOK, json=HELLO)
    for path in (
        "/export",
        "/users/ada",
        "/conversations/rasa:a",
        "/conversations/rasa%3Aa/script",
    ):
        assert api.get(path).status_code == 403


def test_host_is_checked(serve):
    api = serve(token=TOKEN, url="https://sds.example")
    for host in ("localhost:1", "[::1]:1", "192.0.2.7", "SDS.example"):
        assert api.get("/health", headers={"Host": host}).is_success
    for host in ("other.example", "sds.example.other.example", "127.0.0.1.other.example", "[", ""):
        assert api.get("/health", headers={"Host": host}).status_code == 400


def test_origin_is_checked_on_websockets_too(serve):
    api = serve(origins=("https://shop.example",))
    path, own = f"/conversations/{api.start()}/text", str(api.base_url).rstrip("/")
    for origin in (own, "https://shop.example"):
        assert api.post(WEBHOOK, json=HELLO, headers={"Origin": origin}).is_success
        assert socket_status(api, path, origin=origin) == 101
    for origin in ("https://other.example", "http://shop.example", "http://127.0.0.1:1", "null"):
        assert api.post(WEBHOOK, json=HELLO, headers={"Origin": origin}).status_code == 403
        assert socket_status(api, path, origin=origin) == 403
    preflight = {"Origin": "https://shop.example", "Access-Control-Request-Method": "POST"}
    allowed = api.options(WEBHOOK, headers=preflight).headers["access-control-allow-origin"]
    assert allowed == "https://shop.example"


def test_a_message_has_a_largest_size(api):
    conversation, huge = api.start(), "a" * LARGEST_MESSAGE
    assert "fewer words" in api.say(conversation, "a " * 6000)["system"]["text"]
    assert api.turn(conversation, huge).status_code == 413
    assert api.post(WEBHOOK, content=iter([huge.encode()] * 2)).status_code == 413  # chunked
    with open_socket(api.socket_url(f"/conversations/{conversation}/text"), proxy=None) as socket:
        socket.send(huge + "a")
        with pytest.raises(ConnectionClosed):
            socket.recv()


def test_the_rate_is_limited_for_each_address(serve):
    api = serve(rate=0.001)
    assert [api.get("/health").status_code for _ in range(2)] == [200, 429]
    assert api.get("/health", headers={"X-Forwarded-For": "192.0.2.7"}).is_success


def test_past_the_limit_only_new_conversations_are_refused(serve):
    api = serve(conversations=1)
    conversation = api.start()
    assert api.post("/conversations").status_code == 503
    assert api.post(WEBHOOK, json=HELLO).status_code == 503
    assert api.turn(conversation, "a latte").is_success


@pytest.mark.parametrize("asked", [False, True])
def test_words_are_logged_only_when_asked(serve, caplog, capfd, asked):
    caplog.set_level(logging.INFO, "sds")
    api = serve(print_turns=asked)
    api.say(conversation := api.start(), "a latte for Zebedee")
    api.turn(conversation, ["Zebedee"])
    written = "".join([*capfd.readouterr(), caplog.text, api.get("/metrics").text])
    assert ("Zebedee" in written) == asked
    assert conversation not in written


def test_it_serves_tls(serve, connect, tls):
    url = serve(certificate=tls / "certificate.pem", key=tls / "key.pem").running.url
    assert url.startswith("https://")
    with connect(url, verify=ssl.create_default_context(cafile=tls / "certificate.pem")) as api:
        assert api.say(api.start(), "a latte")["slots"]
