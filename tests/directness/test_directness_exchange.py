import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import SdsError, load_domain
from sds_directness import commands
from sds_directness.exchange.facts import facts
from sds_directness.exchange.flows import Action, Generator, Utterance, generate
from sds_directness.exchange.method import Alternatives, exchanges
from sds_directness.exchange.model import Model
from sds_directness.exchange.suggestions import rewrites
from sds_directness.language import folder, words_of

WORDS = words_of("en")


@pytest.fixture(scope="module")
def model():
    return Model.load(folder("en") / "exchange.safetensors")


def test_flows_follow_the_conditions_of_steps(canteen):
    flows = Generator(load_domain(canteen)).flows("order_tea")
    middles = [[action.name for action in flow[2:-2]] for flow in flows]
    assert middles == [["ask_milk", "report", "white"], ["ask_milk", "deny", "black"]]


def test_flows_hold_repairs(canteen):
    flows = Generator(load_domain(canteen)).flows("order_meal")
    names = {action.name for flow in flows for action in flow}
    assert {"ask_again", "check_value", "object", "what_to_change"} <= names


def test_a_corpus_is_seeded_and_lacks_what_is_held_out(canteen):
    domains, wording = [load_domain(canteen)], "Would you like milk?"
    assert generate(domains, 1) == generate(domains, 1) != generate(domains, 2)
    assert any(said.text == wording for talk in generate(domains, 1) for said in talk)
    assert all(said.text != wording for talk in generate(domains, 1, {wording}) for said in talk)


def test_directness_depends_on_the_previous_utterance():
    bare = Utterance("", Action("user", "give", ("day",)), "{}.", 1)
    assert bare.after("For which day?", "en").level == 1
    assert bare.after("Do you have a day in mind?", "en").level == 2


def test_facts_are_slots_numbers_and_names():
    line = "Take two to York[ at {time:time}]. I'm told {a+b} costs 3.50."
    assert facts(line, WORDS) == {"two", "york", "{time}", "{a}", "{b}", "3.50"}


def test_an_exchange_keeps_the_action_and_the_facts(model):
    soup = {"The soup is cold.": 1, "I'm afraid the soup seems to be cold.": 2}
    leaving = {
        "The bus leaves at {time}.": 1,
        "It seems that the bus would leave at {time} from {stop}.": 2,
        "It seems that the bus would leave at {time}.": 2,
    }
    pool = [Alternatives(soup, [""]), Alternatives(leaving, [""])]
    for line, first in [
        ("The bus goes at {time}.", "It seems that the bus would leave at {time}."),
        ("I think you might find that the bus goes at {time}.", "The bus leaves at {time}."),
    ]:
        assert exchanges(model, line, "", pool, "en")[0] == first
    assert exchanges(model, "The bus goes at {time} on {day}.", "", pool, "en") == []


def test_a_yes_is_not_exchanged_for_a_no(model):
    question = "Is your mouth dry?"
    pool = [Alternatives({"No, it isn't dry.": 1}, [question])]
    assert exchanges(model, "I'm afraid it does seem dry.", question, pool, "en") == []


@settings(deadline=None, derandomize=True)
@given(
    st.sampled_from(["Which", "Shall I", "I can't", "Please ask", "Your", "Do you want", "Is"]),
    st.lists(st.sampled_from(["{day:date}", "[to {stop}]", "or", "not", "12", "York", "tea"])),
    st.sampled_from(".?"),
)
def test_no_rewrite_adds_or_drops_a_fact(opening, rest, stop):
    line = " ".join([opening, *rest]) + stop
    for other, _ in rewrites(line, WORDS):
        assert facts(other, WORDS) == facts(line, WORDS)
        assert " ".join(rest) in other


def test_designers_get_suggestions_for_templates_with_one_wording(canteen, capsys):
    commands.analyze_directness(str(canteen))
    suggested = yaml.safe_load(capsys.readouterr().out)
    assert suggested["heating"] == {
        "direct": "I can't work the heating before 6 am.",
        "softened": "I'm afraid I can't work the heating before 6 am.",
    }
    assert suggested["read_back"]["softened"] == "One {meal}. Would you like me to order it?"
    assert not {"ask_milk", "noted", "farewell"} & suggested.keys()


def test_a_trained_model_knows_its_corpus(canteen, tmp_path):
    pytest.importorskip("torch")
    commands.train_directness([str(canteen)], tmp_path / "model", tmp_path / "corpus")
    trained = Model.load(tmp_path / "model")
    lines = ["Do you want milk?", "Would you like milk?", "Are you dizzy?"]
    direct = trained.levels(lines, "a cup of tea please")[:, 0]
    assert direct[0] > direct[1]
    first, same_function, other = trained.dialogue_vectors(lines)
    assert first @ same_function > first @ other
    assert json.loads((tmp_path / "corpus").read_text().splitlines()[0])["turns"]


def test_the_evaluation_reports_both_methods(canteen, capsys):
    pytest.importorskip("torch")
    commands.eval_directness([str(canteen)], folds=2)
    rows = capsys.readouterr().out.splitlines()
    assert sum("Right exchange" in row for row in rows) == 2
    assert next(row for row in rows if "Facts changed: ours" in row).count("0.000") == 3


def test_a_language_without_words_is_explained():
    with pytest.raises(SdsError, match="no words for 'xx'"):
        commands.analyze_directness("coffee", language="xx")
