import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sds import Agent, Conversation
from sds.authoring.rasa import import_rasa
from sds.domain import load_domain
from sds.errors import SdsError
from sds.writing import as_yaml, write_text

PARCELS = {
    "config.yml": "language: en_core_web_md\npipeline: null",
    "domain/main.yml": """
version: "3.1"
intents: [greet, affirm, {send: {use_entities: true}}, track, faq, restart]
entities: [{city: {roles: [from, to]}}, code, box-size]
slots:
  origin: {type: text, mappings: [{type: from_entity, entity: city, role: from}]}
  box-size: {type: categorical, values: [small], initial_value: null}
  fragile: {type: bool, mappings: [{type: from_intent, intent: affirm, value: true}]}
  score: {type: float, mappings: [{type: custom}]}
forms:
  parcel_form: {required_slots: [box-size, fragile]}
actions: [action_track]
""",
    "domain/responses.yml": """
responses:
  utter_greet: [{text: Parcels here.}, {text: Yo, channel: slack}]
  utter_great: [text: Great.]
  utter_ask_parcel_form_box-size: [{text: "Which size?", buttons: [{title: S, payload: /s}]}]
  utter_ask_fragile: [text: "Is it fragile?"]
  utter_sent: [text: "One {box-size} box. See [terms](x) {{a}} {b} [[c]] { ]"]
  utter_found: [text: It has arrived.]
  utter_faq/hours: [text: "Nine\\nto five."]
""",
    "data/nlu.yml": """
nlu:
- intent: greet
  examples: |
    - hello there
- intent: affirm
  examples: |
    - yes
- intent: send
  examples: |
    - send a parcel from [Ulm]{"entity": "city", "role": "from"} today
    - to [Bonn]{"entity": "city", "role": "to"} with this package
    - post a box to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - ship a [large](box-size) package from [Bonn]{"entity": "city", "role": "from"}
    - I want to send a parcel
- intent: track
  examples:
  - text: track the delivery [AB123](code)
    metadata: {sentiment: neutral}
  - text: where has my delivery got to
- intent: faq/hours
  examples: |
    - what are your opening hours
    - when do you open
- intent: unfinished
- synonym: large
  examples: |
    - huge
- lookup: city
  examples: |
    - Kiel
- regex: code
  examples: |
    - [A-Z]{2}\\d{3}
""",
    "data/rules.yml": """
rules:
- rule: start
  steps: [intent: send, action: parcel_form, active_loop: parcel_form]
- rule: submit
  condition: [active_loop: parcel_form]
  steps:
  - action: parcel_form
  - active_loop: null
  - slot_was_set: [requested_slot: null]
  - action: utter_sent
- rule: track
  steps: [intent: track, action: action_track, action: utter_found]
- rule: faq
  steps: [intent: faq, action: utter_faq]
- rule: cheer
  steps: [intent: affirm, action: utter_great]
- rule: only sometimes
  condition: [slot_was_set: [fragile: true]]
  steps: [intent: track, action: utter_great]
""",
    "tests/test_nlu.yml": "nlu: [{intent: held_out, examples: [x]}]",
    "docker-compose.yml": "services: !reset {}",
}


def bring_over(folder, files):
    for name, text in files.items():
        write_text(folder / "rasa" / name, text)
    left = import_rasa(folder / "rasa", folder / "out").left
    return load_domain(folder / "out"), {name for names in left.values() for name in names}


@pytest.fixture(scope="module")
def parcels(tmp_path_factory):
    return bring_over(tmp_path_factory.mktemp("parcels"), PARCELS)


@pytest.fixture
def talk(parcels):
    return Conversation(Agent(parcels[0], modules=()))


def test_intents_keep_their_names(parcels):
    assert parcels[0].own_intents == {"greet", "affirm", "send", "track", "faq/hours"}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("send a parcel from Kiel to NYC", {"origin": "Kiel", "city_to": "New York"}),
        ("send a huge parcel", {"box-size": "large"}),
        ("track the delivery XY987", {"code": "XY987"}),
    ],
)
def test_entities_roles_synonyms_lookups_and_regexes(talk, text, slots):
    assert talk.say(text).user.slots == slots


def test_a_form_asks_and_is_submitted_with_brackets_as_text(talk):
    replies = [talk.say(line).system.text for line in ("I want to send a parcel", "small", "no")]
    assert replies == [
        "Which size?",
        "Is it fragile?",
        "One small box. See [terms](x) {a} {b} [[c]] { ]",
    ]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("hello there", "Parcels here."),
        ("when do you open", "Nine to five."),
        ("where has my delivery got to", "Sorry, I can't carry that out yet."),
    ],
)
def test_rules_and_responses(talk, text, reply):
    assert talk.say(text).system.text == reply


def test_what_is_left_behind_is_listed(parcels):
    domain, left = parcels
    assert not domain.tasks["affirm"].steps
    assert left >= {"action_track", "only sometimes", "affirm", "restart", "score", "utter_greet"}
    assert any("'unfinished' has no examples" in name for name in left)


