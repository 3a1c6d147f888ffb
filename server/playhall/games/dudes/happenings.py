"""What can happen within a turn."""

from collections.abc import Mapping

from playhall.game import NOBODY, Event, Json, PlayerId


class Attack(Event, frozen=True, tag="attack"):
    player: PlayerId
    target: PlayerId
    effect: str
    roll: int
    accuracy: int
    armor: int
    hit: bool
    rule: int | None = None
    """The number of the rule that fired, if the Dude has tactics. It is their author's secret."""

    shown = ("player", "target", "effect", "roll", "accuracy", "armor", "hit")

    def private(self) -> Mapping[PlayerId, Json]:
        return _own_rule(self)


class Passed(Event, frozen=True, tag="passed"):
    player: PlayerId
    rule: int | None = None

    shown = ("player",)

    def private(self) -> Mapping[PlayerId, Json]:
        return _own_rule(self)


def _own_rule(action: Attack | Passed) -> Mapping[PlayerId, Json]:
    return NOBODY if action.rule is None else {action.player: {"rule": action.rule}}


class HealthChanged(Event, frozen=True, tag="health"):
    player: PlayerId
    health: int
    change: int
    cause: str

    shown = ("player", "health", "change", "cause")


class ActionPointsChanged(Event, frozen=True, tag="action_points"):
    player: PlayerId
    action_points: int
    change: int
    cause: str

    shown = ("player", "action_points", "change", "cause")


class EffectApplied(Event, frozen=True, tag="effect_applied"):
    player: PlayerId
    effect: str

    shown = ("player", "effect")


class EffectExpired(Event, frozen=True, tag="effect_expired"):
    player: PlayerId
    effect: str

    shown = ("player", "effect")


Happening = Attack | Passed | HealthChanged | ActionPointsChanged | EffectApplied | EffectExpired
