"""What is worth telling of a duel afterwards: the biggest hit, the luck and the turning point."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from playhall.game import PlayerId
from playhall.games.dudes.card import Card
from playhall.games.dudes.happenings import Attack, Happening, HealthChanged

Turns = Sequence[Sequence[Happening]]

_FACES = 20


class Blow(Struct, frozen=True):
    target: PlayerId
    effect: str
    damage: int
    turn: int


class Luck(Struct, frozen=True):
    attacks: int
    hits: int
    expected: float
    """The hits that the same attacks would have made on average."""


class Tale(Struct, frozen=True):
    biggest_hit: Blow | None
    luck: dict[PlayerId, Luck]
    turning_point: int | None
    """The turn in which the winner took the lead for good, by share of health."""


def tell(turns: Turns, dudes: Mapping[PlayerId, Card], winner: PlayerId | None) -> Tale:
    luck = {player: _luck(turns, player) for player in dudes}
    return Tale(_biggest_hit(turns), luck, _turning_point(turns, dudes, winner))


def attacks(turns: Turns) -> list[Attack]:
    return [happening for turn in turns for happening in turn if isinstance(happening, Attack)]


def _biggest_hit(turns: Turns) -> Blow | None:
    blows = (
        Blow(happening.player, happening.cause, -happening.change, number)
        for number, turn in enumerate(turns, 1)
        for happening in turn
        if isinstance(happening, HealthChanged) and happening.change < 0
    )
    return max(blows, key=lambda blow: blow.damage, default=None)


def _luck(turns: Turns, player: PlayerId) -> Luck:
    own = [attack for attack in attacks(turns) if attack.player == player]
    faces = sum(min(_FACES, max(0, _FACES + 1 + each.accuracy - each.armor)) for each in own)
    return Luck(len(own), sum(attack.hit for attack in own), faces / _FACES)


def _turning_point(
    turns: Turns, dudes: Mapping[PlayerId, Card], winner: PlayerId | None
) -> int | None:
    if winner is None:
        return None
    (loser,) = dudes.keys() - {winner}
    shares = dict.fromkeys(dudes, 1.0)
    ahead_since = None
    for number, turn in enumerate(turns, 1):
        for happening in turn:
            if isinstance(happening, HealthChanged):
                shares[happening.player] = happening.health / dudes[happening.player].max_health
        ahead_since = (ahead_since or number) if shares[winner] > shares[loser] else None
    return ahead_since
