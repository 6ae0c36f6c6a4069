"""YAML files, with the line of every item, so that a mistake can be pointed at."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from sds.errors import Mistakes, SdsError, suggest
from sds.textfiles.limits import check_size
from sds.textfiles.text import read_text

T = TypeVar("T")
Keys = tuple[str | int, ...]
_NO_BREAK_SPACE = re.compile(r"^ *(?:-|(?:- )?[\w-]+:)?\xa0", re.MULTILINE)


@dataclass(frozen=True)
class Document:
    """A YAML file. Every scalar is the text that was typed: `no`, `19:30` and `007` stay so."""

    path: Path
    data: Any
    lines: dict[Keys, int]

    def where(self, *keys: str | int) -> str:
        """`file:line` of the item at these keys. Keys that the file lacks are passed over."""
        found: Keys = ()
        for key in keys:
            if (*found, key) in self.lines:
                found = (*found, key)
        return f"{self.path}:{self.lines.get(found, 1)}"

    def parse(self, shape: type[T]) -> T:
        """The data as a Pydantic type. Raises `Mistakes`, with every line that does not fit."""
        adapter = TypeAdapter(shape)
        try:
            return adapter.validate_python(self.data or {})
        except ValidationError as error:
            schema = adapter.json_schema()
            raise Mistakes([self._explain(item, schema) for item in error.errors()]) from None

    def _explain(self, error: Any, schema: dict[str, Any]) -> SdsError:
        names = [key for key in error["loc"] if isinstance(key, str) and key != "[key]"]
        key = names[-1] if names else "the file"
        match error["type"]:
            case "extra_forbidden":
                known = _keys_at(schema, error["loc"][:-1])
                what, fix = f"unknown key '{key}'", suggest(key, known)
            case "missing" if isinstance(error["loc"][-1], int):
                what, fix = f"an item of '{key}' is too short", "Give it as many parts as the rest."
            case "missing":
                what, fix = f"'{key}' is missing", "Add it."
            case "literal_error":
                choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "")
                is_a_key = error["loc"][-1] == "[key]"
                what = (
                    f"unknown key '{key}'" if is_a_key else f"'{key}' cannot be '{error['input']}'"
                )
                fix = suggest(str(error["input"]), choices.split(", "))
            case "value_error" if isinstance(cause := error["ctx"]["error"], SdsError):
                what, fix = cause.what, cause.fix
            case "value_error":
                what, _, fix = str(error["ctx"]["error"]).partition(". ")
            case "model_type" | "dict_type":
                what, fix = f"'{key}' has the wrong form", "Write it as `key: value` lines."
            case "tuple_type" | "list_type" if not isinstance(error["input"], dict):
                what, fix = f"'{key}' has to be a list", "Start each item with `- `."
            case "tuple_type" | "list_type":
                what = f"'{key}' has the wrong form"
                fix = "Start each item of a list with `- `, and quote text that holds ': '."
            case "string_type":
                what = f"'{key}' has to be text"
                fix = "Put it in quotes if it holds ': ' or starts with { or [."
            case "datetime_from_date_parsing" | "timezone_naive":
                what, fix = (
                    f"'{key}' cannot be '{error['input']}'",
                    "Write it like 2019-03-07T09:00.",
                )
            case _:
                what, fix = f"'{key}' has the wrong form", f"{error['msg']}."
        return SdsError(what, where=self.where(*error["loc"]), fix=fix)


def _keys_at(schema: dict[str, Any], keys: Keys) -> list[str]:
    """The keys that a JSON Schema allows in the mapping at this place."""
    node = schema
    for key in keys:
        inner = node.get("properties", {}).get(key) or node.get("additionalProperties")
        node = inner if isinstance(inner, dict) else node.get("items", {})
        node = node.get("anyOf", [node])[0]
        node = schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    return list(node.get("properties", ()))


def read_yaml(path: Path) -> Document:
    text, builder = read_text(path), _Builder(path)
    with suppress(yaml.YAMLError):  # building will come to it, or to its cause
        check_size(yaml.parse(text, Loader=yaml.CBaseLoader), path)
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            builder.take(event)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        what = f"this is not valid YAML ({getattr(error, 'problem', None) or error})"
        fix = "Indent with spaces, and quote text that holds ': ' or starts with { or [."
        if pasted := _NO_BREAK_SPACE.search(text):  # as in what is copied from a web page
            line = text.count("\n", 0, pasted.end()) + 1
            what, fix = (
                "this line is laid out with no-break spaces",
                "Type the line's spaces again.",
            )
        raise SdsError(what, where=f"{path}:{line}", fix=fix) from error
    return Document(path, builder.data, builder.lines)


@dataclass
class _Open:
    """A list or mapping whose end has not been read."""

    items: Any
    keys: Keys
    anchor: str | None
    key: str | None = None  # a mapping's key that awaits its value


class _Builder:
    """Builds the data from parser events with the line of each item."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: Any = None
        self.lines: dict[Keys, int] = {}
        self._open: list[_Open] = []
        self._anchors: dict[str | None, Any] = {}
        self._line = 0
        self._key_end = -1  # an empty value straight after its key, with no colon, is `{slot}`

    def take(self, event: Any) -> None:
        self._line = event.start_mark.line + 1
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise self._error("YAML takes the '!' here for a tag", "Put the text in quotes.")
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.ScalarEvent):
            if not event.value and not event.style and self._key_end == start:
                what = "YAML takes text in braces for a mapping"
                raise self._error(what, "Put text that starts with { in quotes.")
            if "\0" in event.value:
                raise self._error("this text holds a null character", "Remove it.")
            self._key_end = end if event.value else -1
            self._anchors[event.anchor] = event.value
            self._add(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            items: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(_Open(items, self._add(items), event.anchor))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            self._merge(done.items)
            self._anchors[done.anchor] = done.items
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(f"nothing is named &{event.anchor}", "Quote text that starts *.")
            self._add(self._anchors[event.anchor])

    def _merge(self, items: Any) -> None:
        """`<<: *name` brings in the keys of another mapping."""
        given = items.pop("<<", []) if isinstance(items, dict) else []
        for other in given if isinstance(given, list) else [given]:
            if not isinstance(other, dict):
                raise self._error("`<<` takes a mapping", "Write `<<: *name`.")
            items |= {key: value for key, value in other.items() if key not in items}

    def _add(self, value: Any) -> Keys:
        if not self._open:
            if self.data and value != "":
                raise self._error("a second YAML document starts here", "Remove the `---` line.")
            self.data = self.data or value
            return ()
        parent = self._open[-1]
        keys: Keys
        if isinstance(parent.items, list):
            keys = (*parent.keys, len(parent.items))
            parent.items.append(value)
        elif parent.key is not None:
            keys = (*parent.keys, parent.key)
            parent.items[parent.key], parent.key = value, None
        elif not isinstance(value, str):
            raise self._error("a key has to be text", "Quote text that starts with { or [.")
        elif value in parent.items:
            raise self._error(f"'{value}' is given twice", "Remove or rename one of them.")
        else:
            keys, parent.key = (*parent.keys, value), value
        self.lines.setdefault(keys, self._line)
        return keys

    def _error(self, what: str, fix: str) -> SdsError:
        return SdsError(what, where=f"{self.path}:{self._line}", fix=fix)
