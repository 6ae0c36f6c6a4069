"""Between understanding and the modules: what they are shown of a turn, and what they add."""

from dataclasses import replace

from sds.domain import Domain
from sds.nlu.answers import Reply
from sds.nlu.lessons import is_out_of_scope
from sds.nlu.understanding import BACKCHANNELS, Reading, Request
from sds.turn import Expectation, Mention, Segment, UserTurn

SURE = 0.8  # of an answer that a module supplies, for the dialogue to act on it without asking
LIKELY = 0.5  # for it to be put to the user as a guess
QUALIFIED = 0.9  # of an answer that is in the words, but not outright
HINTED = 0.85  # of a hinted value at most, so that it is said back


def as_user_turn(reading: Reading, emergency: str | None) -> UserTurn:
    """What the words say, before any module or the dialogue has had its say."""
    segments = reading.segments or (Segment(reading.heard.text, "Declare"),)
    best = max(reading.requests, key=lambda request: request.end - request.start, default=None)
    sureness = [mention.confidence for mention in reading.mentions] if reading.fragment else []
    steering = reading.reply.answer or reading.swaps or reading.mentions
    confidence = min(sureness) if sureness else best.confidence if best else float(bool(steering))
    offered = (m for m in reading.mentions if m.slots and m.values and not m.negated)
    return UserTurn(
        intent="emergency" if emergency else best.intent if best else None,
        top_intent=reading.top_intent,
        acts=tuple(dict.fromkeys(segment.act for segment in segments)),
        slots={mention.slots[0]: mention.values[0] for mention in offered},
        answer=reading.reply.answer,
        answer_confidence=QUALIFIED if reading.reply.answer and not reading.reply.outright else 1.0,
        confidence=round(min(1.0 if emergency else confidence, reading.heard.confidence), 3),
        segments=segments,
    )


def take_hints(
    reading: Reading, said: UserTurn, meant: UserTurn, domain: Domain, asked: Expectation
) -> Reading:
    """The reading with the answer, request and values that modules read between the lines."""
    text, heard, plain = reading.heard.text, reading.heard.confidence, reading
    if _is_plain(reading, domain, asked):
        return reading
    if (meant.answer, meant.answer_confidence) != (said.answer, said.answer_confidence):
        odds = min(meant.answer_confidence, heard)
        guess = meant.answer if odds >= LIKELY else None
        alarming = guess in ("yes", "conditional_yes") and _alarms(domain, asked)
        if odds >= SURE and not alarming:
            reading = replace(reading, reply=Reply(guess))
        else:  # "that sounds like a yes" is a grave thing to say on slight grounds
            reading = replace(
                reading, reply=Reply(guess=None if alarming and odds < SURE else guess)
            )
    if meant.intent != said.intent:
        requests = tuple(request for request in reading.requests if request.intent != said.intent)
        if meant.intent and _can_be_hinted(meant.intent, domain, asked):
            requests += (Request(meant.intent, meant.confidence, 0, len(text), asking=False),)
        reading = replace(reading, requests=requests)
    if meant.slots != said.slots:
        changed = {slot for slot, _ in meant.slots.items() ^ said.slots.items()}
        kept = tuple(
            mention for mention in reading.mentions if changed.isdisjoint(mention.slots[:1])
        )
        hinted = tuple(
            Mention(text, 0, len(text), (slot,), (value,), min(meant.confidence, heard, HINTED))
            for slot, value in meant.slots.items()
            if slot in changed and slot in domain.slots
        )
        reading = replace(
            reading, mentions=kept + hinted, fragment=reading.fragment or bool(hinted)
        )
    return replace(reading, inferred=reading != plain)


def _is_plain(reading: Reading, domain: Domain, asked: Expectation) -> bool:
    """Whether the words leave nothing to read between the lines."""
    text = reading.heard.text
    if reading.reply.answer:
        about_a_symptom = any(domain.slots[slot].symptom for slot in asked.slots)
        return reading.reply.outright and (about_a_symptom or len(text.split()) == 1)
    return bool(reading.declined) or any(
        (request.asking or request.intent not in (*domain.own_intents, *BACKCHANNELS))
        and request.intent != asked.task
        and request.confidence >= LIKELY
        and request.end - request.start > len(text) / 2
        for request in reading.requests
    )


def _can_be_hinted(intent: str, domain: Domain, asked: Expectation) -> bool:
    """A remark asks for nothing, and a follow-up needs something to follow."""
    if is_out_of_scope(intent):
        return False
    task = domain.task(intent)
    return (
        intent in domain.intents
        and task.act != "Declare"
        and (not task.after or asked.task in task.after)
    )


def _alarms(domain: Domain, asked: Expectation) -> bool:
    """Whether the answer could raise the alarm, which cannot be undone."""
    steps = domain.task(asked.task).steps if asked.task else ()
    urgent = (step for step in steps if step.say and domain.templates[step.say].urgent)
    return any(slot in step.when for step in urgent for slot in asked.slots)
