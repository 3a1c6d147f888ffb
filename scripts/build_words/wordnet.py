"""Reading WordNet's senses from its database files, whose format wndb(5) describes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "adj", "verb", "adv")

_KEY_DIGITS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_USAGE = ";u"


@dataclass(frozen=True)
class Sense:
    name: str
    """Its part of speech and number, such as `noun2`."""
    gloss: str
    tagged: int
    """How often it was met in the texts that WordNet's makers tagged."""
    is_name: bool
    usages: frozenset[str]
    """Such as `obscenity` and `archaism`."""


def senses(words: Collection[str]) -> dict[str, list[Sense]]:
    """In the order of `PARTS_OF_SPEECH`, and then in WordNet's own."""
    counts, found = _tag_counts(), defaultdict(list)
    synsets = {part: _synsets(part) for part in PARTS_OF_SPEECH}
    for part in PARTS_OF_SPEECH:
        for word, _, count, *rest in map(str.split, _lines(f"index.{part}")):
            for number, offset in enumerate(rest[-int(count) :] if word in words else (), 1):
                fields, gloss = synsets[part][offset]
                spellings = fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                usages = (fields[at + 1] for at, field in enumerate(fields) if field == _USAGE)
                sense = Sense(
                    name=f"{part}{number}",
                    gloss=gloss,
                    tagged=counts[word, part, number],
                    is_name=word not in (each.partition("(")[0] for each in spellings),
                    usages=frozenset(synsets["noun"][usage][0][4] for usage in usages),
                )
                found[word].append(sense)
    return found


def _lines(name: str) -> Iterator[str]:
    """Without the licence, which is indented."""
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _synsets(part: str) -> dict[str, tuple[list[str], str]]:
    halves = (line.partition(" | ") for line in _lines(f"data.{part}"))
    return {head[:8]: (head.split(), gloss.strip()) for head, _, gloss in halves}


def _tag_counts() -> Counter[tuple[str, str, int]]:
    counts: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, _lines("cntlist.rev")):
        word, _, kind = key.partition("%")
        counts[word, _KEY_DIGITS[kind[0]], int(number)] += int(count)
    return counts
