"""`nlu.yml`: example sentences in Rasa's training-data format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sds.errors import SdsError
from sds.textfiles import Document, Keys
from sds.textfiles.regexes import compile_regex

KINDS = ("intent", "synonym", "lookup", "regex")
LONGEST_EXAMPLE = 10_000  # characters
_ANNOTATION = re.compile(
    r"\[(?P<text>[^\]\[]+)\]"
    r"(?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[\{.*?\}\]))"
)


@dataclass(frozen=True)
class Annotation:
    """A marked value, such as `[Bremen](origin)`. Offsets are in the text without marks."""

    start: int
    end: int
    entity: str
    value: str
    role: str | None = None


@dataclass(frozen=True)
class Example:
    text: str
    annotations: tuple[Annotation, ...] = ()
    where: str = field(default="", compare=False)


@dataclass
class Examples:
    """All that the nlu.yml files of a domain hold, each by its name."""

    intents: dict[str, list[Example]] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    regexes: dict[str, list[str]] = field(default_factory=dict)

    def meanings(self) -> dict[str, str]:
        """The value that each other name stands for, by a synonym or a mark. See `as_heard`."""
        marked = {
            as_heard(example.text[mark.start : mark.end]): mark.value
            for examples in self.intents.values()
            for example in examples
            for mark in example.annotations
            if example.text[mark.start : mark.end] != mark.value
        }
        listed = {as_heard(said): v for v, names in self.synonyms.items() for said in names}
        return marked | listed


def as_heard(name: str) -> str:
    """The same for names that only a writer tells apart, such as `New York` and `new_york`."""
    return re.sub(r"[\s_]", "", name).casefold()


def add_examples(document: Document, found: Examples) -> list[SdsError]:
    """Add all that can be read to `found`, and return the mistakes in the rest."""
    data = document.data or {}
    if not isinstance(data, dict) or not isinstance(data.get("nlu") or [], list):
        fix = "Start the file with `nlu:`, and list `- intent: NAME` items under it."
        raise SdsError("this is not Rasa's training-data format", where=document.where(), fix=fix)
    mistakes = []
    for index, item in enumerate(data.get("nlu") or []):
        kind = next((kind for kind in KINDS if isinstance(item, dict) and item.get(kind)), None)
        if kind is None or not isinstance(item[kind], str):
            fix = f"Start it with one of {', '.join(KINDS)}, and a name."
            where = document.where("nlu", index)
            mistakes.append(SdsError("this item has no kind", where=where, fix=fix))
            continue
        name, keys = item[kind].strip(), ("nlu", index, "examples")
        lines = list(_lines(document, keys, item.get("examples")))
        if not lines:
            fix = "Add `examples: |` and, under it, lines that start with `- `."
            where = document.where(*keys)
            mistakes.append(SdsError(f"'{name}' has no examples", where=where, fix=fix))
        for line, where in lines:
            try:
                _add(found, kind, name, line, where)
            except SdsError as mistake:
                mistakes.append(mistake)
    return mistakes


def _add(found: Examples, kind: str, name: str, line: object, where: str) -> None:
    if not isinstance(line, str):
        fix = "Write `examples: |`, with the bar, or put the example in quotes."
        raise SdsError("this example is not text", where=where, fix=fix)
    if len(line) > LONGEST_EXAMPLE:
        what = f"this example is over {LONGEST_EXAMPLE:,} characters long"
        raise SdsError(what, where=where, fix="Give each example a line of its own.")
    if kind == "intent":
        example = parse_example(line, where)
        found.intents.setdefault(name, []).append(example)
        return
    if kind == "regex":
        compile_regex(line, where=where)
    lists = {"synonym": found.synonyms, "lookup": found.lookups, "regex": found.regexes}
    lists[kind].setdefault(name, []).append(line)


def parse_example(line: str, where: str = "") -> Example:
    text, annotations, position = "", [], 0
    for mark in _ANNOTATION.finditer(line):
        text += line[position : mark.start()]
        start, text, position = len(text), text + mark["text"], mark.end()
        try:
            given = json.loads(mark["json"]) if mark["json"] else mark.groupdict()
            for one in given if isinstance(given, list) else [given]:
                value = str(one.get("value") or mark["text"])
                entity = str(one["entity"]).strip()
                role = str(one["role"]) if one.get("role") else None
                annotations.append(Annotation(start, len(text), entity, value, role))
        except (ValueError, KeyError, AttributeError, RecursionError) as error:
            fix = 'Write [words](slot) or [words]{"entity": "slot", "value": "value"}.'
            raise SdsError(f"cannot read {mark[0]}", where=where, fix=fix) from error
    return Example(text + line[position:], tuple(annotations), where)


def _lines(document: Document, keys: Keys, examples: Any) -> Iterator[tuple[object, str]]:
    """Each example with its place, from a block of `- ` lines or from a YAML list."""
    if isinstance(examples, str):
        for number, line in enumerate(examples.splitlines(), document.lines.get(keys, 0) + 1):
            if (text := line.strip().removeprefix("-").strip()) and not line.startswith("#"):
                yield text, f"{document.path}:{number}"
    elif isinstance(examples, list):
        for index, example in enumerate(examples):
            given = example.get("text") if isinstance(example, dict) else example
            if (given := given.strip() if isinstance(given, str) else given) != "":
                yield given, document.where(*keys, index)
