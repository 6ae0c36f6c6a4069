"""Readings that only the user can choose between: noting them, and settling them."""

from collections.abc import Sequence
from dataclasses import replace

from sds.dialogue.draft import Draft
from sds.dialogue.state import Belief, Doubt, Pair
from sds.nlu.understanding import Reading
from sds.nlu.words import tokenise


def note(
    draft: Draft,
    template: str,
    options: Sequence[Pair],
    confidence: float = 1.0,
    *,
    adding: bool = False,
) -> None:
    """It replaces any doubt about the same slots, unless it is `adding` a second name to one."""
    new = Doubt(template, tuple(options), confidence)
    others = [d for d in draft.frame.doubts if not dict(d.options).keys() & dict(options)]
    alike = [d for d in draft.frame.doubts if d.template == template and d not in (new, *others)]
    draft.update_frame(doubts=(new, *(alike[:1] if adding else ()), *others))


def changed(draft: Draft) -> bool:
    """Whether this turn has raised or settled any."""
    return draft.frame.doubts != draft.state.frames[-1].doubts


def choose(draft: Draft, doubt: Doubt, option: Pair) -> None:
    slot, value = option
    _drop(draft, doubt)
    for rival, _ in doubt.options:
        if draft.frame.values.get(rival) == value:
            draft.believe(rival, None)
    draft.believe(slot, Belief(value, doubt.confidence, corrected=True))
    draft.given[slot] = value
    settle_by(draft, slot, value)
    draft.rewind()


def choose_by_words(draft: Draft, reading: Reading) -> bool:
    """ "From", to "from Bonn or to Bonn?", or "the big one", to which of two towns."""
    if not draft.asked or draft.asked.kind != "choose" or not draft.frame.doubts:
        return False
    doubt, said = draft.frame.doubts[0], set(tokenise(reading.heard.text))
    options = [option for option in doubt.options if option[0] in reading.named] or [
        option
        for option in doubt.options
        if said & set(tokenise(draft.domain.words_for(option[0])))
    ]
    places = draft.domain.grammar.lexicon.words.places
    if not options and not reading.asking and len(named := said & places.keys()) == 1:
        options = [*doubt.options[places[named.pop()] :][:1]]  # "the second one"
    if doubt.template == "which_value":  # the commonest comes first
        options = [doubt.options[0]] if reading.cues & {"foremost", "indifferent"} else []
    if settled := len(options) == 1 and len(doubt.options) > 1:
        choose(draft, doubt, options[0])
    return settled


def rule_out(draft: Draft, slots: Sequence[str], value: str) -> None:
    """ "Not the one in Wales" leaves the other."""
    for doubt in draft.frame.doubts:
        left = tuple(o for o in doubt.options if o[0] not in slots or o[1] != value)
        if len(left) == 1 < len(doubt.options):
            choose(draft, doubt, left[0])
        elif left != doubt.options:
            _drop(draft, doubt)
            draft.update_frame(
                doubts=(*[replace(doubt, options=left)] * bool(left), *draft.frame.doubts)
            )


def settle_by(draft: Draft, slot: str, value: str) -> None:
    """A slot has its value. To "from Bonn or to Bonn?", "to Rome" means that it is from Bonn."""
    for doubt in draft.frame.doubts:
        if slot in dict(doubt.options):
            _drop(draft, doubt)
            left = [option for option in doubt.options if option[0] not in draft.frame.slots]
            if len(left) == 1 and left[0][1] != value:
                choose(draft, doubt, left[0])


def _drop(draft: Draft, doubt: Doubt) -> None:
    draft.update_frame(doubts=tuple(other for other in draft.frame.doubts if other != doubt))
