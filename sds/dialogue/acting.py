"""Carries out a step that is no talk: a look-up, a saved row or a function of the domain."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread

from sds.actions import Context, Result
from sds.dialogue.draft import Draft
from sds.dialogue.tables import append_row, find_row
from sds.domain.schema import Step
from sds.errors import SdsError

ACTION_S = 15.0  # while an action runs, not even an emergency is heard


def act(draft: Draft, step: Step) -> Result:
    domain, slots = draft.domain, draft.frame.values
    if step.lookup:
        row = find_row(domain.tables[step.lookup], slots)
        return Result(values=row) if row else Result(say="not_found", stop=True)
    if step.save:
        row = {slot: slots.get(slot, "") for slot in domain.slots_of(draft.frame.task)}
        append_row(domain.folder / step.save, row)
        return Result()
    context = Context(
        slots,
        domain.settings,
        draft.event.now,
        domain.language,
        domain.folder,
        memory=draft.state.memory,
        heard=draft.heard,
        said=tuple(move.template for move in draft.state.said),
        topic=draft.topic,
    )
    return _in_time(domain.actions[step.do or step.commit or ""], context) or Result()


def _in_time(action: Callable[[Context], Result | None], context: Context) -> Result | None:
    """An action that hangs is left behind, since a thread cannot be stopped."""
    outcome: Future[Result | None] = Future()

    def run() -> None:
        try:
            outcome.set_result(action(context))
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    if not wait([outcome], ACTION_S).done:
        raise SdsError(f"its action did not finish in {ACTION_S:g} s")
    return outcome.result()
