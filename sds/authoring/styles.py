"""Each reply of a domain in all its styles, with sample values."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, product
from typing import Any

from sds import plugins
from sds.domain import Domain
from sds.domain.placeholders import SLOT_FORMATS, Placeholder, placeholders
from sds.language.times import part_of_day
from sds.nlg import Generator
from sds.turn import Move, Style


def describe_styles(domain: Domain, now: datetime | None = None) -> Iterator[str]:
    """Lines to print. Styles that sound the same share one."""
    now = now or datetime.now()
    generator: Generator = plugins.create("nlg", "templates", domain)
    yield f"{domain.name} ({domain.language}), by elaborateness/indirectness"
    for name, template in domain.templates.items():
        if not domain.has_own(name):
            continue
        found = (one for text in template.texts for one in placeholders(text))
        # A placeholder with a format comes last, as it needs a value that fits the format.
        ordered = sorted(found, key=lambda one: bool(one.format or one.form))
        values = {slot: _sample(domain, slot, one, now) for one in ordered for slot in one.names}
        wordings: dict[str, list[str]] = {}
        for elaborateness, indirectness in product((1, 2, 3), repeat=2):
            style = Style(1, 1) if template.urgent else Style(elaborateness, indirectness)
            for text in generator.compose([Move(name, values)], style, now):
                wordings.setdefault(text, []).append(f"{elaborateness}/{indirectness}")
        yield f"\n{name} ({domain.act_of(name)})"
        for text, styles in wordings.items():
            yield f"  {'all' if len(styles) == 9 else ' '.join(styles):<23}  {text}"
    yield ""


def _sample(domain: Domain, name: str, placeholder: Placeholder, now: datetime) -> Any:
    slot = domain.slots.get(name)
    if placeholder.form:
        return next(iter(domain.forms[placeholder.names[0]]))
    match placeholder.format or (slot and slot.type):
        case "date" | "day":
            return str(now.date() + timedelta(days=1))
        case "time":
            return "19:30"
        case format if format in SLOT_FORMATS:
            first = list(domain.slots)[:1]
            return [[s, _sample(domain, s, Placeholder((s,), None, None), now)] for s in first]
        case str(kind) if kind in ("number", "minutes") or "|" in kind:
            return "2"
    cells = (rows[0].get(name.lower()) for rows in domain.tables.values() if rows)
    listed = (value.canonical for value in domain.vocabularies.get(name, ()))
    fixed = {**domain.settings, "part_of_day": part_of_day(now.hour)}.get(name)
    return next(filter(None, chain(listed, cells, [fixed])), f"<{name}>")
