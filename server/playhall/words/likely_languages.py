"""Which language a host's list seems to be in. The host has the last word."""

import sys
from collections.abc import Iterable
from functools import cache

from playhall.words.cells import SAMPLE
from playhall.words.languages import KNOWN, LANGUAGES, answers_file
from playhall.words.letters import normalise, unmarked
from playhall.words.reader import Reading

# A letter that a language lacks tells more than a word that it happens to share.
_FOREIGN_LETTER = 3


def likely_languages(reading: Reading) -> list[str]:
    """Those that suit the words best, and first the one whose spelling they most resemble.

    There are none if the list's own letters settle how it is played.
    """
    parts = {part for word in reading.words[:SAMPLE] for part in word.replace("'", "' ").split()}
    if reading.language or not any(unmarked(part[0]).isascii() for part in parts):
        return []
    fits = {code: _fit(parts, code) for code in LANGUAGES}
    best = [code for code in LANGUAGES if fits[code] == max(fits.values())]
    if len(best) == 1:
        return best
    trigrams = _trigrams(parts)
    return sorted(best, key=lambda code: len(trigrams - _native_trigrams(code)))


@cache
def _answers(code: str) -> str:
    return normalise(answers_file(code).read_text(encoding="utf-8", errors="replace"))


@cache
def _native_trigrams(code: str) -> set[str]:
    return set(map(sys.intern, _trigrams(_answers(code).split())))


def _trigrams(words: Iterable[str]) -> set[str]:
    return {word[at : at + 3] for word in words for at in range(len(word) - 2)}


def _fit(parts: set[str], code: str) -> int:
    language = KNOWN[code]
    rules = language.letters
    letters = {*language.keyboard, *"".join(rules.same.values()), *rules.written}
    familiar = parts.intersection(_answers(code).split() + language.articles.split())
    accented = (part for part in parts if not part.isascii())
    foreign = [part for part in accented if not all(c.isascii() or c in letters for c in part)]
    return len(familiar) - _FOREIGN_LETTER * len(foreign)
