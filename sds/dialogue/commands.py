"""What a user may say about the conversation itself, in any domain and at any point."""

from collections.abc import Callable
from dataclasses import replace

from sds.dialogue.draft import Draft
from sds.dialogue.grounding import amendable
from sds.dialogue.state import Question
from sds.dialogue.tasks import start
from sds.turn import Move

WAIT_S = 60.0  # the silence allowed after "hold on"
PACE_STEP, SLOWEST, FASTEST = 0.15, 0.55, 1.3


def repeat(draft: Draft) -> None:
    if not draft.state.last.text:
        draft.say("what_next")
        return
    if any(move.template == "repeated" for move in draft.moves):  # "again, and more slowly"
        return
    draft.moves.append(Move("repeated", {"text": draft.state.last.text}))
    _offer_again(draft)
    draft.question = draft.asked and replace(draft.asked, heard=True)
    draft.settled = True


def rephrase(draft: Draft) -> None:
    draft.say("in_other_words")
    draft.moves += [replace(move, attempt=move.attempt + 1) for move in draft.state.said]
    _offer_again(draft)


def _offer_again(draft: Draft) -> None:
    """The facts go with the words, but what was confirmed is not confirmed twice."""
    draft.data |= {key: value for key, value in draft.state.last.data.items() if key != "confirmed"}


def slower(draft: Draft) -> None:
    draft.update(pace=round(max(SLOWEST, draft.state.pace - PACE_STEP), 2))
    if not draft.given:
        repeat(draft)


def faster(draft: Draft) -> None:
    draft.update(pace=round(min(FASTEST, draft.state.pace + PACE_STEP), 2))
    draft.say("as_you_wish")


def wait(draft: Draft) -> None:
    draft.say("waiting")
    draft.question, draft.patience_s, draft.settled = draft.asked, WAIT_S, True


def cancel(draft: Draft) -> None:
    if draft.frames and draft.irrevocable:
        draft.say("already_done")
    else:
        draft.say("cancelled" if draft.busy else "as_you_wish")
    draft.frames.clear()


def start_over(draft: Draft) -> None:
    draft.say("starting_over")
    task = draft.topic if draft.topic and draft.domain.task(draft.topic).slots else None
    task = task if draft.busy or (task and amendable(draft)) else None
    draft.frames.clear()
    draft.asked = None
    if task:
        start(draft, task)
    else:
        draft.ask(Question("open", draft.move("what_next")))


def be_brief(draft: Draft) -> None:
    draft.update(wishes={**draft.state.wishes, "elaborateness": 1})
    draft.say("will_be_brief")


def tell_more(draft: Draft) -> None:
    reading = draft.event.reading
    if not (reading and "go_on" in reading.cues):  # which asks for more only this once
        draft.update(wishes={**draft.state.wishes, "elaborateness": 3})
    level, templates = draft.state.said_style.elaborateness, draft.domain.templates
    more = [
        replace(move, beyond=level)
        for move in draft.state.said
        if (template := templates[move.template]).details_at(level) != template.details
    ]
    draft.say("here_is_more" if more else "nothing_more")
    draft.moves += more
    draft.update(said_style=replace(draft.state.said_style, elaborateness=3))


def be_direct(draft: Draft) -> None:
    draft.update(wishes={**draft.state.wishes, "indirectness": 1})
    draft.say("will_be_direct")
    if draft.state.said_style.indirectness > 1:
        draft.moves += draft.state.said
        draft.content += draft.state.said
        _offer_again(draft)


def be_gentle(draft: Draft) -> None:
    draft.update(wishes={**draft.state.wishes, "indirectness": 3})
    draft.say("will_be_gentle")


def goodbye(draft: Draft) -> None:
    draft.frames.clear()
    draft.update(ended=True)
    start(draft, "goodbye")


COMMANDS: dict[str, Callable[[Draft], None]] = {
    command.__name__: command
    for command in (
        *(repeat, rephrase, slower, faster, wait, cancel, start_over, goodbye),
        *(be_brief, tell_more, be_direct, be_gentle),
    )
}
STYLE_WISHES = ("be_brief", "tell_more", "be_direct", "be_gentle")
