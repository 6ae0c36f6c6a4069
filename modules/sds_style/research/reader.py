"""Reading a corpus from JSON Lines, CSV or a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sds import ACTS, Mistakes, SdsError, read_json_lines, read_table, suggest, tidy_rows
from sds_style.model import DIMENSIONS
from sds_style.research.corpus import Utterance

BUNDLED = Path(__file__).parents[1] / "corpus"
MOST_MISTAKES = 20
MOST_ROWS = 100_000
MOST_COLUMNS = 100
_ACTS = {act.lower(): act for act in ACTS}
_SCORE = re.compile(r"([1-5])(?:[.,]0+)?")
_RATING = re.compile(rf"(.*?)({'|'.join(DIMENSIONS)})(.*)")
_REQUIRED = ("dialogue", "speaker", "act", "text")
_CARRIED = ("dialogue", "language")

Row = Mapping[str, str]


def read_corpus(
    paths: Sequence[Path] | None = None, language: str | None = None
) -> list[Utterance]:
    """The acts of these files and folders, or else of the bundled corpus, dialogue by dialogue.

    Files that hold the same dialogue are taken to come from different raters. With `language`,
    the dialogues in other languages are left out.
    """
    dialogues: dict[str, list[Utterance]] = {}
    files = [file for path in paths or [BUNDLED] for file in _files(path)]
    for file in files:
        for name, acts in _read_dialogues(file).items():
            if name in dialogues:
                acts = _merge(dialogues[name], acts, file)
            dialogues[name] = acts
    corpus = [act for acts in dialogues.values() for act in acts]
    for act in corpus:
        if unrated := [name for name in DIMENSIONS if not act.ratings[name]]:
            what = f"nobody has rated the {unrated[0]} of '{act.text[:40]}'"
            raise SdsError(what, where=f"dialogue {act.dialogue}", fix="Score it from 1 to 5.")
    spoken = [act for act in corpus if language in (None, act.language)]
    if language and not spoken:
        fix = suggest(language, sorted({act.language for act in corpus}))
        raise SdsError(f"the corpus has no dialogue in '{language}'", where="--lang", fix=fix)
    return spoken


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Office keeps a lock file, named `~$...`, beside a workbook that is open.
    files = sorted(file for file in path.glob("[!.~]*") if file.suffix.lower() in _READERS)
    if not files:
        raise SdsError("no corpus is here", where=path, fix=f"Add {', '.join(_READERS)} files.")
    return files


def _read_dialogues(path: Path) -> dict[str, list[Utterance]]:
    if path.suffix.lower() not in _READERS:
        fix = f"Save it as one of {', '.join(_READERS)}."
        raise SdsError("this kind of file is not read", where=path, fix=fix)
    dialogues: dict[str, list[Utterance]] = {}
    mistakes: list[SdsError] = []
    above: Row = {}
    for where, row in _READERS[path.suffix.lower()](path):
        if missing := [name for name in _REQUIRED if name not in row]:
            fix = f"Every act needs {', '.join(_REQUIRED + DIMENSIONS)}."
            raise SdsError(f"there is no '{missing[0]}'", where=where, fix=fix)
        # People name a dialogue, and its language, on its first row only.
        if above and row["dialogue"] in ("", above["dialogue"]):
            row = {**row, **{key: row.get(key) or above.get(key, "") for key in _CARRIED}}
        above = row
        try:
            dialogues.setdefault(row["dialogue"], []).append(_utterance(row, path, where))
        except SdsError as mistake:
            mistakes.append(mistake)
    if mistakes:
        raise Mistakes(mistakes[:MOST_MISTAKES])
    if not dialogues:
        raise SdsError("there are no dialogue acts", where=path, fix="Add a row for each.")
    return dialogues


def _utterance(row: Row, path: Path, where: str) -> Utterance:
    if row.get("version") not in (None, "", "1"):
        what = f"corpus format {row['version']} is unknown"
        raise SdsError(what, where=where, fix="This version of sds reads format 1.")
    if empty := [name for name in _REQUIRED if not row[name]]:
        raise SdsError(f"'{empty[0]}' is empty", where=where, fix="Fill it in.")
    speaker, act = row["speaker"].lower(), re.sub(r"[\s_]", "", row["act"].lower())
    if speaker not in ("user", "system"):
        raise SdsError(f"unknown speaker '{speaker}'", where=where, fix="Write user or system.")
    if act not in _ACTS:
        raise SdsError(f"unknown act '{row['act']}'", where=where, fix=suggest(act, ACTS))
    ratings: dict[str, dict[str, int]] = {name: {} for name in DIMENSIONS}
    for column, cell in row.items():
        if cell and (rating := _RATING.fullmatch(column)):
            if not (score := _SCORE.fullmatch(cell)):
                fix = "Give a whole number from 1 to 5, or leave it empty."
                raise SdsError(f"'{column}' cannot be '{cell}'", where=where, fix=fix)
            rater = (rating[1] + rating[3]).strip("_-.:()") or path.stem
            ratings[rating[2]][rater] = int(score[1])
    language = (row.get("language") or "en").lower()
    return Utterance(row["dialogue"], language, speaker, _ACTS[act], row["text"], ratings)


def _merge(known: list[Utterance], again: list[Utterance], path: Path) -> list[Utterance]:
    where = f"{path}, dialogue {known[0].dialogue}"
    if [(a.speaker, a.act, a.text) for a in known] != [(a.speaker, a.act, a.text) for a in again]:
        fix = "Rename one of them, or make the raters' copies the same."
        raise SdsError("another file has a different dialogue of this name", where=where, fix=fix)
    merged = []
    for old, new in zip(known, again, strict=True):
        if any(old.ratings[name].keys() & new.ratings[name] for name in DIMENSIONS):
            fix = "Give each rater's file or column a name of its own."
            raise SdsError("the same rater has rated this twice", where=where, fix=fix)
        ratings = {name: {**old.ratings[name], **new.ratings[name]} for name in DIMENSIONS}
        merged.append(replace(old, ratings=ratings))
    return merged


def _json_rows(path: Path) -> Iterator[tuple[str, Row]]:
    for number, fields in read_json_lines(path).items():
        row: dict[str, object] = {}
        for key, value in fields.items():
            if key.lower() in DIMENSIONS and isinstance(value, list | dict):
                scores = value.items() if isinstance(value, dict) else enumerate(value, 1)
                row |= {f"{key}_{rater}": score for rater, score in scores}
            else:
                row[key] = value
        cells = {k.lower(): "" if v is None else str(v).strip() for k, v in row.items()}
        yield f"{path}:{number}", cells


def _table_rows(path: Path) -> Iterator[tuple[str, Row]]:
    return ((f"{path}:{number}", row) for number, row in read_table(path).items())


def _sheet_rows(path: Path) -> Iterator[tuple[str, Row]]:
    from openpyxl import load_workbook

    try:
        with path.open("rb") as file:
            sheet = load_workbook(file, read_only=True, data_only=True).worksheets[0]
            rows = list(sheet.iter_rows(1, MOST_ROWS + 1, 1, MOST_COLUMNS, values_only=True))
    except Exception as error:  # the zip, XML and workbook errors share no base class
        fix = "Check the path, or save it again as .xlsx."
        raise SdsError(f"cannot read the workbook ({error})", where=path, fix=fix) from error
    if any(any(row) for row in rows[MOST_ROWS:]):
        raise SdsError(f"the sheet has over {MOST_ROWS:,} rows", where=path, fix="Split it.")
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    return ((f"{path}:{number}", row) for number, row in tidy_rows(cells, path).items())


_READERS = {".jsonl": _json_rows, ".csv": _table_rows, ".tsv": _table_rows, ".xlsx": _sheet_rows}
