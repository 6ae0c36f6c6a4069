"""Spots signs of an emergency, whatever the domain and the understanding engine."""

import re

from sds.domain.model import Domain
from sds.textfiles import read_yaml


class Emergencies:
    def __init__(self, domain: Domain) -> None:
        self._patterns = [
            (kind, re.compile(pattern))
            for path in domain.files("emergency.yml")
            for kind, signs in read_yaml(path).data["kinds"].items()
            for pattern in signs["patterns"]
        ]

    def detect(self, text: str, question: str = "") -> str | None:
        """The kind of emergency in a turn. `question` is the system's last sentence."""
        return next((kind for kind, sign in self._patterns if sign.search(text.lower())), None)
