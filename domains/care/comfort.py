"""Too hot or too cold? The wrong advice does harm, so the words have to say which."""

from sds import Context, Result

from .phrases import heard, pattern


def advise_on_warmth(context: Context) -> Result:
    rest, cold = pattern(context, "too_cold").subn("", heard(context))
    hot = pattern(context, "too_hot").search(rest)
    if bool(cold) == bool(hot):
        return Result(say="control_home")
    return Result(say="feel_cold" if cold else "feel_hot")
