"""Runs the `rasa` command in Rasa's own Python, for as long as standard input stays open.

The arguments arrive there too, which keeps the server's token out of the process list.
"""

import json
import os
import sys
import threading


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the parent's end closes, however it died
    os._exit(1)


if __name__ == "__main__":
    sys.argv[1:] = json.loads(sys.stdin.readline())
    threading.Thread(target=_end_with_parent, daemon=True).start()

    from rasa.__main__ import main

    main()
