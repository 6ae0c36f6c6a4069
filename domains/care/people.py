"""Whom a turn is about. "I think he is ill" and "he thinks I am ill" name the same two people."""

from sds import Context, Result

from .phrases import heard, pattern, patterns

MEN = ("father", "husband", "brother", "son", "grandfather", "uncle", "man")
WOMEN = ("mother", "wife", "sister", "daughter", "grandmother", "aunt", "woman")
EITHER = ("partner", "neighbour", "friend")
# Whom a pronoun, or a verb without one, may stand for. The last will do if nobody was named.
VAGUE = {"man": (*EITHER, *MEN), "woman": (*EITHER, *WOMEN), "someone": (*MEN, *WOMEN, *EITHER)}


def settle_person(context: Context) -> Result:
    """The first person named as being in trouble. If nobody is, the talk stays where it was."""
    text = pattern(context, "bystander").sub("", heard(context))
    place, other = _first_other(context, text)
    before = pattern(context, "framing").sub("", text[:place]) if other else heard(context)
    if pattern(context, "speaker").search(before):
        return Result(slots={"person": "self"})
    return _about(other) if other else Result()


def settle_cared_for(context: Context) -> Result:
    """A carer speaks of their own strain, but a later "he" is the one whom they look after."""
    _, other = _first_other(context, heard(context))
    return _about(other) if other else Result()


def _about(person: str) -> Result:
    return Result(slots={"person": person}, memory={"relative": person})


def _first_other(context: Context, text: str) -> tuple[int, str | None]:
    """Where someone else is first mentioned, and who it is. A name says more than a pronoun."""
    found = sorted(
        (match.start(), person)
        for person, words in patterns(context, "person").items()
        if (match := words.search(text))
    )
    if not found:
        return len(text), None
    place, person = found[0]
    if alike := VAGUE.get(person):
        known = [*(other for _, other in found[1:]), context.memory.get("relative")]
        person = next((other for other in known if other in alike), alike[-1])
    return place, person
