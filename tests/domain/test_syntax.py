"""The small syntaxes of a domain's files, on any text."""

import contextlib
import math
import re
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import SdsError, load_domain
from sds.domain.address import Address
from sds.domain.examples import parse_example
from sds.domain.placeholders import parse_line, placeholders
from sds.domain.schema import Template
from sds.domain.vocabulary import expand
from sds.language import get_language
from sds.nlg.filler import Filler

FUZZ = settings(max_examples=150, derandomize=True, deadline=None)
NOW = datetime(2019, 3, 7, 9)


def made_of(pieces):
    return st.lists(st.sampled_from([*pieces.split(), " "]), max_size=10).map("".join)


@pytest.fixture(scope="module")
def filler():
    return Filler(load_domain("coffee"))


@FUZZ
@given(made_of("{ } [ ] {{ ]] x : + . | a {x} {x:time} {x+y} {x.z} {x:a|b} {x:minutes} {x:heard}"))
def test_a_template_line_is_refused_or_can_be_filled(filler, line):
    with contextlib.suppress(SdsError):
        said = filler.fill(line, {"x": "{y} [z]", "y": 2}, NOW)
        if any(one.names == ("x",) and not one.form for one in placeholders(line)):
            assert "{y} [z]" in said.lower() or any(part.optional for part in parse_line(line))


@pytest.mark.parametrize(
    ("line", "value", "said"),
    [
        ("On {x:date}.", "07/03/2019", "On 07/03/2019."),
        ("At {x:time}.", "dusk", "At dusk."),
        ("It takes {x:minutes}.", "a while", "It takes a while."),
        ("It costs {x:euro|euros}.", "4,50", "It costs 4,50 euros."),
    ],
)
def test_a_value_that_does_not_fit_its_format_is_said_as_written(filler, line, value, said):
    assert filler.fill(line, {"x": value}, NOW) == said


@FUZZ
@given(st.text())
def test_doubled_brackets_are_text(text):
    (part,) = parse_line(re.sub(r"[{}\[\]]", r"\g<0>\g<0>", text))
    assert "".join(part.pieces) == text


@FUZZ
@given(made_of("< > | <Sie> <Ihr|dein> <|bitte> <b> {x} [ ] . ? gut"))
def test_address_marks_leave_the_placeholders_alone(line):
    for address in ("polite", "familiar"):
        template = Address(get_language("de"), address).of_template(Template(direct=f"{line}."))
        assert template.direct[0].count("{x}") == line.count("{x}")
        assert "<Ihr|dein>" not in template.direct[0]


@FUZZ
@given(made_of('[ ] ( ) { } : , a [a](b) [a](b:c) [a] {"entity":"b"} {"entity":[]} [{}] [{},1]'))
def test_an_example_is_refused_or_its_marks_lie_in_order_in_its_text(line):
    with contextlib.suppress(SdsError):
        example = parse_example(line)
        spans = [(mark.start, mark.end) for mark in example.annotations]
        assert spans == sorted(spans)
        assert all(0 <= start < end <= len(example.text) for start, end in spans)


@FUZZ
@given(made_of("( ) | a b (a|b) (|c) (d)"))
def test_a_value_pattern_stands_for_each_combination_of_its_choices(pattern):
    choices = [inside for inside in re.findall(r"\(([^()]*)\)", pattern) if "|" in inside]
    assert len(expand(pattern)) == math.prod(inside.count("|") + 1 for inside in choices)


def test_no_file_but_actions_is_run(shop, edit):
    for name in ("__init__.py", "setup.py", "sitecustomize.py", "en/actions.py", "imported.py"):
        edit(name, "", f"open({str(shop / name.replace('/', '-'))!r} + '.ran', 'w').close()")
    edit("actions.py", "", "from . import imported")
    load_domain(shop)
    assert [path.name for path in shop.glob("*.ran")] == ["imported.py.ran"]
