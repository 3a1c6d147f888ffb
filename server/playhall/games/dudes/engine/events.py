"""What can happen within a turn.

An effect's name belongs to its class, and both Dudes may have one of the same name. So `own` says
whether an effect or a cause is that of the event's `player`, or its rival's.
"""

from collections.abc import Mapping

from playhall.game import NOBODY, Event, Json, PlayerId


class _Action(Event, frozen=True):
    """What a Dude does with its turn."""

    player: PlayerId
    rule: int | None
    """The number of the rule that fired, if the Dude has tactics. It is their author's secret."""

    def private(self) -> Mapping[PlayerId, Json]:
        return NOBODY if self.rule is None else {self.player: {"rule": self.rule}}


class Attack(_Action, frozen=True, tag="attack"):
    target: PlayerId
    effect: str
    roll: int
    accuracy: int
    armor: int
    hit: bool

    shown = ("player", "target", "effect", "roll", "accuracy", "armor", "hit")


class Passed(_Action, frozen=True, tag="passed"):
    shown = ("player",)


class HealthChanged(Event, frozen=True, tag="health"):
    player: PlayerId
    health: int
    change: int
    cause: str
    own: bool

    shown = ("player", "health", "change", "cause", "own")


class ActionPointsChanged(Event, frozen=True, tag="action_points"):
    player: PlayerId
    action_points: int
    change: int
    cause: str
    own: bool

    shown = ("player", "action_points", "change", "cause", "own")


class EffectApplied(Event, frozen=True, tag="effect_applied"):
    player: PlayerId
    effect: str
    own: bool

    shown = ("player", "effect", "own")


class EffectExpired(Event, frozen=True, tag="effect_expired"):
    player: PlayerId
    effect: str
    own: bool

    shown = ("player", "effect", "own")


TurnEvent = Attack | Passed | HealthChanged | ActionPointsChanged | EffectApplied | EffectExpired
