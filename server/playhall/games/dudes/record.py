"""A duel that is over. Nothing in it is secret."""

from msgspec import Struct, field, to_builtins

from playhall.game import Json, PlayerId
from playhall.games.dudes import dice
from playhall.games.dudes.bracket import Place
from playhall.games.dudes.build import Loadout
from playhall.games.dudes.tale import Tale


class Showing(Struct, frozen=True):
    """How one Dude did in a duel, as its later rivals are told."""

    kind: str = field(name="class")
    loadout: Loadout
    against: str
    """The rival's class."""
    won: bool
    turns: int

    def shown(self) -> Json:
        return {**to_builtins(self), "loadout": list(self.loadout)}


class Record(Struct, frozen=True):
    place: Place
    loadouts: dict[PlayerId, Loadout]
    winner: PlayerId | None
    seed: str
    rolls: tuple[int, ...]
    seers: tuple[PlayerId, ...]
    """Who predicted the winner."""
    tale: Tale | None
    """A duel that was not fought to its end has none."""

    def shown(self) -> Json:
        return {
            "duel": list(self.place),
            "loadouts": {player: list(loadout) for player, loadout in self.loadouts.items()},
            "winner": self.winner,
            "commitment": dice.commitment(self.seed),
            "seed": self.seed,
            "rolls": list(self.rolls),
            "seers": list(self.seers),
            "tale": to_builtins(self.tale),
        }
