"""What `sds talk` shows."""

import sys

from rich.console import Console
from rich.live import Live
from rich.table import Table
from rich.text import Text

from sds.floor.rules import Phase
from sds.turn import Style, TurnRecord

ELABORATENESS = "concise", "moderate", "elaborate"
INDIRECTNESS = "direct", "softened", "indirect"
ACTIVITY = {Phase.WAITING: "Listening", Phase.SPEAKING: "Speaking"}


class View:
    """Shows nothing. `record` is called from the responder's thread."""

    def __enter__(self) -> None: ...

    def __exit__(self, *_: object) -> None: ...

    def record(self, record: TurnRecord) -> None: ...

    def status(self, phase: Phase, *, muted: bool) -> None: ...


class JsonView(View):
    def __init__(self) -> None:
        self._muted = False

    def record(self, record: TurnRecord) -> None:
        print(record.to_json(), flush=True)

    def status(self, phase: Phase, *, muted: bool) -> None:
        if muted != self._muted:
            self._muted = muted
            print("Muted." if muted else "Listening.", file=sys.stderr)


class LiveView(View):
    """The transcript, above one line that says who has the floor."""

    def __init__(self, *, push_to_talk: bool = False, notes: bool = True) -> None:
        """`notes` show the styles and the delay, which a study's participant must not see."""
        self._notes = notes
        self._console = Console(highlight=False)
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._when_muted = "Press Space to talk" if push_to_talk else "Muted"
        self._status = ""

    def __enter__(self) -> None:
        self._live.start()

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def record(self, record: TurnRecord) -> None:
        system = record.system
        if record.retracts:
            self._console.print("That answer came too early, and is taken back.", style="dim")
        if record.user:
            self._line("You", "cyan", record.heard, _describe(record.user.style))
        if system.text:
            delay = record.timings_ms.get("delay")
            note = _describe(system.style) + ("" if delay is None else f", after {delay:.0f} ms")
            self._line("System", "red" if system.urgent else "green", system.text, note)

    def status(self, phase: Phase, *, muted: bool) -> None:
        status = self._when_muted if muted else ACTIVITY.get(phase, "Hearing you")
        if status != self._status:
            self._status = status
            keys = f"   Space {'unmutes' if muted else 'mutes'}, Ctrl-C ends"
            line = Text.assemble((status, "bold yellow" if muted else "bold"), (keys, "dim"))
            self._live.update(line, refresh=True)

    def _line(self, who: str, colour: str, text: str, note: str) -> None:
        row = Table.grid(padding=(0, 2))
        row.add_column(width=6, style=f"bold {colour}")
        row.add_row(
            who, Text.assemble(text, (f"  ({note})" if note and self._notes else "", "dim"))
        )
        self._console.print(row)


def _describe(style: Style | None) -> str:
    if style is None:
        return ""
    return f"{ELABORATENESS[style.elaborateness - 1]}, {INDIRECTNESS[style.indirectness - 1]}"
