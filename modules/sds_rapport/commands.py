"""`sds train rapport` and `sds eval rapport`."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from sds import SdsError
from sds_rapport.recogniser import SHIPPED, Recogniser

AsJson = Annotated[bool, Option("--json", help="Print JSON instead of tables.")]
Ablation = Annotated[bool, Option(help="Also cross-validate with each group of cues left out.")]


def train(
    corpora: Annotated[
        list[Path], Argument(help="Labelled turns (.jsonl, .csv), or folders with train.*.")
    ],
    out: Annotated[Path, Option(help="The model's file.")] = Path("rapport.safetensors"),
    plain: Annotated[
        list[Path] | None, Option(help="Unlabelled, purely practical turns. Repeatable.")
    ] = None,
    bundled: Annotated[bool, Option(help="Also learn from the bundled examples.")] = True,
    ablation: Ablation = True,
    as_json: AsJson = False,
) -> None:
    """Train a recogniser for `--modules rapport:FILE`, and print its cross-validated scores."""
    from sds_rapport.research import corpus, results
    from sds_rapport.research.training import FEWEST, Design

    if out.is_dir() or not out.parent.is_dir():
        raise SdsError("cannot write here", where=out, fix="Name a file in a folder that exists.")
    examples = [e for path in corpora for e in corpus.read_corpus(corpus.file_of(path, "train"))]
    practical = [
        e for path in plain or () for e in corpus.read_plain(corpus.file_of(path, "train"))
    ]
    design = Design([*examples, *practical], corpus.bundled() if bundled else ())
    if not design.learnable():
        fix = f"Label {FEWEST} dialogues or more with a strategy, and as many without it."
        raise SdsError("there are too few labels to learn from", fix=fix)
    recogniser = design.recogniser()
    try:
        recogniser.save(out)
    except OSError as error:
        fix = "Choose another place."
        raise SdsError(f"cannot write here ({error.strerror})", where=out, fix=fix) from error
    scores = {name: results.scores(*design.held_out(name)) for name in design.learnable()}
    report = {"scores": scores, "effects": results.effect_sizes(examples)}
    _show(report | ({"ablation": results.ablation(design)} if ablation else {}), as_json=as_json)
    print(f"Talk with it: sds talk --modules rapport:{out}", file=sys.stderr)


def evaluate(
    corpora: Annotated[
        list[Path], Argument(help="Labelled turns, CaSiNo dialogues, or folders with dev.*.")
    ],
    model: Annotated[Path, Option(help="A trained model.", show_default="shipped")] = SHIPPED,
    ablation: Ablation = True,
    as_json: AsJson = False,
) -> None:
    """Score a recogniser on labelled turns, or its estimate of rapport against people's liking."""
    from sds_rapport.research import corpus, results
    from sds_rapport.research.training import Design

    recogniser = Recogniser.load(model)
    report: dict[str, Any] = {}
    examples: list[corpus.Example] = []
    rated: dict[str, corpus.Row] = {}
    for file in (corpus.file_of(path, "dev") for path in corpora):
        rows = corpus.read_rows(file)
        if any("outcomes" in row for row in rows.values()):
            rated |= {f"{file}:{number}": row for number, row in rows.items()}
        else:
            examples += corpus.read_corpus(file)
    if examples:
        report["scores"] = results.tested(recogniser, examples)
        report["effects"] = results.effect_sizes(examples)
        if ablation:
            report["ablation"] = results.ablation(Design(examples))
    if rated:
        report["liking"] = results.liking(recogniser, rated)
    _show(report, as_json=as_json)


def _show(report: Mapping[str, Any], *, as_json: bool) -> None:
    from sds_rapport.research.results import print_report

    if as_json:
        print(json.dumps(report))
    else:
        print_report(report)
