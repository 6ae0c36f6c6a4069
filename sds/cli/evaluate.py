"""`sds eval`: measures an engine on a labelled corpus."""

import json
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from sds.cli.evaluate_asr import asr
from sds.cli.options import Setup, with_setup

evaluate = Typer(help="Measure an engine or a module.", no_args_is_help=True)
evaluate.command()(asr)


@evaluate.command()
@with_setup
def nlu(
    setup: Setup,
    data: Annotated[Path, Argument(help="A folder of JSON Lines: train.jsonl, dev.jsonl.")],
    train: Annotated[
        str | None, Option(help="The split to learn from: train_10 if there is one, else train.")
    ] = None,
    test: Annotated[str, Option(help="The split to report on.")] = "dev",
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Train the understanding engine on a corpus, and report how well and how fast it does."""
    from sds.evaluation.nlu import evaluate

    now = setup.now or datetime.now()
    report = evaluate(data, setup.nlu, train, test, setup.language or "en", now)
    print(json.dumps(asdict(report)) if as_json else report)
