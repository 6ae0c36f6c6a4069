"""From what the dialogue decided to what is said: the style, a social move and the wording."""

from dataclasses import replace
from datetime import datetime

from sds.adaptation import Remark, Situation
from sds.dialogue import Decision
from sds.dialogue.state import State
from sds.domain import Domain
from sds.modules import Modules
from sds.nlg import Generator
from sds.turn import Move, Style, SystemTurn


class Replier:
    def __init__(self, domain: Domain, generator: Generator) -> None:
        self._domain, self._generator = domain, generator

    def reply(
        self, decision: Decision, situation: Situation, modules: Modules, now: datetime
    ) -> tuple[SystemTurn, tuple[Move, ...]]:
        """The system's turn, and the moves that it was composed from."""
        state, moves, templates = decision.state, decision.moves, self._domain.templates
        repeated = bool(moves) and moves[0].template == "repeated"
        urgent = any(templates[move.template].urgent for move in moves)
        urgent |= repeated and state.last.urgent
        planned = tuple(self._domain.act_of(move.template) for move in moves)
        situation = replace(situation, acts=planned, moves=moves, wishes=state.wishes)
        if urgent:
            style, why = Style(elaborateness=1, indirectness=1), "it is urgent"
        elif repeated:
            style, why = state.last.style, "it is said again as it was"
        else:
            style, why = _choose_style(state, modules, situation)

        fixed = urgent or repeated or not moves  # modules leave such a reply as it is
        social = None if fixed else modules.add(situation, templates)
        if isinstance(social, Remark):
            moves = tuple(move for move in moves if move.template not in social.instead_of)
        elif social:
            moves = (social, *moves)
        acts = [self._domain.act_of(move.template) for move in moves]
        wordings = self._generator.compose(moves, style, now, state.turn)
        text = modules.rank(wordings if fixed else modules.reword(wordings, situation), situation)
        if isinstance(social, Remark):
            acts, text = [social.act, *acts], f"{social.text} {text}".strip()

        asking = state.question and state.question.kind in ("ask", "choose") and moves
        system = SystemTurn(
            acts=tuple(dict.fromkeys(acts)),
            asks=state.expectation.slots if asking else (),
            style=style,
            text=text,
            urgent=urgent,
            data=decision.data,
            pace=state.pace,
            repairs=decision.repairs,
            why=why,
        )
        return system, moves


def _choose_style(state: State, modules: Modules, situation: Situation) -> tuple[Style, str]:
    chosen = modules.select(situation)
    wishes = {} if chosen.heeds_wishes else state.wishes
    style = replace(Style(chosen.elaborateness, chosen.indirectness), **wishes)
    asked = f"the user asked for this {' and '.join(wishes)}" if wishes else ""
    return style, "; ".join(filter(None, (asked, chosen.why)))
