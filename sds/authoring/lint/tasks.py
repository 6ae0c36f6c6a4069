"""Warnings about domain.yml."""

from collections.abc import Iterator

from sds.domain import Domain
from sds.domain.mistakes import at, step_keys, templates_of
from sds.domain.placeholders import placeholders
from sds.domain.schema import Task
from sds.errors import SdsError, suggest
from sds.textfiles import Keys


def lint(domain: Domain) -> Iterator[SdsError]:
    started = {step.start for task in domain.tasks.values() for step in task.steps}
    for name, task in domain.tasks.items():
        if name not in (*domain.intents, *started, "opening", "listen"):
            idle = domain.own_intents - domain.tasks.keys() - domain.templates.keys()
            fix = f"Add `- intent: {name}` to nlu.yml. {suggest(name, idle) if idle else ''}"
            yield at(domain, ("tasks", name), f"no intent starts the task '{name}'", fix)
        if not task.steps and ("tasks", name) not in domain.built_in:
            yield at(domain, ("tasks", name), f"the task '{name}' does nothing", "Add its steps.")
        yield from _steps(domain, name, task, shares_slots=name in started or bool(task.after))
    used = {slot for name in (*domain.tasks, *domain.intents) for slot in domain.slots_of(name)}
    for name, slot in domain.slots.items():
        if name not in used and not slot.default and not domain.code.mentions(name):
            fix = "Add an `ask` step for it, list it under a task's `takes`, or remove it."
            yield at(domain, ("slots", name), f"nothing fills the slot '{name}'", fix)


def _steps(domain: Domain, name: str, task: Task, *, shares_slots: bool) -> Iterator[SdsError]:
    filled = {*domain.slots_of(name), *(slot for slot, spec in domain.slots.items() if spec.keep)}
    filled |= {column for step in task.steps for column in domain.columns(step.lookup or "")}
    certain = not shares_slots and not any(step.do or step.commit for step in task.steps)
    for index, step in enumerate(task.steps):
        keys = step_keys(name, index)
        if step.start and not (step.when or step.unless) and task.steps[index + 1 :]:
            fix = "Move them before it, or give it an `if`."
            yield at(domain, keys, "the steps after this `start` are never taken", fix)
        if step.confirm and not any("?" in text for text in domain.templates[step.confirm].texts):
            what = f"'{step.confirm}' waits for a yes, but asks no question"
            yield at(domain, ("templates", step.confirm), what, "End it with one, such as 'Right?'")
        if step.lookup:
            yield from _lookup(domain, keys, step.lookup)
        for template in templates_of(step) if certain else ():
            texts = domain.templates[template].texts
            said = {slot for text in texts for one in placeholders(text) for slot in one.names}
            for slot in sorted(said & domain.slots.keys() - filled - domain.settings.keys()):
                what = f"'{template}' says {{{slot}}}, which the task '{name}' never fills"
                yield at(domain, keys, what, "Ask for it first, or give the slot `keep: true`.")


def _lookup(domain: Domain, keys: Keys, table: str) -> Iterator[SdsError]:
    """An empty cell fits any value, so a row of units or notes would answer every question."""
    searched = {slot.lower() for slot in domain.slots} & domain.columns(table)
    if not searched and domain.tables[table][1:]:
        what = f"no column of {table} is a slot, so its first row always matches"
        yield at(domain, keys, what, "Name a column after the slot that it is searched by.")
    elif any(not any(map(row.get, searched)) for row in domain.tables[table][:-1]):
        what = f"a row of {table} has no {' or '.join(sorted(searched))}, so it always matches"
        yield at(domain, keys, what, "Remove it, or put it last to be the default.")
