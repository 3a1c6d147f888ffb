"""What an attack does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Literal

from playhall.games.dudes.engine.named import Named

if TYPE_CHECKING:
    from playhall.games.dudes.engine.dude import Dude

Animation = Literal[
    "strike", "slash", "smash", "throw", "shatter", "spread", "spin", "guard", "rise", "rain"
]


class Effect(Named, ABC):
    """One use of an attack. It stays on the Dude that it hit until it has expired."""

    icon: ClassVar[str] = "✨"
    """For a client that shows only text."""
    art: ClassVar[Path | None] = None
    animation: ClassVar[Animation] = "strike"
    """How a page stages the attack, and what it draws for an effect that has no art."""
    helps_caster: ClassVar[bool] = False
    """Whether it is aimed at the Dude who uses it, rather than at the enemy."""
    removable: ClassVar[bool] = False
    """Whether another effect may end it early. If so, it undoes its changes in `on_removed`."""
    caster: Dude
    """The Dude who used it. It is there from the attack on, and so in every `on_` method."""

    @abstractmethod
    def on_hit(self, target: Dude) -> None:
        """The attack has hit."""

    @abstractmethod
    def on_turn_start(self, target: Dude) -> None:
        """The Dude that this is on begins a turn."""

    @abstractmethod
    def on_turn_end(self, target: Dude) -> None:
        """The Dude that this is on has attacked or passed."""

    @abstractmethod
    def required_action_points(self) -> int:
        """What the attack costs, hit or miss."""

    @abstractmethod
    def is_expired(self) -> bool:
        """Whether it has nothing more to do."""

    def on_health_change(self, target: Dude, change: int) -> int:
        """The Dude that this is on is about to gain or lose health. Gives the change to make."""
        return change

    def on_removed(self, target: Dude) -> None:
        """It has left the Dude that it was on: it expired, or was ended early."""


class TimedEffect(Effect):
    """An effect with a fixed cost and duration, which does nothing until a hook is overridden."""

    cost: ClassVar[int]
    turns: ClassVar[int] = 0
    """For how many of its target's turns it stays. With 0, the hit is all."""

    def __init__(self) -> None:
        self.turns_left = self.turns

    def on_hit(self, target: Dude) -> None:
        pass

    def on_turn_start(self, target: Dude) -> None:
        pass

    def on_turn_end(self, target: Dude) -> None:
        self.turns_left -= 1

    def required_action_points(self) -> int:
        return self.cost

    def is_expired(self) -> bool:
        return self.turns_left <= 0


def dispel(dude: Dude, *, helpful: bool) -> int:
    """End the helpful or the harmful effects on a Dude, and say how many there were."""
    found = [each for each in dude.effects if each.removable and each.helps_caster == helpful]
    for effect in found:
        dude.end_effect(effect)
    return len(found)
