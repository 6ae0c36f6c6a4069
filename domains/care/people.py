"""Whom a turn is about. "I think he is ill" and "he thinks I am ill" name the same two people."""

from sds import Context, Result

from .phrases import heard, pattern, relatives

MEN = ("father", "husband", "brother", "son", "grandfather", "uncle", "man")
WOMEN = ("mother", "wife", "sister", "daughter", "grandmother", "aunt", "woman")
EITHER = ("partner", "friend", "neighbour")


def settle_person(context: Context) -> Result:
    text = pattern(context, "bystander").sub("", heard(context))
    place, other = _first_other(context, text)
    own_trouble = pattern(context, "speaker").search(
        pattern(context, "framing").sub("", text[:place])
    )
    if own_trouble or (not other and pattern(context, "speaker").search(text)):
        return Result(slots={"person": "self"})
    return _about(other) if other else Result()


def settle_cared_for(context: Context) -> Result:
    """A carer speaks of their own strain, but a later "he" is the one whom they look after."""
    _, other = _first_other(context, heard(context))
    return _about(other) if other else Result()


def note_pain_site(context: Context) -> Result:
    """Nobody who has just said "my knee hurts" wants to be asked where."""
    site = pattern(context, "body_part").search(heard(context))
    return Result(slots={"pain_site": site[0].lower()} if site else {})


def _about(person: str) -> Result:
    return Result(slots={"person": person}, memory={"relative": person})


def _first_other(context: Context, text: str) -> tuple[int, str | None]:
    """Where someone else is first mentioned, and who it is. A name says more than a pronoun."""
    found = sorted(
        (match.start(), person)
        for person, words in relatives(context).items()
        if (match := words.search(text))
    )
    if not found:
        return len(text), None
    place, person = found[0]
    if person in ("man", "woman"):
        alike = (*(MEN if person == "man" else WOMEN), *EITHER)
        known = [*(other for _, other in found[1:]), context.memory.get("relative")]
        person = next((other for other in known if other in alike), person)
    return place, person
