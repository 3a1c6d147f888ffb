"""Colouring a guess, as Wordle does."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

Colour = Literal["green", "orange", "grey"]
Colours = tuple[Colour, ...]
Colouring = Literal["counted", "anywhere"]


def colours(answer: Sequence[str], guess: Sequence[str], colouring: Colouring) -> Colours:
    """The colour of each tile of a guess that is as long as the answer."""
    row: list[Colour] = ["grey"] * len(answer)
    spare = list(answer)
    counted = colouring == "counted"
    for place, given in enumerate(guess):
        if given == answer[place]:
            row[place] = "green"
            if counted:
                spare.remove(given)
    for place, given in enumerate(guess):
        if given in spare and row[place] == "grey":
            row[place] = "orange"
            if counted:
                spare.remove(given)
    return _shared(tuple(row))


def is_solved(row: Iterable[str]) -> bool:
    return set(row) == {"green"}


@lru_cache(maxsize=4096)
def _shared(row: Colours) -> Colours:
    """One copy of each pattern, for every board that shows it."""
    return row
