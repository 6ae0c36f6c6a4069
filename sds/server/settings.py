"""How a server is set up, and its limits."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_address
from pathlib import Path

from sds.errors import SdsError

LARGEST_MESSAGE = 64 * 1024  # bytes, in a request's body or a frame of any protocol
SHORTEST_TOKEN = 16  # characters
KEPT_IN_MEMORY_S = 2 * 3600
KEPT_IN_DATABASE_S = 30 * 24 * 3600
ACTIVE_S = 30 * 60  # a conversation is active for this long after a turn
PATIENCE_S = 20  # how long a turn waits for those ahead of it


class Refusal(SdsError):
    """A request that will not be served, with its HTTP status."""

    def __init__(self, status: int, what: str, fix: str = "") -> None:
        super().__init__(what, fix=fix)
        self.status = status


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    token: str | None = field(default=None, repr=False)
    url: str | None = None  # as clients know it, with no path
    origins: tuple[str, ...] = ()  # other sites whose pages may call
    certificate: Path | None = None
    key: Path | None = None
    database: str | None = field(default=None, repr=False)
    retention_days: float | None = None
    calls: int = 8
    conversations: int = 10_000
    rate: float = 50  # requests a second from one address; 0 for no limit
    audiosocket: int | None = None  # a port
    wyoming: int | None = None
    peers: tuple[IPv4Network | IPv6Network, ...] = ()  # who may use those two ports
    twilio_token: str | None = field(default=None, repr=False)
    print_turns: bool = False

    def __post_init__(self) -> None:
        make = "Set SDS_TOKEN to a secret, such as the output of `openssl rand -hex 24`."
        if self.token is not None and len(self.token) < SHORTEST_TOKEN:
            raise SdsError(f"the token has fewer than {SHORTEST_TOKEN} characters", fix=make)
        if not self.token and not is_loopback(self.host):
            raise SdsError(f"listening on '{self.host}' needs a token", where="--host", fix=make)
        if not self.token and self.url:
            raise SdsError("a server that others can reach needs a token", where="--url", fix=make)
        plain_ports = self.audiosocket is not None or self.wyoming is not None
        if plain_ports and not self.peers and not is_loopback(self.host):
            fix = "Name the machines that may connect, as in --peer 192.168.1.20."
            raise SdsError("AudioSocket and Wyoming cannot carry a token", fix=fix)
        if self.twilio_token and not self.url:
            fix = "Add --url with the address that Twilio calls, such as https://sds.example.org."
            raise SdsError("Twilio signs the address that it calls", fix=fix)
        if not self.calls and (self.twilio_token or self.audiosocket is not None):
            raise SdsError("a telephone needs calls", where="--calls 0", fix="Leave it out.")
        if self.key and not self.certificate:
            raise SdsError("a key needs its certificate", where="--key", fix="Add --certificate.")

    @property
    def retention_s(self) -> float:
        if self.retention_days is not None:
            return self.retention_days * 24 * 3600
        return KEPT_IN_DATABASE_S if self.database else KEPT_IN_MEMORY_S


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
