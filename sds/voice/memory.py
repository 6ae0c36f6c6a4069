"""Keeping the process small."""

import ctypes
import sys


def release_memory() -> None:
    """Hand freed memory back. The GNU C library would keep 100 MB of it after a long sentence."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
