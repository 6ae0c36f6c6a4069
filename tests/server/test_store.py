import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sds import SdsError
from sds.dialogue.state import Belief, Frame, State
from sds.profiles import Profile
from sds.server.held import Held
from sds.server.store import Store
from sds.server.store.database import database
from sds.server.store.models import Conversation, Request
from sds.server.store.tables import metadata


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def engine(request, tmp_path):
    addresses = {"memory": None, "sqlite": f"sqlite:///{tmp_path}/sds.db"}
    name = request.param
    with database(addresses[name] if name in addresses else request.getfixturevalue(name), 2) as it:
        yield it


def begin(store, agent, **fields):
    held = Held(store, Conversation(**fields), agent)
    held.open()
    return held


def test_the_migrations_build_the_tables(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_it_keeps_turns_and_profiles_until_they_expire(engine, agent):
    store = Store(engine)
    old, held = begin(store, agent), begin(store, agent, user="ada")
    store.save_profile("bo", Profile())
    moment, name = time.time(), held.conversation.id
    turn = held.answer(Request(text="a latte \0 für mich", key="k"))
    for pace in (0.9, 0.8):
        store.save_profile("ada", Profile(pace=pace))
    assert store.answered(name, "k").record.heard == turn.record.heard
    assert store.find(name).state.to_json() == held.conversation.state.to_json()
    assert store.ids("ada") == [name]

    store.expire(before=moment)
    assert store.find(old.conversation.id) is store.profile("bo") is None
    assert [turn.number for turn in store.turns(name)] == [1]
    assert store.profile("ada").pace == 0.8
    store.delete(name)
    assert store.turns(name) == store.ids() == []


def test_an_action_in_doubt_is_not_run_again_and_an_emergency_is_still_answered(agent, shop):
    with database(None, 1) as engine:
        held = begin(Store(engine), agent)
        held.answer(Request(text="a latte"))
        held.change(acting=Request(text="yes", key="k"))
        held.answer(Request(text="hello"))
        assert "may not have gone" in held.answer(Request(text="yes", key="k")).record.system.text
        assert shop.orders() == []
        held.change(acting=(cry := Request(text="help, I have fallen and can't get up")))
        assert held.answer(cry).record.system.urgent


def test_a_stored_task_that_the_domain_has_lost_is_dropped(serve, agent, tmp_path):
    address = f"sqlite:///{tmp_path}/sds.db"
    with database(address, 1) as engine:
        held = begin(Store(engine), agent, modules=("style", "gone"))
        held.change(state=State(frames=(Frame("book_ferry", slots={"port": Belief("Kiel")}),)))
    api = serve(database=address)
    assert api.say(held.conversation.id, "hello")["slots"] == {}


def test_the_server_deletes_what_has_expired(serve, wait_for):
    api = serve(retention_days=0.05 / 86_400)
    conversation = api.start()
    wait_for(lambda: api.get(f"/conversations/{conversation}").status_code == 404)


def test_deleted_words_leave_the_disk(serve, tmp_path):
    def on_disk():
        return b"Zebedee" in b"".join(path.read_bytes() for path in tmp_path.iterdir())

    api = serve(database=f"sqlite:///{tmp_path}/sds.db")
    api.say(conversation := api.start(), "a latte for Zebedee")
    assert on_disk()
    assert (tmp_path / "sds.db").stat().st_mode & 0o077 == 0
    api.delete(f"/conversations/{conversation}").raise_for_status()
    assert not on_disk()


def test_two_servers_take_simultaneous_turns_one_at_a_time(serve, postgresql, shop):
    servers = [serve(database=postgresql), serve(database=postgresql)]
    conversation = servers[0].start()
    servers[1].say(conversation, "a latte")
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda api: api.say(conversation, "yes", "k"), servers * 4))
        turns = list(pool.map(lambda api: api.turn(conversation, "hello").json(), servers * 4))
    assert shop.orders() == ["latte"]
    assert replies == replies[:1] * 8
    assert sorted(turn["number"] for turn in turns) == list(range(3, 11))


def test_a_database_of_the_first_release_opens_whole(serve, shop, tmp_path):
    with closing(sqlite3.connect(tmp_path / "sds.db")) as released:
        released.executescript(Path(__file__).with_name("released.sql").read_text("utf-8"))
        stored = [json.loads(body) for (body,) in released.execute("SELECT body FROM turns")]
    api = serve(database=f"sqlite:///{tmp_path}/sds.db", token="0" * 16, retention_days=1e6)
    exported = [json.loads(line) for line in api.get("/export").text.splitlines()]
    assert all(is_within(old, new) for old, new in zip(stored, exported, strict=True))
    assert api.get("/users/ada").json()["pace"] == 0.85
    assert api.turn("under-way", "a large latte für Zoë", "k1").json()["number"] == 2
    assert api.say("under-way", "yes")["system"]["pace"] == 0.85
    assert "may not have gone" in api.say("rasa:bo", "yes", "k2")["system"]["text"]
    assert shop.orders() == ["latte"]


def is_within(old, new):
    """Fields may have been added."""
    if isinstance(old, dict):
        return all(is_within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return all(is_within(*pair) for pair in zip(old, new, strict=True))
    return old == new


def test_a_turn_costs_the_database_no_more_in_a_long_conversation(agent):
    def steps(key):
        counted.clear()
        held.answer(Request(text=None, key=key))
        return len(counted)

    with database(None, 1) as engine:
        held, counted = begin(Store(engine), agent), []
        with engine.connect() as connection:
            connection.connection.set_progress_handler(lambda: counted.append(1), 1)
        early, *_, late = [steps(str(key)) for key in range(100)][5:]
    assert 0 < late <= early


def test_an_unusable_database_is_explained(tmp_path, postgres):
    (tmp_path / "notes.txt").write_text("not a database " * 20)
    with closing(sqlite3.connect(tmp_path / "later.db")) as later:
        later.execute("CREATE TABLE alembic_version AS SELECT '99' AS version_num")
    complaints = {
        "sds.db": "not a database's address",
        "mysql://host/name": "cannot use mysql",
        f"sqlite:///{tmp_path}/missing/sds.db": "cannot write here",
        f"sqlite:///{tmp_path}/notes.txt": "not a database",
        f"sqlite:///{tmp_path}/later.db": "a later release",
        f"sqlite:///{tmp_path}/busy.db": "another server",
        postgres.url.replace("@", ":hunter2@") + "/missing": "does not exist",
    }
    with database(f"sqlite:///{tmp_path}/busy.db", 1):
        for address, complaint in complaints.items():
            with pytest.raises(SdsError, match=complaint) as caught, database(address, 1):
                pass
            assert "hunter2" not in str(caught.value)
