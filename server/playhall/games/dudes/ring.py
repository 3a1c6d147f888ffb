"""What two Dudes share while they fight: the dice and the record."""

from collections.abc import Iterator
from operator import index

from playhall.game import PlayerId
from playhall.games.dudes.happenings import Happening

LARGEST_NUMBER = 999
MOST_HAPPENINGS = 100  # In one turn. Every viewer is sent each of them.


class Ring:
    """Dudes report here, so that an effect need only write `target.health -= 3`."""

    def __init__(self, rolls: Iterator[int]) -> None:
        self.rolls = rolls
        self.turn = 0
        self.happenings: list[Happening] = []
        """The turn so far."""
        self.fallen: PlayerId | None = None
        self.actor: PlayerId = ""
        """Whose class or effect is at work, and so is to blame if it fails."""
        self.cause = ""

    def give_floor(self, actor: PlayerId, cause: str) -> None:
        """Put whatever happens next down to this cause."""
        self.actor = actor
        self.cause = cause

    def record(self, happening: Happening) -> None:
        if len(self.happenings) >= MOST_HAPPENINGS:
            raise ValueError(f"more than {MOST_HAPPENINGS} things happened in one turn")
        self.happenings.append(happening)


def within(number: int, most: int = LARGEST_NUMBER) -> int:
    """The nearest of 0 to `most`. Anything but a whole number is a `TypeError`."""
    number = index(number)
    return 0 if number < 0 else most if number > most else number
