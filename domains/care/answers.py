"""Answers given before they are asked for. Whoever says "my knee hurts" is not asked where."""

from sds import Context, Result

from .phrases import grammar, heard, pattern, patterns


def note_answers(context: Context) -> Result:
    """It alone fills the slots `lasting` and `pressure`, which are never asked for."""
    text = pattern(context, "denial").sub("", heard(context))
    found: dict[str, str] = {}
    for answer in ("no", "yes"):  # where a turn holds both, the worrying one stands
        said = heard(context) if answer == "no" else text
        found |= {s: answer for s, words in patterns(context, answer).items() if words.search(said)}
    for slot, words in patterns(context, "words").items():
        if match := words.search(text):
            found[slot] = grammar(context).lower(match[0])
    if "how_long" not in (*context.slots, *found):
        found.pop("lasting", None)  # a time in another answer may be about something else
    return Result(slots={slot: value for slot, value in found.items() if slot not in context.slots})
