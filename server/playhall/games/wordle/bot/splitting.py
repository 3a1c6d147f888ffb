"""Judging a guess by how finely it splits the words that are still possible.

A row's colours answer questions of yes or no: is this letter in this place, and does the word hold
it at least once, twice, thrice? With the words as the bits of an integer, one `&` puts a question
to all of them, which is many times faster than colouring the guess against each.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import log2

from playhall.game.words import Colouring

Question = tuple[int, str] | tuple[str, int]
"""A place and its letter, or a letter and how many times at least."""


class Splitter:
    def __init__(self, colouring: Colouring) -> None:
        self._counted = colouring == "counted"
        self._words: set[str] = set()
        self._saying_yes: dict[Question, int] = defaultdict(int)

    def __len__(self) -> int:
        return len(self._words)

    def add(self, word: str) -> None:
        bit = 1 << len(self._words)
        self._words.add(word)
        for question in self._questions(word):
            self._saying_yes[question] |= bit

    def cost(self, guess: str) -> float:
        """About how many more guesses all the words would take together, after this one."""
        groups = [(1 << len(self._words)) - 1]
        for question in self._questions(guess):
            if yes := self._saying_yes.get(question):
                no = ~yes
                groups = [part for group in groups for part in (group & yes, group & no) if part]
        return sum(map(guesses_for, map(int.bit_count, groups))) - (guess in self._words)

    def _questions(self, word: str) -> Iterator[Question]:
        yield from enumerate(word)
        for letter in set(word):
            for times in range(word.count(letter) if self._counted else 1):
                yield letter, times + 1


@lru_cache(maxsize=1024)
def guesses_for(size: int) -> float:
    """An estimate for a group of words, summed over them. It is exact for one and for two."""
    return 2 * size - 1 + 0.2 * size * log2(max(size / 2, 1))
