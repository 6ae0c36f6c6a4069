"""Tells the operator's command and webhook that a user has reported an emergency."""

import json
import logging
import shlex
import subprocess
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Literal

Outcome = Literal["raised", "trying", "failed"]
ORIGIN = ("conversation", "channel", "caller", "call", "user")  # each null where it is not known
PATIENCE_S = 1.0  # the user is waiting to be told what to do
PAUSES_S = (1, 2, 4, 8, 15)  # between attempts
COMMAND_TIMEOUT_S = 60.0  # long enough to place a call
WEBHOOK_TIMEOUT_S = 10.0

log = logging.getLogger(__name__)


class _Refused(Exception):
    """An attempt failed, and a later one may not."""


def has_alarm(settings: Mapping[str, str]) -> bool:
    return bool(_targets(settings))


def raise_alarm(
    settings: Mapping[str, str],
    *,
    kind: str,
    heard: str,
    now: datetime,
    origin: Mapping[str, str | None] | None = None,
) -> Outcome:
    """Start every alarm that is set, and say how things stand within `PATIENCE_S`.

    "raised" means that one of them took it, and "failed" that the first attempt of each did not.
    Whatever the outcome, those that have not taken it are tried again in the background.
    """
    event: dict[str, object] = {"version": 1, "id": str(uuid.uuid4()), "kind": kind, "heard": heard}
    event |= {"time": now.isoformat(timespec="seconds"), **dict.fromkeys(ORIGIN), **(origin or {})}
    message = json.dumps(event).encode()
    targets = _targets(settings)
    first_attempts: SimpleQueue[bool] = SimpleQueue()
    for setting, target in targets.items():
        arguments = (setting, target, message, first_attempts)
        # Not a daemon, so a process that exits waits for it.
        Thread(target=_deliver, args=arguments, name=setting, daemon=False).start()
    deadline = time.monotonic() + PATIENCE_S
    with suppress(Empty):
        for _ in targets:
            if first_attempts.get(timeout=max(0.0, deadline - time.monotonic())):
                return "raised"
        return "failed"
    return "trying"


def _targets(settings: Mapping[str, str]) -> dict[str, str]:
    return {name: target for name in _SENDERS if (target := settings.get(name, "").strip())}


def _deliver(setting: str, target: str, message: bytes, first_attempts: SimpleQueue[bool]) -> None:
    # The log names the setting, not its value, which may hold a secret.
    for attempt, pause_s in enumerate((0, *PAUSES_S)):
        time.sleep(pause_s)
        try:
            _SENDERS[setting](target, message)
        except Exception as error:
            log.error("%s did not take the alarm: %s", setting, error)
            if attempt == 0:
                first_attempts.put(False)
            if not isinstance(error, _Refused):
                break  # the setting is wrong, and waiting will not mend it
        else:
            if attempt == 0:
                first_attempts.put(True)
            else:
                log.warning("%s took the alarm at attempt %d", setting, attempt + 1)
            return
    log.critical("AN EMERGENCY WAS REPORTED AND %s NEVER TOOK IT. Check on the user.", setting)


def _run(command: str, message: bytes) -> None:
    try:
        status = subprocess.run(
            shlex.split(command),
            input=message,
            stdout=subprocess.DEVNULL,  # ours carries turn records
            timeout=COMMAND_TIMEOUT_S,
            start_new_session=True,  # out of Ctrl-C's reach
        ).returncode
    except subprocess.TimeoutExpired as error:
        raise _Refused("the command did not finish") from error
    if status:
        raise _Refused(f"the command exited with status {status}")


def _post(url: str, message: bytes) -> None:
    import httpx

    headers = {"Content-Type": "application/json"}
    try:
        with httpx.stream(
            "POST", url, content=message, headers=headers, timeout=WEBHOOK_TIMEOUT_S
        ) as response:
            if not response.is_success:
                raise _Refused(f"the server answered {response.status_code}")
    except httpx.UnsupportedProtocol:
        raise
    except httpx.TransportError as error:
        raise _Refused(f"{type(error).__name__}: {error}") from error


_SENDERS: dict[str, Callable[[str, bytes], None]] = {"alarm_command": _run, "alarm_webhook": _post}
NO_ALARM = dict.fromkeys(_SENDERS, "")  # settings for a trial, which is no reason to call a nurse
