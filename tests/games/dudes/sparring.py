"""Two Dudes, `a` and `b`, with loaded dice."""

from itertools import chain, repeat

from playhall.dudes import Dude, use
from playhall.games.dudes.engine.simulation import Side, Simulation, simulate

HIT, MISS = 20, 1
IDLE = ()
"""Tactics that always pass."""


class Sparring:
    """Once the given rolls are used up, every roll is a 20."""

    def __init__(self, a, b, *, rolls=(), a_tactics=None, b_tactics=None):
        self.simulation = Simulation(chain(rolls, repeat(HIT)))
        self.a, self.b = a(), b()
        self.a.enter(self.simulation, "a", a_tactics)
        self.b.enter(self.simulation, "b", b_tactics)

    def cast(self, player, effect):
        """Play one turn with this effect of the pool, and give the damage that each Dude took."""
        mover = getattr(self, player)
        mover.action_points = mover.max_action_points
        mover.repertoire, mover._tactics = type(mover).pool, (use(effect),)
        before = self.a.health, self.b.health
        self.turn(player)
        return before[0] - self.a.health, before[1] - self.b.health

    def turn(self, player):
        """Play one turn, and give a line for each thing that happened in it."""
        self.simulation.events = []
        mover, target = (self.a, self.b) if player == "a" else (self.b, self.a)
        mover.take_turn(target)
        return [line(event) for event in self.simulation.events]


def line(event):
    match event.public():
        case {"type": "attack", "player": player, "target": target, "effect": effect, "hit": hit}:
            return f"{player} {'hits' if hit else 'misses'} {target} with {effect}"
        case {"type": what, "player": player, "change": change, "cause": cause} as event:
            return f"{player} {what} {change:+} = {event[what]} by {cause}"
        case {"type": what, "player": player, "effect": effect}:
            return f"{player} {what} {effect}"
        case {"type": what, "player": player}:
            return f"{player} {what}"


def fought(a, b, *, a_tactics=None, b_tactics=None):
    """A whole duel that `a` starts, and in which every roll is a 20."""
    return simulate(Side("a", a, a_tactics), Side("b", b, b_tactics), repeat(HIT))


def wielding(effect):
    """A plain class that always attacks with this effect."""

    class Wielder(Dude):
        max_health = 20
        accuracy = 0
        armor = 10
        max_action_points = 5
        regeneration = 5
        repertoire = (effect,)

        def choose_effect(self, target):
            return effect()

    return Wielder
