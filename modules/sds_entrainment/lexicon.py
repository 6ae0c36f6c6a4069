"""Word categories: the open lexicon, or a LIWC dictionary that the user owns."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import sds
from sds import SdsError

# Where LIWC 2007, 2015 or 22 calls a category something else than the open lexicon does.
_RENAMED = {
    "preps": "prep",
    "focuspast": "past",
    "focuspresent": "present",
    "focusfuture": "future",
    "achiev": "achieve",
    "differ": "excl",
    "nonfl": "nonflu",
    "emo_pos": "posemo",
    "emo_neg": "negemo",
    "emo_anx": "anx",
    "emo_anger": "anger",
    "emo_sad": "sad",
}


class Lexicon:
    def __init__(self, members: Mapping[str, Iterable[str]]) -> None:
        """`members` are each category's words. One that ends in `*` is the start of a word."""
        self._entries: defaultdict[str, set[str]] = defaultdict(set)
        for category, listed in members.items():
            for word in listed:
                self._entries[word].add(category)

    def __call__(self, word: str) -> set[str]:
        keys = (word, *(f"{word[:end]}*" for end in range(1, min(len(word), 30) + 1)))
        return {category for key in keys for category in self._entries.get(key, ())}


def read_liwc(path: Path) -> Lexicon:
    """A `.dic`: numbered categories between two `%` lines, then each word with its numbers."""
    fix = "Give a LIWC .dic file: a % line, numbered categories, a % line, then the words."
    lines = [line.strip().lower() for line in sds.read_text(path).splitlines()]
    marks = [index for index, line in enumerate(lines) if line == "%"]
    if len(marks) < 2:
        raise SdsError("this is not a LIWC dictionary", where=path, fix=fix)
    heads = (line.split() for line in lines[marks[0] + 1 : marks[1]])
    names = {head[0]: _RENAMED.get(head[1], head[1]) for head in heads if len(head) > 1}
    members = defaultdict(list)
    for number, line in enumerate(lines[marks[1] + 1 :], marks[1] + 2):
        fields = line.split()
        codes = [field for field in fields[1:] if field.isdigit()]
        if unknown := [code for code in codes if code not in names]:
            what = f"there is no category {unknown[0]}"
            raise SdsError(what, where=f"{path}:{number}", fix="List it between the % lines.")
        # Phrases, and senses that depend on the next word, are passed over.
        if fields[1:2] == codes[:1]:
            for code in codes:
                members[names[code]].append(fields[0])
    if not members:
        raise SdsError("the dictionary has no words", where=path, fix=fix)
    return Lexicon(members)
