"""One player's way through the words."""

from msgspec import Struct

from playhall.game import Json, WordEffort
from playhall.game.words import Colours

GUESSES = 6
"""Each time that a word comes."""
CHANCES = 2
WORDS_BETWEEN = 3
"""So many other words come before a missed one does again."""


class Row(Struct, frozen=True, gc=False, array_like=True):
    word: str
    colours: Colours

    def shown(self) -> Json:
        return {"word": self.word, "colours": list(self.colours)}


class Attempt(Struct, gc=False, omit_defaults=True):
    """All that a player has done with one word."""

    guesses: int = 0
    misses: int = 0
    solved: bool = False
    earlier: list[Row] = []
    """The rows of its first chance, while it is owed a second."""

    def effort(self) -> WordEffort:
        return WordEffort(int(self.solved), self.misses, self.guesses)


class Run(Struct, gc=False, omit_defaults=True):
    attempts: list[Attempt]
    """One for each word of the course that the player has come to."""
    at: int | None = 0
    """The present word's place in the course, until there is none left."""
    rows: list[Row] = []
    step: int = 0
    """How many of the player's events there have been."""
    turn: int = 0
    """How many times the player has moved on."""
    returning: list[tuple[int, int]] = []
    """The missed words' turns and places."""
    solved: int = 0
    misses: int = 0

    @property
    def attempt(self) -> Attempt:
        assert self.at is not None
        return self.attempts[self.at]

    @property
    def is_last_chance(self) -> bool:
        return self.attempt.misses + 1 == CHANCES

    def following(self, total: int, *, solved: bool) -> int | None:
        """The place of the word that comes after the present one."""
        fresh = len(self.attempts)
        if self.returning and (fresh == total or self.returning[0][0] <= self.turn + 1):
            return self.returning[0][1]
        if fresh < total:
            return fresh
        return None if solved or self.is_last_chance else self.at

    def add(self, row: Row) -> None:
        self.rows.append(row)
        self.attempt.guesses += 1
        self.step += 1

    def move_on(self, to: int | None, *, solved: bool) -> None:
        assert self.at is not None
        attempt, comes_back = self.attempt, not (solved or self.is_last_chance)
        attempt.solved, attempt.earlier = solved, self.rows if comes_back else []
        attempt.misses += not solved
        self.solved += solved
        self.misses += not solved
        self.step, self.turn, self.rows = self.step + 1, self.turn + 1, []
        if comes_back:
            self.returning.append((self.turn + WORDS_BETWEEN, self.at))
        if to == len(self.attempts):
            self.attempts.append(Attempt())
        elif to is not None:
            del self.returning[0]
        self.at = to
