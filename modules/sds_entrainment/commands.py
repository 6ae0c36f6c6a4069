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
MANY_BACKCHANNELS = 0.25  # the share of turns that filtering would remove or join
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
    from sds_entrainment.research.dialogues import as_turns, read_dialogues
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
    substantial = sum(len(as_turns(dialogue, extractor.is_backchannel)) for dialogue in read)
    if substantial < (1 - MANY_BACKCHANNELS) * counts["turns"]:
        print("Backchannels may hide adaptation here: try --filter-backchannels.", file=sys.stderr)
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
            what = f"cannot write here ({error.strerror})"
            raise SdsError(what, where=plots, fix="Choose another folder.") from error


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
    save_model(experiments.corpus_score(turns, speaker), out)
    print(f"Talk with it: sds talk --modules entrainment:{out}")
