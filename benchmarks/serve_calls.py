"""Simultaneous calls: the delay from outside, and the memory that each call takes.

Each caller streams real recordings in real time over a WebSocket: a coffee order, then "yes",
every 14 s, waiting longer if a reply has not ended. The delay runs from the end of their speech to
the first audible frame. With $PEER set (see build_peer), Pipecat takes the same calls.
"""

import argparse
import asyncio
import itertools
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import numpy as np
from scenes import Clip, clip, corpora, manifest, report, spread
from serve_clients import usage
from serve_text import free_port, sds_server
from websockets.asyncio.client import connect

RATE, FRAME = 16_000, 320
ORDER_S, YES_S = 10, 4  # the least time from one turn's start to the next
BREATH_S = 0.7  # between a reply and the next turn
UNANSWERED_S = 8
AUDIBLE = 300  # of 32,768
MARGIN = RATE // 3  # of the recording, on each side of its speech


class Caller:
    def __init__(self, line) -> None:
        self.delays: list[float] = []
        self._line, self._due = line, time.monotonic()
        self._audible: list[float] = []
        self._hiss = np.random.default_rng(0).normal(0, 0.001, FRAME * 50)

    async def listen(self) -> None:
        async for frame in self._line:
            if isinstance(frame, bytes) and np.frombuffer(frame, "<i2").max() > AUDIBLE:
                self._audible.append(time.monotonic())

    async def talk(self, turns: Iterator[tuple[Clip, float]], start: float, end: float) -> None:
        for said, least_s in turns:
            while self._due < start or self._due < max(self._audible[-1:], default=0) + BREATH_S:
                await self._pause()
            if self._due > end:
                return
            first, start = max(0, said.start - MARGIN), self._due + least_s
            ended = self._due + (said.end - first) / RATE
            await self._send(said.samples[first : said.end + MARGIN])
            while not (replies := [at for at in self._audible if at > ended]):
                if self._due > ended + UNANSWERED_S:
                    break
                await self._pause()
            self.delays.append(replies[0] - ended if replies else UNANSWERED_S)

    async def _pause(self) -> None:
        self._hiss = np.roll(self._hiss, 5 * FRAME)
        await self._send(self._hiss[: 5 * FRAME])

    async def _send(self, samples: np.ndarray) -> None:
        whole = np.pad(samples, (0, -len(samples) % FRAME), "reflect").clip(-1, 1)
        for frame in (whole * 32767).astype("<i2").reshape(-1, FRAME):
            self._due += FRAME / RATE  # a frame can be sent only once it has been spoken
            await asyncio.sleep(self._due - time.monotonic())
            await self._line.send(frame.tobytes())


async def call(url: str, turns: Iterator, wait_s: float, seconds: float) -> list[float]:
    async with connect(url, proxy=None, compression=None, open_timeout=60) as line:
        caller, now = Caller(line), time.monotonic()
        listening = asyncio.create_task(caller.listen())
        await caller.talk(turns, now + wait_s, now + seconds)
        listening.cancel()
    return caller.delays


async def measure(name: str, urls: list[str], process, turns: list, seconds: float) -> float:
    """Prints the delays, and returns the most memory seen. Callers begin at random moments."""
    waits = 1 + np.random.default_rng(0).uniform(0, min(ORDER_S + YES_S, seconds / 3), len(urls))
    scripts = [itertools.cycle(turns[n :: len(urls)]) for n in range(len(urls))]
    calls = asyncio.gather(
        *(
            call(url, itertools.chain.from_iterable(script), wait, seconds)
            for url, script, wait in zip(urls, scripts, waits, strict=True)
        )
    )
    (most, busy), began = usage(process), time.monotonic()
    while not calls.done():
        most = max(most, usage(process)[0])
        await asyncio.sleep(0.25)
    delays = 1000 * np.concatenate(calls.result())
    cores = (usage(process)[1] - busy) / (time.monotonic() - began)
    median, slow = np.quantile(delays, [0.5, 0.95])
    lost = sum(delays >= 1000 * UNANSWERED_S)
    figure = f"{median:.0f}, {slow:.0f} ms; {len(delays)} turns, {lost} unanswered"
    orders = np.concatenate([each[::2] for each in calls.result()])
    figure += f"; orders alone {1000 * np.quantile(orders, 0.95):.0f} ms"
    what = f"{name}, {len(urls)} at once: median and 95th-percentile delay"
    report(what, f"{figure}; {cores:.2f} cores, {most:.0f} MB", "1000 ms")
    return most


@contextmanager
def sds(most: int, options: list[str]):
    with sds_server("--calls", str(most), *options) as (port, process):

        def url(_: int) -> str:
            opened = httpx.post(f"http://127.0.0.1:{port}/conversations", trust_env=False).json()
            return f"ws://127.0.0.1:{port}/conversations/{opened['id']}/voice"

        yield url, process


@contextmanager
def pipecat(calls: int, peer: Path):
    ports = [free_port() for _ in range(calls)]
    models = [peer / "whisper-tiny", next(peer.glob("piper/**/*.onnx"))]
    bot = [peer / "venv/bin/python", Path(__file__).with_name("serve_pipecat.py")]
    # That limit is for the rig. Inherited, it would hold Pipecat's Whisper to one core.
    variables = {name: value for name, value in os.environ.items() if name != "OMP_THREAD_LIMIT"}
    command = [*bot, *models, *map(str, ports)]
    with subprocess.Popen(command, env=variables) as process, ExitStack() as stack:
        stack.callback(process.kill)
        for port in ports:
            while process.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.2)
        yield (lambda number: f"ws://127.0.0.1:{ports[number]}"), process


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=corpora)
    parser.add_argument("--sds", type=int, nargs="*", default=[1, 8, 12], metavar="CALLS")
    parser.add_argument("--pipecat", type=int, nargs="*", default=[1, 2, 4], metavar="CALLS")
    parser.add_argument("--seconds", type=float, default=60, help="for each number of calls")
    args, options = parser.parse_known_args()  # the rest goes to `sds serve`
    count = round(max([*args.sds, *args.pipecat]) * (1 + args.seconds / (ORDER_S + YES_S)))
    yeses = [row for row in manifest(args.data / "short_answers") if row["text"] == "yes"]
    orders = map(clip, spread(manifest(args.data / "coffee"), count))
    answers = itertools.cycle(map(clip, spread(yeses, count)))
    turns = [[(order, ORDER_S), (next(answers), YES_S)] for order in orders]

    def run(name: str, server, calls: int) -> float:
        with server as (url, process):  # a fresh one, which has not yet spoken these replies
            urls = list(map(url, range(calls)))
            return asyncio.run(measure(name, urls, process, turns, args.seconds))

    memory = {calls: run("sds", sds(calls, options), calls) for calls in args.sds}
    if len(memory) > 1:
        each = (memory[max(memory)] - memory[min(memory)]) / (max(memory) - min(memory))
        report("Memory for each further call", f"{each:.0f} MB", "20 MB")
    for calls in args.pipecat if "PEER" in os.environ else ():
        run("Pipecat", pipecat(calls, Path(os.environ["PEER"])), calls)


if __name__ == "__main__":
    main()
