from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from sds import Value
from sds.domain import load_domain
from sds.domain.examples import Examples, parse_example
from sds.domain.schema import SlotSpec
from sds.nlu.slots import SlotFinder
from sds.turn import Expectation, Transcript

THURSDAY = datetime(2019, 3, 7, 9)
STATIONS = (
    Value("Hamburg Hbf", ("Hamburg",), weight=30),
    Value("Homburg(Saar)Hbf", ("Homburg",), weight=3),
    Value("Fehmarn-Burg"),
    Value("Bremen Hbf", ("Bremen",), weight=10),
    Value("Mannheim Hbf", ("Mannheim",)),
    Value("Düsseldorf Hbf", ("Düsseldorf",)),
    Value("Frankfurt(Oder)", ("Frankfurt",), "Frankfurt an der Oder", 2),
    Value("Frankfurt(Main)Hbf", ("Frankfurt",), "Frankfurt am Main", 30),
    Value("Stansted Airport"),
    *map(Value, ["Essen", "Traunstein", "Reading", "Wells", "May", "Baden", "Leer", "Worms"]),
)


class Listener:
    """A slot finder with the clock stopped."""

    def __init__(self, domain):
        self.domain, self._finder = domain, SlotFinder(domain)

    def mentions(self, heard, asked="", offered=(), entities=(), now=THURSDAY, **expected):
        transcript = Transcript(heard) if isinstance(heard, str) else heard
        expectation = Expectation(slots=tuple(asked.split()), values=offered, **expected)
        return self._finder.find(transcript, expectation, now, entities)

    def __call__(self, *arguments, **options):
        """Each mention as `slot=first reading`: `a/b` for open slots, `x?y` if ambiguous."""
        return "; ".join(
            f"{'not ' * m.negated}{'/'.join(m.slots)}="
            + ("?".join(m.values[: None if m.ambiguous else 1]) or m.problem)
            for m in self.mentions(*arguments, **options)
        )


@pytest.fixture(scope="session")
def booking():
    return Listener(load_domain(Path(__file__).with_name("booking")))


@pytest.fixture(scope="session")
def coffee():
    return Listener(load_domain("coffee"))


@pytest.fixture(scope="session")
def trains():
    domain = load_domain("trains")
    vocabularies = {**domain.vocabularies, "origin": STATIONS, "destination": STATIONS}
    return Listener(replace(domain, vocabularies=vocabularies))


@pytest.fixture(scope="session")
def domain_of(booking):
    """Builds a domain from example sentences and slots, each a type or a list of values."""

    def build(*examples, language="en", **slots):
        domain = replace(
            booking.domain,
            language=language,
            slots={
                name: SlotSpec(type=s if isinstance(s, str) else "choice")
                for name, s in slots.items()
            },
            vocabularies={
                name: tuple(map(Value, s)) for name, s in slots.items() if not isinstance(s, str)
            },
            examples=Examples({"task": [*map(parse_example, examples)]}),
        )
        return Listener(domain)

    return build
