"""Generates a corpus from a domain: every way through its tasks, in wordings drawn at random."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any, Literal

from sds import Domain, read_yaml
from sds_directness.language import folder, words_of
from sds_directness.questions import is_polar

MOST_FLOWS = 200  # of one task
FEWEST_DIALOGUES = 20  # of one task
WORDED = 3  # times that each flow is put into words
DEEPEST = 3  # tasks that start one another
REQUEST_WORDINGS = 5
Flow = tuple["Action", ...]


@dataclass(frozen=True)
class Action:
    """What an utterance does. Two utterances of one action are interchangeable."""

    speaker: Literal["system", "user"]
    name: str  # a template, an intent or an entry of user.yml
    slots: tuple[str, ...] = ()


@dataclass(frozen=True)
class Utterance:
    domain: str
    action: Action
    wording: str  # before the user's slots are put in; it is what an evaluation holds out
    level: int | None  # from 1, direct, to 3. An intent's examples have none

    @property
    def text(self) -> str:
        return self.wording.replace("{}", " ".join(f"{{{slot}}}" for slot in self.action.slots))

    def after(self, previous: str, language: str) -> "Utterance":
        """A bare value answers "Which day?" directly, but not "Do you have a day in mind?"."""
        if self.wording != "{}.":
            return self
        return replace(self, level=2 if is_polar(previous, words_of(language)) else 1)


Dialogue = Sequence[Utterance]


def labelled(dialogue: Dialogue) -> Iterator[tuple[str, Utterance]]:
    """Each utterance that has a level, after the text before it."""
    before = ["", *(utterance.text for utterance in dialogue)]
    return (
        (previous, said) for previous, said in zip(before, dialogue, strict=False) if said.level
    )


class Generator:
    def __init__(self, domain: Domain, held_out: Collection[str] = ()) -> None:
        self.domain, self._held_out = domain, held_out
        self._user = read_yaml(folder(domain.language) / "user.yml").data

    def dialogues(self, random: Random) -> list[Dialogue]:
        """Every flow of the domain's own intents. Templates that no flow reaches stand alone."""
        dialogues = []
        for intent in sorted(self.domain.own_intents):
            flows = list(islice(self.flows(intent), MOST_FLOWS))
            for count in range(max(FEWEST_DIALOGUES, WORDED * len(flows))):
                dialogues.append(self._word(flows[count % len(flows)], random))
        said = {utterance.action.name for dialogue in dialogues for utterance in dialogue}
        for name, template in self.domain.templates.items():
            if name not in said and (template.softened or template.indirect):
                dialogues += [[alone] for alone in self.wordings(Action("system", name))]
        return dialogues

    def flows(self, intent: str) -> Iterator[Flow]:
        """What a Python action goes on to say cannot be known, and is left out."""
        slots = self.domain.slots.items()
        defaults = {name: slot.default for name, slot in slots if slot.default}
        opening = next(self._walk(self.domain.task("opening").steps, defaults, repaired=True))
        ending = (Action("user", "leave"), Action("system", "farewell"))
        for middle in self._walk(self.domain.task(intent).steps, defaults, repaired=False):
            yield (*opening, Action("user", f"/{intent}"), *middle, *ending)

    def wordings(self, action: Action) -> list[Utterance]:
        name = self.domain.name
        if action.name.startswith("/"):
            examples = self.domain.intents.get(action.name[1:], [])[:REQUEST_WORDINGS]
            return [Utterance(name, action, example.text, None) for example in examples]
        if action.speaker == "user":
            levels = self._user[action.name]
        elif template := self.domain.templates.get(action.name):
            levels = (template.direct, template.softened, template.indirect)
        else:
            return []
        return [
            Utterance(name, action, line, level)
            for level, lines in enumerate(levels, 1)
            for line in lines
            if line not in self._held_out
        ]

    def _word(self, flow: Flow, random: Random) -> Dialogue:
        said: list[Utterance] = []
        for wordings in filter(None, map(self.wordings, flow)):
            previous = said[-1].text if said else ""
            said.append(random.choice(wordings).after(previous, self.domain.language))
        return said

    def _walk(
        self, steps: Sequence[Any], known: Mapping[str, str], *, repaired: bool, depth: int = 0
    ) -> Iterator[Flow]:
        """Each way through the steps, with one repair at most."""
        steps = list(steps)
        while steps and not _applies(steps[0], known):
            del steps[0]
        if not steps:
            yield ()
        elif steps[0].start and depth < DEEPEST:
            following = self.domain.task(steps[0].start).steps
            yield from self._walk(following, known, repaired=repaired, depth=depth + 1)
        else:
            for actions, learnt, repairs in self._ways(steps[0]):
                if not (repaired and repairs):
                    state = {**known, **learnt}
                    rests = self._walk(steps[1:], state, repaired=repaired or repairs, depth=depth)
                    yield from ((*actions, *rest) for rest in rests)

    def _ways(self, step: Any) -> Iterator[tuple[Flow, dict[str, str], bool]]:
        """What may be said in a step, the slots that it fills, and whether it holds a repair."""
        agree, objection = Action("user", "agree"), Action("user", "object")
        if step.confirm:
            read_back, amend = Action("system", step.confirm), Action("system", "what_to_change")
            yield (read_back, agree), {}, False
            yield (read_back, objection, amend, Action("user", "give", ("value",))), {}, True
        elif step.ask:
            question = Action("system", "_".join(("ask", *step.ask)))
            if self.domain.slots[step.ask[0]].type == "yes_no":
                yield (question, Action("user", "report")), {step.ask[0]: "yes"}, False
                yield (question, Action("user", "deny")), {step.ask[0]: "no"}, False
                return
            value, learnt = Action("user", "give", step.ask), dict.fromkeys(step.ask, "")
            check, sorry = Action("system", "check_value"), Action("system", "my_mistake")
            yield (question, value), learnt, False
            yield (question, Action("user", "ask_again"), question, value), learnt, True
            yield (question, value, check, agree), learnt, True
            yield (question, value, check, objection, sorry, question, value), learnt, True
        else:
            yield ((Action("system", step.say),) if step.say else ()), {}, False


def _applies(step: Any, known: Mapping[str, str]) -> bool:
    def holds(condition: Mapping[str, Sequence[str]]) -> list[bool]:
        return [
            s in known and (not values or known[s] in values) for s, values in condition.items()
        ]

    return all(holds(step.when)) and not any(holds(step.unless))


def generate(
    domains: Sequence[Domain], seed: int, held_out: Collection[str] = ()
) -> list[Dialogue]:
    random = Random(seed)
    return [talk for domain in domains for talk in Generator(domain, held_out).dialogues(random)]


def general_sentences(language: str, held_out: Collection[str] = ()) -> list[Dialogue]:
    """Sentences of no domain, each a dialogue of its own. They are only ever trained on."""
    return [
        [Utterance("", Action("system", wordings[0]), line, level)]
        for wordings in read_yaml(folder(language) / "levels.yml").data
        for level, line in enumerate(wordings, 1)
        if line not in held_out
    ]


def as_json(dialogue: Dialogue) -> str:
    turns = [
        {"speaker": u.action.speaker, "action": u.action.name, "text": u.text, "level": u.level}
        for u in dialogue
    ]
    return json.dumps({"version": 1, "domain": dialogue[0].domain, "turns": turns})
