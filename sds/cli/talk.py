"""`sds talk`: a conversation through the microphone and the loudspeaker."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from typer import Option

from sds.cli.options import DomainName, Setup, Watch, with_setup

Microphone = Annotated[str | None, Option(help="Its number, or part of its name.", metavar="NAME")]
Loudspeaker = Microphone


@with_setup
def talk(
    setup: Setup,
    domain: DomainName = "care",
    json: Annotated[bool, Option("--json", help="Print one turn record a line.")] = False,
    push_to_talk: Annotated[
        bool, Option("--push-to-talk", help="Listen for one turn each time Space is pressed.")
    ] = False,
    barge_in: Annotated[bool, Option(help="Let the user interrupt a reply.")] = True,
    watch: Watch = False,
    microphone: Microphone = None,
    loudspeaker: Loudspeaker = None,
    or_demo: Annotated[
        bool, Option("--or-demo", help="With no microphone, play two scripted conversations.")
    ] = False,
) -> None:
    """Talk through the microphone and the loudspeaker. Space mutes, and Ctrl-C ends it."""
    _on_stop(signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        from sds.audio import devices
        from sds.voice.engines import load
        from sds.voice.live import converse
        from sds.voice.view import JsonView, LiveView

        loaded = setup.domain(domain)
        try:
            near, far = devices.microphone(microphone), devices.loudspeaker(loudspeaker)
        except devices.NoDevice as missing:
            if not or_demo:
                fix = f"{missing.fix} To type instead, run `sds chat`."
                raise devices.NoDevice(missing.what, where=missing.where, fix=fix) from missing
            from sds.cli.demo import demonstrate

            print(f"Cannot talk: {missing}\nHere is a demonstration instead.", file=sys.stderr)
            demonstrate(setup, loaded, loudspeaker, json=json)
            return
        _on_stop(lambda *_: os._exit(0))  # an exception would wait for the threads' downloads
        engines = load(loaded, setup.agent, setup.asr, setup.tts)
        _on_stop(signal.default_int_handler)
        if watch:
            from sds.authoring.watch import Watched

            watched = Watched(lambda: setup.agent(setup.domain(domain)), engines.agent)
            engines = replace(engines, newest=watched.current)
        language = loaded.grammar
        view = JsonView(language) if json else LiveView(language, push_to_talk=push_to_talk)
        converse(engines, near, far, view, push_to_talk=push_to_talk, interruptible=barge_in)


def _on_stop(handler: Callable[..., object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)
