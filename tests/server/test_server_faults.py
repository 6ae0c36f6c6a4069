"""A database that restarts, a full disk, a dead server and an action that hangs."""

from concurrent.futures import ThreadPoolExecutor

from sds.server.held import Held
from sds.server.store import Store
from sds.server.store.database import database
from sds.server.store.models import Conversation, Request
from sds.server.studies import Sessions
from sds.server.threads import AT_ONCE

CRY = "help, I have fallen and can't get up"


def test_it_outlives_a_database_that_crashes(serve, postgres, postgresql, shop, wait_for):
    api = serve(database=postgresql)
    api.say(conversation := api.start(), "a latte")
    postgres.stop()
    try:
        refused = api.turn(conversation, "yes", "k")
        assert (refused.status_code, refused.json()["fix"]) == (503, "Try again in a moment.")
        assert api.get("/health").status_code == 503
        urgent = api.turn(conversation, CRY).json()
        assert (urgent["number"], urgent["record"]["system"]["urgent"]) == (-1, True)
        assert [alarm["conversation"] for alarm in wait_for(shop.alarms)] == [conversation]
    finally:
        postgres.start()
    api.say(conversation, "yes", "k")
    assert api.heard(conversation) == ["a latte", "yes"]
    assert shop.orders() == ["latte"]


def test_an_action_is_not_run_again_if_the_database_crashes_during_it(
    serve, postgres, postgresql, shop, wait_for
):
    api = serve(database=postgresql)
    api.say(conversation := api.start(), "a latte")
    shop.stall.touch()
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(api.turn, conversation, "yes", "k")
        wait_for(shop.stall.read_text)
        postgres.stop()
        postgres.start()
        shop.stall.unlink()
    assert asked.result().status_code == 503
    assert "may not have gone" in api.say(conversation, "yes", "k")["system"]["text"]
    assert shop.orders() == ["latte"]


def test_a_full_disk_loses_no_answered_turn_and_no_alarm(serve, shop, wait_for, tmp_path, caplog):
    api = serve(database=f"sqlite:///{tmp_path}/sds.db")
    api.say(conversation := api.start(caller="Room 12", user="ada"), "a latte")
    api.pragma("max_page_count = 1")  # it then fails as it does on a full disk
    padding = " " * 9000  # more than a page has room for
    assert api.turn(conversation, f"yes{padding}please").status_code == 503
    assert "disk is full" in caplog.text
    assert api.say(conversation, CRY.replace(",", padding))["system"]["urgent"]
    assert [alarm["caller"] for alarm in wait_for(shop.alarms)] == ["Room 12"]
    assert shop.orders() == []
    api.pragma("max_page_count = 100000")
    api.say(conversation, "yes")
    assert api.heard(conversation) == ["a latte", "yes"]
    assert shop.orders() == ["latte"]


def test_a_dead_servers_alarm_is_raised_unasked(serve, agent, shop, wait_for, tmp_path):
    address, names = f"sqlite:///{tmp_path}/sds.db", {}
    with database(address, 1) as engine:
        for text in ("yes", CRY):
            held = Held(Store(engine), Conversation(caller="Room 12"), agent)
            held.open()
            held.answer(Request(text="a latte"))
            held.change(acting=Request(text=text))
            names[text] = held.conversation.id
    api = serve(database=address)
    assert [alarm["caller"] for alarm in wait_for(shop.alarms)] == ["Room 12"]
    wait_for(lambda: api.heard(names[CRY]) == ["a latte", CRY])
    assert "may not have gone" in api.say(names["yes"], "yes")["system"]["text"]
    assert shop.orders() == []


def test_slow_actions_hold_up_nobody_else(api, shop, wait_for):
    slow = [api.start() for _ in range(2 * AT_ONCE)]
    for conversation in slow:
        api.say(conversation, "a latte")
    shop.stall.touch()
    with ThreadPoolExecutor(len(slow)) as pool:
        asked = [pool.submit(api.say, conversation, "yes") for conversation in slow]
        wait_for(lambda: len(shop.orders()) == len(slow))
        assert api.say(api.start(), "a mocha")["slots"] == {"coffeeDrink": "mocha"}
        assert not any(turn.done() for turn in asked)
        shop.stall.unlink()


def test_an_action_that_hangs_is_given_up(api, shop, monkeypatch, wait_for):
    monkeypatch.setattr("sds.dialogue.acting.ACTION_S", 0.05)
    api.say(conversation := api.start(), "a latte")
    shop.stall.touch()
    assert "may not have gone" in api.say(conversation, "yes")["system"]["text"]
    assert api.say(conversation, "a mocha")["slots"] == {"coffeeDrink": "mocha"}
    wait_for(shop.stall.read_text)
    assert shop.orders() == ["latte"]


def test_whoever_is_turned_away_takes_up_no_place_in_a_study(serve, tmp_path):
    conditions = "{a: {style: mimic}, b: {style: mimic}}"
    design = f"{{domain: coffee, seed: 1, consent: Ok, conditions: {conditions}}}"
    (file := tmp_path / "study.yml").write_text(design)
    api = serve(sessions=(sessions := Sessions(file)), conversations=1)
    api.start()
    assert api.post("/study/participants", json={"consent": True}).status_code == 503
    assert sessions.study.enrol("keyboard").number == 1
