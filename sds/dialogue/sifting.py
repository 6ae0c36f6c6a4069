"""Sifts the values in recognised speech, where any word may be one that nobody said.

The less the conversation gives reason to expect a value, the more surely it has to be heard. What
was heard in earlier turns counts too, so a user who repeats something gets through in the end.
"""

from collections.abc import Sequence
from dataclasses import replace

from sds.dialogue.draft import Draft
from sds.nlu.understanding import Reading
from sds.turn import Mention

# The support that a value needs, by what the conversation holds about its slot.
ASKED_FOR = 0.15
UNDER_DISCUSSION = 0.3  # its value was just spoken, or the task is new
VOLUNTEERED = 0.5
UNEXPECTED = 0.65  # it would replace a value that is not under discussion
CONTRADICTING = 0.88  # it goes against a yes, in this turn or an earlier one
CHALLENGED = 0.25  # a value that was just spoken gives way to one this much less sure
UNPLACED = 0.2  # more, if neither the words nor the question say which slot it is for
POORLY_HEARD = 0.8  # a turn's confidence
FADED = 0.8  # what is left of an earlier hearing
RUNNER_UP = 0.3  # what the second reading of a value has of the first one's support
LONE_WORD = 0.6  # what is left of a bare number among words that make no sense
ONCE_REJECTED = 0.6  # what is left of a value that the user said no to
CLEAR_LEAD = 0.1  # over a later value for the slot, which would otherwise be a self-correction


def sift(draft: Draft, reading: Reading, mentions: Sequence[Mention], new: bool) -> list[Mention]:
    """The mentions to act on, each as sure as all its hearings make it. `new`: the task is."""
    sieve = _Sieve(draft, reading, new)
    mentions = [sieve.weighed(mention) for mention in mentions]
    offered = [m for m in mentions if m.values and not m.negated]
    kept = sieve.best([passed for m in offered if (passed := sieve.test(m))])
    kept += [m for m in mentions if m not in offered and m.confidence >= VOLUNTEERED]
    # A part of the day on its own is often what is left of a misheard time.
    remnant = POORLY_HEARD if draft.frame.noisy and not reading.fragment else 1
    kept = [
        replace(m, confidence=min(m.confidence, reading.heard.confidence, remnant))
        if draft.domain.slots[m.slots[0]].type == "daypart"
        else m
        for m in kept
    ]
    if len(kept) < len(mentions):
        draft.uses("history")
    if reading.heard.confidence < POORLY_HEARD:
        draft.update_frame(noisy=True)
    if not sieve.agrees:
        hearings = dict(draft.frame.hearings)
        for mention in offered:
            for rank, value in enumerate(mention.values[:2]):
                support = FADED * mention.confidence * RUNNER_UP**rank
                hearings[value] = either(hearings.get(value, 0), support)
        draft.update_frame(hearings=hearings)
    return sorted(kept, key=lambda mention: (mention.start, mention.end))


def either(one: float, other: float) -> float:
    """Two hearings that agree are surer than one."""
    return 1 - (1 - one) * (1 - other)


class _Sieve:
    def __init__(self, draft: Draft, reading: Reading, new: bool) -> None:
        self.frame, self.new, self.shift = draft.frame, new, reading.shift
        self.garbled = not reading.fragment and reading.heard.confidence < POORLY_HEARD
        asked = None if new else draft.asked
        self.focus = asked.slots if asked else ()
        self.checking = asked is not None and asked.kind == "check"
        self.agrees = asked is not None and asked.yes_no and reading.reply.answer == "yes"
        self.corrects = reading.corrects or reading.reply.answer == "no"
        self.announced = {  # after a clear "leaving after", a time is to be expected
            related
            for mention in reading.mentions
            if mention.confidence >= CONTRADICTING and draft.domain.slots[mention.slots[0]].default
            for related in draft.domain.related(mention.slots[0])
        }
        self.summed_up = self.frame.done or (
            asked is not None and asked.kind in ("confirm", "amend")
        )

    def weighed(self, mention: Mention) -> Mention:
        """A bare "one" or "eighth" is all too easily what is left of other words."""
        day = self.shift and self.shift.day and self.shift.start == mention.start
        hour = len(mention.values) > 1 and mention.values[0].endswith(":00")
        bare = day or (hour and len(mention.text.split()) == 1)
        weak = bare and self.garbled
        return replace(mention, confidence=mention.confidence * LONE_WORD) if weak else mention

    def test(self, mention: Mention) -> Mention | None:
        """The mention, for just the slots that it is sure enough for."""
        value, beliefs = mention.values[0], self.frame.slots
        if held := tuple(s for s in mention.slots if s in beliefs and beliefs[s].value == value):
            unplaced = len(mention.slots) > 1 and set(self.focus) & set(mention.slots) <= set(held)
            if unplaced or len(mention.slots) == 1:
                return replace(mention, slots=held)
        if all((slot, value) in self.frame.rejected for slot in self._likeliest(mention)):
            support = ONCE_REJECTED * mention.confidence
        else:
            support = either(mention.confidence, self.frame.hearings.get(value, 0))
        slots = tuple(slot for slot in mention.slots if support >= self._needed(slot, mention))
        if self.checking or not self.corrects:  # then a bare name is a reply to the question
            slots = tuple(slot for slot in slots if slot in self.focus) or slots
        return replace(mention, slots=slots, confidence=support) if slots else None

    def best(self, mentions: Sequence[Mention]) -> list[Mention]:
        """No more values than there are slots for them, the surest first."""

        def merit(mention: Mention) -> float:
            beliefs = [self.frame.slots.get(slot) for slot in mention.slots]
            # In "not Rome, Bonn" the "not" is easily lost.
            quoted = any(belief and belief.value == mention.values[0] for belief in beliefs)
            later = mentions.index(mention) / len(mentions)
            return mention.confidence * (ONCE_REJECTED if quoted else 1) + CLEAR_LEAD * later

        kept: list[Mention] = []
        for mention in sorted(mentions, key=merit, reverse=True):
            rivals = [one for one in kept if set(one.slots) <= set(mention.slots)]
            if len(rivals) < len(mention.slots):
                kept.append(mention)
        return kept

    def _likeliest(self, mention: Mention) -> Sequence[str]:
        return [slot for slot in mention.slots if slot in self.focus] or mention.slots

    def _needed(self, slot: str, mention: Mention) -> float:
        belief = self.frame.slots.get(slot)
        unplaced = UNPLACED if len(mention.slots) > 1 else 0
        if self.agrees:
            return CONTRADICTING + unplaced / 2
        if not belief or belief.status == "assumed":
            if slot in self.focus or self.new:
                return UNDER_DISCUSSION + unplaced if self.new else ASKED_FOR
            return (UNEXPECTED if self.checking else VOLUNTEERED) + unplaced
        if self.checking and slot in self.focus:
            return max(UNDER_DISCUSSION, belief.confidence - 2 * CHALLENGED)
        if self.corrects and slot in self.announced:
            return VOLUNTEERED
        if self.summed_up or slot in self.focus or belief.status == "echoed":
            needed = max(VOLUNTEERED, belief.confidence - CHALLENGED)
            return needed if self.corrects else needed + unplaced / 2
        return min(max(UNEXPECTED, belief.confidence), CONTRADICTING) + unplaced / 3
