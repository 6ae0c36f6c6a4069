import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from sds.authoring.folders import STARTER
from sds.authoring.schemas import MODELS, schema_text
from sds.domain.loader import BASE, BUNDLED

PUBLISHED = Path(__file__).parents[2] / "docs" / "schema"
PATTERNS = {"domain": "domain.yml", "templates": "*/*templates.yml", "script": "scripts/**/*.yml"}


class Editor(yaml.CSafeLoader):
    """Sees numbers, booleans and nulls, but no dates."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


Editor.add_constructor("tag:yaml.org,2002:timestamp", Editor.construct_scalar)


def complaints(kind, text):
    validator = Draft202012Validator(json.loads((PUBLISHED / f"{kind}.json").read_text()))
    return [error.message for error in validator.iter_errors(yaml.load(text, Editor))]


@pytest.mark.parametrize("kind", MODELS)
def test_the_published_schema_is_current(kind):
    Draft202012Validator.check_schema(json.loads(schema_text(kind)))
    assert (PUBLISHED / f"{kind}.json").read_text() == schema_text(kind)


@pytest.mark.parametrize("kind", MODELS)
def test_the_bundled_files_are_valid(kind):
    folders = [BASE, STARTER, *BUNDLED.iterdir()]
    paths = [path for folder in folders for path in folder.glob(PATTERNS[kind])]
    assert paths
    assert {path: found for path in paths if (found := complaints(kind, path.read_text()))} == {}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("domain", "slots: {a: date, b: [1, yes], c: {type: number, min: 1, keep: yes}, d: }"),
        ("domain", "tasks: {a: [{ask: b, if: c}, {say: d, unless: {e: [1, no], f: }}], g: }"),
        ("domain", "version: 1\nsettings: {number: 112, empty: }\nslots:"),
        ("templates", "a: Hi\nb: [Hi, 7]\nc: {direct: no, urgent: true}\nforms: {n: {1: {x: 2}}}"),
        (
            "script",
            "turns: [yes, 7, {user: no, answer: no, intent: null, style: {indirectness: 1}}]",
        ),
    ],
)
def test_shorthands_are_accepted(kind, text):
    assert complaints(kind, text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("domain", "slot: {}"),
        ("domain", "slots: {a: dat}"),
        ("domain", "tasks: {a: [aks: b]}"),
        ("templates", "a: {act: Shout, direct: Hi}"),
        ("script", "turns: [{user: hi, style: {elaborateness: 4}}]"),
        ("script", "domain: coffee"),
    ],
)
def test_mistakes_are_refused(kind, text):
    assert complaints(kind, text)
