from sds import Result


def sailing(context):
    if context.slots["origin"] == "Dover":
        raise ConnectionError("the harbour does not answer")
    return Result(say="sailing", data={"sailing": dict(context.slots)})


def reserve(context):
    with (context.folder / "reserved.log").open("a") as log:
        log.write("reserved\n")
