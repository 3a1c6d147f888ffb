"""A ready-made way to play a class."""

from msgspec import Struct

from playhall.games.dudes.named import Text
from playhall.games.dudes.tactics import PASS, Tactics

Loadout = tuple[str, ...]
"""The names of the effects that a Dude takes into a duel."""


class Build(Struct, frozen=True):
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
