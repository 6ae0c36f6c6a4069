"""Composes a reply in a style: indirectness picks the wording, elaborateness the details."""

import re
from collections.abc import Sequence
from datetime import datetime

from sds.domain import Domain
from sds.domain.placeholders import placeholders
from sds.domain.schema import Template
from sds.nlg.filler import Filler
from sds.turn import Move, Style

MOST_WORDINGS = 4
_LAST_QUESTION = re.compile(r"(.*[.!?]\s+)?([^.!?].*\?)", re.DOTALL)


class Composer:
    def __init__(self, domain: Domain) -> None:
        self._templates = domain.templates
        self._filler = Filler(domain)

    def compose(
        self, moves: Sequence[Move], style: Style, now: datetime, turn: int = 0
    ) -> list[str]:
        choices = [_wordings(self._templates[move.template], move, style) for move in moves]
        count = min(MOST_WORDINGS, max(map(len, choices), default=1))
        replies = (
            " ".join(
                sentence
                for move, lines in zip(moves, choices, strict=True)
                for sentence in self._say(move, lines[(turn + index) % len(lines)], style, now)
            )
            for index in range(count)
        )
        return list(dict.fromkeys(replies))

    def fixed_phrases(self) -> list[str]:
        # The domain's own templates, which come last, are the ones most often said.
        templates = reversed([*self._templates.values()])
        lines = (line for template in templates for line in template.texts)
        return list(dict.fromkeys(line for line in lines if not placeholders(line)))

    def _say(self, move: Move, line: str, style: Style, now: datetime) -> list[str]:
        template = self._templates[move.template]

        def fill(text: str, *, whole: bool = False) -> str:
            return self._filler.fill(text, move.values, now, whole=whole)

        if move.beyond:
            unsaid = template.details[len(template.details_at(move.beyond)) :]
            return list(filter(None, (fill(detail, whole=True) for detail in unsaid)))
        main = fill(line)
        # A question comes last, where it is answered, and is not padded when asked again.
        asking = _LAST_QUESTION.fullmatch(main)
        again = move.attempt and (asking or template.again)
        details = () if again else template.details_at(style.elaborateness)
        extras = [*(fill(detail, whole=True) for detail in details), fill(template.warning or "")]
        sentences = [asking[1] or "", *extras, asking[2]] if asking else [main, *extras]
        return [sentence.strip() for sentence in sentences if sentence]


def _wordings(template: Template, move: Move, style: Style) -> tuple[str, ...]:
    """The lines to choose from. Each new attempt takes a line that the last one did not."""
    levels = (template.direct, template.softened, template.indirect)
    usual = next((lines for lines in reversed(levels[: style.indirectness]) if lines), ("",))
    if not move.attempt:
        return usual
    others = [line for lines in levels for line in lines if line not in usual]
    again = template.again or (*others, *usual)
    return (again[(move.attempt - 1) % len(again)],)
