"""A Dude, and the turn that is the same for every class."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, final

from playhall.games.dudes import dice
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
from playhall.games.dudes.tactics import Tactics, follow
from playhall.games.messages import PlayerId


class Dude(Named, ABC):
    """One side of a duel. A subclass gives the numbers and effects, and chooses among those."""

    max_health: ClassVar[int]
    max_action_points: ClassVar[int]
    regeneration: ClassVar[int]
    accuracy: int
    armor: int
    repertoire: ClassVar[tuple[type[Effect], ...]]
    """What it attacks with."""
    default_tactics: ClassVar[Tactics | None] = None
    """What `choose_effect` does, where rules can say it. Players start their own from these."""
    art: ClassVar[Path | None] = None

    def __init__(self) -> None:
        # Outside a duel a Dude has a ring to itself, so that a class can be tried on its own.
        self.enter(Ring(dice.rolls(self.name)), self.name)

    def enter(self, ring: Ring, player: PlayerId, tactics: Tactics | None = None) -> None:
        """Begin a duel, fresh. A player's tactics take the place of `choose_effect`."""
        self._ring = ring
        self._player = player
        self._tactics = tactics
        self._health = self.max_health
        self._action_points = self.max_action_points
        self._effects: list[Effect] = []

    @abstractmethod
    def choose_effect(self, target: Dude) -> Effect | None:
        """A new effect from the repertoire to attack with, or `None` to pass."""

    @property
    def health(self) -> int:
        return self._health

    @health.setter
    def health(self, health: int) -> None:
        ring = self._ring
        change = within(health, self.max_health) - self._health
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
        return tuple(self._effects)

    def is_alive(self) -> bool:
        return self._health > 0

    def can_afford(self, effect: Effect) -> bool:
        return effect.required_action_points() <= self._action_points

    @final
    def take_turn(self, target: Dude) -> None:
        """Play one turn, as far as the moment when either Dude falls."""
        for step in (self._start_turn, self._act, self._end_turn, self._regenerate):
            if self.is_alive() and target.is_alive():
                step(target)

    def _start_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            self._undergo(effect, effect.on_turn_start, enemy)

    def _act(self, enemy: Dude) -> None:
        self._ring.give_floor(self._player, self.name)
        tactics = self._tactics
        effect = self.choose_effect(enemy) if tactics is None else follow(tactics, self, enemy)
        if effect is not None and type(effect) not in self.repertoire:
            raise TypeError(f"{effect!r} is not an effect from the repertoire")
        if effect is not None and self.can_afford(effect):
            self._attack(self if effect.helps_caster else enemy, effect)
        else:
            self._ring.record(Passed(self._player))

    def _attack(self, target: Dude, effect: Effect) -> None:
        ring = self._ring
        ring.give_floor(self._player, effect.name)
        roll, accuracy, armor = next(ring.rolls), within(self.accuracy), within(target.armor)
        hit = roll + accuracy >= armor
        ring.record(Attack(self._player, target._player, effect.name, roll, accuracy, armor, hit))
        self.action_points -= effect.required_action_points()
        if hit:
            effect.on_hit(target)
            if ring.fallen is None and not effect.is_expired():
                target._effects.append(effect)
                ring.record(EffectApplied(target._player, effect.name))

    def _end_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            self._undergo(effect, effect.on_turn_end, enemy)
        for effect in self.effects:
            self._blame(effect, enemy)
            if self._ring.fallen is None and effect.is_expired():
                self._effects.remove(effect)
                self._ring.record(EffectExpired(self._player, effect.name))

    def _regenerate(self, enemy: Dude) -> None:
        self._ring.give_floor(self._player, "regeneration")
        self.action_points += self.regeneration

    def _undergo(self, effect: Effect, hook: Callable[[Dude], None], enemy: Dude) -> None:
        if self._ring.fallen is None:
            self._blame(effect, enemy)
            hook(self)

    def _blame(self, effect: Effect, enemy: Dude) -> None:
        caster = self if effect.helps_caster else enemy
        self._ring.give_floor(caster._player, effect.name)
