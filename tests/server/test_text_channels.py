"""Rasa's REST channel, and Home Assistant through the `wyoming` package's own client."""

import asyncio
import socket
from ipaddress import ip_network

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info


def post(api, **message):
    return api.post("/webhooks/rest/webhook", json=message).raise_for_status().json()


def test_each_rasa_sender_has_a_conversation(api, shop):
    [reply] = post(api, sender="ann", message="a latte", metadata={"page": 1})
    assert reply.keys() == {"recipient_id", "text"}
    assert reply["recipient_id"] == "ann"
    assert post(api, sender=7, message="a mocha")[0]["recipient_id"] == "7"
    assert post(api, message="an espresso")[0]["recipient_id"] == "default"
    post(api, sender="ann", message="yes")
    assert shop.orders() == ["latte"]


def test_a_sender_cannot_join_a_native_conversation(api, shop):
    api.say(conversation := api.start(), "a latte")
    post(api, sender=conversation, message="yes")
    assert shop.orders() == []


def test_a_widgets_payloads(api, shop):
    assert "What can I get you?" in post(api, sender="bo", message="/get_started")[0]["text"]
    assert "cappuccino" in post(api, sender="bo", message='/ask_menu{"a": 1}')[0]["text"]
    for message in ("a latte", "/restart", "yes"):
        post(api, sender="bo", message=message)
    assert shop.orders() == []


def ask(api, event):
    """On a new connection, as Home Assistant does."""

    async def exchange():
        async with AsyncTcpClient("127.0.0.1", api.running.port("wyoming")) as client:
            await client.write_event(event)
            return await client.read_event()

    return asyncio.run(exchange())


def test_home_assistant_holds_a_conversation(serve, shop):
    api = serve(wyoming=0)

    def say(text, conversation):
        return ask(api, Transcript(text, context={"conversation_id": conversation}).event())

    [program] = Info.from_event(ask(api, Describe().event())).handle
    assert program.models[0].languages == ["en"]
    asked = say("a latte", "kitchen")
    assert Handled.is_type(asked.type)
    assert "latte" in asked.data["text"]
    assert asked.data["continue_conversation"]
    say("a mocha", "hall")
    assert Handled.is_type(say("yes", "kitchen").type)
    assert shop.orders() == ["latte"]
    assert NotHandled.is_type(say("how tall is the Eiffel tower", "attic").type)
    assert NotHandled.is_type(ask(api, Event("transcript", {"text": ["a"]})).type)


def test_an_alarm_says_where_it_came_from(serve, shop, wait_for):
    api, cry = serve(wyoming=0), "help, I have fallen and can't get up"
    api.say(conversation := api.start(caller="Room 12", user="Ada"), cry)
    post(api, sender="bo", message=cry)
    context = {"conversation_id": "c1", "satellite_id": "assist_satellite.hall"}
    ask(api, Transcript(cry, context=context).event())
    wait_for(lambda: len(shop.alarms()) == 3)
    fields = ("kind", "channel", "conversation", "caller", "call", "user")
    assert sorted([alarm[name] for name in fields] for alarm in shop.alarms()) == [
        ["fall", "http", conversation, "Room 12", None, "ada"],
        ["fall", "rasa", "rasa:bo", "bo", None, None],
        ["fall", "wyoming", "wyoming:c1", "assist_satellite.hall", None, None],
    ]


def hung_up_on(api, data):
    with socket.create_connection(("127.0.0.1", api.running.port("wyoming")), 120) as line:
        try:
            line.sendall(data)
            return line.recv(1) == b""
        except ConnectionError:
            return True


def test_wyoming_hangs_up_on_nonsense_and_goes_on(serve, caplog):
    api = serve(wyoming=0)
    huge = b'{"type": "transcript", "data_length": 999999999}\n'
    for data in (b"hello\n", b"[]\n", b"{}\n", huge, b"x" * 70_000):
        assert hung_up_on(api, data)
    assert not hung_up_on(api, b'{"type": "ping"}\n')
    assert not caplog.records


@pytest.mark.parametrize(("peer", "refused"), [("127.0.0.0/8", False), ("192.0.2.1", True)])
def test_only_listed_machines_may_connect(serve, peer, refused):
    api = serve(wyoming=0, peers=(ip_network(peer),))
    assert hung_up_on(api, b'{"type": "describe"}\n') == refused
