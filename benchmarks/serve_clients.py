"""A client for each text interface of `sds serve`. Each holds one conversation."""

import json
import os
import secrets
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

from websockets.sync.client import connect

Say = Callable[[str], str]


class Refused(Exception):
    """Its argument is the status."""


class Client:
    def __init__(self, port: int, token: str = "") -> None:
        self._line, self._token = HTTPConnection("127.0.0.1", port), token

    def request(self, method: str, path: str, body: object = None) -> bytes:
        """It is sent again, with the same key, if the server had closed an idle connection."""
        headers = {"content-type": "application/json", "authorization": f"Bearer {self._token}"}
        headers["idempotency-key"] = secrets.token_hex()
        for last in (False, True):
            try:
                self._line.request(method, path, json.dumps(body).encode(), headers)
                response = self._line.getresponse()
                break
            except ConnectionError:
                self._line.close()
                if last:
                    raise
        content = response.read()
        if response.status >= 400:
            raise Refused(response.status)
        return content

    def start(self, **options: object) -> str:
        return f"/conversations/{self._post('/conversations', options)['id']}"

    @contextmanager
    def http(self, **options: object) -> Iterator[Say]:
        path = f"{self.start(**options)}/turns"
        yield lambda text: _reply(self._post(path, {"text": text}))

    @contextmanager
    def rasa(self) -> Iterator[Say]:
        path, sender = "/webhooks/rest/webhook", {"sender": secrets.token_hex()}
        yield lambda text: "".join(r["text"] for r in self._post(path, sender | {"message": text}))

    @contextmanager
    def websocket(self) -> Iterator[Say]:
        def say(text: str) -> str:
            line.send(json.dumps({"text": text}))
            if (event := json.loads(line.recv()))["type"] == "error":
                raise Refused(event["status"])
            return _reply(event)

        url = f"ws://127.0.0.1:{self._line.port}{self.start()}/text?token={self._token}"
        with connect(url, proxy=None, ping_interval=None, open_timeout=None) as line:
            yield say

    def _post(self, path: str, body: object):
        return json.loads(self.request("POST", path, body))


def _reply(turn: dict) -> str:
    return turn["record"]["system"]["text"]


def usage(process: subprocess.Popen) -> tuple[float, float]:
    """Its memory in MB, and its processor seconds so far. Linux only."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    ticks = int(fields[11]) + int(fields[12])
    return int(fields[21]) * os.sysconf("SC_PAGESIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")
