import pytest
import yaml

from sds import ObservedStyle, Style, SystemTurn, TurnRecord, UserTurn
from sds.scripts import Expected
from sds.scripts.expectations import find_misses

RECORD = TurnRecord(
    "no, to Ulm",
    UserTurn(
        "travel",
        acts=("Reject", "Declare"),
        slots={"to": "Ulm"},
        answer="no",
        style=ObservedStyle(1, 2),
    ),
    SystemTurn(
        acts=("RequestMissingInfo",),
        asks=("date",),
        style=Style(3, 1),
        text="There\u2019s one at 18:20, nonstop. Which day?",
        data={
            "trips": [{"changes": 0, "at": "18:20"}, {"changes": 1}],
            "price": 4.0,
            "late": False,
        },
    ),
    {"from": "Bonn", "to": "Ulm"},
)


def misses(text):
    return list(find_misses(Expected.model_validate(yaml.load(text, yaml.BaseLoader)), RECORD))


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ("intent: [greet, travel]", "intent: null"),
        ("answer: no", "answer: [yes, null]"),
        ("user_acts: Reject", "user_acts: [Reject, Order]"),
        ("acts: RequestMissingInfo", "acts: Reject"),
        ("user_slots: {to: Ulm, from: null}", "user_slots: {from: Bonn}"),
        ("slots: {from: Bonn, date: }", "slots: {to: null}"),
        ("slots: {to: Ulm}", "slots: {}"),
        ("asks: date", "asks: []"),
        ("style: {elaborateness: [2, 3]}", "style: {indirectness: 2}"),
        ("user_style: {indirectness: 2}", "user_style: {elaborateness: 3}"),
        ("urgent: false", "urgent: true"),
        ("data: {trips: [{at: '18:20', changes: 0}]}", "data: {trips: [{changes: 1}]}"),
        ("data: {price: 4, late: false, rain: null}", "data: {trips: []}"),
        ("says: [there's ONE, 'which day?']", "says: 8:20"),
        ("says: night|day", "says: [day, night]"),
        ("says: non* day", "says: day*non"),
        ("never_says: no", "never_says: no*"),
        ("max_words: 7", "max_words: 6"),
    ],
)
def test_expectation(holds, fails):
    assert misses(holds) == []
    assert len(misses(fails)) == 1
