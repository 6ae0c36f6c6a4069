import os
import time
from pathlib import Path

from sds import Context, Result


def place_order(context: Context) -> Result:
    """Writes a line to the ledger, then waits for as long as there is a file `stall` beside it."""
    ledger = Path(context.settings["ledger"])
    with ledger.open("a") as file:
        print(context.slots["coffeeDrink"], file=file)
    if (stall := ledger.with_name("stall")).exists():
        stall.write_text(str(os.getpid()))
    while stall.exists():
        time.sleep(0.01)
    return Result()
