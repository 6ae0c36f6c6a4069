"""Refuses YAML that would fill the memory or the stack, before any of it is built."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sds.errors import SdsError
from sds.textfiles.text import LARGEST_MB

# In each, an alias counts as the whole of what it stands for.
MOST_ITEMS, MOST_CHARACTERS, DEEPEST = 2_000_000, LARGEST_MB * 10**6, 30


class _Size(NamedTuple):
    items: int
    characters: int
    levels: int


def check_size(events: Iterable[Any], path: Path) -> None:
    items = characters = 0
    anchors: dict[str | None, _Size] = {}
    opened: list[tuple[str | None, int, int]] = []  # each one's anchor, and the totals before it
    below = [0]  # the levels found so far in the file, and in each list or mapping that is open
    for event in events:
        levels = 0
        if isinstance(event, yaml.ScalarEvent):
            items, characters = items + 1, characters + len(event.value)
            if event.anchor:
                anchors[event.anchor] = _Size(1, len(event.value), 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, items, characters))
            below.append(0)
            items += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, items_before, characters_before), levels = opened.pop(), below.pop() + 1
            anchors[anchor] = _Size(items - items_before, characters - characters_before, levels)
        elif isinstance(event, yaml.AliasEvent) and (size := anchors.get(event.anchor)):
            items, characters, levels = (
                items + size.items,
                characters + size.characters,
                size.levels,
            )
        if levels > below[-1]:
            below[-1] = levels
        if items > MOST_ITEMS or characters > MOST_CHARACTERS or len(opened) + levels > DEEPEST:
            what = "the file is too large or too deeply nested"
            fix = f"Keep to {LARGEST_MB} MB, {MOST_ITEMS:,} items and {DEEPEST} levels."
            raise SdsError(what, where=f"{path}:{event.start_mark.line + 1}", fix=fix)
