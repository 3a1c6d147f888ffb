"""Tactics: rules that choose a Dude's effect. They are data, never code."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from playhall.game import Json
from playhall.games.dudes.engine.named import Text

if TYPE_CHECKING:
    from playhall.games.dudes.engine.dude import Dude
    from playhall.games.dudes.engine.effect import Effect

PASS = "pass"
NO_RULE = 0

Who = Literal["me", "enemy"]
What = Literal["health", "action_points", "effects", "turn", "class"]
Bound = Literal["at_least", "at_most"]
Likeness = Literal["equal", "not_equal"]
Comparison = Literal[Bound, Likeness]


class Condition(Struct, frozen=True, omit_defaults=True):
    who: Who
    what: What
    comparison: Comparison = field(name="is")
    value: int | str
    """A number, or the name of a class."""
    effect: str | None = None
    """The name of the only effects to count, whoever put them on the Dude."""

    def holds(self, me: Dude, enemy: Dude) -> bool:
        dude, what, value = me if self.who == "me" else enemy, self.what, self.value
        if isinstance(value, str):
            return (dude.name == value) == (self.comparison == "equal")
        if what == "health":
            amount = dude.health
        elif what == "action_points":
            amount = dude.action_points
        elif what == "turn":
            amount = dude.duel_turn
        elif self.effect is None:
            amount = len(dude.effects)
        else:
            amount = [effect.name for effect in dude.effects].count(self.effect)
        return amount >= value if self.comparison == "at_least" else amount <= value

    def shown(self) -> Json:
        form: Json = {"who": self.who, "what": self.what, "is": self.comparison}
        return form | {"value": self.value} | ({"effect": self.effect} if self.effect else {})


class Rule(Struct, frozen=True):
    use: str
    """An effect's name, or `PASS`."""
    when: tuple[Condition, ...] = ()


Tactics = tuple[Rule, ...]
Loadout = tuple[str, ...]
"""The names of the effects that a Dude takes into a duel."""
Clause = tuple[Who, What, Comparison, int | str] | tuple[Who, What, Bound, int, str]


def use(effect: str, *when: Clause) -> Rule:
    """A rule, written as it is read: `use("stab", ("enemy", "health", "at_most", 3))`."""
    return Rule(effect, tuple(Condition(*condition) for condition in when))


def has(who: Who, effect: str) -> Clause:
    return (who, "effects", "at_least", 1, effect)


def lacks(who: Who, effect: str) -> Clause:
    return (who, "effects", "at_most", 0, effect)


def follow(tactics: Tactics, me: Dude, enemy: Dude) -> Effect | None:
    """The effect of the first rule that holds and that the Dude can pay for."""
    return consult(tactics, me, enemy)[1]


def consult(tactics: Tactics, me: Dude, enemy: Dude) -> tuple[int, Effect | None]:
    """The number of the rule that fires, from 1, and its effect."""
    for number, rule in enumerate(tactics, 1):
        for condition in rule.when:
            if not condition.holds(me, enemy):
                break
        else:
            if rule.use == PASS:
                return number, None
            for kind in me.repertoire:
                if kind.name == rule.use and me.can_afford(effect := kind()):
                    return number, effect
    return NO_RULE, None


def fitted(tactics: Tactics, loadout: Container[str]) -> Tactics:
    """The rules that a Dude with this loadout can follow."""
    return tuple(rule for rule in tactics if rule.use == PASS or rule.use in loadout)


def shown(tactics: Tactics) -> list[Json]:
    return [{"use": rule.use, "when": [each.shown() for each in rule.when]} for rule in tactics]


class Build(Struct, frozen=True):
    """A ready-made way to play a class."""

    title: Text
    about: Text
    """Its idea, in one line."""
    tactics: Tactics

    @property
    def loadout(self) -> Loadout:
        return loadout_for(self.tactics)


def loadout_for(tactics: Tactics) -> Loadout:
    """The effects that these rules use."""
    return tuple(dict.fromkeys(rule.use for rule in tactics if rule.use != PASS))
