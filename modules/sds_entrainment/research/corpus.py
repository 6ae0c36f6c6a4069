"""From dialogues to the features of their turns."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.progress import track

from sds import SdsError
from sds_entrainment.features import Extractor
from sds_entrainment.research.dialogues import FORM, Dialogue, as_turns
from sds_entrainment.research.experiments import Turn
from sds_entrainment.research.syntax import subtrees

STDERR = Console(stderr=True)


def featurised(
    dialogues: Sequence[Dialogue],
    extractor: Extractor,
    parser: Any = None,
    *,
    backchannels: bool = True,
) -> list[list[Turn]]:
    """The dialogues in which two people speak. With a parser, the features include syntax."""
    merged = (as_turns(d, None if backchannels else extractor.is_backchannel) for d in dialogues)
    if not (usable := [turns for turns in merged if len(turns) > 1]):
        raise SdsError("there is no dialogue in which two people speak", fix=FORM)
    texts = list(dict.fromkeys(turn.text for turns in usable for turn in turns))
    features = {text: extractor(text) for text in track(texts, "Reading", console=STDERR)}
    if parser:
        parsed = track(subtrees(texts, parser), "Parsing", len(texts), console=STDERR)
        for text, trees in zip(texts, parsed, strict=True):
            features[text] = {**features[text], "syntax": trees}
    return [[Turn(turn.speaker, features[turn.text]) for turn in turns] for turns in usable]
