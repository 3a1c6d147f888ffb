"""The best reply to a field of builds, by evolution: vary the best so far, and race them."""

from collections.abc import Iterable, Sequence
from random import Random

from bench.dudes.field import Field, shares
from bench.dudes.referee import THROWS, Referee
from bench.dudes.variation import Variation, plain_builds, simplifications
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.engine.dude import Dude

PARENTS = 3
CHILDREN = 45
FIRST_HEAT = 32
"""Duels for each runner. Every later heat has half the runners and twice the duels."""
TRIMMING_DUELS = 400


class Replier:
    def __init__(self, referee: Referee, dice: Random) -> None:
        self._referee = referee
        self._dice = dice

    def best(
        self, kind: type[Dude], field: Field, known: Iterable[DudeSpec], generations: int
    ) -> DudeSpec:
        variation = Variation(kind, list(field), self._dice)
        starts = [*(build for build in known if build.kind is kind), *plain_builds(kind)]
        parents = self.race(starts, field)
        for _ in range(generations):
            children = [variation.of(self._dice.choice(parents)) for _ in range(CHILDREN)]
            parents = self.race([*parents, *children], field)
        return self._trimmed(parents[0], field)

    def race(self, builds: Sequence[DudeSpec], field: Field) -> list[DudeSpec]:
        """The best few, by successive halving. All run with the same dice."""
        wins = dict.fromkeys(builds, 0.0)
        runners, duels = list(wins), FIRST_HEAT
        while len(runners) > PARENTS:
            start = self._dice.randrange(THROWS)
            for build in runners:
                wins[build] += self._wins(build, field, start, duels)
            runners.sort(key=lambda build: -wins[build])
            runners, duels = runners[: max(PARENTS, len(runners) // 2)], duels * 2
        return runners

    def _trimmed(self, build: DudeSpec, field: Field) -> DudeSpec:
        """Without the rules and conditions that win it nothing."""
        start = self._dice.randrange(THROWS)
        wins = self._wins(build, field, start, TRIMMING_DUELS)
        while True:
            for simpler in simplifications(build):
                if self._wins(simpler, field, start, TRIMMING_DUELS) >= wins:
                    build = simpler
                    break
            else:
                return DudeSpec(build.kind, build.effects, build.rules)

    def _wins(self, build: DudeSpec, field: Field, start: int, duels: int) -> float:
        wins = 0.0
        for rival, runs in shares(field, duels, offset=start / THROWS):
            wins += self._referee.wins(build, rival, start, runs)
            start += runs
        return wins
