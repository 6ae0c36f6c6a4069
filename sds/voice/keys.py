"""The one key that `sds talk` obeys."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

KEYS = b" \n\r"  # Enter too, so that a foot switch or another program can send it down a pipe

if sys.platform == "win32":
    import msvcrt

    def _next_key() -> bytes:
        return msvcrt.getch() if os.isatty(0) else os.read(0, 1)

    @contextmanager
    def _keyboard() -> Iterator[bool]:
        yield True

else:
    import termios
    import tty

    def _next_key() -> bytes:
        return os.read(0, 1)

    @contextmanager
    def _keyboard() -> Iterator[bool]:
        """Deliver keys without waiting for Enter. Gives whether they may be read at all."""
        if not os.isatty(0):
            yield True
        elif _in_background():  # touching the terminal would stop the process
            yield False
        else:
            before = termios.tcgetattr(0)
            tty.setcbreak(0)
            try:
                yield True
            finally:
                termios.tcsetattr(0, termios.TCSAFLUSH, before)

    def _in_background() -> bool:
        try:
            return os.tcgetpgrp(0) != os.getpgrp()
        except OSError:  # it is not the controlling terminal
            return False


@contextmanager
def space_bar(pressed: Callable[[], None]) -> Iterator[None]:
    """Call `pressed`, from another thread, at each press."""

    def watch() -> None:
        with suppress(OSError):  # standard input may be closed
            while key := _next_key():
                if key in KEYS:
                    pressed()

    with _keyboard() as readable:
        if readable:
            threading.Thread(target=watch, name="keys", daemon=True).start()
        yield
