"""Text turns a second on Rasa's REST channel: `sds serve coffee` beside `rasa run`.

Rasa is trained on the same examples, with a form for the order. It keeps its default pipeline and
policies, less the response selector and UnexpecTEDIntentPolicy, which would only slow it. Orders
are drawn at random and rarely repeat, so that no cache answers them.
"""

import argparse
import json
import random
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from sds import load_domain
from sds.nlu.rasa.environment import last_words, stop_rasa
from sds.nlu.rasa.training import PIPELINES, _training_data, install
from sds.storage import cached
from sds.writing import as_yaml

OPENERS = ("I'd like", "can I have", "give me", "may I get", "I want", "could you make me")
EPOCHS = 20  # fewer than Rasa's 100, which shortens training and leaves a turn's cost as it is
WARM_UP_S = 2
COFFEE = load_domain("coffee")


def dialogue(dice: random.Random) -> list[str]:
    def any_of(slot: str) -> str:
        return dice.choice(COFFEE.vocabularies[slot]).canonical

    drink = " ".join(map(any_of, ("size", "roast", "coffeeDrink")))
    change = f"no, make it a {any_of('numberOfShots')} {any_of('coffeeDrink')}"
    order = f"{dice.choice(OPENERS)} a {drink} with {any_of('milkAmount')}"
    return ["hello", order, f"{change} with {any_of('sugarAmount')}", "yes"]


def measure(port: int, clients: int, seconds: float) -> tuple[float, float]:
    """Turns a second, and the 95th percentile of their time in milliseconds."""
    start, unanswered = time.monotonic() + WARM_UP_S, []

    def client(number: int) -> list[float]:
        dice, times = random.Random(number), []
        with closing(HTTPConnection("127.0.0.1", port)) as line:
            while True:
                sender = str(dice.random())
                for text in dialogue(dice):
                    began = time.monotonic()
                    body = json.dumps({"sender": sender, "message": text})
                    headers = {"content-type": "application/json"}
                    line.request("POST", "/webhooks/rest/webhook", body.encode(), headers)
                    response = line.getresponse()
                    if response.status != 200:
                        sys.exit(f"'{text}' was refused with status {response.status}.")
                    if not json.load(response):
                        unanswered.append(text)
                    if (now := time.monotonic()) > start + seconds:
                        return times
                    if now > start:
                        times.append(now - began)

    with ThreadPoolExecutor(clients) as pool:
        times = [took for each in pool.map(client, range(clients)) for took in each]
    if unanswered:
        print(f"{len(unanswered)} replies were empty, and are counted.", file=sys.stderr)
    return len(times) / seconds, 1000 * quantiles(times, n=20)[-1]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def await_port(port: int, process: subprocess.Popen) -> None:
    """Until something answers HTTP there."""
    while process.poll() is None:
        try:
            with closing(HTTPConnection("127.0.0.1", port)) as line:
                line.request("GET", "/")
                line.getresponse()
            return
        except OSError:
            time.sleep(0.2)
    sys.exit("The server stopped.")


@contextmanager
def sds_server(*options: str) -> Iterator[tuple[int, subprocess.Popen]]:
    port = free_port()
    command = [sys.executable, "-m", "sds", "serve", "coffee", "--rate", "0", "--port", str(port)]
    with subprocess.Popen([*command, *options]) as process:
        try:
            await_port(port, process)
            yield port, process
        finally:
            process.terminate()


def train_rasa(folder: Path) -> None:
    examples = _training_data(COFFEE)
    intents = sorted({it["intent"] for it in examples["rasa_nlu_data"]["common_examples"]})
    slots = list(COFFEE.slots_of("orderDrink"))
    replies = {f"utter_{intent}": [{"text": "Okay."}] for intent in intents}
    replies["utter_default"] = [{"text": "Sorry?"}]
    replies["utter_ask_coffeeDrink"] = [{"text": "Which drink?"}]
    replies["utter_orderDrink"] = [{"text": "So, a {size} {coffeeDrink}. Shall I order it?"}]
    mapped = {s: {"type": "any", "mappings": [{"type": "from_entity", "entity": s}]} for s in slots}
    domain = {"intents": intents, "entities": slots, "slots": mapped, "responses": replies}
    domain["forms"] = {"order": {"required_slots": ["coffeeDrink"]}}
    form = [{"action": "order"}, {"active_loop": "order"}, {"active_loop": None}]
    story = [{"intent": "orderDrink"}, *form, {"action": "utter_orderDrink"}]
    rules = [
        {"rule": intent, "steps": [{"intent": intent}, {"action": f"utter_{intent}"}]}
        for intent in intents
        if intent != "orderDrink"
    ]
    dialogues = {"rules": rules, "stories": [{"story": "order", "steps": story}]}
    ted = {"name": "TEDPolicy", "max_history": 5, "epochs": EPOCHS}
    config = {
        "recipe": "default.v1",
        "assistant_id": "coffee",
        "language": "en",
        "pipeline": [it | {"epochs": EPOCHS} if "epochs" in it else it for it in PIPELINES["diet"]],
        "policies": [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}, ted],
    }
    for name, data in {"domain": domain, "config": config, "data/dialogues": dialogues}.items():
        (folder / "data").mkdir(exist_ok=True)
        heading = {} if name == "config" else {"version": "3.1"}
        (folder / f"{name}.yml").write_text(as_yaml(heading | data))
    (folder / "data/nlu.json").write_text(json.dumps(examples))
    (folder / "credentials.yml").write_text("rest:\n")
    print("Training Rasa (only once)...", file=sys.stderr)
    process = install().start(["train"], folder)
    if process.wait():
        sys.exit(f"Rasa could not be trained: {last_words(folder)}")


@contextmanager
def rasa_server() -> Iterator[tuple[int, subprocess.Popen]]:
    trained, port = cached("rasa-coffee-bot-1", train_rasa).absolute(), free_port()
    arguments = ["run", "--interface", "127.0.0.1", "--port", str(port)]
    arguments += ["--model", f"{trained}/models", "--credentials", f"{trained}/credentials.yml"]
    with TemporaryDirectory() as folder:  # for its log, which would break the cache's seal
        process = install().start(arguments, Path(folder))
        try:
            await_port(port, process)
            yield port, process
        finally:
            stop_rasa(process)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=15, help="for each server")
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--no-rasa", action="store_true")
    args, options = parser.parse_known_args()  # the rest goes to `sds serve`
    servers = {"sds": sds_server("--calls", "0", *options)}
    if not args.no_rasa:
        servers["Rasa"] = rasa_server()
    rates = {}
    for name, server in servers.items():
        with server as (port, _):
            rates[name], slow = measure(port, args.clients, args.seconds)
        figure = f"{rates[name]:.0f}; 95th percentile {slow:.0f} ms"
        print(f"| Text turns a second, {name} | {figure} | |", flush=True)
    if "Rasa" in rates:
        print(
            f"| Text turns a second, against Rasa | {rates['sds'] / rates['Rasa']:.1f} times | 5 |"
        )


if __name__ == "__main__":
    main()
