"""Fetching for a user who is waiting: quickly, within a size limit, and not twice."""

import time
from collections.abc import Mapping
from urllib.parse import urlencode

TIMEOUT_S = 3.0
LARGEST_BYTES = 2_000_000
FRESH_S = 600
RETRY_S = 20  # an action may run twice in a turn, and should not wait twice

_answers: dict[str, tuple[float, bytes | str]] = {}  # by address: the expiry, and body or fault


class Unavailable(Exception):
    """The service gave no usable answer."""


def fetch(url: str, query: Mapping[str, object] | None = None) -> bytes:
    if query:
        url += ("&" if "?" in url else "?") + urlencode(query)
    expiry, answer = _answers.get(url, (0.0, ""))
    if time.monotonic() >= expiry:
        answer = _download(url)
        lasts_s = FRESH_S if isinstance(answer, bytes) else RETRY_S
        _answers[url] = time.monotonic() + lasts_s, answer
    if isinstance(answer, str):
        raise Unavailable(answer)
    return answer


def _download(url: str) -> bytes | str:
    """The body, or what went wrong."""
    import httpx

    deadline, body = time.monotonic() + TIMEOUT_S, bytearray()
    try:
        with httpx.stream("GET", url, timeout=TIMEOUT_S, follow_redirects=True) as response:
            if not response.is_success:
                return f"the server answered {response.status_code}"
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > LARGEST_BYTES:
                    return f"the answer is over {LARGEST_BYTES:,} bytes"
                if time.monotonic() > deadline:
                    return f"the answer took over {TIMEOUT_S:g} seconds"
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        return f"{type(error).__name__}: {error}"
    return bytes(body)
