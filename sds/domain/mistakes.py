"""Finds what a domain refers to but lacks, before a user runs into it."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from sds.domain.model import Domain
from sds.domain.placeholders import FORMATS, SLOT_FORMATS, Placeholder, placeholders
from sds.domain.schema import SlotSpec, Step
from sds.errors import SdsError, suggest
from sds.textfiles import Keys

# What the dialogue manager gives to the base's templates, and so to any that replace them.
ENGINE_VALUES = ("about", "bound", "said", "text")
FIXED_VALUES = {
    "yes_no": ("yes", "no", "middle"),
    "daypart": ("morning", "afternoon", "evening", "night"),
}
HOW_TO_WRITE = {"number": "12", "time": "19:30", "date": "2019-03-07"}


def find_mistakes(domain: Domain) -> list[SdsError]:
    return [*_in_slots(domain), *_in_tasks(domain), *_in_templates(domain)]


def at(domain: Domain, keys: Keys, what: str, fix: str) -> SdsError:
    """A mistake at the line of these keys. Those that a shorthand leaves out are passed over."""
    found: Keys = keys[:2]
    for key in keys[2:]:
        if (*found, key) in domain.places:
            found = (*found, key)
    return SdsError(what, where=domain.places[found], fix=fix)


def step_keys(task: str, index: int) -> Keys:
    return "tasks", task, "steps", index


def templates_of(step: Step) -> list[str]:
    return [name for name in (step.say, step.confirm, *(f"ask_{s}" for s in step.ask)) if name]


def _unknown(
    domain: Domain, keys: Keys, kind: str, names: Iterable[str | None], known: Iterable[str]
) -> Iterator[SdsError]:
    for index, name in enumerate(names):
        if name is not None and name not in known:
            fix = f"Write a list as [{name}]." if "," in name else suggest(name, known)
            yield at(domain, (*keys, index), f"unknown {kind} '{name}'", fix)


def _in_slots(domain: Domain) -> Iterator[SdsError]:
    for name, slot in domain.slots.items():
        keys = ("slots", name)
        yield from _unknown(domain, (*keys, "related"), "slot", slot.related, domain.slots)
        others = domain.slots.keys() - {name}
        yield from _unknown(domain, (*keys, "opposite"), "other slot", [slot.opposite], others)
        if slot.type == "choice" and not domain.vocabularies[name]:
            fix = "List its `values`, give it a `type`, or mark some in nlu.yml."
            yield at(domain, keys, f"the slot '{name}' has no values", fix)
        elif slot.type not in ("choice", "text") and (slot.values or slot.table or slot.source):
            fix = "Remove its `type`, or use `min` and `max` instead."
            yield at(domain, keys, f"a {slot.type} slot cannot list its values", fix)
        elif slot.default:
            yield from _no_value(domain, (*keys, "default"), name, slot.default)
        yield from _in_bounds(domain, name, slot)


def _in_bounds(domain: Domain, name: str, slot: SlotSpec) -> Iterator[SdsError]:
    bounds = []
    for key, bound in (("min", slot.min), ("max", slot.max)):
        keys = ("slots", name, key)
        if bound and slot.type not in HOW_TO_WRITE:
            fix = "Add `type: number`, `time` or `date`."
            yield at(domain, keys, f"a {slot.type} slot has no `{key}`", fix)
        elif bound and (slot.type, bound) != ("date", "today"):
            yield from _no_value(domain, keys, name, bound)
            bounds.append(_position(slot.type, bound))
    match bounds:
        case [float(low), float(high)] if low > high:
            yield at(domain, ("slots", name, "max"), "`max` is below `min`", "Swap them.")


def _position(kind: str, value: str) -> float | None:
    """Where a number, time or date comes in its order; None if it is not one."""
    try:
        if kind == "number" and re.fullmatch(r"-?\d+(\.\d+)?", value):
            return float(value)
        if kind == "time" and re.fullmatch(r"\d\d?:\d\d", value):
            return (datetime.strptime(value, "%H:%M") - datetime.min).total_seconds()
        if kind == "date" and str(day := date.fromisoformat(value)) == value:
            return float(day.toordinal())
    except ValueError:
        pass
    return None


def _no_value(domain: Domain, keys: Keys, name: str, value: str) -> Iterator[SdsError]:
    """A mistake, if the slot can never have this value."""
    kind, what = domain.slots[name].type, f"'{value}' is not a value of '{name}'"
    known = FIXED_VALUES.get(kind) or [listed.canonical for listed in domain.vocabularies[name]]
    if kind in HOW_TO_WRITE:
        if _position(kind, value) is None:
            yield at(domain, keys, what, f"Write a {kind} like {HOW_TO_WRITE[kind]}.")
        return
    possible = value.casefold() in map(str.casefold, known) or domain.code.mentions(value)
    if kind != "text" and known and not possible:
        yield at(domain, keys, what, suggest(value, known))


def _in_tasks(domain: Domain) -> Iterator[SdsError]:
    tasks = {*domain.tasks, *domain.intents}
    always_starts: dict[str, list[str]] = {}
    for name, task in domain.tasks.items():
        yield from _unknown(domain, ("tasks", name, "takes"), "slot", task.takes, domain.slots)
        yield from _unknown(domain, ("tasks", name, "after"), "task", task.after, tasks)
        for index, step in enumerate(task.steps):
            keys, before = step_keys(name, index), task.steps[:index]
            yield from _in_step(domain, keys, step, tasks)
            agreed = any(
                s.confirm and s.when in ({}, step.when) and s.unless in ({}, step.unless)
                for s in before
            )
            if (step.commit or step.save) and not agreed:
                fix = "Put a `confirm` step before it, with no condition or the same one."
                yield at(domain, keys, "this changes the world without a yes", fix)
            unstoppable = all(s.say for s in before) and not (step.when or step.unless)
            if step.start and unstoppable:
                always_starts[name] = [step.start]
    try:
        TopologicalSorter(always_starts).prepare()
    except CycleError as error:
        circle = error.args[1]
        what = f"these tasks start each other for ever: {', '.join(circle[1:])}"
        yield at(domain, ("tasks", circle[0]), what, "Remove a `start`, or give it an `if`.")


def _in_step(domain: Domain, keys: Keys, step: Step, tasks: set[str]) -> Iterator[SdsError]:
    yield from _unknown(domain, (*keys, "ask"), "slot", step.ask, domain.slots)
    yield from _unknown(domain, keys, "task", [step.start], tasks)
    yield from _unknown(domain, keys, "function", [step.do, step.commit], domain.actions)
    for key, condition in (("if", step.when), ("unless", step.unless)):
        for name, values in condition.items():
            if name in domain.slots:
                for value in values:
                    yield from _no_value(domain, (*keys, key, name), name, value)
            elif not domain.code.mentions(name):
                yield from _unknown(domain, (*keys, key), "slot", [name], _sayable(domain))
    misspelt = {f"ask_{slot}" for slot in step.ask if slot not in domain.slots}
    for template in templates_of(step):
        if template not in domain.templates and template not in misspelt:
            fix = f"Add `{template}:` to {domain.language}/templates.yml."
            if near := get_close_matches(template, domain.templates, n=1, cutoff=0.85):
                fix += f" There is one called '{near[0]}'."
            yield at(domain, keys, f"'{template}' has no wording", fix)


def _in_templates(domain: Domain) -> Iterator[SdsError]:
    sayable = {*_sayable(domain), "part_of_day"}
    for name, template in domain.templates.items():
        by_engine = ("templates", name) in domain.built_in or name.startswith("invalid_")
        known = sayable.union(ENGINE_VALUES) if by_engine else sayable
        for key, lines in template.lines.items():
            for index, line in enumerate(lines):
                try:
                    for placeholder in placeholders(line):
                        _check_placeholder(domain, placeholder, known)
                except SdsError as error:
                    yield at(domain, ("templates", name, key, index), error.what, error.fix)


def _check_placeholder(domain: Domain, placeholder: Placeholder, known: set[str]) -> None:
    form, format = placeholder.form, placeholder.format
    for word in placeholder.inflections:
        if word not in (inflections := domain.grammar.inflector.names):
            choices = inflections if format else (*FORMATS, *inflections)
            raise SdsError(f"unknown format '{word}'", fix=suggest(word, choices))
    for name in placeholder.names:
        column = any(name.lower() in domain.columns(table) for table in domain.tables)
        if name not in known and not column and not domain.code.mentions(name):
            raise SdsError(f"unknown slot '{name}'", fix=suggest(name, known))
        forms = {each for value in domain.forms.get(name, {}).values() for each in value}
        if form and form not in forms:
            raise SdsError(f"'{name}' has no form '{form}'", fix=suggest(form, forms))
        slot = domain.slots.get(name)
        needed = {"date": "date", "day": "date", "time": "time"}.get(format or "", "number")
        numerals = all(value.canonical.isdigit() for value in domain.vocabularies.get(name, ()))
        kind = slot and ("number" if slot.type == "choice" and numerals else slot.type)
        if format and slot and (format in SLOT_FORMATS or kind != needed):
            what = f"a {slot.type} slot cannot be said as '{format}'"
            raise SdsError(what, fix=f"Write {{{name}}}.")


def _sayable(domain: Domain) -> set[str]:
    columns = (column for table in domain.tables for column in domain.columns(table))
    return {*domain.slots, *domain.settings, *columns}
