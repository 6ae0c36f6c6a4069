import contextlib
import functools
import zipfile
from importlib import import_module

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sds import SdsError
from sds.domain import load_domain

CALLS = "trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type,drop_off_type\n"
DATES = "service_id,date,exception_type\n"
TRANSFERS = "from_stop_id,to_stop_id,transfer_type,min_transfer_time\n"
CHANGING = {
    "stops": "stop_id,stop_name,parent_station\nA,Ash,\nB,Birch,\nB1,Track 1,B\nB2,,B\nC,Cedar,",
    "trips": "trip_id,service_id\n1,daily\n2,daily\n3,daily\n4,daily",
    "stop_times": CALLS + "1,,8:00:00,A,1\n1,8:30:00,,B1,2\n2,,8:32:00,B2,1\n2,9:00:00,,C,2\n"
    "3,,8:35:00,B2,1\n3,9:10:00,,C,2\n4,,8:50:00,B2,1\n4,9:20:00,,C,2",
}


@pytest.mark.parametrize("folder", ["gtfs/", "./", "gtfs\\"])
def test_a_zip_with_a_folder_in_it_and_byte_order_marks(feed, best, tmp_path, folder):
    with zipfile.ZipFile(path := tmp_path / "feed.zip", "w") as archive:
        for file in feed().iterdir():
            archive.writestr(folder + file.name, "\ufeff" + file.read_text().replace("\n", "\r\n"))
    assert best(path) == "03-07 08:00-09:00"


def test_a_changed_feed_is_not_answered_from_the_cache(feed, best):
    assert best(feed()) == "03-07 08:00-09:00"
    assert best(feed(stop_times=CALLS + "1,,8:05:00,A,1\n1,9:15:00,,C,2")) == "03-07 08:05-09:15"


def test_calendar_dates_alone(feed, best):
    path = feed(calendar=None, calendar_dates=DATES + "daily,20190301,1\ndaily,20190309,1")
    assert best(path) == "03-09 08:00-09:00"


def test_calendar_dates_amend_the_weekdays(feed, best):
    path = feed(calendar_dates=DATES + "daily,20190307,2\ndaily,20190310,1")
    calendar = path / "calendar.txt"
    calendar.write_text(calendar.read_text().replace("1,1,1,1,1,1,1", "1,1,1,1,1,0,0"))
    assert best(path) == "03-08 08:00-09:00"
    assert best(path, date="2019-03-09") == "03-10 08:00-09:00"


@pytest.mark.parametrize("after_midnight", ["24", "00"])
def test_a_train_of_the_day_before_is_caught_after_midnight(feed, best, after_midnight):
    calls = f"1,,23:30:00,A,1\n1,,{after_midnight}:20:00,B,2\n1,{after_midnight}:50:00,,C,3"
    path = feed(stop_times=CALLS + calls, calendar=None, calendar_dates=DATES + "daily,20190306,1")
    assert best(path, "Birch", time="00:10") == "03-07 00:20-00:50"
    assert best(path, time="06:00", timing="arrive by") == "03-06 23:30-00:50"


def test_missing_times_are_spaced_out_and_rows_may_come_in_any_order(feed, best):
    path = feed(stop_times=CALLS + "1,9:00:00,9:10:00,C,10\n1,7:40:00,8:00:00,A,1\n1,,,B,2")
    assert best(path, "Birch") == "03-07 08:30-09:00"


def test_a_time_that_goes_backwards_is_not_offered(feed, best):
    path = feed(stop_times=CALLS + "1,,8:00:00,A,1\n1,7:30:00,,B,2\n1,9:00:00,,C,3")
    assert best(path) == "03-07 08:00-09:00"
    assert [v.canonical for v in stations(path)] == ["Ash", "Cedar"]


@pytest.mark.parametrize(("types", "to", "fro"), [("1,0", True, False), ("0,1", False, True)])
def test_pickup_and_drop_off(feed, best, types, to, fro):
    path = feed(stop_times=f"{CALLS}1,,8:00:00,A,1\n1,,8:30:00,B,2,{types}\n1,9:00:00,,C,3")
    assert (bool(best(path, "Ash", "Birch")), bool(best(path, "Birch", "Cedar"))) == (to, fro)


def test_frequencies(feed, best):
    path = feed(frequencies="trip_id,start_time,end_time,headway_secs\n1,06:10:00,07:40:00,1800")
    assert best(path) == "03-07 07:10-08:10"
    assert best(path, time="07:11") == "03-08 06:10-07:10"


@pytest.mark.parametrize(
    ("transfer", "expected"),
    [
        ("", "03-07 08:00-09:10"),
        ("B1,B2,1,", "03-07 08:00-09:00"),
        ("B1,B2,2,600", "03-07 08:00-09:20"),
        ("B,B,3,", None),
    ],
)
def test_change_times_between_the_platforms_of_a_station(feed, best, transfer, expected):
    assert best(feed(**CHANGING, transfers=TRANSFERS + transfer)) == expected


