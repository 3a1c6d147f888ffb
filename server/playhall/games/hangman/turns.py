"""Taking turns, without waiting for ever on anybody."""

from collections.abc import Sequence

from msgspec import Struct

from playhall.game import Context, PlayerId
from playhall.games.hangman.messages import TurnChanged

TURN_TIME = 20_000
GRACE = 5_000
"""How many milliseconds a player may be offline, as in a reload, and still get a turn."""
IDLE_CIRCUITS = 3
"""After so many circuits without a move the turns rest, and whoever moves sets them going."""


class Turn(Struct, frozen=True, gc=False):
    number: int = 0
    player: PlayerId | None = None
    until: int | None = None

    def due(self, guessers: Sequence[PlayerId], context: Context) -> int | None:
        """When this turn passes on by itself. It waits while there is nobody to take it."""
        if self.player is None or self.until is None:
            return None
        if all(player in context.away for player in guessers):
            return None
        if self.player not in guessers:
            return 0
        return min(self.until, context.away.get(self.player, self.until) + GRACE)

    def passed_to(self, player: PlayerId, context: Context) -> TurnChanged:
        return TurnChanged(player, self.number + 1, context.now + TURN_TIME)

    def rested(self) -> TurnChanged:
        return TurnChanged(None, self.number + 1, None)


def next_in_line(
    last: PlayerId | None, circle: Sequence[PlayerId], able: Sequence[PlayerId], context: Context
) -> PlayerId:
    """The first of the able after `last` in the circle, skipping the absent if any is present."""
    start = circle.index(last) + 1 if last in circle else 0
    line = [player for player in (*circle[start:], *circle[:start]) if player in able]
    present = (
        player for player in line if context.now < context.away.get(player, context.now) + GRACE
    )
    return next(present, line[0])
