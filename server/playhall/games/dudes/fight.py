"""A whole duel, fought at once. Nobody has a say in it, so it need not wait to be shown."""

from collections.abc import Iterator

from msgspec import Struct

from playhall.game import PlayerId
from playhall.games.dudes.build import Loadout
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.happenings import Happening
from playhall.games.dudes.ring import Ring
from playhall.games.dudes.tactics import Tactics

MOST_TURNS = 200


class Corner(Struct, frozen=True):
    """Whom a player sends into a duel."""

    player: PlayerId
    kind: type[Dude]
    tactics: Tactics | None = None
    loadout: Loadout | None = None


class Script(Struct, frozen=True):
    """All that happens in a duel."""

    order: tuple[PlayerId, PlayerId]
    """Who starts, and who follows."""
    turns: list[list[Happening]]
    winner: PlayerId | None
    fault: str | None = None
    """What went wrong in the loser's class, if that is how it lost."""

    def mover(self, turn: int) -> PlayerId:
        """Whose turn this is, counting from 1."""
        return self.order[(turn - 1) % 2]


def fight(first: Corner, second: Corner, rolls: Iterator[int]) -> Script:
    """Fight until one falls or the turns run out. A Dude whose code fails loses."""
    order = (first.player, second.player)
    rival = dict(zip(order, reversed(order), strict=True))
    ring = Ring(rolls)
    turns: list[list[Happening]] = []
    try:
        one, other = _enter(first, ring), _enter(second, ring)
        mover, waiter = one, other
        while ring.fallen is None and ring.turn < MOST_TURNS:
            ring.turn += 1
            ring.happenings = []
            mover.take_turn(waiter)
            turns.append(ring.happenings)
            mover, waiter = waiter, mover
    except (Exception, SystemExit) as error:  # Anybody may have written the class.
        return Script(order, turns, rival[ring.actor], fault=f"{ring.cause} raised {error!r}")
    lead = one.health * second.kind.max_health - other.health * first.kind.max_health
    return Script(order, turns, None if lead == 0 else first.player if lead > 0 else second.player)


def _enter(corner: Corner, ring: Ring) -> Dude:
    ring.give_floor(corner.player, corner.kind.name)
    dude = corner.kind()
    dude.enter(ring, corner.player, corner.tactics, corner.loadout)
    return dude
