"""Scores the slot finder on people's own words.

    python benchmarks/slots.py FOLDER [--split dev] [--only CORPUS] [--errors]

FOLDER holds any of restaurant8k, multiwoz_train, sgd_trains and munich_transit. Nothing is learnt
from them: the cues come from the `trains` domain and from the tests' small booking domain. A
corpus gives only the names of its stations. A value counts if it is the first reading and is in
the right slot, so a station whose role is left open counts only where the question settles it.
"""

import argparse
import json
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from sds import Value, read_json_lines
from sds.domain import Domain, load_domain
from sds.nlu.slots import SlotFinder
from sds.turn import Expectation, Mention, Transcript

NOW = datetime(2019, 3, 1, 9)  # Schema-Guided Dialogue's today
BOOKING = Path(__file__).parent.parent / "tests/slots/booking"
Label = Callable[[Mention], bool]


@dataclass(frozen=True)
class Turn:
    text: str
    asked: tuple[str, ...]
    labels: dict[str, Label]
    shown: object  # the labels as the corpus has them


Corpus = tuple[Domain, tuple[str, ...], list[Turn]]  # with the slots that it labels


def rows(folder: Path, split: str) -> Iterable[Any]:
    return read_json_lines(next(folder.glob(f"{split}.jsonl*"))).values()


def equals(value: str) -> Label:
    return lambda mention: mention.values[:1] == (value,)


def overlaps(start: int, end: int) -> Label:
    return lambda mention: mention.start < end and start < mention.start + len(mention.text)


def trains_with(stations: Iterable[Value]) -> Domain:
    domain, values = load_domain("trains"), tuple(stations)
    return replace(
        domain, vocabularies={**domain.vocabularies, "origin": values, "destination": values}
    )


def restaurant8k(folder: Path, split: str) -> Corpus:
    """Its labels are spans without values, so overlap counts. A name must match in full."""
    turns = []
    for row in rows(folder, split):
        spans = {slot["slot"]: slot for slot in row["slots"]}
        labels = {n: overlaps(s["start"], s["end"]) for n, s in spans.items() if "name" not in n}
        if parts := [spans[part]["value"] for part in ("first_name", "last_name") if part in spans]:
            labels["name"] = equals(" ".join(parts))
        asked = tuple(dict.fromkeys(re.sub(r".*_", "", slot) for slot in row["requested"]))
        turns.append(Turn(row["text"], asked, labels, {n: s["value"] for n, s in spans.items()}))
    return load_domain(BOOKING), ("date", "time", "people", "name"), turns


def multiwoz_train(folder: Path, split: str) -> Corpus:
    """The turns that inform about a train and nothing else."""
    slots = {
        "Depart": "origin",
        "Dest": "destination",
        "Day": "date",
        "Leave": "time",
        "Arrive": "time",
    }

    def label(slot: str, value: str) -> Label:
        if slot == "date":
            return lambda m: any(
                f"{date.fromisoformat(v):%A}".lower() == value for v in m.values[:1]
            )
        return equals(value.zfill(5) if slot == "time" else value)

    turns = []
    for dialogue in rows(folder, split):
        asked: tuple[str, ...] = ()
        for turn in dialogue["turns"]:
            acts = turn["user_acts"]
            if "Train-Inform" in acts and all(act.startswith(("Train", "general")) for act in acts):
                given = {
                    slots[name]: value.lower()
                    for name, value in acts["Train-Inform"]
                    if name in slots
                }
                text = re.sub(r" (?=[,.?!']|n't)", "", turn["user"])
                turns.append(Turn(text, asked, {s: label(s, v) for s, v in given.items()}, given))
            requests = turn["system_acts"].get("Train-Request", ())
            asked = tuple(slots[name] for name, _ in requests if name in slots)
    trains = json.loads((folder / "train_db.json").read_text(encoding="utf-8"))
    stations = sorted({train["departure"] for train in trains})
    return trains_with(map(Value, stations)), tuple(dict.fromkeys(slots.values())), turns


