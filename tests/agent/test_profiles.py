import json

import pytest
from typer.testing import CliRunner

from sds import Agent, Conversation, SdsError
from sds.cli import app
from sds.profiles import ProfileFile, known_users


class Counts:
    def observe(self, user, situation):
        return user, {"profile": situation.memory.get("profile", 0) + 1, "heard": situation.heard}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_DATA", str(tmp_path))
    return tmp_path


def talk(user, *turns):
    conversation = Conversation(Agent("coffee", modules=[Counts()], user=user))
    return [conversation.say(turn) for turn in turns][-1]


def test_a_named_user_keeps_their_manner_but_not_their_words():
    talk("Edith", "tell me more", "speak more slowly", "a mocha")
    reply = talk(" edith", "a latte", "goodbye", "hello").system
    assert (reply.style.elaborateness, reply.pace) == (3, 0.85)
    path = ProfileFile("EDITH").path
    assert json.loads(path.read_text())["modules"] == {"Counts": 6}
    assert "mocha" not in path.read_text()
    assert path.stat().st_mode & 0o077 == 0


def test_without_a_name_nothing_is_stored_and_a_goodbye_forgets(folder):
    assert talk(None, "tell me more", "goodbye", "hello").system.style.elaborateness == 2
    assert list(folder.iterdir()) == []


def test_a_rehearsed_turn_counts_only_once_it_is_kept():
    agent = Agent("coffee", modules=[Counts()], user="Tom")
    exchange = agent.rehearse(agent.open().state, "keep it short")
    assert ProfileFile("Tom").load().wishes == {}
    agent.keep(exchange)
    assert ProfileFile("Tom").load().wishes == {"elaborateness": 1}


@pytest.mark.parametrize("name", ["../../up", "Zoë O'Neill", "a/b", "李" * 20])
def test_any_name_stays_inside_the_folder(name, folder):
    talk(name, "hello")
    assert known_users() == [name.casefold()]
    assert [path.parent for path in folder.rglob("*.json")] == [folder / "profiles"]


def test_a_damaged_profile_is_reported_and_left_alone():
    talk("Tom", "hello")
    (path := ProfileFile("Tom").path).write_text('{"version": 9}')
    with pytest.raises(SdsError, match="sds profile delete"):
        talk("Tom", "hello")
    assert path.read_text() == '{"version": 9}'


def test_the_command_lists_shows_and_deletes():
    def sds(*arguments):
        return CliRunner().invoke(app, ["profile", *arguments])

    talk("Tom", "keep it short")
    assert sds("list").stdout == "tom\n"
    assert json.loads(sds("show", "Tom").stdout)["wishes"] == {"elaborateness": 1}
    assert "Did you mean 'tom'" in str(sds("delete", "Tim").exception)
    assert sds("delete", "Tom").exit_code == 0
    assert known_users() == []
