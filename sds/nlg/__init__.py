"""Text generation: from moves and a style to words."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from sds.turn import Move, Style


class Generator(Protocol):
    """A text generator, built as `Generator(domain)`."""

    def compose(
        self, moves: Sequence[Move], style: Style, now: datetime, turn: int = 0
    ) -> list[str]:
        """Wordings of the same reply. `turn` varies which comes first."""

    def fixed_phrases(self) -> list[str]:
        """The sentences that never change, so that their speech can be made ahead of time."""
