import json
import threading
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from sds import Agent, Conversation
from sds.domain import load_domain

PLACES = {
    "results": [
        {"name": "Perth", "latitude": -31.9, "longitude": 115.9, "country": "Australia"},
        {"name": "Perth", "latitude": 56.4, "longitude": -3.4, "admin1": "Scotland"},
    ]
}
FORECAST = {
    "daily": {
        "time": ["2024-03-07", "2024-03-08", "2024-03-09"],
        "weather_code": [61, 71, None],
        "temperature_2m_max": [10.6, 1.2, None],
        "temperature_2m_min": [4.0, -3.4, None],
    }
}
RSS = """<?xml version="1.0" encoding="ISO-8859-1"?><rss version="2.0"><channel>
<item><title>Caf\xe9 &amp; library reopen</title></item>
<item><title><![CDATA[<b>Otters</b> return<script>alert(1)</script>]]></title></item>
<item><description>No title</description></item>
<item><title>{name} wins [again]</title></item>
<item><title>Bridge mended</title></item>
</channel></rss>""".encode("latin-1")
ATOM = b'<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Fair opens</title></entry></feed>'


@pytest.fixture(scope="module")
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.path)
            body = server.pages.get(urlsplit(self.path).path)
            self.send_response(200 if body else 503)
            self.end_headers()
            self.wfile.write(body or b"")

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="module")
def agent(server):
    local = f"http://127.0.0.1:{server.server_port}"
    settings = {name: f"{local}/{name}" for name in ("geocoding_url", "forecast_url", "news_feed")}
    domain = load_domain("care", settings=settings | {"place": "Perth, Scotland"})
    return Agent(domain, modules=[], now=datetime(2024, 3, 7, 9))


@pytest.fixture
def say(agent, server):
    agent.domain.actions["tell_weather"].__globals__["fetch"].__globals__["_answers"].clear()
    server.requests = []
    server.pages = {
        "/geocoding_url": json.dumps(PLACES).encode(),
        "/forecast_url": json.dumps(FORECAST).encode(),
        "/news_feed": RSS,
    }
    talk = Conversation(agent)
    return lambda turn: talk.say(turn).system


def test_the_forecast_is_for_the_right_place_and_day_and_is_fetched_once(say, server):
    assert say("What's the weather like?").text.startswith(
        "Perth will be rainy today, and up to 11 degrees."
    )
    tomorrow = say("And tomorrow?")
    assert tomorrow.data["weather"]["low"] == -3
    assert "Paths may be icy" in tomorrow.text
    assert len(server.requests) == 2
    assert "latitude=56.4" in server.requests[1]


@pytest.mark.parametrize("day", ["on Saturday", "on the 20th of April"])
def test_no_forecast_is_made_up(say, day):
    assert say(f"What's the weather {day}?").text.startswith("I have no forecast for that day.")


def test_an_unknown_place_is_named(say, server):
    server.pages["/geocoding_url"] = b"{}"
    assert "doesn't know Perth, Scotland" in say("What's the weather?").text


@pytest.mark.parametrize("body", [None, b"<html>", b'{"daily": {}}'])
def test_a_broken_weather_service_is_admitted(say, server, body):
    server.pages["/forecast_url"] = body
    assert say("What's the weather?").text.startswith("I can't reach the weather service")


def test_headlines_are_read_as_plain_text_a_few_at_a_time(say):
    assert "Café & library reopen. Otters return. {name} wins [again]." in say("The news").text
    assert say("More news").text == "Bridge mended."
    assert say("More news").text == "That's all the news I have."


def test_an_atom_feed_is_read(say, server):
    server.pages["/news_feed"] = ATOM
    assert say("Read the news").data == {"headlines": ["Fair opens"]}


@pytest.mark.parametrize("fault", ["down", "no feed", "too large", "a file's name"])
def test_a_broken_feed_is_admitted(say, server, tmp_path, fault):
    (file := tmp_path / "feed.xml").write_bytes(ATOM)
    bodies = {"no feed": b"<p>Hi", "too large": ATOM + b" " * 2**21, "a file's name": bytes(file)}
    server.pages["/news_feed"] = bodies.get(fault)
    assert say("Read the news").text.startswith("I can't reach the news")