def stations(path):
    return load_domain("trains", settings={"timetable": str(path)}).vocabularies["origin"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"stops": None}, "no stops.txt"),
        ({"calendar": None}, "no calendar.txt"),
        ({"trips": "trip_id;service_id\n1;daily"}, "trips.txt: there is no column trip_id"),
        ({"stop_times": CALLS + "1,8.00,8.00,A,1"}, "stop_times.txt:2: '8.00' is not a time"),
        ({"stop_times": CALLS + "1,,8:00:00,A,1\n1,,9:00:00,X,2"}, ":3: 'X' is not in stops.txt"),
        ({"stops": "x" * 200_000}, "stops.txt:1: field larger"),
        ({"stop_times": CALLS}, "no train runs"),
        ({"stops": "stop_id,stop_name\nA,Ash, North"}, "stops.txt:2: this row has more cells"),
        ({"stops": "stop_id,stop_name\nA,Ash\nA,Alder"}, "stops.txt:3: 'A' is given twice"),
        ({"calendar_dates": DATES + "daily,07/03/2019,1"}, ":2: '07/03/2019' is not a date"),
        (
            {"frequencies": "trip_id,start_time,end_time,headway_secs" + "\n1,0:00,200:00,1" * 3},
            "over 5,000,000 stop times",
        ),
    ],
)
def test_a_faulty_feed_is_explained(feed, files, message):
    with pytest.raises(SdsError, match=message):
        stations(feed(**files))


def test_something_that_is_no_feed_is_explained(tmp_path):
    (tmp_path / "page.zip").write_text("<html>")
    for name in ("page.zip", "absent.zip"):
        with pytest.raises(SdsError, match=f"{name}: cannot read the timetable"):
            stations(tmp_path / name)


CELLS = 'A C 1 3 0 daily 8:00:00 239:59 00010101 99991231 999999999999999 nan -1 ( Hbf é " ,'
FUZZ = settings(max_examples=60, derandomize=True, deadline=None)


@settings(FUZZ, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from(["", "\n", "\0", *CELLS.split()]))
def test_a_feed_with_any_cell_changed_is_refused_or_can_be_searched(feed, data, cell):
    often = "trip_id,start_time,end_time,headway_secs\n1,8:00,9:00,1800"
    more = {"transfers": TRANSFERS + "B1,B2,2,60", "calendar_dates": DATES + "daily,20190308,2"}
    folder = feed(**CHANGING, **more, frequencies=often)
    file = data.draw(st.sampled_from(sorted(folder.iterdir())))
    rows = [line.split(",") for line in file.read_text().splitlines()]
    row = data.draw(st.sampled_from(rows[1:]))
    row[data.draw(st.integers(0, len(row) - 1))] = cell
    file.write_text("\n".join(map(",".join, rows)), encoding="utf-8")
    with contextlib.suppress(SdsError):
        timetable = trains("timetable").Timetable(folder, 120)
        first, *_, last = timetable.stations
        trains("naming").station_values(timetable.stations, timetable.traffic(), "en")
        for journey in timetable.journeys(first.name, last.name, timetable.first_day, 0):
            assert journey[0].departure <= journey[-1].arrival


@functools.cache
def trains(module):
    return import_module(f"{load_domain('trains').actions['stations'].__module__}.{module}")


def test_what_stations_are_called(feed):
    stops = [
        "Frankfurt(Main)Hbf,50.11,8.66",
        "Frankfurt(Main)Süd,50.10,8.69",
        "Frankfurt(Oder),52.34,14.55",
        "Frankfurt(Oder)(Gr),52.32,14.58",
        "Berlin Hbf,52.525,13.369",
        "Berlin Hbf (tief),52.525,13.370",
        "Berlin-Spandau,52.53,13.20",
        "München Hbf,48.14,11.56",
        "Bad Bentheim,52.31,7.16",
        "Neustadt,49.35,8.14",
        "Neustadt,52.85,12.45",
    ]
    path = feed(
        stops="stop_id,stop_name,stop_lat,stop_lon\n"
        + "\n".join(f"{i},{stop}" for i, stop in enumerate(stops)),
        stop_times=CALLS + "\n".join(f"1,,{i + 1}:00:00,{i},{i}" for i in range(len(stops))),
    )
    values = stations(path)

    def meant_by(name):
        return sorted(v.canonical for v in values if name in (v.canonical, *v.names))

    assert meant_by("Frankfurt") == ["Frankfurt(Main)Hbf", "Frankfurt(Oder)"]
    assert meant_by("Frankfurt central station") == ["Frankfurt(Main)Hbf"]
    assert meant_by("Frankfurt South") == ["Frankfurt(Main)Süd"]
    assert meant_by("Berlin") == meant_by("Berlin Hbf (tief)") == ["Berlin Hbf"]
    assert meant_by("Spandau") == ["Berlin-Spandau"]
    assert meant_by("Munich") == meant_by("München Hauptbahnhof") == ["München Hbf"]
    assert meant_by("Bad") == []
    assert len(meant_by("Neustadt")) == len({v.spoken for v in values if "Neu" in v.spoken}) == 2
