"""Files that would fill the memory are refused by a process that has little of it."""

import gzip
import json
import subprocess
import sys
import zipfile

import pytest

READ_ALL = """
import json, pathlib, resource, sys
import sds

def read(path):
    if path.suffix == ".zip":
        sds.load_domain("trains", settings={"timetable": str(path)})
    elif path.is_dir():
        sds.load_domain(path)
    else:
        (sds.read_table if ".csv" in path.suffixes else sds.read_yaml)(path)

sds.load_domain("trains")
in_use = int(pathlib.Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 200 * 10**6,) * 2)
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        read(path)
    except (sds.SdsError, MemoryError) as error:
        print(json.dumps([path.name, repr(error)]))
"""


def chain(link, count):
    return "a0: &a0 x\n" + "\n".join(f"a{n + 1}: &a{n + 1} {link(f'*a{n}')}" for n in range(count))


def values(*patterns):
    return f"slots:\n  kind: [{', '.join(patterns)}]"


def write_texts(folder):
    texts = {
        "long.yml": "[" * 29 + "a," * 2_100_000 + "]" * 29,
        "deep.yml": "[" * 100_000,
        "aliases.yml": chain(lambda alias: f"[{', '.join([alias] * 9)}]", 20),
        "deep-aliases.yml": chain(lambda alias: "[" * 20 + alias + "]" * 20, 100),
        "long-aliases/domain.yml": values("&a " + "word " * 100_000, *["*a"] * 5000),
        "choices/domain.yml": values("(a|b)" * 100_000),
        "long-choices/domain.yml": values("(a|b)" * 16 + "word" * 10_000),
        "rows.csv": "a,b\n" + "1\n" * 5_000_000,
        "cells.csv": "a,b\n1,2\n" + "," * 15_000_000,
        "columns.csv": ",".join(map(str, range(2000))) + "\n1" * 20_000,
    }
    for name, text in texts.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    (folder / "packed.csv.gz").write_bytes(gzip.compress(b"0" * 10**6) * 1000)


def write_feeds(folder):
    for name, megabyte, count, method in [
        ("rows.zip", b"1\n" * 500_000, 11, zipfile.ZIP_DEFLATED),
        ("line.zip", b"," * 10**6, 30, zipfile.ZIP_DEFLATED),
        ("bzip2.zip", b"", 1, zipfile.ZIP_BZIP2),
        ("large.zip", b"", 1, zipfile.ZIP_DEFLATED),
    ]:
        with zipfile.ZipFile(folder / name, "w", method, compresslevel=1) as archive:
            archive.writestr("stops.txt", b"stop_id,stop_name\n" + megabyte * count)
            if name == "large.zip":  # it is refused by what its directory says
                archive.getinfo("stops.txt").file_size = 10**9


REFUSALS = {
    "long.yml": "too large",
    "deep.yml": "nest",  # some builds of libyaml have a limit of their own
    "aliases.yml": "too large",
    "deep-aliases.yml": "too deeply nested",
    "long-aliases": "too large",
    "choices": "over 100,000 values",
    "long-choices": "over 20,000,000 characters",
    "rows.csv": "too large",
    "cells.csv": "too large",
    "columns.csv": "too large",
    "packed.csv.gz": "over 20 MB",
    "rows.zip": "over 5,000,000 rows",
    "line.zip": "over 1 MB long",
    "bzip2.zip": "not the usual deflated kind",
    "large.zip": "over 300 MB",
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oversized")
    write_texts(folder)
    write_feeds(folder)
    printed = subprocess.check_output([sys.executable, "-c", READ_ALL, folder], text=True)
    return dict(map(json.loads, printed.splitlines()))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")
@pytest.mark.parametrize("name", REFUSALS)
def test_it_is_refused_within_200_megabytes(refusals, name):
    assert REFUSALS[name] in refusals.get(name, "it was read")
