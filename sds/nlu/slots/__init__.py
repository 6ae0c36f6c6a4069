"""Finds the values of a domain's slots in what was said."""

import re
from collections.abc import Sequence
from datetime import datetime

from sds.domain import Domain
from sds.nlu import Entity
from sds.turn import Expectation, Mention, Transcript


class SlotFinder:
    def __init__(self, domain: Domain) -> None:
        self._names: dict[str, dict[str, str]] = {}
        for slot, values in domain.vocabularies.items():
            for value in values:
                for name in (value.canonical, *value.names):
                    self._names.setdefault(name.lower(), {})[slot] = value.canonical
        names = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)"
        self._pattern = re.compile(rf"\b(?:{names})\b")

    def find(
        self,
        transcript: Transcript,
        expectation: Expectation,
        now: datetime,
        entities: Sequence[Entity] = (),
    ) -> tuple[Mention, ...]:
        """Every value mentioned, in order of position and not overlapping."""
        found = [(m, self._names[m[0]]) for m in self._pattern.finditer(transcript.text.lower())]
        return tuple(
            Mention(m[0], *m.span(), tuple(meant), tuple(meant.values())[:1], transcript.confidence)
            for m, meant in found
        )
