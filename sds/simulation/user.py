"""A caller with a goal and a style, who corrects what they hear wrong, if they notice it."""

import random
import unicodedata
from collections.abc import Sequence

from sds.domain import Domain
from sds.simulation.goals import Goals
from sds.simulation.prompts import Prompt, Prompts
from sds.simulation.wording import Manners, Wording, fill
from sds.turn import Style

# How often a wrong value goes unnoticed, each time it is spoken. Dialogos saw about 16% of its
# callers miss an error, mostly where the feedback came along with something else.
MISSED_IN_PASSING, MISSED_WHEN_ASKED = 0.20, 0.05
VOLUNTEERED = {1: 0.15, 2: 0.4, 3: 0.8}  # by elaborateness: a slot that is not yet asked for
BARE_NO = 0.3  # how often a wrong value that is asked about gets a no and nothing more
MOST_CORRECTIONS = 2  # in one breath


class User:
    def __init__(
        self, domain: Domain, wording: Wording, goals: Goals, prompts: Prompts, rng: random.Random
    ) -> None:
        self._domain, self._wording, self._rng = domain, wording, rng
        self._goals, self._prompts = goals, prompts
        self.goal = goals.draw(rng)
        self.style = Style(rng.randint(1, 3), rng.randint(1, 3))
        self.errors_spoken = self.errors_missed = 0
        self._wishes = {s: w for s, w in self.goal.kind.slots.items() if s in self.goal.slots}
        self._complaint: dict[str, str | None] = {}  # what was last found wrong, or missing

    def reply(self, prompt: Prompt) -> str | None:
        """What the user says. None once they take an answer to be the one that they wanted."""
        task = self.goal.kind.task
        on_topic = prompt.topic == task or task in self._domain.task(prompt.topic or task).after
        wanted = [slot for slot in prompt.asks if slot in self._wishes]
        if prompt.spell and wanted:
            return self._spell(wanted[0])
        if prompt.options:
            return self._dressed(self._choose(prompt, wanted))
        if wrong := self._notice(prompt) if on_topic else {}:
            self._complaint = wrong
            if prompt.yes_no and self._rng.random() < BARE_NO:
                return self._pick(self._wording.no)
            return self._dressed(self._correct(wrong))
        # A follow-up that nobody asked for can sound just like the answer.
        alike = on_topic and len(prompt.spoken.keys() & self._wishes.keys()) > 1
        if prompt.answers and (prompt.topic == task or alike):
            return None
        if wanted:
            return self._dressed(self._give(wanted))
        if prompt.yes_no:
            return self._pick(self._wording.yes if on_topic else self._wording.no)
        if prompt.asks and on_topic:
            return self._pick(self._wording.indifferent)
        if self._complaint and on_topic:  # it did not get through
            return self._dressed(self._correct(self._complaint))
        return self._request()

    def agrees_in(self, said: str) -> bool:
        return said in (*self._wording.yes.direct, *self._wording.yes.indirect)

    def _notice(self, prompt: Prompt) -> dict[str, str | None]:
        """The slots that the user finds wrong, with what was said for each, or missing."""
        errors: dict[str, str | None] = dict.fromkeys(
            s for s in self._wishes if s in prompt.left_out
        )
        for slot, value in prompt.spoken.items():
            if not self.goal.allows(slot, value, self._domain):
                errors[slot] = value
        for slot, wish in self._wishes.items():  # an implied slot is mended with its carrier
            for implied in wish.implies.keys() & errors.keys():
                del errors[implied]
                errors.setdefault(slot, None)
        missed = MISSED_WHEN_ASKED if prompt.yes_no else MISSED_IN_PASSING
        noticed = {slot: said for slot, said in errors.items() if self._rng.random() >= missed}
        self.errors_spoken += len(errors)
        self.errors_missed += len(errors) - len(noticed)
        return noticed

    def _request(self) -> str:
        asks = [step.ask for step in self._domain.task(self.goal.kind.task).steps if step.ask]
        later = {slot for slots in asks[1:] for slot in slots}
        slots = [slot for slot in self._wishes if slot not in later or self._volunteers()]
        phrases = " ".join(map(self._phrase, slots))
        if phrases and self.style.elaborateness == 1 and self._rng.random() < 0.5:
            return phrases
        return self._dressed(f"{self._pick(self.goal.kind.requests)} {phrases}".strip())

    def _give(self, slots: Sequence[str]) -> str:
        if self._domain.slots[slots[0]].type == "yes_no":
            agrees = self.goal.slots[slots[0]] == "yes"
            return self._pick(self._wording.yes if agrees else self._wording.no)
        order = list(self._wishes)
        following = order[order.index(slots[-1]) + 1 :]
        extra = following[:1] if following and self._volunteers() else []
        bare = len(slots) == 1 and not extra
        return " ".join(self._phrase(slot, may_be_bare=bare) for slot in (*slots, *extra))

    def _spell(self, slot: str) -> str:
        name = self._goals.say(slot, self.goal.slots[slot], self._rng, fully=True)
        return ", ".join(filter(str.isalpha, unicodedata.normalize("NFD", name.upper()))) + "."

    def _choose(self, prompt: Prompt, wanted: Sequence[str]) -> str:
        right = [slot for slot in wanted if self.goal.slots[slot] in prompt.options]
        if right:
            return self._phrase(right[0], may_be_bare=len(wanted) == 1, fully=True)
        return self._correct(dict.fromkeys(wanted)) if wanted else self._pick(self._wording.no)

    def _correct(self, errors: dict[str, str | None]) -> str:
        def said(slot: str) -> str:
            words = self._prompts.words(slot, errors[slot] or "")
            return self._domain.grammar.pronounce(words)

        slots = [slot for slot in self._wishes if slot in errors][:MOST_CORRECTIONS]
        if not slots:
            return fill(
                self._domain, self._pick(self._wording.removals), wrong=said(next(iter(errors)))
            )
        single = len(slots) == 1
        right = " ".join(self._phrase(slot, may_be_bare=single, fully=True) for slot in slots)
        if single and errors[slots[0]]:
            return fill(
                self._domain,
                self._pick(self._wording.corrections),
                right=right,
                wrong=said(slots[0]),
            )
        return fill(self._domain, self._pick(self._wording.additions), right=right)

    def _phrase(self, slot: str, *, may_be_bare: bool = False, fully: bool = False) -> str:
        wish = self._wishes[slot]
        bare = may_be_bare and not self._volunteers()
        value = self._goals.say(slot, self.goal.slots[slot], self._rng, fully=fully)
        return fill(
            self._domain, self._rng.choice(wish.answers if bare else wish.phrases), value=value
        )

    def _volunteers(self) -> bool:
        return self._rng.random() < VOLUNTEERED[self.style.elaborateness]

    def _pick(self, manners: Manners) -> str:
        indirect = manners.indirect and self._rng.random() < (self.style.indirectness - 1) / 2
        return self._rng.choice(manners.indirect if indirect else manners.direct)

    def _dressed(self, message: str) -> str:
        if self.style.elaborateness < 3:
            return message
        if self._rng.random() < 0.5:
            return f"{self._rng.choice(self._wording.lead_ins)} {message}"
        return f"{message}, {self._rng.choice(self._wording.tails)}"
