"""What `sds talk` shows."""

import sys

from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from sds.floor.rules import Phase
from sds.language import Language
from sds.language.speech import labels_of
from sds.turn import Style, TurnRecord


class View:
    """Shows nothing. `record` is called from the responder's thread."""

    def __enter__(self) -> None: ...

    def __exit__(self, *_: object) -> None: ...

    def record(self, record: TurnRecord) -> None: ...

    def status(self, phase: Phase, *, muted: bool) -> None: ...


class JsonView(View):
    def __init__(self, language: Language) -> None:
        self._labels, self._muted = labels_of(language), False

    def record(self, record: TurnRecord) -> None:
        print(record.to_json(), flush=True)

    def status(self, phase: Phase, *, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            print(f"{self._labels.muted if muted else self._labels.listening}.", file=sys.stderr)


class LiveView(View):
    """The transcript, above one line that says who has the floor."""

    def __init__(
        self, language: Language, *, push_to_talk: bool = False, notes: bool = True
    ) -> None:
        """`notes` show the styles and the delay, which a study's participant must not see."""
        self._labels, self._notes = labels_of(language), notes
        self._console = Console(highlight=False)
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._when_muted = self._labels.push_to_talk if push_to_talk else self._labels.muted
        self._status = ""

    def __enter__(self) -> None:
        self._live.start()

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def record(self, record: TurnRecord) -> None:
        system, labels = record.system, self._labels
        if record.retracts:
            self._console.print(labels.retracted, style="dim")
        if record.user:
            self._line(labels.you, "cyan", record.heard, self._describe(record.user.style))
        if system.text:
            note = self._describe(system.style)
            if (delay := record.timings_ms.get("delay")) is not None:
                note += ", " + labels.delay.format(ms=round(delay))
            self._line(labels.system, "red" if system.urgent else "green", system.text, note)

    def status(self, phase: Phase, *, muted: bool) -> None:
        labels = self._labels
        activity = {Phase.WAITING: labels.listening, Phase.SPEAKING: labels.speaking}
        status = self._when_muted if muted else activity.get(phase, labels.hearing)
        if status != self._status:
            self._status = status
            keys = f"   {labels.keys_when_muted if muted else labels.keys}"
            line = Text.assemble((status, "bold yellow" if muted else "bold"), (keys, "dim"))
            self._live.update(line, refresh=True)

    def _line(self, who: str, colour: str, text: str, note: str) -> None:
        row = Table.grid(padding=(0, 2))
        width = max(len(self._labels.you), len(self._labels.system))
        row.add_column(width=width, style=f"bold {colour}")
        row.add_row(
            who, Text.assemble(text, (f"  ({note})" if note and self._notes else "", "dim"))
        )
        self._console.print(row)

    def _describe(self, style: Style | None) -> str:
        if style is None:
            return ""
        elaborateness = self._labels.elaborateness[style.elaborateness - 1]
        return f"{elaborateness}, {self._labels.indirectness[style.indirectness - 1]}"
