"""Tactics: rules that choose a Dude's effect. They are data, never code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from msgspec import Struct, field

from playhall.games.messages import Json

if TYPE_CHECKING:
    from playhall.games.dudes.dude import Dude
    from playhall.games.dudes.effect import Effect

PASS = "pass"

Who = Literal["me", "enemy"]
What = Literal["health", "action_points", "effects"]
Comparison = Literal["at_least", "at_most"]


class Condition(Struct, frozen=True):
    who: Who
    what: What
    comparison: Comparison = field(name="is")
    value: int

    def holds(self, me: Dude, enemy: Dude) -> bool:
        dude = me if self.who == "me" else enemy
        amount: int = len(dude.effects) if self.what == "effects" else getattr(dude, self.what)
        return amount >= self.value if self.comparison == "at_least" else amount <= self.value

    def shown(self) -> Json:
        return {"who": self.who, "what": self.what, "is": self.comparison, "value": self.value}


class Rule(Struct, frozen=True):
    use: str
    """An effect's name, or `PASS`."""
    when: tuple[Condition, ...] = ()


Tactics = tuple[Rule, ...]


def use(effect: str, *when: tuple[Who, What, Comparison, int]) -> Rule:
    """A rule, written as it is read: `use("stab", ("enemy", "health", "at_most", 3))`."""
    return Rule(effect, tuple(Condition(*condition) for condition in when))


def follow(tactics: Tactics, me: Dude, enemy: Dude) -> Effect | None:
    """The effect of the first rule that holds and that the Dude can pay for."""
    for rule in tactics:
        if rule.when and not all(condition.holds(me, enemy) for condition in rule.when):
            continue
        if rule.use == PASS:
            return None
        for kind in me.repertoire:
            if kind.name == rule.use and me.can_afford(effect := kind()):
                return effect
    return None


def shown(tactics: Tactics) -> list[Json]:
    return [{"use": rule.use, "when": [each.shown() for each in rule.when]} for rule in tactics]
