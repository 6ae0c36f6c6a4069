"""What `sds talk --or-demo` does without a microphone."""

import sys
from dataclasses import asdict

from sds.audio import devices
from sds.cli.options import Setup
from sds.domain import Domain, load_domain
from sds.errors import SdsError
from sds.language.speech import labels_of
from sds.scripts import Script, read_script
from sds.scripts.stage import Stage
from sds.voice.view import JsonView, LiveView


def demonstrate(setup: Setup, domain: Domain, loudspeaker: str | None, *, json: bool) -> None:
    """Play the domain's two scripts through real synthesis and recognition."""
    labels = labels_of(domain.grammar)
    scripts = {title: _script(domain, name) for name, title in labels.demonstrations.items()}
    try:
        device = devices.loudspeaker(loudspeaker)
    except devices.NoDevice:
        device = None
    stage = Stage(**asdict(setup), audio=True)
    view = JsonView(domain.grammar) if json else LiveView(domain.grammar)
    for title, script in scripts.items():
        print(f"\n{title}\n", file=sys.stderr)
        words = 0
        for played in stage.play(script):
            if device and played.user_audio is not None:
                devices.play(device, played.user_audio)
            view.record(played.record)
            if device and played.reply_audio is not None:
                devices.play(device, played.reply_audio)
            words += len(played.record.system.text.split())
        print(f"\n{labels.words_heard.format(count=words)}", file=sys.stderr)


def _script(domain: Domain, name: str) -> Script:
    """The script of this name in the conversation's language. It may leave out the usual one."""
    folder = domain.folder / "scripts"
    scripts = {s.spec.language: s for s in map(read_script, sorted(folder.rglob(f"{name}.yml")))}
    if script := scripts.get(domain.language):
        return script
    if None in scripts and load_domain(domain.folder).language == domain.language:
        return scripts[None]
    fix = f"Write it with `language: {domain.language}`, or see `care`'s with `sds talk --or-demo`."
    raise SdsError("the demonstration's script is missing", where=folder / f"{name}.yml", fix=fix)
