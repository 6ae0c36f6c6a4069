"""Finds what a domain refers to but lacks, before a user runs into it."""

from collections.abc import Collection, Iterator
from datetime import date, datetime

from sds.domain.model import Domain
from sds.domain.placeholders import FORMATS, placeholders
from sds.domain.schema import Step
from sds.errors import SdsError, suggest

Keys = tuple[str | int, ...]
# What the dialogue manager gives to the base's templates, and so to any that replace them.
ENGINE_VALUES = ("part_of_day", "about", "bound", "said", "text")


def find_mistakes(domain: Domain) -> list[SdsError]:
    return [*_in_slots(domain), *_in_tasks(domain), *_in_templates(domain)]


def _at(domain: Domain, keys: Keys, what: str, fix: str) -> SdsError:
    known = next(keys[:end] for end in range(len(keys), 0, -1) if keys[:end] in domain.places)
    return SdsError(what, where=domain.places[known], fix=fix)


def _unknown(
    domain: Domain, keys: Keys, kind: str, names: Collection[str | None], known: Collection[str]
) -> Iterator[SdsError]:
    for name in names:
        if name and name not in known:
            yield _at(domain, keys, f"unknown {kind} '{name}'", suggest(name, known))


def _in_slots(domain: Domain) -> Iterator[SdsError]:
    for name, slot in domain.slots.items():
        keys = ("slots", name)
        yield from _unknown(domain, keys, "slot", [*slot.related, slot.opposite], domain.slots)
        if slot.type == "choice" and not domain.vocabularies[name]:
            fix = "List its `values`, give it a `type`, or mark some in nlu.yml."
            yield _at(domain, keys, f"the slot '{name}' has no values", fix)
        for key, bound in (("min", slot.min), ("max", slot.max)):
            try:
                if bound and slot.type == "time":
                    datetime.strptime(bound, "%H:%M")
                elif bound and slot.type == "date" and bound != "today":
                    date.fromisoformat(bound)
                elif bound and slot.type != "date":
                    float(bound if slot.type == "number" else "")
            except ValueError:
                fix = "A number takes 12, a time 19:30, and a date 2019-03-07 or today."
                yield _at(domain, (*keys, key), f"'{bound}' is no bound of a {slot.type}", fix)


def _in_tasks(domain: Domain) -> Iterator[SdsError]:
    tasks = {*domain.tasks, *domain.intents}
    for name, task in domain.tasks.items():
        keys: Keys = ("tasks", name)
        yield from _unknown(domain, (*keys, "takes"), "slot", task.takes, domain.slots)
        yield from _unknown(domain, (*keys, "after"), "task", task.after, tasks)
        steps = (*keys, "steps") if (*keys, "steps") in domain.places else keys
        for index, step in enumerate(task.steps):
            yield from _in_step(domain, (*steps, index), step, tasks)
            agreed = any(s.confirm and not (s.when or s.unless) for s in task.steps[:index])
            if (step.commit or step.save) and not agreed:
                fix = "Put a `confirm` step, with no condition, before it."
                yield _at(domain, (*steps, index), "this changes the world without a yes", fix)


def _in_step(domain: Domain, keys: Keys, step: Step, tasks: set[str]) -> Iterator[SdsError]:
    yield from _unknown(domain, keys, "slot", step.ask, domain.slots)
    yield from _unknown(domain, keys, "task", [step.start], tasks)
    yield from _unknown(domain, keys, "function", [step.do, step.commit], domain.actions)
    if not _has_actions(domain):
        known = [*domain.slots, *_columns(domain)]
        yield from _unknown(domain, keys, "slot", [*step.when, *step.unless], known)
    questions = [f"ask_{slot}" for slot in step.ask if slot in domain.slots]
    for template in (step.say, step.confirm, *questions):
        if template and template not in domain.templates:
            fix = f"Add `{template}:` to {domain.language}/templates.yml."
            yield _at(domain, keys, f"'{template}' has no wording", fix)


def _in_templates(domain: Domain) -> Iterator[SdsError]:
    known = {*domain.slots, *domain.settings, *_columns(domain), *ENGINE_VALUES}
    for name, template in domain.templates.items():
        keys = ("templates", name)
        for line in template.texts:
            try:
                found = placeholders(line)
            except SdsError as error:
                yield _at(domain, keys, error.what, error.fix)
                continue
            for placeholder in found:
                if not _fed_by_action(domain, name):
                    names = [n for n in placeholder.names if n.lower() not in _columns(domain)]
                    yield from _unknown(domain, keys, "slot", names, known)
                if "|" not in (placeholder.format or ""):
                    yield from _unknown(domain, keys, "format", [placeholder.format], FORMATS)
                forms = domain.forms.get(placeholder.names[0], {}).values()
                listed = {form for value in forms for form in value}
                yield from _unknown(domain, keys, "form", [placeholder.form], listed)


def _columns(domain: Domain) -> set[str]:
    return {column for rows in domain.tables.values() for row in rows[:1] for column in row}


def _has_actions(domain: Domain) -> bool:
    return any(step.do or step.commit for task in domain.tasks.values() for step in task.steps)


def _fed_by_action(domain: Domain, template: str) -> bool:
    """Whether Python may supply the template's values, which cannot be known from here."""
    using = [
        task
        for task in domain.tasks.values()
        for step in task.steps
        if template in (step.say, step.confirm, *(f"ask_{slot}" for slot in step.ask))
    ]
    if not using:
        return _has_actions(domain)
    return any(task.after or any(s.do or s.commit for s in task.steps) for task in using)
