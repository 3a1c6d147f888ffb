"""A whole duel, worked out at once. Nobody has a say in it, so it need not wait to be shown."""

from __future__ import annotations

from collections.abc import Iterator
from operator import index
from typing import TYPE_CHECKING

from msgspec import Struct

from playhall.game import PlayerId
from playhall.games.dudes.engine.events import ActionPointsChanged, HealthChanged, TurnEvent
from playhall.games.dudes.engine.tactics import Loadout, Tactics

if TYPE_CHECKING:
    from playhall.games.dudes.engine.dude import Dude

MOST_TURNS = 200
LARGEST_NUMBER = 999
MOST_EVENTS = 100  # In one turn. Every viewer is sent each of them.


class Simulation:
    """What two Dudes share. They report here, so an effect need only write `target.health -= 3`."""

    def __init__(self, rolls: Iterator[int]) -> None:
        self.rolls = rolls
        self.turn = 0
        self.events: list[TurnEvent] = []
        """The turn so far."""
        self.fallen: PlayerId | None = None
        self.actor: PlayerId = ""
        """Whose class or effect is at work, and so is to blame if it fails."""
        self.cause = ""

    def attribute_to(self, actor: PlayerId, cause: str) -> None:
        """Put whatever happens next down to this cause."""
        self.actor = actor
        self.cause = cause

    def emit(self, event: TurnEvent) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise ValueError(f"more than {MOST_EVENTS} things happened in one turn")
        self.events.append(event)

    def emit_change(
        self, kind: type[HealthChanged | ActionPointsChanged], player: PlayerId, to: int, by: int
    ) -> None:
        self.emit(kind(player, to, by, self.cause, self.actor == player))


def within(number: int, most: int = LARGEST_NUMBER) -> int:
    """The nearest of 0 to `most`. Anything but a whole number is a `TypeError`."""
    number = index(number)
    return 0 if number < 0 else most if number > most else number


class Side(Struct, frozen=True):
    """Whom a player sends into a duel."""

    player: PlayerId
    kind: type[Dude]
    tactics: Tactics | None = None
    loadout: Loadout | None = None


class Script(Struct, frozen=True):
    """All that happens in a duel."""

    order: tuple[PlayerId, PlayerId]
    """Who starts, and who follows."""
    turns: list[list[TurnEvent]]
    winner: PlayerId | None
    fault: str | None = None
    """What went wrong in the loser's class, if that is how it lost."""

    def mover(self, turn: int) -> PlayerId:
        """Whose turn this is, counting from 1."""
        return self.order[(turn - 1) % 2]


def simulate(first: Side, second: Side, rolls: Iterator[int]) -> Script:
    """Fight until one falls or the turns run out. A Dude whose code fails loses."""
    order = (first.player, second.player)
    rival = dict(zip(order, reversed(order), strict=True))
    simulation = Simulation(rolls)
    turns: list[list[TurnEvent]] = []
    try:
        one, other = _enter(first, simulation), _enter(second, simulation)
        mover, waiter = one, other
        while simulation.fallen is None and simulation.turn < MOST_TURNS:
            simulation.turn += 1
            simulation.events = []
            mover.take_turn(waiter)
            turns.append(simulation.events)
            mover, waiter = waiter, mover
    except (Exception, SystemExit) as error:  # Anybody may have written the class.
        return Script(
            order, turns, rival[simulation.actor], fault=f"{simulation.cause} raised {error!r}"
        )
    lead = one.health * second.kind.max_health - other.health * first.kind.max_health
    return Script(order, turns, None if lead == 0 else first.player if lead > 0 else second.player)


def _enter(side: Side, simulation: Simulation) -> Dude:
    simulation.attribute_to(side.player, side.kind.name)
    dude = side.kind()
    dude.enter(simulation, side.player, side.tactics, side.loadout)
    return dude
