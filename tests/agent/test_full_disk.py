"""What was stored stays whole when the disk fills, and the user is told."""

import os
import resource
import subprocess
import sys
from contextlib import contextmanager

import pytest

from sds import SdsError, read_table, write_text
from sds.dialogue.tables import append_row


@contextmanager
def room_for(size):
    """The kernel refuses to let any file grow past this, part of the way through a write."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_file_keeps_its_old_text(tmp_path):
    write_text(path := tmp_path / "notes", "old", mode=0o600)
    with pytest.raises(SdsError, match="free space"), room_for(10):
        write_text(path, "new " * 10)
    assert path.read_text() == "old"
    write_text(path, "new")
    assert [*tmp_path.iterdir()] == [path]
    assert path.stat().st_mode & 0o777 == 0o600


def test_no_half_row_is_left_in_a_table(tmp_path):
    append_row(path := tmp_path / "bookings.csv", {"name": "Ann", "people": "2"})
    with pytest.raises(SdsError, match="free space"), room_for(path.stat().st_size + 4):
        append_row(path, {"name": "Bernadette", "people": "12"})
    append_row(path, {"name": "Cy", "people": "3"})
    assert [row["name"] for row in read_table(path).values()] == ["Ann", "Cy"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffPeople;Name;Note\r\n2;Ann;paid",
        "Bookings\n\nname\tpeople\tnote\nAnn\t2\tpaid\n",
    ],
)
def test_a_row_fits_a_table_that_a_spreadsheet_saved(tmp_path, saved):
    (path := tmp_path / "bookings.csv").write_bytes(saved.encode())
    append_row(path, {"name": "Bo; Cy", "people": "3"})
    assert [*read_table(path).values()] == [
        {"name": "Ann", "people": "2", "note": "paid"},
        {"name": "Bo; Cy", "people": "3", "note": ""},
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line_of_error():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "sds", "domain", "schema"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("No space left on device.") and done.stderr.count("\n") == 1


def test_output_is_utf_8_whatever_the_locale():
    command = [sys.executable, "-m", "sds", "domain", "schema", "łódź"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert "'łódź'" in done.stderr.decode()
