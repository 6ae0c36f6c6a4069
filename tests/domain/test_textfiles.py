import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import textfiles
from sds.errors import SdsError
from sds.textfiles import read_table, read_yaml
from sds.writing import as_yaml, write_text

QUICK = settings(max_examples=150, derandomize=True, deadline=None)
MENU = [{"dish": "soup, hot", "unit_price": "4.50"}, {"dish": "crêpe", "unit_price": "007"}]


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    def holding(content):
        path = tmp_path_factory.getbasetemp() / "file"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return holding


def test_scalars_stay_as_typed(file):
    typed = ["yes", "no", "on", "19:30", "007", "1e3", "null", "2019-03-07", "1.10"]
    assert read_yaml(file(f"[{', '.join(typed)}]")).data == typed


def test_windows_files_keep_their_line_numbers(file):
    document = read_yaml(file("\ufeff# note\r\na:\r\n  - x\r\n  - b: é\r\n"))
    assert document.data == {"a": ["x", {"b": "é"}]}
    assert document.where("a", 1, "b").endswith(":4")


def test_merge_keys(file):
    data = read_yaml(file("a: &n {type: number, max: 4}\nb: {max: 9, <<: *n}")).data
    assert data["b"] == {"type": "number", "max": "9"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: 1\na: 2", ":2: 'a' is given twice"),
        ("a:\n\tb: 1", ":2: this is not valid YAML"),
        ("a: 1\nb:\xa02\nc: 3", ":2: this line is laid out with no-break spaces"),
        ("a: Note: this", ":1: this is not valid YAML"),
        ("a: x\nb: {name}", ":2: YAML takes text in braces for a mapping"),
        ("a: !important news", ":1: YAML takes the '!' here for a tag"),
        ("a: !!python/object/apply:os.getcwd []", "for a tag"),
        ("a: *bold", "nothing is named &bold"),
        ("a: &a [*a]", "nothing is named &a"),
        ('a: "\\0"', "null character"),
        ("a: 1\n---\nb: 2", ":3: a second YAML document"),
        ("[" * 40 + "]" * 40, "too deeply nested"),
        ("é".encode("cp1252"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_yaml_is_explained(file, content, message):
    with pytest.raises(SdsError, match=message):
        read_yaml(file(content))


def test_the_size_limit(file):
    with pytest.raises(SdsError, match="over 20 MB"):
        read_yaml(file(b"#" * (textfiles.text.LARGEST_MB * 10**6 + 1)))


@pytest.mark.parametrize(
    "text",
    [
        'dish,Unit price\n"soup, hot",4.50\ncrêpe,007\n',
        "\ufeffDish;Unit Price\r\nsoup, hot;4.50\r\n;\r\ncrêpe ; 007",
        "Our menu\n\ndish\tunit price\t\nsoup,\xa0hot\t4.50\t\ncrêpe\t007\t\n",
        "sep=|\ndish|unit price\nsoup, hot|4.50\ndish|unit price\ncrêpe|007\n",
    ],
)
def test_tables_as_spreadsheets_save_them(file, text):
    assert list(read_table(file(text)).values()) == MENU


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "empty"), ("a,A\n1,2", "two columns"), ("a,b\n1,2\n1,2,3", ":3: this row is wider")],
)
def test_bad_tables_are_explained(file, text, message):
    with pytest.raises(SdsError, match=message):
        read_table(file(text))


@QUICK
@given(st.text("ab:-[]{},&*!|>'\"#?<\n \t;", max_size=40) | st.binary(max_size=40))
def test_no_content_gives_a_traceback(file, content):
    for read in (read_yaml, read_table):
        with contextlib.suppress(SdsError):
            read(file(content))


TEXTS = st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=12)


@QUICK
@given(st.dictionaries(TEXTS.filter("<<".__ne__), TEXTS | st.lists(TEXTS), min_size=1))
def test_what_is_written_is_read_back(file, data):
    write_text(path := file(""), as_yaml(data))
    assert read_yaml(path).data == data
