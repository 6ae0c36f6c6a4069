"""Polite and familiar address. A template marks the words for it: `<Möchten Sie> mehr?`."""

import re
from collections.abc import Mapping

from sds.domain.schema import TEXT_LISTS, Template
from sds.errors import SdsError, suggest
from sds.language import Language
from sds.language.words import starts_a_sentence

ADDRESSES = ("polite", "familiar")
FAMILIAR = "familiar"  # the inflection that the marked words go through
MARK = re.compile(r"<([^<>{}|/]*)(?:\|([^<>{}|/]*))?>")


class Address:
    def __init__(self, language: Language, setting: str) -> None:
        self._language, self._familiar = language, setting.lower() == FAMILIAR
        self._has_two = FAMILIAR in language.inflector.names
        if self._has_two and setting.lower() not in ADDRESSES:
            raise SdsError(f"address cannot be '{setting}'", fix=suggest(setting, ADDRESSES))

    def of_template(self, template: Template) -> Template:
        if not self._has_two:
            return template
        lines = {key: tuple(map(self._sentence, getattr(template, key))) for key in TEXT_LISTS}
        warning = template.warning and self._sentence(template.warning)
        return template.model_copy(update={**lines, "warning": warning})

    def of_forms(self, values: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, str]]:
        return {
            value: {form: " ".join(self._chosen(words).split()) for form, words in forms.items()}
            for value, forms in values.items()
        }

    def _sentence(self, line: str) -> str:
        # From the last mark back, since an empty one passes the capital on to what follows it.
        for mark in reversed([*MARK.finditer(line)]):
            before = line[: mark.start()]
            rest = self._chosen(mark[0]) + line[mark.end() :]
            written_small = mark[1][:1].islower() or rest.lstrip()[:1] in "{[<"
            starts = starts_a_sentence(before) and not written_small
            line = before + (self._language.capital(rest) if starts else rest)
        return re.sub(r" +(?=[ ,.?!])", "", line).strip()

    def _chosen(self, text: str) -> str:
        def choose(mark: re.Match[str]) -> str:
            polite, familiar = mark.groups()
            if familiar is None:
                familiar = self._language.inflector.inflect(polite, [FAMILIAR])
            if familiar == polite and "|" not in mark[0]:
                return mark[0]  # not a form of address, but such as <b>
            return familiar if self._familiar else polite

        return MARK.sub(choose, text) if self._has_two else text
