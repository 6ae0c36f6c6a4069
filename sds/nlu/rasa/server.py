"""Rasa's HTTP API, on a server that someone else runs or on one of our own."""

import contextlib
import logging
import secrets
import shutil
import socket
import tempfile
import threading
import time
import weakref
from pathlib import Path
from typing import Any

import httpx
from pydantic import BaseModel, ValidationError

from sds.errors import EngineFailure, SdsError
from sds.nlu.rasa.environment import Installation, last_words, stop_rasa

ANSWER_S = 5.0  # a parse takes milliseconds, so this is a stall
START_S = 300.0  # TensorFlow loads slowly on a small or busy machine
RESTART_WAIT_S = 10.0  # how long a turn waits for a server that is starting again
log = logging.getLogger(__name__)


class Intent(BaseModel):
    name: str | None = None
    confidence: float = 0.0


class Found(BaseModel):
    entity: str
    value: Any
    start: int
    end: int
    role: str | None = None
    confidence_entity: float = 1.0


class Parse(BaseModel):
    """The answer to `POST /model/parse`."""

    intent: Intent
    intent_ranking: list[Intent] = []
    entities: list[Found] = []
    response_selector: dict[str, Any] = {}


class RemoteServer:
    """A server at a URL, which may end in `?token=...`."""

    def __init__(self, url: str, *, use_proxies: bool = True) -> None:
        try:
            given = httpx.URL(url)
        except httpx.InvalidURL as error:
            fix = "Write it like rasa:http://localhost:5005."
            raise SdsError(f"this is not a URL ({error})", where="--nlu", fix=fix) from error
        self._endpoint = given.copy_with(path=given.path.rstrip("/") + "/model/parse")
        self._where = given.copy_with(query=None, userinfo=b"")  # messages must not show secrets
        self._client = httpx.Client(timeout=ANSWER_S, trust_env=use_proxies)
        weakref.finalize(self, self._client.close)

    def parse(self, text: str) -> Parse:
        try:
            response = self._client.post(self._endpoint, json={"text": text})
            if response.is_success:
                return Parse.model_validate_json(response.content)
            what = f"Rasa answered {response.status_code} {response.reason_phrase}"
        except httpx.HTTPError as error:
            what = f"Rasa does not answer ({error})"
        except ValidationError:
            what = "the answer is not one of Rasa's"
        fix = "Check the URL and its token, and that `rasa run --enable-api` serves a model there."
        raise EngineFailure(what, where=self._where, fix=fix)


class OwnServer:
    """A server on loopback that lasts as long as this object, and is replaced if it fails."""

    def __init__(self, rasa: Installation, model: Path) -> None:
        self._rasa, self._model = rasa, model
        self._folder = Path(tempfile.mkdtemp(prefix="sds-rasa-"))
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        self._lock = threading.Lock()
        log.info("Starting Rasa...")
        self._start()
        self._wait_until_ready(START_S)

    def parse(self, text: str) -> Parse:
        with self._lock:
            try:
                self._wait_until_ready(RESTART_WAIT_S)
                return self._api.parse(text)
            except EngineFailure as failure:
                starting = not self._ready and self.process.poll() is None
                if not starting or time.monotonic() > self._started + START_S:
                    self._stop()
                    self._start()
                raise EngineFailure(failure.what, fix="It is being started again.") from failure

    def _start(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            host, port = probe.getsockname()
        # The API can load any model, so other users and web pages must not reach it.
        token = secrets.token_hex()
        arguments = ["run", "--enable-api", "--model", str(self._model), "--auth-token", token]
        arguments += ["--interface", host, "--port", str(port)]
        self.process = self._rasa.start(arguments, self._folder)
        self._stop = weakref.finalize(self, stop_rasa, self.process)
        self.url = f"http://{host}:{port}?token={token}"
        self._api = RemoteServer(self.url, use_proxies=False)
        self._ready, self._started = False, time.monotonic()

    def _wait_until_ready(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not self._ready:
            if self.process.poll() is not None:
                fix = f"Delete {self._model.parent} to have it trained again."
                raise EngineFailure(f"Rasa stopped ({last_words(self._folder)})", fix=fix)
            if time.monotonic() > deadline:
                raise EngineFailure("Rasa has not started yet", fix="Try on a quieter machine.")
            time.sleep(0.2)
            with contextlib.suppress(EngineFailure):
                self._api.parse("hello")  # the first parse is also the slow one
                self._ready = True
