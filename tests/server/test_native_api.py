import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sds import Conversation
from sds.scripts.schema import ScriptFile
from sds.textfiles import read_yaml

TOKEN = "the operator's secret"


def untimed(record):
    return record | {"timings_ms": None}


def test_it_gives_the_records_of_the_python_api(api, agent, shop):
    local, conversation = Conversation(agent), api.start()
    for text in ("a large latte", "no, a mocha", None, "tell me more", "pardon?", "yes"):
        expected = json.loads(local.say(text).to_json())
        assert untimed(api.say(conversation, text)) == untimed(expected)


def test_conversations_are_apart_and_their_ids_long(api):
    first, second = api.start(), api.start()
    api.say(first, "a large latte")
    assert api.say(second, "an espresso")["slots"] == {"coffeeDrink": "espresso"}
    assert len(first) >= 32
    assert api.turn(first[:-1], "hello").status_code == 404


def test_a_retry_gets_the_same_reply_and_orders_once(api, shop):
    conversation = api.start()
    api.say(conversation, "a latte", "first")
    replies = [api.say(conversation, "yes", "second") for _ in range(2)]
    assert replies[0] == replies[1]
    assert shop.orders() == ["latte"]
    assert api.heard(conversation) == ["a latte", "yes"]
    assert api.turn(conversation, "no", "second").status_code == 422


def test_a_turn_waits_for_the_one_before_and_for_no_other(api, shop, wait_for):
    conversation = api.start()
    api.say(conversation, "a latte")
    shop.stall.touch()
    with ThreadPoolExecutor() as pool:
        pool.submit(api.say, conversation, "yes")
        wait_for(shop.stall.read_text)
        later = pool.submit(api.say, conversation, "thank you")
        api.say(api.start(), "a mocha")
        waited = not later.done()
        shop.stall.unlink()
    assert waited
    assert api.heard(conversation) == ["a latte", "yes", "thank you"]


def test_modules_can_be_switched(api):
    conversation = api.start(modules=[])
    assert api.say(conversation, "a latte")["user"]["style"] is None
    path = f"/conversations/{conversation}/modules"
    api.put(path, json={"modules": ["style"]}).raise_for_status()
    assert api.say(conversation, "make it large")["user"]["style"]
    assert api.put(path, json={"modules": ["stile"]}).json()["fix"] == "Did you mean 'style'?"


def test_inspection_gives_the_other_styles_without_acting_again(api, shop):
    conversation = api.start(inspect=True)
    api.say(conversation, "a latte")
    styles = api.turn(conversation, "yes").json()["styles"]
    assert len(styles) == 9
    assert {"Ordered.", "Lovely, that's ordered."} < {wording["text"] for wording in styles}
    assert shop.orders() == ["latte"]


def test_a_saved_script_holds_what_was_said_and_meant(api, tmp_path):
    conversation = api.start()
    for text in ("a large latte", None, "no", "null: {a: [b"):
        api.say(conversation, text)
    (path := tmp_path / "saved.yml").write_text(
        api.get(f"/conversations/{conversation}/script").text
    )
    turns = read_yaml(path).parse(ScriptFile).turns
    assert [turn.user for turn in turns] == ["a large latte", None, "no", "null: {a: [b"]
    assert turns[0].intent == ("orderDrink",)
    assert turns[0].slots == {"size": "large", "coffeeDrink": "latte"}


def test_a_named_user_is_remembered_exported_and_forgotten(serve):
    api = serve(token=TOKEN)
    hers, other = api.start(user="Ada  L/1"), api.start()
    pace = api.say(hers, "please speak more slowly")["system"]["pace"]
    assert api.say(api.start(user="ada l/1"), "a latte")["system"]["pace"] == pace < 1
    assert api.say(other, "a latte")["system"]["pace"] == 1
    assert api.get("/users/ada l/1").json()["pace"] == pace
    lines = api.get("/export", params={"user": "Ada L/1"}).text.splitlines()
    assert [json.loads(line)["user"] for line in lines] == ["ada l/1"] * 4

    api.delete("/users/ada l/1").raise_for_status()
    assert api.get("/users/ada l/1").status_code == 404
    assert {json.loads(line)["conversation"] for line in api.get("/export").iter_lines()} == {other}


def test_words_stay_text_in_a_spreadsheet(serve):
    api, said = serve(token=TOKEN), ["=1+1", "@SUM(A1)", "-2", '+a,"b"\nc']
    conversation = api.start(user="=her")
    for text in said:
        api.say(conversation, text)
    rows = list(
        csv.DictReader(io.StringIO(api.get("/export?format=csv").content.decode("utf-8-sig")))
    )
    assert [row["heard"] for row in rows[1:]] == [f"'{text}" for text in said]
    assert rows[0]["user"] == "'=her"


def test_text_over_a_websocket(api):
    with connect(api.socket_url(f"/conversations/{api.start()}/text"), proxy=None) as socket:
        for bad, status in (("{", 422), ('{"txt": 1}', 422), (b"\0\0", 415)):
            socket.send(bad)
            assert json.loads(socket.recv())["status"] == status
        socket.send('{"text": "a latte"}')
        assert json.loads(socket.recv())["record"]["slots"] == {"coffeeDrink": "latte"}


@pytest.mark.parametrize(("path", "status"), [("nobody/text", 404), ("nobody/voice", 501)])
def test_a_websocket_is_told_why_it_is_closed(api, path, status):
    with connect(api.socket_url(f"/conversations/{path}"), proxy=None) as socket:
        assert json.loads(socket.recv())["status"] == status
        with pytest.raises(ConnectionClosed, match=str(4000 + status)):
            socket.recv()


def test_health_metrics_and_description(api):
    def turns():
        families = text_string_to_metric_families(api.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(sample.value for sample in samples if sample.name == "sds_turns_total")

    conversation, before = api.start(), turns()
    api.say(conversation, "hello")
    assert turns() == before + 1
    assert api.get("/health").json() == {"status": "ok"}
    description = api.get("/openapi.json").json()
    assert "/conversations/{id}/turns" in description["paths"]
    assert "timings_ms" in description["components"]["schemas"]["TurnRecord"]["properties"]


TEXT = st.text(max_size=6) | st.sampled_from(["\ud800", "\0", "a" * 300])
NAMES = st.sampled_from(["text", "sender", "message", "user", "modules"]) | TEXT
VALUES = st.none() | st.booleans() | st.floats() | TEXT | st.lists(TEXT, max_size=2)
BODIES = st.dictionaries(NAMES, VALUES, max_size=2).map(json.dumps) | st.binary(max_size=9)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(body=BODIES | st.just("[" * 20_000))
def test_any_body_is_answered_or_clearly_refused(api, body):
    turns = f"/conversations/{api.start()}/turns"
    for path in ("/conversations", turns, "/webhooks/rest/webhook"):
        response = api.post(path, content=body, headers={"content-type": "application/json"})
        assert response.is_success or (response.is_client_error and response.json()["error"])
