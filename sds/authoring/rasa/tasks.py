"""Turns Rasa's forms and simple rules into tasks."""

from collections.abc import Iterator, Mapping
from typing import Any

from sds.authoring.rasa.formats import Step, Story
from sds.authoring.rasa.project import Project
from sds.authoring.rasa.responses import slots_said, template_name
from sds.authoring.rasa.slots import Fields
from sds.domain.schema import Task
from sds.nlu.lessons import is_out_of_scope

Steps = list[dict[str, str]]
NO_EFFECT = ("action_listen", "action_deactivate_loop", "action_deactivate_form")
MISSING = "not_imported"  # said where Rasa ran code, so that no reply claims that it did


class TaskBuilder:
    """Builds the tasks, and adds to `slots` and `templates` what they need."""

    def __init__(
        self,
        project: Project,
        slots: dict[str, Fields],
        templates: dict[str, list[str]],
        base: Mapping[str, Task],
    ) -> None:
        self._project, self._rasa = project, project.rasa
        self._slots, self._templates, self._base = slots, templates, base
        self._actions: dict[str, list[str]] = {}  # by intent
        self._endings: dict[str, list[str]] = {}  # by form
        self._started: set[str] = set()

    def build(self) -> dict[str, Any]:
        for rule in self._rasa.rules:
            self._add_rule(rule)
        self._add_stories()
        tasks: dict[str, Any] = {}
        for intent in self._project.examples.intents:
            actions, built_in = self._actions_of(intent), self._base.get(intent)
            if built_in and not built_in.steps:
                if actions:
                    self._project.leave("Replies to intents whose behaviour is built in", intent)
            elif steps := self._steps(intent, actions):
                act = built_in.act if built_in else None
                tasks[intent] = {"act": act, "steps": steps} if act else steps
            elif not built_in and not is_out_of_scope(intent):
                self._project.leave("Replies to intents that no rule or response answers", intent)
        for form in self._rasa.forms:
            if form not in self._started and (steps := self._steps(form, [form])):
                self._project.leave("Intents to start forms (rename the task after one)", form)
                if form not in tasks and form not in self._base:
                    tasks[form] = steps
        for action in self._rasa.actions:
            if not action.startswith("utter_") and action not in self._rasa.forms:
                self._project.leave("Custom actions (rewrite them in actions.py)", action)
        return tasks

    def _add_rule(self, rule: Story) -> None:
        turns = list(_turns(rule))
        actions = [step.action for step in rule.steps if step.action]
        loop = rule.condition[0].get("active_loop") if len(rule.condition) == 1 else None
        simple = not any(map(_depends_on_state, rule.steps))
        if simple and not turns and actions and actions[0] == loop:
            self._endings[actions[0]] = actions[1:]
        elif simple and len(turns) == 1 and not rule.condition and not rule.steps[0].action:
            self._actions |= dict.fromkeys(turns[0][0], actions)
        else:
            self._project.leave("Rules with conditions or several turns", rule.name)

    def _add_stories(self) -> None:
        """An intent that opens a story, greetings aside, is a rule if all answer it alike."""
        replies: dict[str, set[tuple[str, ...]]] = {}
        openers: set[str] = set()
        for story in self._rasa.stories:
            turns = list(_turns(story))
            for intents, actions in turns:
                for intent in intents:
                    replies.setdefault(intent, set()).add(tuple(actions))
            if turns and _intents(story.steps[0]) and not any(map(_depends_on_state, story.steps)):
                first = next((i for i, (intents, _) in enumerate(turns) if intents != ["greet"]), 0)
                openers.update(name for intents, _ in turns[: first + 1] for name in intents)
        fixed = {name: list(min(replies[name])) for name in openers if len(replies[name]) == 1}
        self._actions = fixed | self._actions
        for story in self._rasa.stories:
            turns = list(_turns(story))
            if not turns or any(name not in fixed for intents, _ in turns for name in intents):
                self._project.leave(
                    "Stories in which a reply depends on what came before", story.name
                )

    def _actions_of(self, intent: str) -> list[str]:
        family, _, member = intent.partition("/")
        if actions := self._actions.get(intent) or self._actions.get(family):
            selectors = (f"utter_{family}", f"respond_{family}") if member else ()
            return [f"utter_{intent}" if action in selectors else action for action in actions]
        if (details := self._rasa.intents.get(intent)) and details.triggers:
            return [details.triggers]
        # With no rule, go by Rasa's naming habits.
        if (form := self._rasa.forms.get(f"{intent}_form")) and form.required_slots:
            return [f"{intent}_form"]
        return [f"utter_{intent}"] if f"utter_{intent}" in self._templates else []

    def _steps(self, task: str, actions: list[str]) -> Steps:
        steps: Steps = []
        pending, asked = list(actions), set()
        while pending:
            action = pending.pop(0)
            if action in NO_EFFECT or action in asked:
                continue
            if action in self._rasa.forms:
                asked.add(action)
                self._started.add(action)
                if not (slots := self._rasa.forms[action].required_slots):
                    self._project.leave("Forms whose slots are listed in Python", action)
                    return [*steps, self._missing()] if task != action else []
                steps += [self._ask(action, slot) for slot in slots]
                pending = self._endings.get(action, []) + pending
            elif action in self._rasa.responses or action.startswith("utter_"):
                if template_name(action) in self._templates:
                    steps.append({"say": template_name(action)})
                else:
                    self._project.leave("Responses with no text", action)
            else:
                self._project.leave("Custom actions (rewrite them in actions.py)", action)
                if pending:
                    self._project.leave("Steps after a custom action", task)
                return [*steps, self._missing()]
        return [*steps, self._missing()] if steps and "ask" in steps[-1] else steps

    def _ask(self, form: str, slot: str) -> dict[str, str]:
        names = (f"utter_ask_{form}_{slot}", f"utter_ask_{slot}")
        question = next((self._templates[name] for name in names if name in self._templates), None)
        if question is None:
            self._project.leave("Questions that code asked (a plain one stands in)", slot)
            question = [slot.replace("_", " ").replace("-", " ").capitalize() + "?"]
        if self._templates.setdefault(f"ask_{slot}", question) == question:
            return {"ask": slot}
        # A slot has one question, so a form with its own gets its own slot, if nothing shares it.
        shared = {*slots_said(self._project), *self._rasa.entities}
        if slot in shared or self._slots[slot].get("type") not in ("text", "yes_no"):
            self._project.leave("A second form's own question for a slot", f"{form} {slot}")
            return {"ask": slot}
        own = f"{form}_{slot}"
        self._slots[own] = {"type": self._slots[slot]["type"]}
        self._templates[f"ask_{own}"] = question
        return {"ask": own}

    def _missing(self) -> dict[str, str]:
        self._templates[MISSING] = ["Sorry, I can't carry that out yet."]
        return {"say": MISSING}


def _intents(step: Step) -> list[str]:
    return [option.intent for option in (step, *step.either) if option.intent]


def _turns(story: Story) -> Iterator[tuple[list[str], list[str]]]:
    """Each user turn's intents, with the actions that follow it."""
    starts = [i for i, step in enumerate(story.steps) if not step.action and _intents(step)]
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        actions = [step.action for step in story.steps[start:end] if step.action]
        yield _intents(story.steps[start]), actions


def _depends_on_state(step: Step) -> bool:
    extra = step.model_extra or {}
    slots = extra.get("slot_was_set") or ()
    return bool(extra.keys() & {"entities", "checkpoint", "user"}) or any(
        "requested_slot" not in slot for slot in slots
    )
