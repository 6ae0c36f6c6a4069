"""`sds analyze entrainment` and `sds train entrainment`."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sds
from sds import SdsError, suggest
from sds_entrainment.features import Extractor
from sds_entrainment.lexicon import read_liwc
from sds_entrainment.score import save_model

PIPELINE = "en_core_web_sm"
Dialogues = Annotated[
    list[Path], Argument(help="Corpora or logs of turn records (.jsonl, .jsonl.gz), or folders.")
]
Filter = Annotated[
    bool, Option("--filter-backchannels", help="Drop turns that are only a backchannel.")
]


def analyze(
    dialogues: Dialogues,
    filter_backchannels: Filter = False,
    liwc: Annotated[Path | None, Option(help="A LIWC .dic, in place of the open lexicon.")] = None,
    syntax: Annotated[
        bool | None, Option(help="Score subtrees, with spaCy. Default: if it is installed.")
    ] = None,
    plots: Annotated[Path | None, Option(help="A folder for the four plots.")] = None,
    seed: Annotated[int, Option(help="Fixes the shuffled order.")] = 0,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead of tables.")] = False,
) -> None:
    """Score how much speakers adapt: against chance, by feature set, segment, speaker, window."""
    from sds_entrainment.research import corpus, experiments, report
    from sds_entrainment.research.dialogues import read_dialogues
    from sds_entrainment.research.syntax import load_parser

    read = read_dialogues(dialogues)
    extractor = Extractor(lexicon=read_liwc(liwc) if liwc else None)
    parser = None
    try:
        parser = None if syntax is False else load_parser(PIPELINE)
    except SdsError as error:
        if syntax:
            raise
        print(f"Syntax is left out: {error}", file=sys.stderr)
    turns = corpus.featurised(read, extractor, parser, backchannels=not filter_backchannels)
    with corpus.STDERR.status("Scoring"):
        results = experiments.analyse(turns, seed)
    counts = {"dialogues": len(turns), "turns": sum(map(len, turns))}
    if as_json:
        print(json.dumps(counts | results))
    else:
        print("Dialogues: {dialogues}. Turns: {turns}.\n".format(**counts))
        report.print_tables(results)
    if plots:
        try:
            plots.mkdir(parents=True, exist_ok=True)
            with corpus.STDERR.status("Plotting"):
                report.save_plots(results, plots)
        except ModuleNotFoundError as error:
            raise sds.missing("matplotlib") from error
        except OSError as error:
            raise _unwritable(plots, error) from error


def train(
    dialogues: Dialogues,
    out: Annotated[Path, Option(help="The model's file.")] = Path("entrainment.json"),
    speaker: Annotated[str | None, Option(help="Learn only how this speaker adapts.")] = None,
    filter_backchannels: Filter = False,
) -> None:
    """Learn an adaptation model for `--modules entrainment:FILE`."""
    from sds_entrainment.research import corpus, experiments
    from sds_entrainment.research.dialogues import read_dialogues

    read = read_dialogues(dialogues)
    turns = corpus.featurised(read, Extractor(), backchannels=not filter_backchannels)
    speakers = {turn.speaker for dialogue in turns for turn in dialogue}
    if speaker and speaker not in speakers:
        fix = suggest(speaker, speakers)
        raise SdsError(f"nobody is called '{speaker}'", where="--speaker", fix=fix)
    try:
        save_model(experiments.corpus_score(turns, speaker), out)
    except OSError as error:
        raise _unwritable(out, error) from error
    print(f"Talk with it: sds talk --modules entrainment:{out}")


def _unwritable(path: Path, error: OSError) -> SdsError:
    return SdsError(
        f"cannot write here ({error.strerror})", where=path, fix="Choose another place."
    )
