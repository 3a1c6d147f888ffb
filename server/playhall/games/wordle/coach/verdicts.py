"""Telling skill from luck.

A guess sorts the candidates into groups, by the colours that each would give it. Skill is in the
groups, which the player chose. Luck is in which of them the answer turned out to be.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, Self

from playhall.game import Work
from playhall.game.words import Colouring, Colours, colours, is_solved, tiles
from playhall.games.wordle.bot.splitting import guesses_for

Skill = Literal["best", "good", "fair", "weak"]
Luck = Literal["lucky", "even", "unlucky"]

_GRADES: tuple[tuple[float, Skill], ...] = ((0.05, "best"), (0.22, "good"), (0.45, "fair"))
"""How many guesses more than the bot's word a guess may be expected to cost, for each grade."""
_LUCKY = 0.7
_STRIDE = 100


class Split:
    """The sizes of the groups into which a guess sorts some words."""

    def __init__(self, sizes: Counter[Colours]) -> None:
        self._sizes = sizes
        self._total = sizes.total()

    @classmethod
    def of(cls, words: Sequence[str], guess: str, colouring: Colouring) -> Work[Self]:
        sizes: Counter[Colours] = Counter()
        row = tiles(guess)
        for start in range(0, len(words), _STRIDE):
            sizes.update(colours(tiles(w), row, colouring) for w in words[start : start + _STRIDE])
            yield
        return cls(sizes)

    @property
    def can_win(self) -> bool:
        return any(map(is_solved, self._sizes))

    def share_left(self) -> float:
        """Of the words, on average."""
        return sum(size * size for size in self._sizes.values()) / self._total**2

    def skill(self, bots: "Split") -> Skill:
        loss = self._guesses_to_go() - bots._guesses_to_go()
        return next((grade for most, grade in _GRADES if loss <= most), "weak")

    def luck(self, row: Colours) -> Luck:
        """By how many of the other answers would have left more to do. A tie counts half."""
        left = self._left(row)
        worse = sum(size for other, size in self._sizes.items() if self._left(other) > left)
        better = sum(size for other, size in self._sizes.items() if self._left(other) < left)
        rank = (1 + (worse - better) / self._total) / 2
        return "lucky" if rank >= _LUCKY else "unlucky" if 1 - rank >= _LUCKY else "even"

    def _left(self, row: Colours) -> int:
        return 0 if is_solved(row) else self._sizes[row]

    def _guesses_to_go(self) -> float:
        """The estimate that the bot itself goes by."""
        groups = (size for row, size in self._sizes.items() if not is_solved(row))
        return sum(map(guesses_for, groups)) / self._total