def test_markdown(tmp_path):
    domain, left = bring_over(
        tmp_path,
        {
            "config.yml": "language: de",
            "domain.yml": "forms: [old_form]\ntemplates: {utter_ja: [Gern.]}",
            "data/nlu.md": "## intent:fahren\n- nach [Wien](ort) <!-- note -->\n"
            "* nach [HH](ort:Hamburg)\n"
            "## lookup:ort\ndata/orte.txt\n## synonym:Wien\n- Vienna\n",
            "data/orte.txt": "Graz\n",
            "data/stories.md": '## kurz\n* fahren{"ort": "Wien"}\n  - utter_ja\n',
        },
    )
    assert domain.language == "de"
    names = {value.canonical: value.names for value in domain.vocabularies["ort"]}
    assert names == {"Graz": (), "Wien": ("Vienna",), "Hamburg": ("HH",)}
    record = Conversation(Agent(domain, modules=())).say("nach Graz")
    assert (record.user.slots, record.system.text) == ({"ort": "Graz"}, "Gern.")
    assert "old_form" in left


def test_rasa_2_forms_and_stories_that_disagree(tmp_path):
    domain, left = bring_over(
        tmp_path,
        {
            "domain.yml": """
forms:
  join_form: {nickname: [type: from_text]}
  leave_form: {required_slots: {nickname: [type: from_text]}}
responses:
  utter_ask_nickname: [text: "Who joins?"]
  utter_ask_leave_form_nickname: [text: "Who leaves?"]
""",
            "nlu.yml": "nlu: [{intent: join, examples: [a]}, {intent: leave, examples: [b]}]",
            "stories.yml": """
stories:
- {story: one, steps: [intent: join, action: utter_ask_nickname]}
- {story: two, steps: [intent: join, action: leave_form]}
""",
        },
    )
    asked = (domain.tasks[task].steps[0].ask[0] for task in ("join", "leave"))
    assert [domain.templates[f"ask_{slot}"].direct for slot in asked] == [
        ("Who joins?",),
        ("Who leaves?",),
    ]
    assert left >= {"one", "two"}


def test_nothing_but_intents_with_awkward_names(tmp_path):
    examples = {
        "yes": "yes that is so",
        "no": "no that is false",
        "cancel": "cancel my subscription",
        "repeat": "say it once more",
        "Refund_not_showing_up": "my refund: it is not #1 on the [statement]",
        "reverted_card_payment?": "why was the card payment reverted",
        "007": "a secret agent",
        "forms": "where is the paperwork",
        "check_value": "what is my house worth",
        "emergency_fire": "how do I light the barbecue",
    }
    items = [{"intent": name, "examples": f"- {text}\n"} for name, text in examples.items()]
    domain, _ = bring_over(tmp_path, {"data/nlu.yml": as_yaml({"nlu": items})})
    agent = Agent(domain, modules=())
    for name, text in examples.items():
        record = Conversation(agent).say(text)
        assert record.user.top_intent == name
        assert record.system.text.strip(". ") and not record.system.urgent


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"domain.yml": "intents: [a]"}, "no intents with examples"),
        ({"domain.yml": "a: b\nslots: [c]"}, "domain.yml:2: 'slots' has the wrong form"),
        ({"data/nlu.yml": "nlu: [}"}, "not valid YAML"),
    ],
)
def test_a_broken_project_writes_nothing(tmp_path, files, message):
    with pytest.raises(SdsError, match=message):
        bring_over(tmp_path, files)
    assert not (tmp_path / "out").exists()


def test_stories_after_a_greeting_and_nulls_everywhere(tmp_path):
    domain, left = bring_over(
        tmp_path,
        {
            "domain.yml": """
intents: [glad: null]
entities: null
slots: {mood: null}
forms: {a: null, b: {required_slots: null}}
responses: {utter_hi: [text: Hi.], utter_good: [text: Good.], utter_later: null}
""",
            "data/all.yml": """
nlu: [{intent: glad, examples: [I am well]}, {intent: inform, examples: [on Monday]}]
stories:
- story: well
  steps:
  - {intent: greet}
  - {action: utter_hi}
  - {intent: glad}
  - {action: utter_good}
  - {intent: inform}
  - {action: utter_good}
""",
        },
    )
    assert [step.say for step in domain.tasks["glad"].steps] == ["utter_good"]
    assert "inform" not in domain.tasks
    assert "utter_later" not in domain.templates
    assert left >= {"well", "inform"}


MARKDOWN = [
    *("## intent:ask", "## intent:faq/a", "## lookup:city", "## regex:city", "## synonym:Ulm"),
    *("## story", "##", "## intent:", "* ask", "* faq/a", "* ask OR null", '* ask{"a": 1}', "*"),
    *("- to [Ulm](city)", "- [a](b:c) {d} [e]", '- [a]{"entity": "b c", "role": "d"}', "- (", "-"),
    *("- utter_a", "- action_b", "- None", "- slot{}", "> x", "<!--", "-->", "nlu.md", ".."),
]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(MARKDOWN), max_size=10))
@example(["## lookup:city", "x" * 300])
def test_any_markdown_gives_a_domain_that_loads(tmp_path_factory, lines):
    text = "\n".join(["## intent:ask", "- where is it", *lines])
    domain, _ = bring_over(tmp_path_factory.mktemp("any"), {"nlu.md": text})
    assert domain.intents["ask"][0].text == "where is it"
