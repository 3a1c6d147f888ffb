"""What can happen within a turn."""

from playhall.games.messages import Event, PlayerId


class Attack(Event, frozen=True, tag="attack"):
    player: PlayerId
    target: PlayerId
    effect: str
    roll: int
    accuracy: int
    armor: int
    hit: bool

    shown = ("player", "target", "effect", "roll", "accuracy", "armor", "hit")


class Passed(Event, frozen=True, tag="passed"):
    player: PlayerId

    shown = ("player",)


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
