from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import pytest

from sds import Context
from sds.domain import load_domain

SMALL_FEED = {
    "stops": "stop_id,stop_name\nA,Ash\nB,Birch\nC,Cedar",
    "trips": "trip_id,service_id\n1,daily",
    "stop_times": "trip_id,arrival_time,departure_time,stop_id,stop_sequence\n"
    "1,08:00:00,08:00:00,A,1\n1,08:30:00,08:32:00,B,2\n1,09:00:00,09:00:00,C,3",
    "calendar": "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,"
    "start_date,end_date\ndaily,1,1,1,1,1,1,1,20190101,20191231",
}


@pytest.fixture(autouse=True)
def _keep_test_feeds_out_of_the_cache(request, tmp_path, monkeypatch):
    if "feed" in request.fixturenames:
        monkeypatch.setenv("SDS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def feed(tmp_path) -> Callable[..., Path]:
    """Writes the small feed with some files replaced, or left out if given as None."""

    def write(**files: str | None) -> Path:
        (folder := tmp_path / "feed").mkdir(exist_ok=True)
        for name, text in (SMALL_FEED | files).items():
            if text is not None:
                (folder / f"{name}.txt").write_text(text + "\n", encoding="utf-8")
        return folder

    return write


@pytest.fixture
def best() -> Callable[..., str | None]:
    """The first connection in a feed, as `day departure-arrival`."""

    def ask(path, origin="Ash", destination="Cedar", date="2019-03-07", time="07:00", **more):
        domain = load_domain("trains", settings={"timetable": str(path)})
        slots = {"origin": origin, "destination": destination, "date": date, "time": time, **more}
        context = Context(slots, domain.settings, datetime(2019, 1, 1), "en", domain.folder)
        found = domain.actions["find_journey"](context).data["connections"]
        return "{day} {departure}-{arrival}".format(**found[0])[5:] if found else None

    return ask
