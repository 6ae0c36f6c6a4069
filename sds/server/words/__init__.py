"""What the server itself says, with a file for each language."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def words_in(language: str) -> dict[str, str]:
    """What a language lacks is taken from English."""
    files = (FOLDER / f"{code}.json" for code in ("en", language))
    found = (json.loads(file.read_bytes()) for file in files if file.is_file())
    return {name: text for words in found for name, text in words.items()}
