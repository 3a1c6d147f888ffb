"""The record of a round: written once as it ends, and kept for as long as its room."""

from typing import Literal, Self

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from playhall.game import Feat, Json, PlayerId, Solution, WordEffort

Ending = Literal["finished", "time", "host", "abandoned"]
"""It was played out, its time ran out, the host stopped it, or nobody was left to play it."""


class PlayerRecord(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    played: bool
    points: int
    solved: bool | None = None
    guesses: int | None = None
    right: int | None = None
    named: bool | None = None
    words: dict[str, WordEffort] | None = None
    team: int | None = None


class TeamRecord(Struct, frozen=True, gc=False):
    name: str
    played: int
    """How many played for it."""
    points: float


class RoundRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    round: int
    game: str
    at: int
    """When it ended."""
    day: str | None = None
    """Only where the round stands for a day of the calendar."""
    ending: Ending | None
    replay: str
    """Empty if it has been erased."""
    winners: list[PlayerId]
    players: dict[PlayerId, PlayerRecord]
    places: dict[PlayerId, int] | None = None
    """Where the points go by place."""
    answer: str | None = None
    meaning: str | None = None
    credit: str | None = None
    words: list[Solution] = []
    """In place of `answer`, in a round of many words."""
    feats: list[Feat] = []
    teams: list[TeamRecord] = []

    def without(self, player: PlayerId | None) -> Self:
        """As if they had not been there. A replay cannot be edited so, and is erased."""
        return replace(
            self,
            replay="",
            winners=[each for each in self.winners if each != player],
            players={each: line for each, line in self.players.items() if each != player},
            places=self.places and {each: n for each, n in self.places.items() if each != player},
            feats=[feat for feat in self.feats if feat.player != player],
        )

    def solution(self) -> Json:
        return solution_of(self.answer, self.meaning, self.credit)

    def result(self) -> Json:
        """What everyone is told of it."""
        points = {player: line.points for player, line in self.players.items()}
        places = {} if self.places is None else {"places": self.places}
        result = {"winners": self.winners, "points": points, "replay": self.replay}
        return result | {"ending": self.ending} | self.solution() | places | self.of_teams()

    def of_teams(self) -> Json:
        return {"teams": to_builtins(self.teams)} if self.teams else {}


class Erasure(Struct, frozen=True):
    """What deleting a player does to a room's history."""

    records: list[tuple[int, bytes]]
    """Those that change, as they are to be stored."""
    replays: list[str]


def solution_of(answer: str | None, meaning: str | None, credit: str | None) -> Json:
    known = {"answer": answer, "meaning": meaning, "credit": credit}
    return {name: value for name, value in known.items() if value is not None}
