"""`sds eval asr`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sds.cli.options import Setup, with_setup


@with_setup
def asr(
    setup: Setup,
    data: Annotated[Path, Argument(help="A folder of recordings with a manifest.jsonl.")],
    domain: Annotated[str, Option(help="The domain whose words bias the recogniser.")] = "care",
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Report a recogniser's word error rate and delay on transcribed recordings."""
    from sds.evaluation.asr import evaluate

    report = evaluate(data, setup.asr, setup.domain(domain))
    print(json.dumps(asdict(report)) if as_json else report)
