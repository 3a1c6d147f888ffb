"""A Dude, and the turn that is the same for every class."""

from __future__ import annotations

from abc import ABC, abstractmethod
from operator import index
from pathlib import Path
from typing import ClassVar, final

from playhall.game import PlayerId
from playhall.games.dudes import dice
from playhall.games.dudes.build import Build, Loadout
from playhall.games.dudes.effect import Effect
from playhall.games.dudes.happenings import (
    ActionPointsChanged,
    Attack,
    EffectApplied,
    EffectExpired,
    HealthChanged,
    Passed,
)
from playhall.games.dudes.named import Named
from playhall.games.dudes.ring import Ring, within
from playhall.games.dudes.tactics import Tactics, consult


class Dude(Named, ABC):
    """One side of a duel. A subclass gives the numbers and effects, and chooses among those."""

    max_health: ClassVar[int]
    max_action_points: ClassVar[int]
    regeneration: ClassVar[int]
    accuracy: int
    armor: int
    repertoire: tuple[type[Effect], ...]
    """What it attacks with: on the class by default, and on a Dude with its player's loadout."""
    pool: ClassVar[tuple[type[Effect], ...]]
    """What a player may choose a loadout from, if the class says so: see `pool_of`."""
    default_tactics: ClassVar[Tactics | None] = None
    """What `choose_effect` does, where rules can say it. Players start their own from these."""
    pool_tactics: ClassVar[Tactics | None]
    """Rules for the whole pool. A Dude with a loadout but no tactics follows those that fit."""
    builds: ClassVar[tuple[Build, ...]]
    art: ClassVar[Path | None] = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # These are not inherited, because a subclass may have other effects or other numbers.
        if "pool_tactics" not in vars(cls):
            cls.pool_tactics = cls.default_tactics
        if "builds" not in vars(cls):
            cls.builds = ()

    def __init__(self) -> None:
        # Outside a duel a Dude has a ring to itself, so that a class can be tried on its own.
        self.enter(Ring(dice.rolls(self.name)), self.name)

    def enter(
        self,
        ring: Ring,
        player: PlayerId,
        tactics: Tactics | None = None,
        loadout: Loadout | None = None,
    ) -> None:
        """Begin a duel, fresh. A player's tactics take the place of `choose_effect`."""
        self._ring = ring
        self._player = player
        self._tactics = tactics
        self._health = self.max_health
        self._action_points = self.max_action_points
        self._effects: tuple[Effect, ...] = ()
        if loadout is not None:
            self.repertoire = tuple(each for each in pool_of(type(self)) if each.name in loadout)

    @abstractmethod
    def choose_effect(self, target: Dude) -> Effect | None:
        """A new effect from the repertoire to attack with, or `None` to pass."""

    @property
    def health(self) -> int:
        return self._health

    @health.setter
    def health(self, health: int) -> None:
        ring = self._ring
        change = index(health) - self._health
        for effect in self._effects:
            if change and ring.fallen is None:
                change = effect.on_health_change(self, change)
        change = within(self._health + change, self.max_health) - self._health
        if change and ring.fallen is None:
            self._health += change
            ring.record(HealthChanged(self._player, self._health, change, ring.cause))
            if not self._health:
                ring.fallen = self._player

    @property
    def action_points(self) -> int:
        return self._action_points

    @action_points.setter
    def action_points(self, points: int) -> None:
        ring = self._ring
        change = within(points, self.max_action_points) - self._action_points
        if change and ring.fallen is None:
            self._action_points += change
            ring.record(ActionPointsChanged(self._player, self._action_points, change, ring.cause))

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that are on this Dude, oldest first."""
        return self._effects

    @property
    def duel_turn(self) -> int:
        """The number of the duel's present turn, from 1. Both Dudes' turns count."""
        return self._ring.turn

    def end_effect(self, effect: Effect) -> None:
        """Take one of `effects` off this Dude."""
        others = tuple(other for other in self._effects if other is not effect)
        if self._ring.fallen is None and len(others) < len(self._effects):
            self._effects = others
            self._ring.record(EffectExpired(self._player, effect.name))
            effect.on_removed(self)

    def is_alive(self) -> bool:
        return self._health > 0

    def can_afford(self, effect: Effect) -> bool:
        return effect.required_action_points() <= self._action_points

    @final
    def take_turn(self, target: Dude) -> None:
        """Play one turn, as far as the moment when either Dude falls."""
        ring = self._ring
        if not (self._health and target._health):
            return
        if self._effects:
            self._start_turn(target)
        if ring.fallen is None:
            self._act(target)
        if self._effects:
            self._end_turn(target)
        if ring.fallen is None and target._health:
            ring.give_floor(self._player, "regeneration")
            self.action_points = self._action_points + self.regeneration

    def _start_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            if self._give_floor(effect, enemy):
                effect.on_turn_start(self)

    def _act(self, enemy: Dude) -> None:
        self._ring.give_floor(self._player, self.name)
        if self._tactics is None:
            rule, effect = None, self._choose_in_code(enemy)
        else:
            rule, effect = consult(self._tactics, self, enemy)
        if effect is None:
            self._ring.record(Passed(self._player, rule))
        else:
            self._attack(self if effect.helps_caster else enemy, effect, rule)

    def _choose_in_code(self, enemy: Dude) -> Effect | None:
        effect = self.choose_effect(enemy)
        if effect is None:
            return None
        if type(effect) not in self.repertoire and type(effect) not in pool_of(type(self)):
            raise TypeError(f"{effect!r} is not an effect from the repertoire")
        return effect if type(effect) in self.repertoire and self.can_afford(effect) else None

    def _attack(self, target: Dude, effect: Effect, rule: int | None) -> None:
        ring, name = self._ring, effect.name
        ring.give_floor(self._player, name)
        roll, accuracy, armor = next(ring.rolls), within(self.accuracy), within(target.armor)
        hit = roll + accuracy >= armor
        ring.record(Attack(self._player, target._player, name, roll, accuracy, armor, hit, rule))
        self.action_points = self._action_points - effect.required_action_points()
        if hit:
            effect.on_hit(target)
            if ring.fallen is None and not effect.is_expired():
                target._effects += (effect,)
                ring.record(EffectApplied(target._player, name))

    def _end_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            if self._give_floor(effect, enemy):
                effect.on_turn_end(self)
        for effect in self._effects:
            if self._give_floor(effect, enemy) and effect.is_expired():
                self.end_effect(effect)

    def _give_floor(self, effect: Effect, enemy: Dude) -> bool:
        """Put what happens next down to this effect. False if it or the duel has just ended."""
        ring = self._ring
        ring.actor = self._player if effect.helps_caster else enemy._player
        ring.cause = effect.name
        return ring.fallen is None and effect in self._effects


def pool_of(kind: type[Dude]) -> tuple[type[Effect], ...]:
    """It is not inherited, and a class may be using the name for something else, such as mana."""
    pool = vars(kind).get("pool")
    if isinstance(pool, tuple | list) and any(
        isinstance(each, type) and issubclass(each, Effect) for each in pool
    ):
        return tuple(pool)
    return tuple(kind.repertoire)
