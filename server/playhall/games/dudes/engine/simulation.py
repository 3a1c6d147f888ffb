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
    from playhall.games.dudes.engine.effect import Effect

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
        self.turns: list[list[TurnEvent]] = []
        self.fallen: PlayerId | None = None
        self.actor: PlayerId = ""
        """Whose class or effect is at work, and so is to blame if it fails."""
        self.cause = ""

    def fight(self, first: Side, second: Side) -> Script:
        """Until one falls or the turns run out. What a class's code raises comes out of here."""
        one, other = self.enter(first), self.enter(second)
        mover, waiter = one, other
        while self.fallen is None and self.turn < MOST_TURNS:
            self.turn += 1
            self.events = []
            mover.take_turn(waiter)
            self.turns.append(self.events)
            mover, waiter = waiter, mover
        lead = one.health * second.kind.max_health - other.health * first.kind.max_health
        one._effects = other._effects = ()  # They know their casters, which would be a cycle.
        winner = None if lead == 0 else first.player if lead > 0 else second.player
        return Script((first.player, second.player), self.turns, winner)

    def enter(self, side: Side) -> Dude:
        self.attribute_to(side.player, side.kind.name)
        dude = side.kind()
        dude.enter(self, side.player, side.tactics, side.loadout)
        return dude

    def attribute_to(self, actor: PlayerId, cause: str, effect: Effect | None = None) -> None:
        """Put whatever happens next down to this cause."""
        self.actor = actor
        self.cause = cause

    def adjusted(self, dude: Dude, change: int) -> int:
        """A change of health, once the effects on the Dude have had their say."""
        for effect in dude.effects:
            if change and self.fallen is None:
                change = self.adjusted_by(effect, dude, change)
        return change

    def adjusted_by(self, effect: Effect, dude: Dude, change: int) -> int:
        return effect.on_health_change(dude, change)

    def removed(self, effect: Effect, dude: Dude) -> None:
        effect.on_removed(dude)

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
    """A whole duel, which a Dude whose code fails loses."""
    simulation = Simulation(rolls)
    try:
        return simulation.fight(first, second)
    except (Exception, SystemExit) as error:  # Anybody may have written the class.
        winner = second if simulation.actor == first.player else first
        fault = f"{simulation.cause} raised {error!r}"
        return Script((first.player, second.player), simulation.turns, winner.player, fault)
