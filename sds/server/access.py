"""Who may ask for what, from where, and how often."""

import hmac
import re
import time
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from sds.server.settings import Refusal, Settings, is_loopback

# Twilio's paths check its signature instead.
PUBLIC = re.compile(r"/|/page/[\w.-]+|/about|/health|/openapi\.json|/twilio/\w+")
LESSER_TOKENS = {  # for links and pages that strangers see: each opens only these paths
    "widget": re.compile(r"/webhooks/rest/(webhook)?"),
    "participant": re.compile(r"/study(/.*)?|/conversations/[\w-]+(/turns|/voice)?"),
}
# These reach people's words without knowing a secret id, so even loopback needs the token.
OPERATORS_ONLY = re.compile(r"/export.*|/users/.*|/conversations/[^/]*:.*", re.DOTALL)
BURST_S = 10  # a client may use up this long an allowance at once
MOST_CLIENTS = 50_000


def lesser_token(token: str, role: str) -> str:
    return hmac.new(token.encode(), role.encode(), "sha256").hexdigest()[:32]


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def check_token(request: HTTPConnection, token: str | None) -> None:
    path = request.scope["path"]
    if PUBLIC.fullmatch(path):
        return
    if token is None:
        if OPERATORS_ONLY.fullmatch(path):
            raise Refusal(403, "this is for the operator", "Start the server with SDS_TOKEN set.")
        return
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    given = bearer if scheme.lower() == "bearer" else request.query_params.get("token", "")
    roles = [role for role, paths in LESSER_TOKENS.items() if paths.fullmatch(path)]
    if not any(same(given, valid) for valid in (token, *(lesser_token(token, r) for r in roles))):
        fix = "Send `Authorization: Bearer TOKEN`, or add ?token=TOKEN."
        raise Refusal(401, "the token is missing or wrong", fix)


def check_site(request: HTTPConnection, settings: Settings) -> None:
    """Keep out other sites' pages, even under a name of theirs that points at this machine."""
    host = request.headers.get("host", "").lower()
    if not _is_ours(host, settings):
        raise Refusal(400, "this is not the server's name", "The operator can set it with --url.")
    origin = request.headers.get("origin")
    ours = (f"http://{host}", f"https://{host}", settings.url)
    if origin is not None and origin.lower() not in (*ours, *settings.origins):
        raise Refusal(403, "this site may not call", "The operator can list it with --origin.")


def _is_ours(host: str, settings: Settings) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = (settings.host.lower(), settings.url and urlsplit(settings.url).hostname)
        # Nobody can make a bare address point elsewhere.
        return bool(name and name in own) or is_loopback(name) or bool(ip_address(name))
    except ValueError:
        return False


class Rate:
    """A leaky bucket for each client's address."""

    def __init__(self, per_second: float) -> None:
        self._per_second = per_second
        self._empty_at: dict[str, float] = {}  # the client seen last comes last

    def check(self, client: str) -> None:
        if not self._per_second:
            return
        now, cost_s = time.monotonic(), 1 / self._per_second
        empty_at = max(now, self._empty_at.pop(client, now))
        allowed = empty_at - now < BURST_S
        self._empty_at[client] = empty_at + cost_s * allowed
        if len(self._empty_at) > MOST_CLIENTS:
            del self._empty_at[next(iter(self._empty_at))]
        if not allowed:
            raise Refusal(429, f"the limit is {self._per_second:g} requests a second", "Slow down.")


def address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
