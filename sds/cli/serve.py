"""`sds serve`: the conversation in a browser, over HTTP and by telephone."""

import os
import signal
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from typer import Option

from sds.cli.options import DomainName, Setup, with_setup
from sds.errors import SdsError
from sds.extras import missing

if TYPE_CHECKING:
    from sds.agent import Agent
    from sds.voice.engines import Engines

PACKAGES = (
    "alembic",
    "fastapi",
    "prometheus_client",
    "sqlalchemy",
    "uvicorn",
    "websockets",
    "wyoming",
)


def _port(help: str) -> object:
    return Option(help=help, min=0, max=65535, metavar="PORT")


@with_setup
def serve(
    setup: Setup,
    domain: DomainName = "care",
    port: Annotated[int, _port("For the page and the API; 0 takes a free one.")] = 8000,
    host: Annotated[str, Option(help="Any but loopback needs a token.")] = "127.0.0.1",
    token: Annotated[
        str | None, Option(envvar="SDS_TOKEN", help="The secret that clients must give.")
    ] = None,
    url: Annotated[
        str | None, Option(envvar="SDS_URL", help="The server's public address, if it has a name.")
    ] = None,
    origin: Annotated[
        list[str] | None, Option(help="Another site whose pages may call.", metavar="URL")
    ] = None,
    certificate: Annotated[Path | None, Option(help="A PEM file, to serve HTTPS.")] = None,
    key: Annotated[Path | None, Option(help="The certificate's key.")] = None,
    db: Annotated[
        str | None,
        Option(envvar="SDS_DB", help="sqlite:///FILE or postgresql://...", metavar="URL"),
    ] = None,
    retention: Annotated[
        float | None,
        Option(help="How long turns are kept: 30 with --db, else 2 hours.", metavar="DAYS"),
    ] = None,
    calls: Annotated[int, Option(help="The most calls at once; 0 for text alone.", min=0)] = 8,
    conversations: Annotated[int, Option(help="The most active at once.", min=1)] = 10_000,
    rate: Annotated[
        float, Option(help="Requests a second from one address; 0 for any number.", min=0)
    ] = 50,
    audiosocket: Annotated[int | None, _port("Take Asterisk's calls here.")] = None,
    wyoming: Annotated[int | None, _port("Answer Home Assistant here.")] = None,
    peer: Annotated[
        list[str] | None, Option(help="Who may use those two ports.", metavar="ADDRESS[/BITS]")
    ] = None,
    study: Annotated[Path | None, Option(help="Run this study in the browser.")] = None,
    json: Annotated[bool, Option("--json", help="Print every turn record, words and all.")] = False,
) -> None:
    """Serve a page to talk to, an API, Rasa's REST channel, telephones and Home Assistant.

    Set TWILIO_AUTH_TOKEN and --url to take Twilio's calls.
    """
    from sds.server.settings import Settings

    if setup.user:
        raise SdsError("a server has many users", where="--user", fix="Name each in the API.")
    if study and db:
        raise SdsError("a study keeps its data beside its file", where="--db", fix="Leave it out.")
    if retention is not None and not retention > 0:
        raise SdsError("it must be above 0", where="--retention", fix="Give a number of days.")
    settings = Settings(
        host=host,
        port=port,
        token=token,
        url=_site(url, "--url") if url else None,
        origins=tuple(_site(site, "--origin") for site in origin or ()),
        certificate=certificate,
        key=key,
        database=db,
        retention_days=retention,
        calls=calls,
        conversations=conversations,
        rate=rate,
        audiosocket=audiosocket,
        wyoming=wyoming,
        peers=tuple(map(_network, peer or ())),
        twilio_token=os.environ.get("TWILIO_AUTH_TOKEN") or None,
        print_turns=json,
    )
    if not all(map(find_spec, PACKAGES)):
        raise missing("adaptive-sds[serve]")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        from sds.server import running
        from sds.server.studies import Sessions

        sessions = Sessions(study) if study else None
        loaded = sessions.study.domain if sessions else setup.domain(domain)

        def load() -> "Agent | Engines":
            from sds.voice import engines

            if not calls:
                return setup.agent(loaded)
            return engines.load(loaded, setup.agent, setup.asr, setup.tts)

        running.serve(settings, load, sessions)


def _site(url: str, option: str) -> str:
    """As a browser writes it in `Origin`."""
    with suppress(ValueError):
        parts = urlsplit(url.lower().rstrip("/"))
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and not any(parts[2:]) and "*" not in url:
            host = parts.netloc.rpartition(":")[0] if parts.port == usual else parts.netloc
            return f"{parts.scheme}://{host}"
    fix = "Write it like https://www.example.org, with no path."
    raise SdsError(f"'{url}' is not a site's address", where=option, fix=fix)


def _network(peer: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(peer, strict=False)
    except ValueError as error:
        fix = "Write it like 192.168.1.20 or 10.0.0.0/24."
        raise SdsError(f"'{peer}' is not an address", where="--peer", fix=fix) from error
