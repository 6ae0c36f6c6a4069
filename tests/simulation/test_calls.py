import json
from datetime import datetime

import pytest
from typer.testing import CliRunner

from sds import Agent, SdsError, Transcript
from sds.cli import app
from sds.domain import load_domain
from sds.language.words import written_words
from sds.simulation.calls import Simulator
from sds.simulation.mishearing import TextChannel
from sds.simulation.report import share
from sds.simulation.wording import read_wording

NOW = datetime(2019, 3, 7, 9)
BOOKING = """
slots:
  people: {type: number, min: 2, max: 6}
  date: date
tasks:
  book_a_table:
    - ask: people
    - ask: date
    - confirm: read_back
    - save: bookings.csv
"""


def simulate(agent, rate, calls, channel=None):
    wording = read_wording(agent.domain)
    simulator = Simulator(
        agent, wording, channel or TextChannel(agent.domain, wording, rate), NOW, 20
    )
    return [simulator.call(0, number) for number in range(calls)]


def successes(calls):
    return sum(call.outcome == "success" for call in calls)


@pytest.fixture(scope="module")
def trains():
    return Agent("trains", modules=())


@pytest.mark.parametrize("name", ["trains", "coffee"])
def test_users_who_are_heard_right_get_what_they_want(name):
    assert successes(simulate(Agent(name, modules=()), 0, 30)) == 30


def test_repair_saves_calls_that_fail_without_it(trains):
    """By how much takes a thousand calls to tell: see docs/simulation.md."""
    without = Agent(trains.domain, modules=(), repair=())
    failed = [150 - successes(simulate(agent, 0.39, 150)) for agent in (trains, without)]
    assert failed[0] < min(failed[1], 0.15 * 150)


def test_a_seed_repeats_its_calls(trains):
    assert simulate(trains, 0.39, 5) == simulate(trains, 0.39, 5)


def test_a_wrong_journey_is_never_a_success(trains):
    class Stubborn:
        def hear(self, text, expectation, rng):
            return Transcript("from Bonn to Dresden on 1 May 2050 at 3 am")

    calls = simulate(trains, 0, 10, Stubborn())
    assert {(call.outcome, len(call.turns)) for call in calls} == {("gave_up", 20)}


def test_a_domain_with_no_wording_of_its_own_is_simulated_and_nothing_is_saved(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "domain.yml").write_text(BOOKING)
    (tmp_path / "en/nlu.yml").write_text(
        "nlu:\n- intent: book_a_table\n  examples: [reserve a table, I want to book for dinner]"
    )
    (tmp_path / "en/templates.yml").write_text(
        "ask_people: How many?\nask_date: Which day?\nread_back: For {people}, {date}?"
    )
    assert successes(simulate(Agent(tmp_path, modules=()), 0, 8)) == 8
    assert not (tmp_path / "bookings.csv").exists()

    (tmp_path / "en/simulation.yml").write_text("goals:\n- {task: book_table, requests: hello}")
    with pytest.raises(SdsError, match=r"simulation.yml:2: .* Did you mean 'book_a_table'"):
        read_wording(load_domain(tmp_path))


@pytest.mark.parametrize("name", ["trains", "coffee"])
def test_the_wording_is_not_the_training_text(name):
    domain = load_domain(name)
    wording = read_wording(domain)
    trained = [
        " ".join(written_words(e.text)) for intent in domain.intents.values() for e in intent
    ]
    for kind in wording.goals:
        for request in (*kind.requests.direct, *kind.requests.indirect):
            assert not [text for text in trained if " ".join(written_words(request)) in text]
    for reply in (
        *wording.yes.direct,
        *wording.yes.indirect,
        *wording.no.direct,
        *wording.no.indirect,
    ):
        assert len(written_words(reply)) == 1 or " ".join(written_words(reply)) not in trained


def test_a_saved_failure_replays_word_for_word(tmp_path):
    options = ["-n", "6", "--wer", "0.6", "--patience", "3", "--json", "--failures", str(tmp_path)]
    report = json.loads(CliRunner().invoke(app, ["simulate", "trains", *options]).stdout)
    scripts = sorted(tmp_path.iterdir())
    assert len(scripts) == round(6 * (1 - report["outcomes"]["success"]["value"])) > 0
    replay = CliRunner().invoke(app, ["run", str(scripts[0]), "--show"])
    lines = scripts[0].read_text().splitlines()
    replies = [line.removeprefix("# system: ") for line in lines if line.startswith("# system: ")]
    assert replay.exit_code == 1
    assert [reply in replay.stdout for reply in replies] == [True] * 3


def test_an_unknown_strategy_is_refused():
    result = CliRunner().invoke(app, ["simulate", "coffee", "--without", "corection"])
    assert "Did you mean 'correction'?" in str(result.exception)


def test_the_interval_of_a_share_is_wilsons():
    assert f"{share(81, 263):.4f}" == "0.3080 (0.2553 to 0.3662)"


def test_two_processes_make_the_same_calls_as_one():
    def report(jobs):
        options = ["-n", "6", "--json", "--modules", "none", "--jobs", jobs]
        found = json.loads(CliRunner().invoke(app, ["simulate", "coffee", *options]).stdout)
        return found | {"dialogues_a_second": None}

    assert report("2") == report("1")
