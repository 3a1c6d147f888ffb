"""Points by place, so that every game of a match weighs the same."""

from itertools import groupby

from playhall.game import Outcome, PlayerId

PLACE_POINTS = (10, 7, 5, 4, 3, 2, 1)
"""The last is for every later place too."""


def places_in(outcome: Outcome) -> dict[PlayerId, int]:
    """Equals share the better place. Unless the game says otherwise, a place takes a point."""
    ranks = outcome.ranks
    if ranks is None:
        worth = outcome.points.__getitem__
        scorers = sorted(filter(worth, outcome.points), key=worth, reverse=True)
        ranks = [list(equals) for _, equals in groupby(scorers, worth)]
    places: dict[PlayerId, int] = {}
    for equals in ranks:
        places |= dict.fromkeys(filter(outcome.points.__contains__, equals), len(places) + 1)
    return places


def points_for(place: int | None, *, last_round: bool) -> int:
    if place is None:
        return 0
    return PLACE_POINTS[min(place, len(PLACE_POINTS)) - 1] * (2 if last_round else 1)
