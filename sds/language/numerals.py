"""Numbers as words, and the plural forms that go with them."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from babel import Locale
from num2words import num2words

from sds.errors import SdsError, suggest

PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
USUAL_KINDS = ("cardinal", "ordinal", "year")


class Numerals:
    def __init__(self, locale: Locale, rule_sets: Mapping[str, str]) -> None:
        """`rule_sets` are CLDR's, by the language's name for them. The rest is num2words'."""
        self._locale, self._rule_sets = locale, rule_sets
        self.kinds = frozenset((*USUAL_KINDS, *rule_sets))
        tags = locale.plural_form.tags | {"other"}
        self._plurals = [tag for tag in PLURAL_ORDER if tag in tags]
        if rule_sets:
            from unicode_rbnf import RbnfEngine

            known = locale.language in RbnfEngine.get_supported_languages()
            self._cldr = (RbnfEngine.for_language if known else RbnfEngine)(locale.language)
            for name in set(rule_sets.values()) - self._cldr.rulesets.keys():
                what = f"CLDR has no rule set '{name}' for '{locale.language}'"
                raise SdsError(what, fix=suggest(name, self._cldr.rulesets))

    def say(self, number: int, kind: str = "cardinal") -> str:
        """The number in words, or in digits where there are none for it."""
        if kind in self._rule_sets:
            return self._cldr.format_number(number, ruleset_names=[self._rule_sets[kind]]).text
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
