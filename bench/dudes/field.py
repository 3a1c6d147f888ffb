"""A field: builds, and how often each is met."""

from collections.abc import Iterator, Mapping, Sequence
from math import floor

from playhall.games.dudes.builds.spec import DudeSpec

Field = Mapping[DudeSpec, float]
"""The weights add up to 1."""

_STEPS = 20_000
_LEAST_WEIGHT = 0.01


def even(builds: Sequence[DudeSpec]) -> Field:
    return dict.fromkeys(builds, 1 / len(builds))


def shares(field: Field, duels: int, offset: float = 0.5) -> Iterator[tuple[DudeSpec, int]]:
    """Divide duels by weight. `offset`, from 0 to 1, decides who gets the odd ones."""
    reached, given = offset, 0
    for build, weight in field.items():
        reached += weight * duels
        yield build, floor(reached) - given
        given = floor(reached)


def equilibrium(
    builds: Sequence[DudeSpec], rates: Mapping[tuple[DudeSpec, DudeSpec], float]
) -> Field:
    """The mix that no one of these builds beats, by fictitious play."""
    columns = [[rates[build, rival] for build in builds] for rival in builds]
    totals, picks = [0.0] * len(builds), [0] * len(builds)
    for _ in range(_STEPS):
        best = totals.index(max(totals))
        picks[best] += 1
        totals = [total + rate for total, rate in zip(totals, columns[best], strict=True)]
    kept = {b: n for b, n in zip(builds, picks, strict=True) if n >= _LEAST_WEIGHT * _STEPS}
    return {build: count / sum(kept.values()) for build, count in kept.items()}
