"""A knockout bracket. A single duel is the smallest one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from playhall.game import Json, PlayerId

Place = tuple[int, int]
"""A stage, and an index within it."""


class Bout(Struct, frozen=True):
    players: tuple[PlayerId | None, PlayerId | None] = (None, None)
    winner: PlayerId | None = None


Bracket = list[list[Bout]]


def draw(players: Sequence[PlayerId]) -> Bracket:
    """A bracket in which the first players get the byes, spread as far apart as they can be."""
    ranks = [0]
    bracket: Bracket = []
    while len(ranks) < len(players):
        bracket.insert(0, [Bout() for _ in ranks])
        ranks = [each for rank in ranks for each in (rank, 2 * len(ranks) - 1 - rank)]
    for index, (high, low) in enumerate(zip(ranks[::2], ranks[1::2], strict=True)):
        rival = players[low] if low < len(players) else None
        bracket[0][index] = Bout((players[high], rival))
        if rival is None:
            bracket = decided(bracket, (0, index), players[high])
    return bracket


def decided(bracket: Bracket, place: Place, winner: PlayerId | None) -> Bracket:
    """A copy in which this bout has its winner, who has moved on to the next stage."""
    stage, index = place
    after = [list(bouts) for bouts in bracket]
    after[stage][index] = replace(after[stage][index], winner=winner)
    if stage + 1 < len(after):
        upper, lower = after[stage + 1][index // 2].players
        after[stage + 1][index // 2] = Bout((upper, winner) if index % 2 else (winner, lower))
    return after


def next_duel(bracket: Bracket) -> tuple[Place, tuple[PlayerId, PlayerId]]:
    """The first bout that is still to be fought, and its players."""
    return next((place, pair) for place, pair, winner in _duels(bracket) if winner is None)


def results(bracket: Bracket) -> Iterator[tuple[PlayerId, PlayerId]]:
    """The winner and the loser of each decided duel. A bye is no duel."""
    for _, (one, other), winner in _duels(bracket):
        if winner is not None:
            yield winner, other if winner == one else one


def ranks(bracket: Bracket, bonus: Mapping[PlayerId, int]) -> list[list[PlayerId]]:
    """A decided bracket's champion, and then the rest by the stage reached plus their bonus."""
    champion = bracket[-1][0].winner
    merit = {
        player: stage
        for stage, bouts in enumerate(bracket)
        for bout in bouts
        for player in bout.players
        if player
    }
    merit |= {player: merit.get(player, 0) + more for player, more in bonus.items()}
    others = {player: value for player, value in merit.items() if player != champion}
    return [[champion] if champion else [], *by_merit(others)]


def by_merit(merit: Mapping[PlayerId, int]) -> list[list[PlayerId]]:
    """The best first, with equals together."""
    best_first = sorted(merit, key=lambda player: -merit[player])
    return [list(tie) for _, tie in groupby(best_first, merit.get)]


def shown(bracket: Bracket) -> list[list[Json]]:
    return [
        [{"players": list(bout.players), "winner": bout.winner} for bout in bouts]
        for bouts in bracket
    ]


def _duels(bracket: Bracket) -> Iterator[tuple[Place, tuple[PlayerId, PlayerId], PlayerId | None]]:
    for stage, bouts in enumerate(bracket):
        for index, bout in enumerate(bouts):
            one, other = bout.players
            if one is not None and other is not None:
                yield (stage, index), (one, other), bout.winner
