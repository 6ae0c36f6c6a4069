import json
import sys
from datetime import datetime
from functools import cache

import pytest
import typer
from typer.testing import CliRunner

from sds import Agent, Conversation


@cache
def _agent(domain, modules):
    return Agent(domain, modules=modules, now=datetime(2024, 3, 7, 9))


@pytest.fixture(scope="session")
def talk():
    """Holds a conversation, and gives its records."""

    def talk(domain, *turns, modules=("entrainment", "rapport")):
        conversation = Conversation(_agent(domain, modules))
        return [conversation.say(turn) for turn in turns]

    return talk


@pytest.fixture
def command():
    """Runs a module's command, and gives what it printed."""

    def command(function, *arguments):
        app = typer.Typer()
        app.command()(function)
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return command


@pytest.fixture
def jsonl(tmp_path):
    def jsonl(rows, name="corpus.jsonl"):
        (tmp_path / name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        return tmp_path / name

    return jsonl


@pytest.fixture
def without_spacy(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
