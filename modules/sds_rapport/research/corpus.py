"""Reading labelled turns: a user's own corpus, three public ones, and the bundled examples."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, groupby
from pathlib import Path
from typing import Any

import sds
from sds import SdsError, suggest
from sds_rapport.cues import HERE, SIGNALS, STRATEGIES, Turn
from sds_rapport.recogniser import PERSONAL
from sds_rapport.voice import vocal_cues

EXAMPLES = HERE / "en" / "examples.yml"
AFTER = " >> "
FORM = "Give each turn `text`, and 0 or 1 under any of: " + ", ".join(STRATEGIES) + "."
_TRUTH = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
Row = Mapping[str, Any]


@dataclass(frozen=True)
class Example:
    turn: Turn
    labels: Mapping[str, bool]  # a strategy that nobody judged is left out
    dialogue: str  # no dialogue is split between folds
    absent: tuple[str, ...] = ()  # not judged, but so rare here that training may take them for no


def file_of(path: Path, split: str) -> Path:
    """The path itself, or the file of this split if it is a folder."""
    if not path.is_dir():
        return path
    if found := sorted(path.glob(f"{split}.*")):
        return found[0]
    raise SdsError(
        f"the folder has no {split}.jsonl or {split}.csv", where=path, fix="Name a file."
    )


def read_rows(path: Path) -> Mapping[int, Row]:
    table = path.suffix.lower() in (".csv", ".tsv", ".txt")
    return sds.read_table(path) if table else sds.read_json_lines(path)


def read_corpus(path: Path) -> list[Example]:
    examples: list[Example] = []
    for number, row in read_rows(path).items():
        with explained(place := f"{path}:{number}", FORM):
            examples += _examples(row, path, place)
    if not any(example.labels for example in examples):
        raise SdsError("no turn has a label", where=path, fix=FORM)
    return examples


def read_plain(path: Path) -> list[Example]:
    """Unlabelled requests to a task-oriented system, as `text` or as the `user` of `turns`."""
    absent = (PERSONAL, "shared_experience", "norm_violation")  # people do praise good service
    examples = []
    for number, row in read_rows(path).items():
        with explained(place := f"{path}:{number}", "Give each turn `text`."):
            texts = [_text(turn, "user") for turn in row.get("turns", ())] or [_text(row, "text")]
            examples += [Example(Turn(text), {}, place, absent) for text in texts]
    return examples


def bundled() -> list[Example]:
    """Each strategy also comes joined to a practical turn, which must not hide it."""
    listed = sds.read_yaml(EXAMPLES).data
    practical = cycle(line for line in listed["none"] if AFTER not in line)
    examples = []
    for used, lines in listed.items():
        labels = {name: name in used for name in STRATEGIES}
        for line in lines:
            previous, _, text = line.rpartition(AFTER)
            texts = [text] if used == "none" else [text, f"{text}. {next(practical)}"]
            examples += [Example(Turn(each, previous), labels, line, (PERSONAL,)) for each in texts]
    return examples


@contextmanager
def explained(place: str, fix: str) -> Iterator[None]:
    """Reports a row of the wrong form."""
    try:
        yield
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        what = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise SdsError(what, where=place, fix=fix) from error


def _examples(row: Row, path: Path, place: str) -> Iterator[Example]:
    dialogue = str(row.get("dialogue") or row.get("post") or place)
    if "turns" in row:
        yield from _persuasion(row["turns"], dialogue)
    elif "emotional_disclosure" in row:  # OffMyChest
        either = _truth(row, "emotional_disclosure") or _truth(row, "information_disclosure")
        turn = Turn(_text(row, "text"))
        yield Example(turn, {"self_disclosure": either}, dialogue, ("shared_experience",))
    elif "abusive" in row:  # ConvAbuse
        turn, abusive = Turn(_text(row, "text"), _text(row, "agent", "")), _truth(row, "abusive")
        absent = ("shared_experience", "praise") if abusive else ("shared_experience",)
        yield Example(turn, {"norm_violation": abusive}, dialogue, absent)
    else:
        turn = Turn(_text(row, "text"), _text(row, "previous", ""), _signals(row, path.parent))
        if (labels := _labels(row)) and not turn.text.strip():
            raise ValueError("`text` is empty")
        yield Example(turn, labels, dialogue)


def _persuasion(sentences: list[Row], dialogue: str) -> Iterator[Example]:
    """PersuasionForGood, where only the persuader's sentences could be labelled as praise."""
    previous = ""
    for speaker, run in groupby(sentences, lambda sentence: sentence["speaker"]):
        for sentence in run:
            turn = Turn(_text(sentence, "text"), previous)
            praise = "praise-user" in (sentence["labels"] or ())
            labels = {"praise": praise} if speaker == "persuader" else {}
            yield Example(turn, labels, dialogue, ("shared_experience", "norm_violation"))
        previous = turn.text


def _labels(row: Row) -> dict[str, bool]:
    if (listed := row.get("strategies")) is None:
        return {name: _truth(row, name) for name in STRATEGIES if row.get(name) not in (None, "")}
    used = listed.lower().replace(",", " ").split() if isinstance(listed, str) else listed
    if unknown := [name for name in used if name not in STRATEGIES]:
        raise ValueError(f"'{unknown[0]}' is not a strategy. {suggest(unknown[0], STRATEGIES)}")
    return {name: name in used for name in STRATEGIES}


def _signals(row: Row, folder: Path) -> dict[str, float]:
    signals: dict[str, float] = {}
    for owner in ("", "listener_", "previous_"):
        if file := _text(row, f"{owner}audio", ""):
            heard = vocal_cues(sds.read_audio(folder / file))
            signals |= {owner + cue: value for cue, value in heard.items()}
    return signals | {cue: _number(row, cue) for cue in SIGNALS if row.get(cue) not in (None, "")}


def _text(row: Row, key: str, default: str | None = None) -> str:
    value = row[key] if default is None else row.get(key) or default
    if not isinstance(value, str):
        raise TypeError(f"`{key}` is not text")
    return value


def _truth(row: Row, key: str) -> bool:
    if (value := str(row[key]).lower().removesuffix(".0")) not in _TRUTH:
        raise ValueError(f"`{key}` cannot be '{row[key]}'")
    return _TRUTH[value]


def _number(row: Row, key: str) -> float:
    text = str(row[key]).lower()
    try:
        value = float(_TRUTH.get(text, text.replace(",", ".")))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"`{key}` has to be a number, not '{row[key]}'")
    return value
