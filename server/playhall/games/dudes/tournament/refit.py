"""The time before a duel, in which its two players may change their Dudes and the rest predict."""

from collections.abc import Container

from msgspec import Struct, field, to_builtins
from msgspec.structs import replace

from playhall.game import Context, Json, Move, PlayerId
from playhall.games.dudes.engine.tactics import Loadout

OFFLINE_WAIT_MS = 10_000
"""Time enough for a page to come back from a reload, or from the server's restart."""


class Predict(Move, frozen=True, kw_only=True, tag="predict"):
    player: PlayerId

    is_vote = True
    repeatable = True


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


class Refit(Struct, frozen=True):
    until: int
    earlier: dict[PlayerId, tuple[Showing, ...]]
    """The last few duels of each of the two."""
    ready: tuple[PlayerId, ...] = ()

    def readied(self, player: PlayerId, ready: bool) -> "Refit":
        others = tuple(other for other in self.ready if other != player)
        return replace(self, ready=(*others, player) if ready else others)

    def due(self, predictors: Container[PlayerId], context: Context) -> int:
        """When it ends. That is early once every person is ready, or has predicted."""
        people = [player for player in context.players if player not in context.bots]
        ready = set(self.ready)
        awaited = [each for each in people if each not in ready and each not in predictors]
        if len(awaited) == len(people) or any(each not in context.away for each in awaited):
            return self.until
        given_up = (context.away[player] + OFFLINE_WAIT_MS for player in awaited)
        return min(self.until, max(given_up, default=context.now))

    def shown(self) -> Json:
        earlier = {who: [each.shown() for each in duels] for who, duels in self.earlier.items()}
        return {"until": self.until, "ready": list(self.ready), "earlier": earlier}
