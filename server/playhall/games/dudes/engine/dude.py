"""A Dude, and the turn that is the same for every class."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from operator import index
from pathlib import Path
from typing import ClassVar, Self, final

from msgspec import Struct, field, to_builtins

from playhall.game import Json, PlayerId
from playhall.games.dudes.engine import dice, events
from playhall.games.dudes.engine.effect import Effect
from playhall.games.dudes.engine.named import Named
from playhall.games.dudes.engine.simulation import Simulation, within
from playhall.games.dudes.engine.tactics import Build, Loadout, Tactics, consult

SLOTS = 3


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
    """What a player may choose a loadout from, which is the repertoire by default."""
    default_tactics: ClassVar[Tactics | None] = None
    """What `choose_effect` does, where rules can say it. Players start their own from these."""
    pool_tactics: ClassVar[Tactics | None]
    """Rules for the whole pool. A Dude with a loadout but no tactics follows those that fit."""
    builds: ClassVar[tuple[Build, ...]]
    art: ClassVar[Path | None] = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # These are not inherited, because a subclass may have other effects or other numbers.
        if "pool" not in vars(cls):
            cls.pool = getattr(cls, "repertoire", ())
        if "pool_tactics" not in vars(cls):
            cls.pool_tactics = cls.default_tactics
        if "builds" not in vars(cls):
            cls.builds = ()

    def __init__(self) -> None:
        # Outside a duel a Dude has a simulation to itself, so that a class can be tried alone.
        self.enter(Simulation(dice.rolls(self.name)), self.name)

    def enter(
        self,
        simulation: Simulation,
        player: PlayerId,
        tactics: Tactics | None = None,
        loadout: Loadout | None = None,
    ) -> None:
        """Begin a duel, fresh. A player's tactics take the place of `choose_effect`."""
        self._simulation = simulation
        self._player = player
        self._tactics = tactics
        self._health = self.max_health
        self._action_points = self.max_action_points
        self._effects: tuple[Effect, ...] = ()
        if loadout is not None:
            self.repertoire = tuple(each for each in type(self).pool if each.name in loadout)

    @abstractmethod
    def choose_effect(self, target: Dude) -> Effect | None:
        """A new effect from the repertoire to attack with, or `None` to pass."""

    @property
    def health(self) -> int:
        return self._health

    @health.setter
    def health(self, health: int) -> None:
        simulation = self._simulation
        change = simulation.adjusted(self, index(health) - self._health)
        change = within(self._health + change, self.max_health) - self._health
        if change and simulation.fallen is None:
            self._health += change
            simulation.emit_change(events.HealthChanged, self._player, self._health, change)
            if not self._health:
                simulation.fallen = self._player

    @property
    def action_points(self) -> int:
        return self._action_points

    @action_points.setter
    def action_points(self, points: int) -> None:
        simulation = self._simulation
        change = within(points, self.max_action_points) - self._action_points
        if change and simulation.fallen is None:
            self._action_points += change
            simulation.emit_change(
                events.ActionPointsChanged, self._player, self._action_points, change
            )

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that are on this Dude, oldest first."""
        return self._effects

    @property
    def duel_turn(self) -> int:
        """The number of the duel's present turn, from 1. Both Dudes' turns count."""
        return self._simulation.turn

    def end_effect(self, effect: Effect) -> None:
        """Take one of `effects` off this Dude."""
        others = tuple(other for other in self._effects if other is not effect)
        if self._simulation.fallen is None and len(others) < len(self._effects):
            self._effects = others
            self._simulation.emit(
                events.EffectExpired(self._player, effect.name, effect.helps_caster)
            )
            self._simulation.removed(effect, self)

    def is_alive(self) -> bool:
        return self._health > 0

    def can_afford(self, effect: Effect) -> bool:
        return effect.required_action_points() <= self._action_points

    @final
    def take_turn(self, target: Dude) -> None:
        """Play one turn, as far as the moment when either Dude falls."""
        simulation = self._simulation
        if not (self._health and target._health):
            return
        if self._effects:
            self._start_turn(target)
        if simulation.fallen is None:
            self._act(target)
        if self._effects:
            self._end_turn(target)
        if simulation.fallen is None and target._health:
            simulation.attribute_to(self._player, "regeneration")
            self.action_points = self._action_points + self.regeneration

    def _start_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            if self._activate(effect, enemy):
                effect.on_turn_start(self)

    def _act(self, enemy: Dude) -> None:
        self._simulation.attribute_to(self._player, self.name)
        if self._tactics is None:
            rule, effect = None, self._choose_in_code(enemy)
        else:
            rule, effect = consult(self._tactics, self, enemy)
        if effect is None:
            self._simulation.emit(events.Passed(self._player, rule))
        else:
            self._attack(self if effect.helps_caster else enemy, effect, rule)

    def _choose_in_code(self, enemy: Dude) -> Effect | None:
        effect = self.choose_effect(enemy)
        if effect is None:
            return None
        if type(effect) not in self.repertoire and type(effect) not in type(self).pool:
            raise TypeError(f"{effect!r} is not an effect from the repertoire")
        return effect if type(effect) in self.repertoire and self.can_afford(effect) else None

    def _attack(self, target: Dude, effect: Effect, rule: int | None) -> None:
        simulation, player, name = self._simulation, self._player, effect.name
        object.__setattr__(effect, "caster", self)  # Also of a frozen dataclass.
        simulation.attribute_to(player, name, effect)
        roll, accuracy, armor = next(simulation.rolls), within(self.accuracy), within(target.armor)
        hit = roll + accuracy >= armor
        simulation.emit(
            events.Attack(player, rule, target._player, name, roll, accuracy, armor, hit)
        )
        self.action_points = self._action_points - effect.required_action_points()
        if hit:
            effect.on_hit(target)
            if simulation.fallen is None and not effect.is_expired():
                target._effects += (effect,)
                simulation.emit(events.EffectApplied(target._player, name, effect.helps_caster))

    def _end_turn(self, enemy: Dude) -> None:
        for effect in self._effects:
            if self._activate(effect, enemy):
                effect.on_turn_end(self)
        for effect in self._effects:
            if self._activate(effect, enemy) and effect.is_expired():
                self.end_effect(effect)

    def _activate(self, effect: Effect, enemy: Dude) -> bool:
        """Put what happens next down to this effect. False if it or the duel has just ended."""
        simulation = self._simulation
        caster = self if effect.helps_caster else enemy
        simulation.attribute_to(caster._player, effect.name, effect)
        return simulation.fallen is None and effect in self._effects


def slots(kind: type[Dude]) -> int:
    """How many effects a loadout holds. Another package's class may come with more than usual."""
    return max(SLOTS, len(kind.repertoire))


class DudeStatus(Struct, frozen=True):
    """A Dude as the audience sees it."""

    kind: str = field(name="class")
    name: str
    health: int
    max_health: int
    action_points: int
    max_action_points: int
    accuracy: int
    armor: int
    effects: tuple[str, ...] = ()
    own_effects: tuple[str, ...] = ()
    """Those of `effects` that it put on itself."""

    @classmethod
    def fresh(cls, kind: type[Dude], name: str) -> Self:
        return cls(
            kind=kind.name,
            name=name,
            health=kind.max_health,
            max_health=kind.max_health,
            action_points=kind.max_action_points,
            max_action_points=kind.max_action_points,
            accuracy=kind.accuracy,
            armor=kind.armor,
        )

    def shown(self) -> Json:
        lists = {"effects": list(self.effects), "own_effects": list(self.own_effects)}
        return {**to_builtins(self), **lists}


def shown_dudes(dudes: Mapping[PlayerId, DudeStatus]) -> Json:
    return {player: status.shown() for player, status in dudes.items()}
