"""Colouring a guess."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Colour = Literal["green", "orange", "grey"]
Colours = tuple[Colour, ...]
Colouring = Literal["counted", "anywhere"]


def colours(answer: Sequence[str], guess: Sequence[str], colouring: Colouring) -> Colours:
    """The colour of each tile of a guess that is as long as the answer."""
    counted = colouring == "counted"
    spare = [
        wanted
        for wanted, given in zip(answer, guess, strict=True)
        if wanted != given or not counted
    ]
    row: list[Colour] = []
    for wanted, given in zip(answer, guess, strict=True):
        if given == wanted:
            row.append("green")
        elif given in spare:
            row.append("orange")
            if counted:
                spare.remove(given)
        else:
            row.append("grey")
    return _shared(tuple(row))


@lru_cache(maxsize=4096)
def _shared(row: Colours) -> Colours:
    """One copy of each pattern, for every board that shows it."""
    return row
