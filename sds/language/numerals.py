"""Numbers as words, and the plural forms that go with them."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from babel import Locale
from num2words import num2words

PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")


class Numerals:
    def __init__(self, locale: Locale) -> None:
        self._locale = locale
        tags = locale.plural_form.tags | {"other"}
        self._plurals = [tag for tag in PLURAL_ORDER if tag in tags]

    def say(
        self, number: int, kind: Literal["cardinal", "ordinal", "ordinal_num", "year"] = "cardinal"
    ) -> str:
        """The number in words, or in digits where num2words has none for it."""
        try:
            return str(num2words(number, lang=self._locale.language, to=kind)).replace(",", "")
        except (NotImplementedError, OverflowError, AttributeError, LookupError):
            return str(number)

    def spell(self, digits: str) -> str:
        return " ".join(self.say(int(digit)) for digit in digits)

    def form(self, count: float | Decimal, forms: Sequence[str]) -> str:
        """The form that goes with this count. The last one stands for any that are not given."""
        index = self._plurals.index(self._locale.plural_form(count))
        return forms[min(index, len(forms) - 1)]
