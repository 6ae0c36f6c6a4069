"""Logged turns in the corpus format, with the scores left for raters to fill in."""

import re
from collections.abc import Iterator

from sds import Act, SystemTurn
from sds_style.model import DIMENSIONS
from sds_style.research.report import Cell, Table
from sds_style.study.participants import Study

_CLOSING_QUESTION = re.compile(r"(.*[.!?])\s+([^.!?]+\?)", re.DOTALL)


def corpus(study: Study) -> Table:
    """It names no condition and no style, so that raters are blind to them."""
    language = study.domain.language
    rows: list[list[Cell]] = []
    for participant in study.participants():
        dialogue = f"{study.path.stem}-{participant.number}"
        for record in study.turns(participant.number):
            segments = record.user.segments if record.user else ()
            acts = [("user", segment.act, segment.text) for segment in segments]
            if len(segments) == 1:
                acts = [("user", segments[0].act, record.heard)]
            acts += [("system", act, text) for act, text in _acts(record.system)]
            rows += [[dialogue, language, *act, "", "", 1] for act in acts if act[-1]]
    header = ["dialogue", "language", "speaker", "act", "text", *DIMENSIONS, "version"]
    return Table("corpus", "Logged turns", header, rows)


def _acts(reply: SystemTurn) -> Iterator[tuple[Act, str]]:
    """A record does not say which words perform which act, but a question always comes last."""
    if len(reply.acts) > 1 and (parts := _CLOSING_QUESTION.fullmatch(reply.text)):
        yield from zip(reply.acts[-2:], parts.groups(), strict=True)
    elif reply.acts:
        yield reply.acts[-1], reply.text
