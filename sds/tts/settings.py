"""The settings that every synthesiser obeys, and the text that it is given."""

from sds.domain import Domain
from sds.errors import SdsError

SLOWEST, FASTEST = 0.5, 2.0
WORDS_A_MINUTE = 175  # at a rate of 1, for the engines that count in words


def speech_rate(domain: Domain) -> float:
    given = domain.settings["speech_rate"]
    try:
        if SLOWEST <= (rate := float(given)) <= FASTEST:
            return rate
    except ValueError:
        pass
    fix = f"Give a number from {SLOWEST} (slow) to {FASTEST} (fast)."
    raise SdsError(f"'{given}' is not a rate of speech", where="speech_rate", fix=fix)


def plain(text: str) -> str:
    """Text with nothing that espeak-ng, under every engine, would take for phonemes or commands."""
    kept = (" " if letter in "[]" or not letter.isprintable() else letter for letter in text)
    return "".join(kept).strip()
