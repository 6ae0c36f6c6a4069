"""Takes the values of a turn into the task in focus, as far as they fit the history."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sds.dialogue import doubts
from sds.dialogue.bounds import breach, by_daypart
from sds.dialogue.corrections import keep_apart, reject
from sds.dialogue.draft import Draft
from sds.dialogue.pieces import pieced_together
from sds.dialogue.placing import SHAKY, place
from sds.dialogue.shifts import remember_month
from sds.dialogue.sifting import either, sift
from sds.dialogue.state import Belief, Pair
from sds.nlu.understanding import WELL_HEARD, Reading
from sds.nlu.words import tokenise
from sds.turn import Mention

RUNNER_UP = 0.5  # the confidence of a reading that was not the first
SHORTEST_HINT = 3  # words; fewer are more likely the name of something that we lack
MOST_OPTIONS = 4  # more cannot be held in mind from speech


class Intake:
    """One turn's values on their way into the frame."""

    def __init__(self, draft: Draft, reading: Reading, *, new_task: bool = False) -> None:
        self.draft, self.reading, self.new_task = draft, reading, new_task
        self.before = draft.frame.slots
        self.asked = None if new_task else draft.asked
        self.focus = self.asked.slots if self.asked else ()
        # A no that answers a question of the task denies none of its values.
        answers = self.asked and self.asked.kind == "ask" and self.asked.yes_no
        self.denies = reading.reply.answer == "no" and not answers and not new_task
        self.correcting = self.denies or reading.corrects
        self.open_to_change = (
            new_task
            or self.correcting
            or draft.frame.done
            or (self.asked is not None and self.asked.kind in ("confirm", "amend"))
        )
        self.garbled = reading.heard.confidence < WELL_HEARD and not reading.fragment
        self.vacated: list[str] = []
        self.taken: dict[str, str] = {}
        self.conflicts: list[Pair] = []
        self.acted = False

    def take(self, mentions: Sequence[Mention]) -> bool:
        """Returns whether anything came of them."""
        draft = self.draft
        wanted = draft.domain.slots_of(draft.frame.task)
        fitting = [
            replace(mention, slots=slots)
            for mention in mentions
            if (slots := tuple(slot for slot in mention.slots if slot in wanted))
        ]
        if self.reading.heard.fallible and "history" in draft.strategies:
            if self.reading.heard.confidence < WELL_HEARD:
                fitting = pieced_together(draft, self.reading, fitting)
            fitting = sift(draft, self.reading, fitting, self.new_task)
        for mention in fitting:
            if mention.negated:
                self._withdraw(mention)
        # Those that name their slot go first, which leaves the others less to choose from.
        offered = [m for m in fitting if not (m.negated or _is_taken_back(m, fitting))]
        for mention in sorted(offered, key=lambda mention: len(mention.slots) > 1):
            if slot := self._place(mention, offered):
                self._consider(slot, mention)
        keep_apart(draft, self.taken, self.before, correcting=self.correcting)
        if self.conflicts and not self.acted and not self.garbled:  # perhaps meant after all
            self._doubt("change_value", self.conflicts[:1])
        draft.given |= self.taken
        if self.taken:
            draft.update_frame(latest=tuple(self.taken))
        values = draft.frame.values
        altered = any(values.get(slot) != old.value for slot, old in self.before.items())
        if altered or (self.taken and draft.frame.done):
            draft.rewind()
        return self.acted

    def _withdraw(self, mention: Mention) -> None:
        """ "Not Hamburg", "no milk"."""
        draft = self.draft
        self.acted = True
        if mention.values and not mention.ambiguous:
            doubts.rule_out(draft, mention.slots, mention.values[0])
        for slot in mention.slots:
            belief = draft.frame.slots.get(slot)
            named = belief and any(
                value == belief.value or (slot in draft.task.takes and value in belief.value)
                for value in mention.values[: None if mention.ambiguous else 1]
            )
            if named and draft.uses("correction"):
                reject(draft, slot)
                self.vacated.append(slot)
            elif belief and mention.values and self._follows_a_bare_no(mention):
                self._doubt("change_value", [(slot, mention.values[0])])  # "no small": "no, small"?

    def _follows_a_bare_no(self, mention: Mention) -> bool:
        """ "No small" may lack its comma, but "no, not small" is plain."""
        before = {*tokenise(self.reading.heard.text[: mention.start])}
        denials = self.draft.domain.grammar.lexicon.words
        others = before - denials.no_and_not  # such as the "to" of "no to Bonn"
        plain = others & (denials.denials | denials.bare_denials) or "," in self.reading.heard.text
        return self.denies and (len(before) == 1 or (len(others) == 1 and not plain))

    def _place(self, mention: Mention, offered: Sequence[Mention]) -> str | None:
        """The slot that a value is for. Asks if nothing settles that."""
        draft = self.draft
        free = [slot for slot in mention.slots if slot not in self.taken]
        if len(mention.slots) > 1 and set(mention.values[:1]) & set(self.taken.values()):
            return None  # "Bonn. He's in Bonn."
        if not free:  # a second value for its slot corrects the first; a third name is for neither
            return mention.slots[0] if len(mention.slots) == 1 else None
        names = {other.values[:1] for other in offered if other.slots == mention.slots}
        in_a_row = len(names) > 1  # "Bonn Rome"
        if len(free) == 1 or in_a_row or not mention.values:
            return free[0]
        value, history = mention.values[0], {"focus": self.focus, "vacated": self.vacated}
        if slot := place(draft, self.reading, value, free, **history, correcting=self.correcting):
            return slot
        if not self.open_to_change and all(slot in draft.frame.slots for slot in free):
            beside_an_answer = any(slot in self.focus for slot in self.taken)
            if (beside_an_answer or self._contested(free)) and draft.uses("history"):
                return None
        if self.garbled and "history" in draft.strategies and not draft.frame.done:
            return None  # it is not worth a question
        if not mention.ambiguous and draft.uses("clarification"):
            # A second name is the other end of the journey, unless the first may be a mistake.
            adding = not (self.correcting or self.reading.heard.fallible)
            options, self.acted = [(slot, value) for slot in free], True
            doubts.note(draft, "which_slot", options, mention.confidence, adding=adding)
            return None
        return free[0]

    def _contested(self, slots: Sequence[str]) -> bool:
        """Whether all these slots are settled, and the user was asked about something else."""
        beliefs, meant = self.draft.frame.slots, set(self.focus)
        if not self.reading.heard.fallible:  # a time may come with the day that was asked for
            days = (slot for slot in self.focus if self.draft.domain.slots[slot].type == "date")
            meant.update(*map(self.draft.domain.related, days))
        return all(
            slot not in meant and beliefs[slot].status in ("grounded", "confirmed")
            for slot in slots
        )

    def _consider(self, slot: str, mention: Mention) -> None:
        draft = self.draft
        old = self.before.get(slot) if slot in draft.frame.slots else None
        if old and old.status == "assumed":
            old = None
        if mention.problem and not mention.values:
            if draft.uses("misconception"):
                said = draft.domain.grammar.mid_sentence(mention.text)
                self._refuse(slot, mention.problem, said=said)
                remember_month(draft, slot, mention.text)
            return
        values = self._plausible(slot, mention)
        if old and mention.ambiguous:  # "iced", after a mocha, is the iced mocha
            values = [value for value in values if old.value in value] or values
        if not values:
            return
        if old and old.value in (values if mention.ambiguous else values[:1]):
            self._hear_again(slot, old, mention)
            return
        if old and not self.open_to_change and self._contested([slot]) and draft.uses("history"):
            self.conflicts.append((slot, values[0]))
        elif old and not draft.frame.done and not draft.uses("correction"):
            return
        elif mention.ambiguous and len(values) > 1 and self._may_ask(mention):
            template = mention.problem or "which_value"
            self._doubt(template, [(slot, value) for value in values[:MOST_OPTIONS]])
        elif self._is_a_leap(mention) and self._may_ask(mention):
            self._doubt("which_value", [(slot, values[0])])
        else:
            # A misheard value may have landed on a slot that the no was not about.
            if old and self.denies and (self.focus == (slot,) or not self.reading.heard.fallible):
                reject(draft, slot, for_good=self.reading.reply.outright)
            elif old and slot in self.focus:
                draft.miss(slot)
            passed_over = not mention.ambiguous and values[0] != mention.values[0]
            guess = passed_over and draft.domain.slots[slot].type != "time"
            confidence = min(mention.confidence, RUNNER_UP) if guess else mention.confidence
            belief = Belief(values[0], confidence, corrected=slot in self.before)
            self._accept(slot, replace(belief, displaced=self._fallback(slot, old)))

    def _fallback(self, slot: str, old: Belief | None) -> Belief | None:
        """What to go back to, if the value that replaces this one was never said."""
        if not old or not self.reading.heard.fallible:
            return None
        if old.confidence < SHAKY or self.focus == (slot,):
            return old.displaced
        return replace(old, status="heard", confidence=SHAKY, displaced=None)

    def _is_a_leap(self, mention: Mention) -> bool:
        """A module takes "a tandem" for the likest thing on the list."""
        hinted = self.reading.inferred and mention.text == self.reading.heard.text
        return hinted and len(mention.text.split()) < SHORTEST_HINT

    def _may_ask(self, mention: Mention) -> bool:
        return self.draft.uses("misconception" if mention.problem else "clarification")

    def _plausible(self, slot: str, mention: Mention) -> list[str]:
        """The readings that are in bounds and not ruled out. Says why if that leaves none."""
        draft, spec = self.draft, self.draft.domain.slots[slot]
        values = list(mention.values)
        for name, part in draft.frame.values.items() if spec.type == "time" else ():
            values = (
                by_daypart(values, part) if draft.domain.slots[name].type == "daypart" else values
            )
        problems = [breach(spec, value, draft.event.now) for value in values]
        values = [value for value, problem in zip(values, problems, strict=True) if not problem]
        if not values:
            if problems and (problem := problems[0]):
                template, bound = problem
                self._refuse(slot, template, bound=[[slot, bound]])
            return []
        if mention.ambiguous and (opposite := draft.domain.opposite(slot)):
            other = draft.frame.values.get(opposite)
            values = [value for value in values if value != other] or values
        ruled_out = [value for value in values if (slot, value) in draft.frame.rejected]
        if (
            values[0] in ruled_out
            and not self._is_meant(slot, mention)
            and draft.uses("alternatives")
        ):
            # Said yet again, it is let through: the no may have been what we misheard.
            draft.update_frame(rejected=tuple(set(draft.frame.rejected) - {(slot, values[0])}))
            values = [value for value in values if value not in ruled_out]
            if not values:
                self.acted = True
                draft.say("heard_rejected", about=[[slot, ruled_out[0]]])
        return values

    def _is_meant(self, slot: str, mention: Mention) -> bool:
        """Whether a rejected value is a change of mind, and not the same mistake again."""
        chosen = (
            self.denies or slot in self.before or self.draft.domain.slots[slot].type != "choice"
        )
        return self.reading.corrects or (mention.confidence == 1 and chosen)

    def _hear_again(self, slot: str, old: Belief, mention: Mention) -> None:
        # A part of the day is said again along with every try at the time, which proves nothing.
        in_passing = self.draft.domain.slots[slot].type == "daypart" and not self._says_one_value()
        combine = max if in_passing else either
        belief = replace(old, confidence=combine(old.confidence, mention.confidence))
        if self.reading.asking and len(self.reading.mentions) == 1 and not self.reading.requests:
            belief = replace(belief, status="heard", corrected=True)  # "did you say Bonn?"
        self._accept(slot, belief)

    def _says_one_value(self) -> bool:
        return self.reading.fragment and len(self.reading.mentions) == 1

    def _accept(self, slot: str, belief: Belief) -> None:
        draft = self.draft
        if draft.domain.slots[slot].default and draft.frame.values.get(slot) != belief.value:
            # "Leaving at five?" "No" may have been about the leaving, and not about the five.
            related = draft.domain.related(slot)
            rejected = tuple(pair for pair in draft.frame.rejected if pair[0] not in related)
            draft.update_frame(rejected=rejected)
        draft.believe(slot, belief)
        self.taken[slot] = belief.value
        self.acted = True
        doubts.settle_by(draft, slot, belief.value)

    def _refuse(self, slot: str, template: str, **values: Any) -> None:
        draft = self.draft
        self.acted = True
        draft.refused.append(slot)
        own, again = f"invalid_{slot}", self.asked.move.attempt if self.asked else 0
        draft.say(own if own in draft.domain.templates else template, about=[[slot, ""]], **values)
        if kept := draft.frame.slots.get(slot):
            draft.say("value_kept", about=[[slot, kept.value]])
        elif again > 1 and draft.uses("reprompt"):
            draft.say("way_out", attempt=again - 2)

    def _doubt(self, template: str, options: Sequence[Pair]) -> None:
        self.acted = True
        doubts.note(self.draft, template, options)


def _is_taken_back(mention: Mention, mentions: Sequence[Mention]) -> bool:
    """ "Sugar? No sugar"."""
    denied = (m for m in mentions if m.negated and m.start > mention.start)
    return any((m.slots, m.values) == (mention.slots, mention.values) for m in denied)
