import html
import json
import re

import pytest

from sds import Agent, load_domain
from sds.server.channels.home_assistant import _info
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_the_keypad_and_home_assistant_speak_it(serve, language):
    agent, words = Agent(load_domain("care", language=language), modules=()), words_in(language)
    api = serve(agent)
    page = html.unescape(api.get("/").text)
    assert f'<html lang="{language}">' in page
    assert words["send"] in page
    assert _info(agent.domain).handle[0].models[0].languages == [language]

    for key, meaning in {"yes": "answer", "no": "answer", "repeat": "intent"}.items():
        assert api.say(api.start(), words[key])["user"][meaning] == key
