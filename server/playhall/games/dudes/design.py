"""A Dude as a player describes it: in the `dude` command, a question or a file."""

from typing import Self

from msgspec import Struct

from playhall.game import PlayerId
from playhall.games.dudes import tactics
from playhall.games.dudes.build import Build, Loadout
from playhall.games.dudes.dude import Dude
from playhall.games.dudes.fight import Corner
from playhall.games.dudes.tactics import Tactics


class Design(Struct, frozen=True):
    """Whatever is `None` is as the class comes."""

    kind: type[Dude]
    loadout: Loadout | None = None
    tactics: Tactics | None = None
    name: str | None = None

    @classmethod
    def of(cls, kind: type[Dude], build: Build) -> Self:
        return cls(kind, build.loadout, build.tactics, build.title["en"])

    @property
    def effects(self) -> Loadout:
        """What it takes into a duel."""
        if self.loadout is None:
            return tuple(effect.name for effect in self.kind.repertoire)
        return self.loadout

    @property
    def rules(self) -> Tactics | None:
        """What it follows in a duel. There are none where the class chooses in code."""
        if self.tactics is not None:
            return self.tactics
        if self.loadout is None or self.kind.pool_tactics is None:
            return self.kind.default_tactics
        return tactics.fitted(self.kind.pool_tactics, self.loadout)

    def corner(self, player: PlayerId) -> Corner:
        return Corner(player, self.kind, self.rules, self.loadout)
