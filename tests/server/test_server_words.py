import json
import re

import pytest

from sds.server.words import FOLDER, words_in

LANGUAGES = sorted(file.stem for file in FOLDER.glob("*.json"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_all_the_words(language):
    def placeholders(words):
        return {name: re.findall(r"\{\w+\}", text) for name, text in words.items() if text.strip()}

    own = json.loads((FOLDER / f"{language}.json").read_bytes())
    assert placeholders(own) == placeholders(words_in("en"))


def test_another_language_gets_english():
    assert words_in("ko") == words_in("en")
