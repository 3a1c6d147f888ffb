"""A Dude as the audience sees it."""

from typing import Self

from msgspec import Struct, field, to_builtins

from playhall.game import Json
from playhall.games.dudes.dude import Dude


class Card(Struct, frozen=True):
    kind: str = field(name="class")
    name: str
    health: int
    max_health: int
    action_points: int
    max_action_points: int
    accuracy: int
    armor: int
    effects: tuple[str, ...] = ()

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
        return {**to_builtins(self), "effects": list(self.effects)}
