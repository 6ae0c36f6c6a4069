"""Inputs of any size, made from word lists and a seed, so that nothing is tuned to them."""

import csv
import io
import json
import random
import shutil
import zipfile
from pathlib import Path

import wordfreq
import yaml

from sds.domain.loader import BUNDLED

WORDS = [word for word in wordfreq.top_n_list("en", 9000)[600:] if word.isalpha() and len(word) > 3]
SYLLABLES = [a + b + c for a in "bdfghklmnprstvw" for b in "aeiou" for c in ("", "n", "r", "l")]
FRAMES = (
    "I want to {} my {}",
    "can you {} the {} for me",
    "how do I {} a {}",
    "please {} this {}",
    "is there any way to {} our {}",
    "{} {}",
    "I'd like some help to {} the {}",
    "tell me how to {} that {}",
    "we need to {} a new {} today",
    "could someone {} my {} please",
)


def name(rng: random.Random) -> str:
    return "".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))).title()


def domain(folder: Path, intents: int, values: int, rng: random.Random) -> list[str]:
    """Writes a domain whose every task asks for one long list's value. Returns turns for it."""
    places = sorted({f"{name(rng)} {name(rng)}" for _ in range(values)})
    topics = {f"task_{n}": rng.sample(WORDS, 2) for n in range(intents)}
    tasks = {task: [{"ask": "place"}, {"say": task}] for task in topics}
    nlu = [
        {
            "intent": task,
            "examples": [
                *(frame.format(*words) for frame in FRAMES[:-1]),
                f"{FRAMES[0].format(*words)} in [{rng.choice(places)}](place)",
            ],
        }
        for task, words in topics.items()
    ]
    replies = {task: f"To {a} a {b}, ask at {{place}}." for task, (a, b) in topics.items()}
    (folder / "en").mkdir(parents=True)
    (folder / "places.csv").write_text("\n".join(["place", *places]))
    for file, data in {
        "domain.yml": {"slots": {"place": {"table": "places.csv"}}, "tasks": tasks},
        "en/nlu.yml": {"nlu": nlu},
        "en/templates.yml": {"ask_place": "Where?", **replies},
    }.items():
        (folder / file).write_text(yaml.safe_dump(data))
    turns = []
    for words in rng.choices(list(topics.values()), k=100):
        misheard = rng.choice(places).replace("a", "o", 1)
        turns += [FRAMES[-1].format(*words), rng.choice([misheard, f"in {rng.choice(places)}"])]
    return turns


def feed(source: Path, target: Path, copies: int) -> None:
    """The feed side by side with renamed copies of itself, which share every tenth stop."""

    def renamed(row: dict[str, str], copy: int) -> dict[str, str]:
        shared = row.get("stop_id", "").endswith("0")
        keys = ["trip_id", "service_id", "route_id", *([] if shared else ["stop_id"])]
        row = row | {key: f"{row[key]}-{copy}" for key in keys if copy and key in row}
        if copy and "stop_name" in row and not shared:
            row["stop_name"] = name(random.Random(row["stop_id"]))
        return row

    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for member in old.namelist():
            rows = list(csv.DictReader(io.StringIO(old.read(member).decode("utf-8-sig"))))
            many = {tuple(renamed(row, n).values()): 0 for n in range(copies) for row in rows}
            csv.writer(text := io.StringIO()).writerows([rows[0], *many])
            new.writestr(member, text.getvalue())


def conversation(turns: int, rng: random.Random) -> list[str]:
    """Care's scripted turns, each with a new word, so that no cache has seen it."""
    scripts = sorted(BUNDLED.glob("care/scripts/*.yml"))
    said = [turn.get("user") for p in scripts for turn in yaml.safe_load(p.read_text())["turns"]]
    usable = [str(text) for text in said if text and "bye" not in str(text).lower()]
    return [f"{rng.choice(usable)}, {rng.choice(WORDS)}" for _ in range(turns)]


def json_lines(texts: list[str]) -> list[str]:
    return [json.dumps({"text": text}) for text in texts]


def corpus(path: Path, acts: int, rng: random.Random) -> None:
    """Dialogues of ten acts, whose elaborateness goes with their length."""
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["dialogue", "speaker", "act", "elaborateness", "indirectness", "text"])
        for number in range(acts):
            level, act = rng.randint(1, 3), rng.choice(["Request", "Declare", "Accept", "Reject"])
            words = " ".join(rng.choices(WORDS, k=rng.randint(level * 2, level * 6)))
            speaker = ("user", "system")[number % 2]
            table.writerow([number // 10, speaker, act, level, rng.randint(1, 3), words])


def scripts(folder: Path, count: int) -> None:
    """Copies of the bundled trains scripts."""
    folder.mkdir()
    originals = sorted(BUNDLED.glob("trains/scripts/*.yml"))
    for number in range(count):
        copy = Path(shutil.copy(originals[number % len(originals)], folder / f"{number}.yml"))
        copy.write_text(f"domain: trains\n{copy.read_text()}")
