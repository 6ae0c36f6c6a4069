"""What `sds talk --or-demo` does without a microphone."""

import sys
from dataclasses import asdict

from sds.audio import devices
from sds.cli.options import Setup
from sds.domain import Domain
from sds.errors import SdsError
from sds.scripts import read_script
from sds.scripts.stage import Stage
from sds.voice.view import JsonView, LiveView

USERS = "terse", "chatty"


def demonstrate(setup: Setup, domain: Domain, loudspeaker: str | None, *, json: bool) -> None:
    """Play the domain's two scripts through real synthesis and recognition."""
    paths = {user: domain.folder / "scripts" / f"{user}.yml" for user in USERS}
    if missing := [path for path in paths.values() if not path.is_file()]:
        fix = "Write it, or see `care`'s with `sds talk --or-demo`."
        raise SdsError("the demonstration's script is missing", where=missing[0], fix=fix)
    try:
        device = devices.loudspeaker(loudspeaker)
    except devices.NoDevice:
        device = None
    stage = Stage(**asdict(setup), audio=True)
    view = JsonView() if json else LiveView()
    for user, path in paths.items():
        print(
            f"\nA {user} user, whose words are synthesised and then recognised:\n", file=sys.stderr
        )
        words = 0
        for played in stage.play(read_script(path)):
            if device and played.user_audio is not None:
                devices.play(device, played.user_audio)
            view.record(played.record)
            if device and played.reply_audio is not None:
                devices.play(device, played.reply_audio)
            words += len(played.record.system.text.split())
        print(f"\nThe {user} user heard {words} words.", file=sys.stderr)
