"""Starts the tasks that a turn asks for, or notes them for later, each with its own values."""

from collections.abc import Sequence
from dataclasses import replace

from sds.dialogue.draft import Draft
from sds.dialogue.standing import adds
from sds.dialogue.state import Frame
from sds.dialogue.tasks import MOST_DETOURS, start
from sds.dialogue.values import Intake
from sds.nlu.understanding import Reading, Request
from sds.turn import Mention


def begin(draft: Draft, reading: Reading, requests: Sequence[Request], *, answered: bool) -> None:
    """Start the tasks, stacked so that the first one asked for comes first."""
    if any(request.count > 1 for request in requests):
        draft.say("one_by_one")
    under_way = {frame.task for frame in draft.frames if not frame.done}
    hosts = under_way | {request.intent for request in requests}
    later = [
        request
        for request in requests
        if (request.intent in hosts and adds(draft, reading, request))
        or (draft.domain.task(request.intent).waits and hosts & set(_after(draft, request)))
    ]
    now = [request for request in requests if request not in later]
    if draft.busy and not answered and now:
        # Someone who keeps leaving a personal question does not want it; a journey can wait.
        detours = draft.frame.detours + 1 if draft.personal or not draft.frame.latest else 1
        refuses = any(draft.domain.task(request.intent).act == "Reject" for request in now)
        draft.update_frame(detours=MOST_DETOURS + 1 if refuses else detours)
    elif not answered and not now:
        draft.say("all_in_good_time")
    for request in reversed(now):
        start(draft, request.intent)
        others = [other for other in requests if other is not request]
        own = [m for m in reading.mentions if request.holds(m) or not _held(m, others)]
        Intake(draft, reading, new_task=True).take(own)
    for request in requests:
        for _ in range(request.count - (request in now)):
            _postpone(draft, reading, request)
    if reading.reply.answer == "no" and not answered:
        draft.uses("history")  # there was nothing to deny


def _after(draft: Draft, request: Request) -> tuple[str, ...]:
    return draft.domain.task(request.intent).after


def _held(mention: Mention, requests: Sequence[Request]) -> bool:
    return any(request.holds(mention) for request in requests)


def _postpone(draft: Draft, reading: Reading, request: Request) -> None:
    """Note a request with its values, for when the task that it has to wait for is done."""
    hosts = (request.intent, *_after(draft, request))
    waited_for = [i for i, f in enumerate(draft.frames) if f.task in hosts and not f.done]
    given = dict(draft.given)
    if waited_for:
        draft.frames.append(Frame(request.intent))
    else:
        start(draft, request.intent)
    Intake(draft, reading, new_task=True).take([*filter(request.holds, reading.mentions)])
    if waited_for:
        host, noted = draft.frames[waited_for[-1]], draft.frames.pop()
        draft.frames[waited_for[-1]] = replace(host, then=(*host.then, noted))
        draft.given |= given
