"""How well recorded speech is understood, measured through `sds parse`.

    python benchmarks/accuracy.py DATA [--clips N] [--only PART...] [--asr NAME]

DATA holds the folders coffee, noise, short_answers, digits, sounds and common_voice, each with a
manifest.jsonl. The figures go to standard output as Markdown rows, the mistakes to standard error.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np
import soundfile
from rapidfuzz.distance import Levenshtein
from rich.console import Console
from rich.progress import track
from scenes import manifest, spread

from sds.audio import RATE, Samples
from sds.audio.files import read_audio
from sds.evaluation.asr import spoken_words

SNRS_DB = (6, 9, 12, 15, 18, 21, 24)
FRAME = 2048  # samples; the benchmark sets the SNR between the loudest frames
QUESTION = "A large latte. Shall I place the order?"
DIGITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
COUNTING = Path(__file__).with_name("counting")  # a domain that asks for a digit
Row = tuple[str, str, str]


class Bench:
    def __init__(self, data: Path, clips: int, asr: str, scratch: Path) -> None:
        self._data, self._clips, self._asr, self._scratch = data, clips, asr, scratch

    def clean(self) -> Iterator[Row]:
        orders = self._rows("coffee")
        right = fmean(self._accepted(orders, [order["file"] for order in orders]))
        yield f"Clean orders with every slot right ({len(orders)})", f"{right:.1%}", "95%"

    def noisy(self) -> Iterator[Row]:
        orders, kitchen = self._rows("coffee"), self._noise("kitchen")
        random, files = np.random.default_rng(0), []
        for order in orders:
            speech = read_audio(order["file"])
            for snr in SNRS_DB:
                name = f"{snr}dB-{order['file'].stem}"
                files.append(self._save(name, mixed(speech, kitchen, snr, random)))
        accepted = self._accepted([order for order in orders for _ in SNRS_DB], files)
        each = " / ".join(
            f"{fmean(accepted[at :: len(SNRS_DB)]):.0%}" for at in range(len(SNRS_DB))
        )
        what = f"Orders accepted in kitchen noise, 6 to 24 dB ({len(files)})"
        yield what, f"{fmean(accepted):.1%} ({each})", "98.5%"

    def answers(self) -> Iterator[Row]:
        clips = self._rows("short_answers")
        records = self._parse("coffee", [clip["file"] for clip in clips], QUESTION)
        pairs = [(clip["text"], _answer(r)) for clip, r in zip(clips, records, strict=True)]
        asked = [(said, got) for said, got in pairs if said in ("yes", "no")]
        for clip, record, (said, got) in zip(clips, records, pairs, strict=True):
            if got != said and (said in ("yes", "no") or got == "yes"):
                _mistake(clip["file"], record, said)
        right = fmean(said == got for said, got in asked)
        opposite = sum({said, got} == {"yes", "no"} for said, got in asked)
        others = [got == "yes" for said, got in pairs if said not in ("yes", "no")]
        yield f"Spoken yes and no right ({len(asked)})", f"{right:.1%}", "98%"
        yield "Taken for the opposite", str(opposite), "0"
        yield f'Digits and "stop" taken for a yes ({len(others)})', str(sum(others)), "0"

    def sounds(self) -> Iterator[Row]:
        sounds = [clip["file"] for clip in self._rows("sounds")]
        stretches = [
            self._save(f"{label}-{start}", noise[start : start + 10 * RATE])
            for label in ("kitchen", "room")
            for noise in [self._noise(label)]
            for start in range(0, len(noise) - RATE, 5 * RATE)
        ]
        for what, files in (("Sounds", sounds), ("Ten seconds of noise", stretches)):
            records = self._parse("coffee", files, QUESTION)
            turns = [
                (f, record) for f, record in zip(files, records, strict=True) if record["user"]
            ]
            for file, record in turns:
                _mistake(file, record, "nothing")
            answers = sum(_answer(record) is not None for _, record in turns)
            figure = f"{len(turns) / len(files):.1%} turns, {answers} answers"
            yield f"{what} after a yes/no question ({len(files)})", figure, "1%, 0"

    def expectation(self) -> Iterator[Row]:
        """The same digits, as the answer to a question and said out of the blue."""
        clips = [
            c for c in self._rows("digits") + self._rows("short_answers") if c["text"] in DIGITS
        ]
        files, errors = [clip["file"] for clip in clips], []
        for previous in ("Which digit?", None):
            records = self._parse(str(COUNTING), files, previous)
            # Only the words count: without the question, no slot would take a bare digit anyway.
            heard = [set(spoken_words(record["heard"], "en")) for record in records]
            wrong = [
                (clip, record)
                for clip, record, words in zip(clips, records, heard, strict=True)
                if words & set(DIGITS) != {clip["text"]}
            ]
            for clip, record in wrong if previous else ():
                _mistake(clip["file"], record, clip["text"])
            errors.append(len(wrong))
        on, off = errors
        figure = f"{on} against {off}: {1 - on / max(off, 1):.0%} fewer"
        yield f"Digits misheard, expectation on and off ({len(clips)})", figure, "40% fewer"

    def free(self) -> Iterator[Row]:
        clips = spread([c for c in manifest(self._data / "common_voice") if c["lang"] == "en"], 40)
        speech = [read_audio(clip["file"]) for clip in clips]
        groups = np.array_split(range(len(clips)), max(1, sum(map(len, speech)) // (60 * RATE)))
        minutes = [
            self._save(f"minute-{at[0]}", np.concatenate([_levelled(speech[i]) for i in at]))
            for at in groups
        ]
        said = spoken_words(" ".join(clip["text"] for clip in clips), "en")
        for what, files in (("sentences", [c["file"] for c in clips]), ("long turns", minutes)):
            heard = " ".join(record["heard"] for record in self._parse("care", files))
            rate = Levenshtein.distance(said, spoken_words(heard, "en")) / len(said)
            yield f"Word errors in free speech, as {len(files)} {what}", f"{rate:.1%}", ""

    def _accepted(self, orders: list[dict], files: list[Path]) -> list[bool]:
        verdicts = []
        for order, file, record in zip(orders, files, self._parse("coffee", files), strict=True):
            user = record["user"] or {"intent": None, "slots": {}}
            missed = {k: v for k, v in order["slots"].items() if user["slots"].get(k) != v.strip()}
            verdicts.append(user["intent"] == order["intent"] and not missed)
            if not verdicts[-1]:
                _mistake(file, record, missed or order["intent"])
        return verdicts

    def _parse(self, domain: str, files: list[Path], previous: str | None = None) -> list[dict]:
        lines = self._scratch / "lines.jsonl"
        lines.write_text(
            "".join(json.dumps({"audio": str(file), "previous": previous}) + "\n" for file in files)
        )
        command = [Path(sys.executable).with_name("sds"), "parse", domain, "--asr", self._asr]
        with (
            lines.open() as given,
            subprocess.Popen(command, stdin=given, stdout=subprocess.PIPE) as sds,
        ):
            printed = track(sds.stdout, domain, len(files), console=Console(stderr=True))
            records = [json.loads(line) for line in printed]
        if sds.returncode:
            sys.exit("sds parse failed")
        return records

    def _rows(self, corpus: str) -> list[dict]:
        return spread(manifest(self._data / corpus), self._clips)

    def _noise(self, label: str) -> Samples:
        rows = manifest(self._data / "noise")
        return read_audio(next(row["file"] for row in rows if label in row["label"]))

    def _save(self, name: str, samples: Samples) -> Path:
        soundfile.write(file := self._scratch / f"{name}.wav", samples, RATE)
        return file


def mixed(speech: Samples, noise: Samples, snr_db: float, random: np.random.Generator) -> Samples:
    start = random.integers(len(noise) - len(speech))
    stretch = noise[start : start + len(speech)]
    gain = np.sqrt(_loudest(speech) / _loudest(stretch) / 10 ** (snr_db / 10))
    return _levelled(speech + stretch * gain)


def _levelled(samples: Samples) -> Samples:
    return samples * (0.5 / np.abs(samples).max())


def _loudest(samples: Samples) -> float:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return float(np.square(frames).sum(axis=1).max())


def _answer(record: dict) -> str | None:
    return record["user"] and record["user"]["answer"]


def _mistake(file: Path, record: dict, wanted: object) -> None:
    print(f"{file.name}: heard {record['heard']!r}, wanted {wanted}", file=sys.stderr)


def main() -> None:
    parts = ("clean", "noisy", "answers", "sounds", "expectation", "free")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--clips", type=int, default=1000, help="at most this many of a corpus")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--asr", default="whisper")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(given.data, given.clips, given.asr, Path(scratch))
        for part in given.only:
            for row in getattr(bench, part)():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
