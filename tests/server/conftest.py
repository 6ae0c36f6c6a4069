import json
import os
import shlex
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import numpy as np
import pytest

from sds import Agent, load_domain
from sds.server.running import Running, started
from sds.server.settings import Settings
from sds.voice.engines import load
from sds.voice.speaker import clauses

PATIENCE_S = 120  # only a failing test waits this long


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def program(name):
    """Skips the test if it is not installed."""
    folders = [
        os.environ["PATH"],
        "/usr/sbin",
        *map(str, Path("/usr/lib/postgresql").glob("*/bin")),
    ]
    return shutil.which(name, path=os.pathsep.join(folders)) or pytest.skip(f"needs {name}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="session", name="wait_for")
def _wait_for():
    return wait_for


@pytest.fixture(scope="session", name="program")
def _program():
    return program


@pytest.fixture(scope="session", name="free_port")
def _free_port():
    return free_port


@dataclass
class Shop:
    """The domain in ./shop, and what it has done to the world."""

    ledger: Path
    folder = Path(__file__).with_name("shop")

    @property
    def stall(self):
        return self.ledger.with_name("stall")

    @property
    def bell(self):
        return self.ledger.with_name("bell")

    def orders(self):
        return self.ledger.read_text().split()

    def alarms(self):
        """Each is raised in the background, so a test has to wait for them."""
        return [json.loads(line) for line in self.bell.read_text().splitlines()]


@pytest.fixture(scope="session")
def _shop(tmp_path_factory):
    return Shop(tmp_path_factory.mktemp("shop") / "ledger")


@pytest.fixture
def shop(_shop):
    _shop.ledger.write_text("")
    _shop.bell.write_text("")
    yield _shop
    _shop.stall.unlink(missing_ok=True)


@pytest.fixture(scope="session")
def agent(_shop):
    alarm = shlex.join(["sh", "-c", 'echo "$(cat)" >> "$0"', str(_shop.bell)])
    settings = {"ledger": str(_shop.ledger), "alarm_command": alarm}
    return Agent(load_domain(_shop.folder, settings=settings))


@pytest.fixture(scope="session")
def engines(agent):
    return load(agent.domain, lambda _: agent, tts="piper:steady")


@pytest.fixture(scope="session")
def speech(engines):
    """A user's words, at 16 kHz."""
    return lambda text: np.concatenate([engines.speaker.say(part) for part in clauses(text)]) / 2


class Client(httpx.Client):
    running: Running

    def start(self, **options):
        return self.post("/conversations", json=options).raise_for_status().json()["id"]

    def turn(self, conversation, text, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        path = f"/conversations/{conversation}/turns"
        return self.post(path, json={"text": text}, headers=headers)

    def say(self, conversation, text, key=None):
        return self.turn(conversation, text, key).raise_for_status().json()["record"]

    def heard(self, conversation):
        turns = self.get(f"/conversations/{conversation}").raise_for_status().json()["turns"]
        return [turn["record"]["heard"] for turn in turns[1:]]

    def pragma(self, setting):
        """For the one connection that its server has to SQLite."""
        with self.running.service.conversations.store._engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA {setting}").close()

    def socket_url(self, path):
        return str(self.base_url.join(path)).replace("http", "ws", 1)


def connect(url, token=None, **options):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return Client(base_url=url, headers=headers, timeout=PATIENCE_S, trust_env=False, **options)


@pytest.fixture(scope="session", name="connect")
def _connect():
    return connect


@contextmanager
def serving(loaded, sessions, **options):
    settings = Settings(**{"port": 0, "rate": 0, **options})
    with started(settings, lambda: loaded, sessions) as running:
        thread = threading.Thread(target=running.serve)
        thread.start()
        try:
            wait_for(lambda: running.server.started or not thread.is_alive())
            with connect(running.url, settings.token) as client:
                client.running = running
                yield client
        finally:
            running.server.should_exit = True
            thread.join()


@pytest.fixture
def serve(agent):
    """Starts a real server in this process, and returns a client of it."""
    with ExitStack() as stack:
        yield lambda loaded=agent, sessions=None, **settings: stack.enter_context(
            serving(loaded, sessions, **settings)
        )


@pytest.fixture(scope="session")
def api(agent):
    """A client of one server with the default settings, for tests that can share it."""
    with serving(agent, None) as client:
        yield client


@pytest.fixture(scope="session")
def tls(tmp_path_factory):
    """A folder with `certificate.pem` and `key.pem`, for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("tls")
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=sds "
        "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run([program("openssl"), *request.split()], cwd=folder, check=True)
    return folder


class PostgreSQL:
    """A private server. It refuses to run as root."""

    def __init__(self, folder):
        self._how = {"cwd": folder, "user": "nobody" if os.geteuid() == 0 else None}
        if self._how["user"]:
            shutil.chown(folder, self._how["user"])
        port = free_port()
        self.url, self._place = f"postgresql://sds@127.0.0.1:{port}", f"-h 127.0.0.1 -p {port}"
        setup = "--username=sds --auth=trust --no-sync --no-locale --encoding=UTF8 data"
        self._run("initdb", *setup.split())

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", f"-F {self._place} -k ''")

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "--mode=immediate")

    def _run(self, name, *words):
        subprocess.run([program(name), *words], check=True, stdout=subprocess.DEVNULL, **self._how)


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as folder:
        (server := PostgreSQL(folder)).start()
        yield server
        server.stop()


@pytest.fixture
def postgresql(postgres):
    """The address of an empty database."""
    import psycopg

    name = f"test_{time.monotonic_ns()}"
    with psycopg.connect(f"{postgres.url}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres.url}/{name}"
