"""`sds study ...` and `sds analyze study`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sds
from sds import SdsError
from sds_style.commands import Language, research
from sds_style.research.report import Cell, Table
from sds_style.study import Study
from sds_style.study.export import corpus
from sds_style.study.terminal import take_part
from sds_style.words import language_file

File = Annotated[Path, Argument(help="The study file.")]


def new(file: File, language: Language = "en") -> None:
    """Write a study file to start from."""
    _refuse_to_replace(file)
    sds.write_text(file, sds.read_text(language_file(language, "study.yml")))
    print(f"Edit {file}, then run for each participant: sds study run {file}")


def run(
    file: File,
    voice: Annotated[bool, Option("--voice", help="Talk instead of typing.")] = False,
) -> None:
    """Take the next participant through consent, the conversation and the questionnaire."""
    take_part(Study(file), voice=voice)


def status(file: File) -> None:
    """List the participants so far, with their conditions."""
    study = Study(file)
    rows: list[list[Cell]] = [
        [p.number, p.condition, p.mode, f"{p.consented:%F}", "no" if p.answers is None else "yes"]
        for p in study.participants()
    ]
    header = ["Participant", "Condition", "Mode", "Consented", "Finished"]
    Table("status", f"Participants: {len(rows)}", header, rows).print()


def withdraw(file: File, participant: Annotated[int, Argument(help="Their number.")]) -> None:
    """Delete all that the study keeps of a participant."""
    Study(file).withdraw(participant)
    print("Deleted. Exports and reports made earlier still hold their data: make those again.")


def export(file: File, out: Annotated[Path, Argument(help="The CSV file to write.")]) -> None:
    """Write the logged turns in the corpus format, for raters to score."""
    if out.suffix.lower() != ".csv":
        raise SdsError("the export is CSV", where=out, fix="End its name with .csv.")
    _refuse_to_replace(out)  # it may hold a rater's work by now
    table = corpus(Study(file))
    if not table.rows:
        raise SdsError("no turn has been logged yet", where=file, fix="Run `sds study run` first.")
    with research(out.parent):
        table.write(out)
    print(f"Wrote {len(table.rows)} dialogue acts to {out}.")


def analyze_study(
    file: File,
    against: Annotated[
        str | None, Option(help="The condition to compare with. Default: the first.")
    ] = None,
    report: Annotated[
        Path | None, Option(help="A folder for the CSV files and the plot. Default: STUDY-report.")
    ] = None,
) -> None:
    """Print each condition's means and effects with confidence intervals, and plot them."""
    study, folder = Study(file), report or file.with_name(f"{file.stem}-report")
    with research():
        from sds_style.study.analysis import Results

        results = Results(study, against)
        folder.mkdir(parents=True, exist_ok=True)
        for table in (results.means(), results.effects()):
            table.print()
            table.save(folder)
        results.participants().save(folder)
        results.plot(folder / "means.png")
    print(f"The tables, each participant's scores and the plot are in {folder}.")


def _refuse_to_replace(path: Path) -> None:
    with research():
        if path.exists():
            raise SdsError("this already exists", where=path, fix="Choose another name.")
