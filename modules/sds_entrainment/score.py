"""The Dialog Adaptation Score, and adaptation models, which are vectors of such scores."""

import json
from collections.abc import Mapping
from pathlib import Path

import sds
from sds import SdsError
from sds_entrainment.features import Features

FORMAT = "sds-entrainment-1"
# The traits are parts of `categories`, and would count it again.
MODELLED = ("unigram", "bigram", "referring", "hedges", "categories")


def adaptation(prime: Features, target: Features) -> dict[str, float]:
    """The share of the prime's features that the target repeats, in each set where it has any."""
    return {name: len(own & target[name]) / len(own) for name, own in prime.items() if own}


def save_model(scores: Mapping[str, float], path: Path) -> None:
    kept = {name: round(scores[name], 4) for name in MODELLED if name in scores}
    sds.write_text(path, json.dumps({"format": FORMAT, "scores": kept}, indent=2) + "\n")


def load_model(path: Path) -> dict[str, float]:
    try:
        model = json.loads(sds.read_text(path))
        scores = {name: float(score) for name, score in model["scores"].items()}
        if model["format"] == FORMAT and all(0 <= score <= 1 for score in scores.values()):
            return scores
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        pass
    fix = "Give a file that `sds train entrainment` wrote."
    raise SdsError("this is not an adaptation model", where=path, fix=fix)
