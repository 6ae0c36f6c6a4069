"""Putting a turn's transcript together."""

from statistics import fmean

from sds.turn import Transcript

NOTHING = Transcript("", confidence=0.0)
SUREST = 0.995  # only typed words are certain


def joined(pieces: list[Transcript]) -> Transcript:
    """The parts of a turn as one. Its alternatives are those of the last part."""
    if not (spoken := [piece for piece in pieces if piece.text]):
        return NOTHING
    *earlier, last = spoken
    start = "".join(f"{piece.text} " for piece in earlier)
    return Transcript(
        start + last.text,
        fmean([piece.confidence for piece in spoken], [len(piece.words) for piece in spoken]),
        tuple(start + other for other in last.alternatives),
        tuple(word for piece in spoken for word in piece.words),
    )
