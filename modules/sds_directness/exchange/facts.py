"""What an exchange must neither add nor drop."""

import re

from sds_directness.language import Words

PLACEHOLDER = re.compile(r"\{\s*([\w+-]+)(\.\w+)?[^{}]*\}")
_WORD = re.compile(r"(?P<opening>(?:^|[.!?:])\W*)?(?P<word>\w+(?:['.:]\w+)*)")


def facts(line: str, words: Words) -> frozenset[str]:
    """Its slots, numbers and names."""
    slots = {f"{{{name}}}" for names, _ in PLACEHOLDER.findall(line) for name in names.split("+")}
    found = set()
    for opening, word in _WORD.findall(f". {PLACEHOLDER.sub('_', line)}"):
        name = word[0].isupper() and not opening and word not in words.capitals
        if name or word.lower() in words.numbers or any(map(str.isdigit, word)):
            found.add(word.lower())
    return frozenset(slots | found)


def spoken(line: str) -> str:
    """The line as plain words: each placeholder gives way to its form's name, or its slot's."""
    named = PLACEHOLDER.sub(lambda found: (found[2] or found[1]).strip("."), line)
    return " ".join(re.sub(r"[\[\]_+]", " ", named).split())
