import copy
from datetime import datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sds.authoring.styles import describe_styles
from sds.domain import load_domain
from sds.domain.examples import Annotation, parse_example
from sds.domain.vocabulary import expand
from sds.errors import SdsError
from sds.textfiles import read_yaml
from sds.writing import as_yaml, write_text


def values(domain, slot):
    return [value.canonical for value in domain.vocabularies[slot]]


def test_values_stay_as_typed(shop, edit):
    edit("domain.yml", "  date:", "  code: [yes, no, on, 19:30, 007]\n  date:")
    assert values(load_domain(shop), "code") == ["yes", "no", "on", "19:30", "007"]


def test_a_domain_may_override_only_templates(shop, tmp_path):
    write_text(tmp_path / "posh/domain.yml", "extends: ../shop")
    write_text(tmp_path / "posh/en/templates.yml", "hired: Splendid.")
    plain, posh = load_domain(shop), load_domain(tmp_path / "posh")
    assert posh.templates["hired"].direct == ("Splendid.",)
    assert {**posh.templates, "hired": None} == {**plain.templates, "hired": None}
    assert (posh.tasks, posh.own_intents) == (plain.tasks, plain.own_intents)


def test_a_mistake_in_an_override_is_blamed_on_the_override(shop, tmp_path):
    write_text(tmp_path / "posh/domain.yml", "extends: ../shop")
    write_text(tmp_path / "posh/en/templates.yml", "ask_bike: Which {cycle}?")
    with pytest.raises(SdsError, match=r"posh/en/templates.yml:1: unknown slot 'cycle'"):
        load_domain(tmp_path / "posh")


def test_examples_are_added_to_the_built_in_ones(shop, edit):
    before = load_domain(shop)
    edit("en/more.nlu.yml", "", "nlu: [{intent: greet, examples: [ahoy]}]")
    after = load_domain(shop)
    assert after.own_intents - before.own_intents == {"greet"}
    assert after.intents["greet"] == [*before.intents["greet"], parse_example("ahoy")]


def test_hidden_files_are_not_read(shop, edit):
    edit("en/._templates.yml", "", "\x00\x05")
    assert "hired" in load_domain(shop).templates


def test_values_come_from_a_table_and_names_from_synonyms(shop, edit):
    edit("bikes.csv", "", "Bike;Price\nTandem;20\nracer;15\n")
    edit("domain.yml", "[city bike, mountain bike, tandem]", "{table: bikes.csv}")
    tandem, racer = load_domain(shop).vocabularies["bike"]
    assert (tandem.canonical, tandem.names, racer.names) == ("Tandem", ("bike for two",), ())


def test_words_marked_as_another_value_are_not_a_value_too(shop, edit):
    edit("domain.yml", "  date:", "  town: choice\n  date:")
    marks = (
        "['[newyork](town)', '[New York](town)', '[New York](town:NYC)', '[Gotham](town:New York)']"
    )
    edit("en/x.nlu.yml", "", f"nlu: [{{intent: ride, examples: {marks}}}]")
    [town] = load_domain(shop).vocabularies["town"]
    assert (town.canonical, town.names) == ("NYC", ("newyork", "New York", "Gotham"))


def test_settings_are_checked(shop):
    assert load_domain(shop, settings={"shop": "Spokes"}).settings["shop"] == "Spokes"
    with pytest.raises(SdsError, match="Did you mean 'shop'"):
        load_domain(shop, settings={"shpo": "Spokes"})


@pytest.mark.parametrize("name", ["nothing", "~nobody-at-all", "x" * 5000], ids=len)
def test_a_domain_that_is_not_there(name):
    with pytest.raises(SdsError, match="there is no domain"):
        load_domain(name)


def test_patterns():
    assert expand("(a|b|) c", "d (e)") == ["a c", "b c", "c", "d (e)"]


def test_marks():
    example = parse_example('to [NYC](city:New York) from [Ulm]{"entity": "city", "role": "from"}')
    assert example.text == "to NYC from Ulm"
    assert example.annotations == (
        Annotation(3, 6, "city", "New York"),
        Annotation(12, 15, "city", "Ulm", "from"),
    )


NAMES = (
    "type values min max default table opposite ask say if unless start lookup steps direct act "
    "details forms intent examples regex bike date time number hired 1 {bike} {date:day} [ (a|b) "
    "{bike:a|b} {shop:time} {shop:value} [a](b) ../shop domain.yml"
)
WORDS = st.sampled_from([*NAMES.split(), ""])
DATA = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2)
)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["domain.yml", "en/templates.yml", "en/nlu.yml"]), st.data(), DATA)
def test_any_edit_is_refused_or_can_be_spoken(shop, file, data, new):
    document, original = read_yaml(shop / file), (shop / file).read_text()
    *path, last = data.draw(st.sampled_from(list(document.lines)))
    parent = edited = copy.deepcopy(document.data)
    for key in path:
        parent = parent[key]
    parent[last] = new
    write_text(shop / file, as_yaml(edited))
    try:
        domain = load_domain(shop)
    except SdsError as error:
        assert str(shop) in str(error)
    else:
        assert list(describe_styles(domain, datetime(2030, 1, 1)))
    finally:
        write_text(shop / file, original)
