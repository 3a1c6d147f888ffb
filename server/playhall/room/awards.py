"""A match's awards: something true for each player, from the feats of its rounds."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from playhall.game import Feat, Json, PlayerId

_LOWEST_PLACE = "lowest_place"


def feats_of_round(winners: Sequence[PlayerId], before: Mapping[PlayerId, int]) -> Iterator[Feat]:
    """Those of any game. `before` has the scores with which the round began."""
    if len(winners) == 1:
        yield Feat("round_wins", winners[0], 1, "total")
    if any(before.values()):
        for player, place in places_by(before).items():
            yield Feat(_LOWEST_PLACE, player, place)


def tally(feats: Iterable[Feat], seated: Container[PlayerId]) -> list[Feat]:
    """One feat for each player and award. Of those who have left, only a record is kept."""
    kept: dict[tuple[str, PlayerId], Feat] = {}
    for feat in feats:
        earlier = kept.get((feat.award, feat.player))
        if earlier and feat.best == "total":
            kept[feat.award, feat.player] = replace(feat, value=earlier.value + feat.value)
        else:
            kept[feat.award, feat.player] = max(earlier or feat, feat, key=_merit)
    records = _records(kept.values())
    return [feat for feat in kept.values() if feat.player in seated or feat is records[feat.award]]


def hand_out(feats: Sequence[Feat], scores: Mapping[PlayerId, int]) -> list[Json]:
    """At most one for each player: a record if they hold any, or else their own best."""
    placed = {player: place for player, place in places_by(scores).items() if scores[player]}
    feats = list(_with_comebacks(feats, placed))
    records = _records(feats)

    def is_record(feat: Feat) -> bool:
        return feat.value == records[feat.award].value

    def nearness(feat: Feat) -> float:
        low, high = sorted((feat.value, records[feat.award].value))
        return low / high if high else 1

    own: dict[PlayerId, list[Feat]] = {player: [] for player in scores}
    for feat in feats:
        own.get(feat.player, []).append(feat)
    given: dict[PlayerId, Feat] = {}
    taken: set[str] = set()
    # Those with the fewest records choose first, so that as many as can get an award of their own.
    for player in sorted(own, key=lambda player: sum(map(is_record, own[player]))):
        if own[player]:
            given[player] = max(
                own[player], key=lambda f: (is_record(f), f.award not in taken, nearness(f))
            )
            taken.add(given[player].award)
    return [
        {"player": f.player, "award": f.award, "value": f.value, "record": is_record(f)}
        for f in (given[player] for player in scores if player in given)
    ]


def _with_comebacks(feats: Iterable[Feat], final: Mapping[PlayerId, int]) -> Iterator[Feat]:
    for feat in feats:
        if feat.award != _LOWEST_PLACE:
            yield feat
        elif (climbed := feat.value - final.get(feat.player, feat.value)) > 0:
            yield Feat("comeback", feat.player, climbed)


def _records(feats: Iterable[Feat]) -> dict[str, Feat]:
    return {feat.award: feat for feat in sorted(feats, key=_merit)}


def _merit(feat: Feat) -> int:
    return -feat.value if feat.best == "least" else feat.value


def places_by(scores: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
    """Equals share the better place."""
    places = {score: len(scores) - worse for worse, score in enumerate(sorted(scores.values()))}
    return {player: places[score] for player, score in scores.items()}