def sgd_trains(folder: Path, split: str) -> Corpus:
    """Nicknames such as "Philly" come from the training split, as a designer would list them."""
    slots = {"from": "origin", "to": "destination", "date_of_journey": "date"}

    def informs(turn: Any, act_name: str) -> list[Any]:
        return [act for act in turn["acts"] if act["act"] == act_name and act["slot"] in slots]

    names = defaultdict(set)
    for dialogue in rows(folder, "train"):
        for turn in dialogue["turns"]:
            for act in informs(turn, "INFORM"):
                if act["slot"] != "date_of_journey":
                    names[act["canonical_values"][0]].add(act["values"][0])
    turns = []
    for dialogue in rows(folder, split):
        asked: tuple[str, ...] = ()
        for turn in dialogue["turns"]:
            if turn["speaker"] == "user" and turn["state"]:
                given = {
                    slots[a["slot"]]: a["canonical_values"][0] for a in informs(turn, "INFORM")
                }
                turns.append(
                    Turn(turn["text"], asked, {s: equals(v) for s, v in given.items()}, given)
                )
            asked = tuple(slots[act["slot"]] for act in informs(turn, "REQUEST"))
    cities = (Value(city, tuple(sorted(said))) for city, said in sorted(names.items()))
    return trains_with(cities), tuple(slots.values()), turns


def munich_transit(folder: Path, split: str) -> Corpus:
    """It has no list of stations, so every spelling in it is listed: this tests only the roles."""
    slots = {"StationStart": "origin", "StationDest": "destination"}

    def stations(row: Any) -> dict[str, str]:
        return {slots[s["slot"]]: s["value"].lower() for s in row["slots"] if s["slot"] in slots}

    turns = [
        Turn(
            row["text"],
            (),
            {slot: equals(name) for slot, name in stations(row).items()},
            stations(row),
        )
        for row in rows(folder, split)
    ]
    listed = {
        name
        for part in ("train", split)
        for row in rows(folder, part)
        for name in stations(row).values()
    }
    return trains_with(map(Value, sorted(listed))), tuple(slots.values()), turns


def placed(mentions: Iterable[Mention], asked: tuple[str, ...]) -> dict[str, Mention]:
    """The last mention for each slot. One that fits several goes to the one left or asked for."""
    filled: dict[str, Mention] = {}
    for mention in sorted(mentions, key=lambda mention: len(mention.slots) > 1):
        free = [slot for slot in mention.slots if slot not in filled] or list(mention.slots)
        fitting = [slot for slot in free if slot in asked] or free
        if len(fitting) == 1 and not mention.negated:
            filled[fitting[0]] = mention
    return filled


def score(name: str, corpus: Corpus, show_errors: bool) -> None:
    domain, slots, turns = corpus
    finder, counts, seconds = SlotFinder(domain), Counter[tuple[str, str]](), []
    for turn in turns:
        started = time.process_time()
        mentions = finder.find(Transcript(turn.text), Expectation(slots=turn.asked), NOW)
        seconds.append(time.process_time() - started)
        found = placed(mentions, turn.asked)
        for slot in slots:
            mention, label = found.get(slot), turn.labels.get(slot)
            right = bool(mention and label and label(mention))
            counts.update(
                {
                    (slot, "right"): right,
                    (slot, "found"): bool(mention),
                    (slot, "true"): bool(label),
                }
            )
            if show_errors and not right and (mention or label):
                got = mention and (mention.text, *mention.values[:1])
                print(f"  {slot}: {turn.text!r} asked {turn.asked} labelled {turn.shown} got {got}")
    print(f"{name}: {len(turns)} turns, median {statistics.median(seconds) * 1000:.1f} ms of CPU")
    for slot in slots:
        hits, given, true = (counts[slot, kind] for kind in ("right", "found", "true"))
        precision, recall = hits / max(given, 1), hits / max(true, 1)
        print(f"  {slot:12} precision {precision:6.1%}  recall {recall:6.1%}  of {true}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    corpora = {
        read.__name__: read for read in (restaurant8k, multiwoz_train, sgd_trains, munich_transit)
    }
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", choices=["train", "dev"], default="dev")
    parser.add_argument("--only", choices=corpora)
    parser.add_argument(
        "--errors", action="store_true", help="print each turn that is read wrongly"
    )
    options = parser.parse_args()
    for name, read in corpora.items():
        if options.only in (None, name) and (options.folder / name).is_dir():
            score(name, read(options.folder / name, options.split), options.errors)


if __name__ == "__main__":
    main()
