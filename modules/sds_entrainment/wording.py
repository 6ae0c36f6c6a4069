"""The few changes that may be made to a reply, none of which alters what it says."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import sds
from sds import Move, Situation
from sds_entrainment.features import HERE, words

if TYPE_CHECKING:
    from sds import Domain

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


@dataclass(frozen=True)
class Thing:
    word: str
    others: tuple[str, ...]
    after: tuple[str, ...] = ()
    mine: bool = False


@dataclass(frozen=True)
class Opening:
    words: dict[str, str]
    before: tuple[str, ...]
    acts: frozenset[str]


@dataclass(frozen=True)
class Wording:
    things: tuple[Thing, ...]
    denials: frozenset[str]
    owners: frozenset[str]
    openings: tuple[Opening, ...]

    @classmethod
    def of(cls, language: str) -> "Wording":
        listed = sds.read_yaml(HERE / language / "wording.yml").data
        return cls(
            tuple(Thing(**thing) for thing in listed["things"]),
            frozenset(listed["denials"]),
            frozenset(listed["owners"]),
            tuple(
                Opening(each["words"], tuple(each["before"]), frozenset(each["acts"]))
                for each in listed["openings"]
            ),
        )

    def words_used(self, heard: str) -> dict[str, str]:
        """The user's latest word for each thing that they named, by the system's word for it."""
        said, found = " ".join(["", *words(heard), ""]), []
        for thing in self.things:
            for word in (thing.word, *thing.others):
                if (place := said.rfind(f" {word.lower()} ")) >= 0:
                    before = said[:place].rpartition(" ")[2]
                    anothers = before in self.owners or before.endswith("'s")
                    if before not in self.denials and not (thing.mine and anothers):
                        found.append((place, thing.word, word))
        return {ours: theirs for _, ours, theirs in sorted(found)}

    def in_own_words(self, reply: str, situation: Situation) -> str:
        """The reply with the user's words and names. Warnings and quotations stay as written."""
        chosen = situation.memory.get("profile", {}).get("words", {})
        facts = list(_texts([move.values for move in situation.moves]))
        swaps: list[tuple[str, str]] = [
            (rf"{_after(thing.after)}({thing.word})(?![\w-])", chosen[thing.word])
            for thing in self.things
            if thing.word in reply and chosen.get(thing.word) in thing.others
        ]
        # A capital after a name makes it another: Cologne Messe.
        swaps += [
            (rf"(?<![\w-])({re.escape(ours)})(?![\w-]| [A-Z])", theirs)
            for value, (ours, theirs) in situation.memory.get("names", {}).items()
            if value in facts and ours != theirs
        ]
        if not swaps:
            return reply
        fixed = _warnings(situation.moves, situation.domain)

        def swap(found: re.Match[str]) -> str:
            index = found.lastindex or 0
            return found.string[found.start() : found.start(index)] + swaps[index - 1][1]

        def reworded(sentence: str) -> str:
            quoted = any(sentence.rstrip(".!?") in fact for fact in facts if " " in fact)
            if quoted or any(warning.fullmatch(sentence) for warning in fixed):
                return sentence
            return re.sub("|".join(pattern for pattern, _ in swaps), swap, sentence)

        return " ".join(map(reworded, sentences(reply)))

    def hedged(self, reply: str, hedges: Collection[str], acts: Collection[str]) -> Iterator[str]:
        """The reply, opened by each of these hedges and markers that can open it."""
        for opening in self.openings:
            if opening.acts.issuperset(acts) and reply.startswith(opening.before):
                for start in (said for word, said in opening.words.items() if word in hedges):
                    first = reply[0] if start.endswith(".") else reply[0].lower()
                    yield f"{start} {first}{reply[1:]}"

    def phrases(self) -> list[str]:
        starts = (start for opening in self.openings for start in opening.words.values())
        return [start for start in dict.fromkeys(starts) if not start[-1].isalpha()]


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def names_used(heard: str, slots: Mapping[str, str], domain: "Domain") -> dict[str, list[str]]:
    """For each proper name among these values, what the system calls it and what the user did.

    A shorter or a shared name is not taken up, since it would hide which value was understood.
    """
    said, found = f" {_sound(heard)} ", {}
    for slot, canonical in slots.items():
        values = domain.vocabularies.get(slot, ())
        value = next((value for value in values if value.canonical == canonical), None)
        if value is None or not (ours := value.spoken or canonical)[0].isupper():
            continue
        for name in (ours, canonical, *value.names):
            fits = name[0].isupper() and len(words(name)) == len(words(ours))
            if fits and f" {_sound(name)} " in said:
                shared = any(name in other.names for other in values if other is not value)
                found[canonical] = [ours, ours if shared else name]
                break
    return found


def _sound(text: str) -> str:
    """Without accents and doubled letters: Hanover is only another spelling of Hannover."""
    bare = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return re.sub(r"(\w)\1", r"\1", " ".join(words("".join(bare))))


def _after(contexts: Sequence[str]) -> str:
    return rf"\b(?i:{'|'.join(contexts)}) " if contexts else r"(?<![\w-])"


def _texts(values: object) -> Iterator[str]:
    if isinstance(values, str):
        yield values
    elif isinstance(values, Mapping | list | tuple):
        for value in values.values() if isinstance(values, Mapping) else values:
            yield from _texts(value)


def _warnings(moves: Sequence[Move], domain: "Domain | None") -> list[re.Pattern[str]]:
    """A pattern for each sentence of these moves' warnings."""
    warnings = (domain.templates[move.template].warning for move in moves if domain)
    return [
        re.compile(".*".join(map(re.escape, re.split(r"\[.*?\]|\{.*?\}", sentence))), re.IGNORECASE)
        for warning in filter(None, warnings)
        for sentence in sentences(warning)
    ]
