"""A turn's time on each interface: the usual, ten times as long, and late in a long conversation.

It is the median at the client, over orders that rarely repeat. Options that it does not know, such
as --db, go to `sds serve`.
"""

import argparse
import asyncio
import itertools
import random
import time
import uuid
from statistics import median

import numpy as np
from scenes import Clip, clip, corpora, manifest, report, spread
from serve_calls import Caller
from serve_clients import Client, Say, usage
from serve_text import dialogue, free_port, sds_server

from sds.server.channels.audiosocket import AUDIO, CALL, HEADER
from sds.server.telephone import Band, from_pcm, to_pcm

SAMPLE, WINDOW = 30, 400  # turns
GAP = 2400  # samples, between the orders of a long spoken turn


def timed(say: Say, text: str) -> float:
    began = time.perf_counter()
    say(text)
    return 1000 * (time.perf_counter() - began)


def text(options: list[str]) -> None:
    dice = random.Random(0)
    with sds_server("--calls", "0", *options) as (port, _):
        for name in ("http", "websocket", "rasa"):
            figures = []
            for size in (1, 10):
                turns = (". ".join(dialogue(dice)[1] for _ in range(size)) for _ in range(SAMPLE))
                with getattr(Client(port), name)() as say:
                    figures.append(f"{median(timed(say, turn) for turn in turns):.0f}")
            report(f"One order and ten in a turn, by {name}", f"{', '.join(figures)} ms")


def long_conversation(turns: int, options: list[str]) -> None:
    """In the server's processor time too, which other work on the machine hardly changes."""
    dice = random.Random(0)
    said = itertools.chain.from_iterable(dialogue(dice) for _ in itertools.count())
    with sds_server("--calls", "0", *options) as (port, process), Client(port).http() as say:

        def window() -> str:
            before = usage(process)[1]
            ms = median(timed(say, next(said)) for _ in range(WINDOW))
            return f"{ms:.1f} ms ({1000 * (usage(process)[1] - before) / WINDOW:.1f} of processor)"

        for turn in itertools.islice(said, 4):
            say(turn)
        early = window()
        for turn in itertools.islice(itertools.cycle(dialogue(dice)), turns - 2 * WINDOW - 4):
            say(turn)
        report(f"From turn 5, and up to turn {turns}", f"{early}, {window()}")


class Telephone:
    """An AudioSocket call, with the 16 kHz frames that a `Caller` expects."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer, self._band = reader, writer, Band()
        self._write(CALL, uuid.uuid4().bytes)

    async def send(self, frame: bytes) -> None:
        self._write(AUDIO, to_pcm(self._band.narrow(from_pcm(frame))))

    async def __aiter__(self):
        while length := HEADER.unpack(await self._reader.readexactly(HEADER.size))[1]:
            yield await self._reader.readexactly(length)

    def _write(self, kind: int, payload: bytes) -> None:
        self._writer.write(HEADER.pack(kind, len(payload)) + payload)


async def dial(port: int, said: Clip) -> float:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    caller, now = Caller(Telephone(reader, writer)), time.monotonic()
    listening = asyncio.create_task(caller.listen())
    await caller.talk(iter([(said, 0)]), now + 1, now + 60)
    listening.cancel()
    writer.close()
    return 1000 * caller.delays[0]


def telephone(data, options: list[str]) -> None:
    orders, port = [*map(clip, spread(manifest(data / "coffee"), 10))], free_port()
    speech = np.concatenate([one.samples[one.start : one.end + GAP] for one in orders])
    ten = Clip(np.pad(speech, (0, GAP)), 0, len(speech) - GAP)
    with sds_server("--audiosocket", str(port), *options):
        for said in (orders[0], ten):
            seconds = (said.end - said.start) / 16_000
            delay = asyncio.run(dial(port, said))
            report(f"Delay after {seconds:.0f} s of speech, by telephone", f"{delay:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--text", action="store_true")
    parser.add_argument("--long", type=int, metavar="TURNS", help="a multiple of 4, such as 5000")
    parser.add_argument("--telephone", type=corpora, metavar="DATA")
    args, options = parser.parse_known_args()
    if not (args.text or args.long or args.telephone):
        parser.error("give --text, --long or --telephone")
    if args.text:
        text(options)
    if args.long:
        long_conversation(args.long, options)
    if args.telephone:
        telephone(args.telephone, options)


if __name__ == "__main__":
    main()
