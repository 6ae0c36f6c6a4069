"""Many turns through one server: is its memory flat, and is anything left stuck?

Four clients order coffee over HTTP, WebSocket and Rasa's channel. Some have profiles, some say what
makes no sense, and some walk away. Turns are kept for 20 s, so the store soon stops growing.
It fails if an order is not placed, memory grows, or anything is left once all have gone.
"""

import argparse
import itertools
import random
import secrets
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from serve_clients import Client, Refused, usage
from serve_text import dialogue, sds_server

CLIENTS, STAGES, KEPT_S = 4, 10, 20
ASIDES = ("", "pardon?", "help", "what do you have", "purple monkey dishwasher", "thanks")
REGULARS, NEW_ORDERS = 20, 0.1  # most orders repeat, since new ones cost twice as much
MOST_GROWTH_MB = 20  # in the second half


def converse(client: Client, dice: random.Random) -> int:
    """One conversation. Returns how many turns it had."""
    named = client.http(user=f"user {dice.randrange(100)}")
    interface = dice.choice([client.http(), named, client.rasa(), client.websocket()])
    regular = random.Random(dice.randrange(REGULARS))
    texts = [*dice.sample(ASIDES, 3), *dialogue(dice if dice.random() < NEW_ORDERS else regular)]
    leaves = dice.random() < 0.2
    with interface as say:
        replies = [say(text) for text in (texts[: dice.randrange(1, 7)] if leaves else texts)]
    if not leaves and "order" not in replies[-1].lower():
        sys.exit(f"No order was placed: {[*zip(texts, replies, strict=True)]}")
    return len(replies)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=100_000)
    args, options = parser.parse_known_args()  # the rest goes to `sds serve`
    token, seeds, memory = secrets.token_hex(), itertools.count(), []
    options += ["--calls", "0", "--token", token, "--retention", str(KEPT_S / 86_400)]

    def talk(client: Client) -> int:
        turns = 0
        while turns < args.turns / STAGES / CLIENTS:
            began = time.monotonic()
            try:
                turns += converse(client, random.Random(next(seeds)))
            except Refused:
                if time.monotonic() - began < KEPT_S:  # or it expired while the machine stood still
                    raise
        return turns

    def count(kind: str) -> int:
        return len(list(Path(f"/proc/{process.pid}/{kind}").iterdir()))

    with sds_server(*options) as (port, process), ThreadPoolExecutor(CLIENTS) as pool:
        clients, turns, files = [Client(port, token) for _ in range(CLIENTS)], 0, count("fd")
        for _ in range(STAGES):
            turns += sum(pool.map(talk, clients))
            memory.append(usage(process)[0])
            figure = f"{memory[-1]:.0f} MB, {count('task')} threads, {count('fd')} files"
            print(f"| After {turns} turns | {figure} | |", flush=True)
        time.sleep(2 * KEPT_S)
        if Client(port, token).request("GET", "/export") or count("fd") > files + CLIENTS:
            sys.exit("Turns or connections were left behind.")
    if (growth := memory[-1] - max(memory[: STAGES // 2])) > MOST_GROWTH_MB:
        sys.exit(f"Memory grew by {growth:.0f} MB in the second half.")
    print("Nothing was left behind.")


if __name__ == "__main__":
    main()
