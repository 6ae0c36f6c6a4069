"""Starting and stopping. What may be refused is tried before the models are loaded."""

import gc
import logging
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import uvicorn

from sds.agent import Agent
from sds.errors import SdsError
from sds.server.access import Rate, lesser_token
from sds.server.app import create_app
from sds.server.calls import Calls
from sds.server.channels import audiosocket, home_assistant
from sds.server.conversations import Conversations
from sds.server.service import Service
from sds.server.settings import LARGEST_MESSAGE, Settings
from sds.server.store import Store
from sds.server.store.database import database
from sds.server.studies import Sessions
from sds.server.threads import THREADS
from sds.server.words import words_in
from sds.voice.engines import Engines

log = logging.getLogger(__name__)

SWITCH_INTERVAL_S = 0.001  # Python's 5 ms is a quarter of a frame of sound
MOST_CONNECTIONS = 1000
GRACE_S = 10  # for turns under way, when it is told to stop


@dataclass(frozen=True)
class Running:
    """A server whose ports are open. `serve` answers on them until it is stopped."""

    server: uvicorn.Server
    service: Service
    ports: dict[str, socket.socket]

    def port(self, name: str = "port") -> int:
        return int(self.ports[name].getsockname()[1])

    @property
    def url(self) -> str:
        settings = self.service.settings
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        scheme = "https" if settings.certificate else "http"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{self.port()}"

    def serve(self) -> None:
        self.server.run([self.ports["port"]])


@contextmanager
def started(
    settings: Settings, load: Callable[[], Agent | Engines], sessions: Sessions | None = None
) -> Iterator[Running]:
    """`load` gives an agent for text alone, or engines for calls too."""
    with ExitStack() as stack:
        _check_certificate(settings)
        ports = {
            name: stack.enter_context(_listen(settings.host, number, f"--{name}"))
            for name in ("port", "audiosocket", "wyoming")
            if (number := getattr(settings, name)) is not None
        }
        engine = stack.enter_context(database(settings.database, THREADS + settings.calls + 2))
        service = _service(settings, load(), Store(engine), sessions)
        stack.callback(service.conversations.close)
        handlers = {"audiosocket": audiosocket.attend, "wyoming": home_assistant.attend}
        config = uvicorn.Config(
            create_app(service, {ports[n]: handlers[n] for n in handlers if n in ports}),
            ssl_certfile=settings.certificate,
            ssl_keyfile=settings.key,
            limit_concurrency=MOST_CONNECTIONS,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=GRACE_S,
            server_header=False,
            log_config=None,
            log_level="warning",  # a request's path holds its conversation's secret id
            access_log=False,
        )
        yield Running(uvicorn.Server(config), service, ports)


def serve(
    settings: Settings, load: Callable[[], Agent | Engines], sessions: Sessions | None = None
) -> None:
    with started(settings, load, sessions) as running:
        sys.setswitchinterval(SWITCH_INTERVAL_S)
        gc.freeze()  # a full collection over the loaded models would stall every call
        _announce(running)
        running.serve()


def _service(
    settings: Settings, loaded: Agent | Engines, store: Store, sessions: Sessions | None
) -> Service:
    agent = loaded.agent if isinstance(loaded, Engines) else loaded
    words = words_in(agent.domain.language)
    conversations, calls = Conversations(agent, store, settings, sessions), None
    if isinstance(loaded, Engines):
        calls = Calls(loaded, conversations, words, settings.calls)
    return Service(settings, conversations, calls, Rate(settings.rate), words)


def _listen(host: str, port: int, option: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        what = f"cannot listen on port {port} of {host} ({str(error).partition(' (while')[0]})"
        raise SdsError(what, where=option, fix="Choose another port or --host.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_certificate(settings: Settings) -> None:
    if settings.certificate:
        try:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(settings.certificate, settings.key, password="")
        except OSError as error:
            what = f"cannot use this certificate ({error.strerror})"
            fix = "Give PEM files, with --key if the key is apart. The key must have no password."
            raise SdsError(what, where=settings.certificate, fix=fix) from error


def _announce(running: Running) -> None:
    """The operator's token is not printed: logs are read by more people than secrets are."""
    settings = running.service.settings
    url, token = settings.url or running.url, settings.token
    log.info("Listening on %s", running.url)
    for name in ("audiosocket", "wyoming"):
        if name in running.ports:
            log.info("%s is on port %d", name.capitalize(), running.port(name))
    if token:
        log.info("The page is at %s/#token=YOUR_TOKEN", url)
    if token and settings.origins:
        widget = lesser_token(token, "widget")
        log.info("Widgets post to %s/webhooks/rest/webhook?token=%s", url, widget)
    if running.service.conversations.sessions:
        secret = f"#token={lesser_token(token, 'participant')}" if token else ""
        log.info("Participants open %s/?study%s", url, secret)
