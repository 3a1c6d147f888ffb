"""What a tournament's players may get awards for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from playhall.game import Feat, Json, PlayerId

FEWEST_ROLLS = 4
AVERAGE_ROLL = 10.5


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
