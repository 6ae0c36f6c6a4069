"""Reading the files that people write: YAML with its line numbers, tables and JSON Lines."""

from sds.textfiles.documents import Document, Keys, read_yaml
from sds.textfiles.tables import read_table, tidy_rows
from sds.textfiles.text import exists, read_json_lines, read_text, typed_path

__all__ = [
    "Document",
    "Keys",
    "exists",
    "read_json_lines",
    "read_table",
    "read_text",
    "read_yaml",
    "tidy_rows",
    "typed_path",
]
