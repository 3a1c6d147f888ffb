"""What is worth telling afterwards: a duel's highlights, and the feats that earn awards."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from playhall.game import Feat, Json, PlayerId
from playhall.games.dudes.engine.dude import DudeStatus
from playhall.games.dudes.engine.events import Attack, HealthChanged, TurnEvent

Turns = Sequence[Sequence[TurnEvent]]

FEWEST_ROLLS = 4
AVERAGE_ROLL = 10.5
_FACES = 20


class Blow(Struct, frozen=True):
    target: PlayerId
    effect: str
    damage: int
    turn: int
    own: bool
    """Whether the effect was the target's own."""


class Luck(Struct, frozen=True):
    attacks: int
    hits: int
    expected: float
    """The hits that the same attacks would have made on average."""


class Highlights(Struct, frozen=True):
    biggest_hit: Blow | None
    luck: dict[PlayerId, Luck]
    turning_point: int | None
    """The turn in which the winner took the lead for good, by share of health."""


def highlights_of(
    turns: Turns, dudes: Mapping[PlayerId, DudeStatus], winner: PlayerId | None
) -> Highlights:
    luck = {player: _luck(turns, player) for player in dudes}
    return Highlights(_biggest_hit(turns), luck, _turning_point(turns, dudes, winner))


def attacks(turns: Turns) -> list[Attack]:
    return [event for turn in turns for event in turn if isinstance(event, Attack)]


def _biggest_hit(turns: Turns) -> Blow | None:
    blows = (
        Blow(event.player, event.cause, -event.change, number, event.own)
        for number, turn in enumerate(turns, 1)
        for event in turn
        if isinstance(event, HealthChanged) and event.change < 0
    )
    return max(blows, key=lambda blow: blow.damage, default=None)


def _luck(turns: Turns, player: PlayerId) -> Luck:
    own = [attack for attack in attacks(turns) if attack.player == player]
    faces = sum(min(_FACES, max(0, _FACES + 1 + each.accuracy - each.armor)) for each in own)
    return Luck(len(own), sum(attack.hit for attack in own), faces / _FACES)


def _turning_point(
    turns: Turns, dudes: Mapping[PlayerId, DudeStatus], winner: PlayerId | None
) -> int | None:
    if winner is None:
        return None
    (loser,) = dudes.keys() - {winner}
    shares = dict.fromkeys(dudes, 1.0)
    ahead_since = None
    for number, turn in enumerate(turns, 1):
        for event in turn:
            if isinstance(event, HealthChanged):
                shares[event.player] = event.health / dudes[event.player].max_health
        ahead_since = (ahead_since or number) if shares[winner] > shares[loser] else None
    return ahead_since


def feats_in(events: Sequence[Json]) -> Iterator[Feat]:
    rolls: defaultdict[PlayerId, list[int]] = defaultdict(list)
    for event in events:
        if event["type"] == "attack":
            rolls[event["player"]].append(event["roll"])
        elif event["type"] == "duel_ended" and event["winner"] and not event["forfeit"]:
            yield Feat("duels_won", event["winner"], 1, "total")
    for player, rolled in rolls.items():
        average = sum(rolled) / len(rolled)
        if len(rolled) >= FEWEST_ROLLS and average > AVERAGE_ROLL:
            yield Feat("luckiest_die", player, round(10 * average))
        elif len(rolled) >= FEWEST_ROLLS and average < AVERAGE_ROLL:
            yield Feat("unluckiest_die", player, round(10 * average), "least")
