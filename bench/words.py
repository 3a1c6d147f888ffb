"""The five-letter words of Playhall's English pack, which every contender plays with."""

from collections.abc import Sequence
from functools import cache
from random import Random

from playhall.words.library import Library

_LIBRARY = Library()
_LENGTH = 5


def answers() -> Sequence[str]:
    return _LIBRARY.pack("en").answers.select(plain=True, length=_LENGTH)


def guesses() -> Sequence[str]:
    return _LIBRARY.pack("en").guesses(_LENGTH)


@cache
def misses() -> Sequence[str]:
    """Guesses that are never the answer, so that every round is as long on every server."""
    words = sorted(set(guesses()) - set(answers()))
    Random(0).shuffle(words)
    return words
