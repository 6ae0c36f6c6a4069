"""The commands and the nginx configuration of docker/, run without Docker, and killed."""

import json
import os
import re
import signal
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
import yaml
from websockets.sync.client import connect as open_socket

from sds.server.telephone import to_pcm

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker/compose.yml").read_text())["services"]
TOKEN = "0123456789abcdef"


@pytest.fixture
def spawn():
    with ExitStack() as stack:

        def start(command, **options):
            process = stack.enter_context(subprocess.Popen(command, **options))
            stack.callback(process.terminate)
            return process

        yield start


@pytest.fixture
def worker(spawn, shop):
    """Starts what Compose would, on loopback."""
    given = {"SDS_DOMAIN": shop.folder, "SDS_TOKEN": TOKEN, "SDS_CALLS": 0, "POSTGRES_PASSWORD": ""}

    def fill(text):
        def value(match):
            return str(given[match[1]] if match[2] == "?" else given.get(match[1], match[3]))

        return re.sub(r"\$\{(\w+):([-?])([^}]*)\}", value, text)

    def start(port, database, *options):
        service = SERVICES["worker1"]
        variables = {name: fill(text) for name, text in service["environment"].items()}
        here = ["--host", "127.0.0.1", "--port", str(port), "--set", f"ledger={shop.ledger}"]
        command = [sys.executable, "-m", "sds", *map(fill, service["command"]), *here, *options]
        return spawn(command, env=os.environ | variables | {"SDS_DB": database})

    return start


def is_up(url):
    try:
        return httpx.get(f"{url}/health", verify=False, trust_env=False).is_success
    except httpx.TransportError:
        return False


def test_an_answered_turn_survives_kill_9(worker, serve, connect, free_port, wait_for, tmp_path):
    port, database = free_port(), f"sqlite:///{tmp_path}/sds.db"
    process, url = worker(port, database), f"http://127.0.0.1:{port}"
    wait_for(lambda: is_up(url))
    with connect(url, TOKEN) as api:
        api.say(conversation := api.start(), "a large latte")
        process.kill()
        process.wait()
    restarted = serve(database=database)
    assert restarted.heard(conversation) == ["a large latte"]
    assert restarted.say(conversation, "no, a mocha")["slots"]["size"] == "large"


def test_a_call_that_is_killed_in_mid_action_does_not_act_again(
    worker, serve, engines, speech, shop, connect, free_port, wait_for, tmp_path
):
    def dial(api):
        url = api.socket_url(f"/conversations/{conversation}/voice?token={TOKEN}")
        return open_socket(url, proxy=None, max_queue=None)

    def events(line):
        return (json.loads(frame) for frame in line if isinstance(frame, str))

    port, database = free_port(), f"sqlite:///{tmp_path}/sds.db"
    process = worker(port, database, "--calls", "1", "--tts", "piper:steady")
    wait_for(lambda: is_up(f"http://127.0.0.1:{port}"))
    shop.stall.touch()
    with connect(f"http://127.0.0.1:{port}", TOKEN) as api:
        api.say(conversation := api.start(), "a latte")
        with dial(api) as line:
            next(event for event in events(line) if event.get("phase") == "waiting")
            line.send(to_pcm(speech("Yes, please.")))
            wait_for(shop.stall.read_text)
            process.kill()
    process.wait()
    shop.stall.unlink()
    restarted = serve(engines, database=database)
    with dial(restarted) as line:
        turn = next(event for event in events(line) if event["type"] == "turn")
    assert "may not have gone through" in turn["record"]["system"]["text"]
    restarted.say(conversation, "yes")
    assert shop.orders() == ["latte"]


def test_a_worker_behind_nginx_is_killed_in_mid_action(
    worker, spawn, shop, postgresql, tls, connect, program, free_port, wait_for, tmp_path
):
    front, *ports = (free_port() for _ in range(3))
    workers = [worker(port, postgresql) for port in ports]
    configuration = (ROOT / "docker/nginx.conf").read_text()
    places = {"worker1:8000": ports[0], "worker2:8000": ports[1], "8443": front}
    for place, port in places.items():
        configuration = configuration.replace(place, f"127.0.0.1:{port}")
    (tmp_path / "nginx.conf").write_text(configuration)
    (tmp_path / "tls").symlink_to(tls)
    for port in ports:
        wait_for(lambda port=port: is_up(f"http://127.0.0.1:{port}"))
    paths = {
        "nginx": program("nginx"),
        "/tmp": tmp_path,
        "/etc/nginx/nginx.conf": tmp_path / "nginx.conf",
    }
    spawn([paths.get(word, word) for word in SERVICES["nginx"]["entrypoint"]])
    wait_for(lambda: is_up(f"https://127.0.0.1:{front}"))
    trust = ssl.create_default_context(cafile=tls / "certificate.pem")

    with connect(f"https://127.0.0.1:{front}", TOKEN, verify=trust) as api:
        conversation = api.start()
        url = api.socket_url(f"/conversations/{conversation}/text?token={TOKEN}")
        with open_socket(url, ssl=trust, proxy=None, origin=f"https://127.0.0.1:{front}") as line:
            line.send('{"text": "a latte"}')
            assert json.loads(line.recv())["number"] == 1
        api.say(conversation, "yes")
        api.say(conversation, "and a mocha")
        for port in ports:
            with connect(f"http://127.0.0.1:{port}", TOKEN) as direct:
                assert 'sds_turns_total{channel="http"}' in direct.get("/metrics").text

        shop.stall.touch()
        with ThreadPoolExecutor() as pool:
            asked = pool.submit(api.say, conversation, "yes", "second order")
            wait_for(lambda: shop.orders() == ["latte", "mocha"])
            acting = int(wait_for(shop.stall.read_text))
            [survivor] = [process for process in workers if process.pid != acting]
            os.kill(acting, signal.SIGKILL)
            shop.stall.unlink()
        reply = asked.result()  # nginx has asked the other worker
        assert "may not have gone through" in reply["system"]["text"]
        assert api.say(conversation, "yes", "second order") == reply
        api.say(conversation, "an espresso")
        api.say(conversation, "yes")
        said = ["a latte", "yes", "and a mocha", "yes", "an espresso", "yes"]
        assert api.heard(conversation) == said
    assert shop.orders() == ["latte", "mocha", "espresso"]
    survivor.terminate()
    assert survivor.wait() == 0


def test_the_image_has_its_sources_and_no_root_and_only_nginx_is_published():
    steps = [line.split() for line in (ROOT / "docker/Dockerfile").read_text().splitlines()]
    copied = [
        name
        for step in steps
        if step[:1] == ["COPY"] and "--" not in step[1]
        for name in step[1:-1]
    ]
    let_in = (ROOT / "docker/Dockerfile.dockerignore").read_text().split()
    assert copied
    assert all((ROOT / name).exists() and f"!{name}" in let_in for name in copied)
    assert ["USER", "10001"] in steps
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["nginx"]
    assert SERVICES["worker1"] == SERVICES["worker2"]
