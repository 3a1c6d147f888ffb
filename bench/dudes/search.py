"""The search: best replies to the builds found so far, until every one has a counter."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bench.dudes.field import Field, equilibrium, even
from bench.dudes.referee import THROWS, Referee
from bench.dudes.replies import Replier
from playhall.games.dudes.builds.bots import PLAYBOOKS
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.classes.rogue import Rogue
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.engine.dude import Dude
from playhall.games.dudes.engine.tactics import loadout_for, use

DEFAULTS = [DudeSpec(kind, name="default") for kind in BUILT_IN]
READY_MADE = [DudeSpec.of(kind, build) for kind in BUILT_IN for build in kind.builds]
HARD_BOTS = [
    DudeSpec(kind, loadout_for(tactics), tactics, "hard bot")
    for kind in BUILT_IN
    if (tactics := PLAYBOOKS["hard"][kind.name])
]
DOUBLE_DOSE = DudeSpec(
    Rogue,
    name="double dose",
    tactics=(
        use("poison", ("enemy", "health", "at_least", 16), ("enemy", "effects", "at_most", 1)),
        use("stab"),
    ),
)
"""With only the default effects in the game, this Rogue beats every other Dude."""

SAFE_COUNTER = 0.59  # Above the target by more than the noise.
CLEAR_COUNTER = 0.7


@dataclass(frozen=True)
class Effort:
    rounds: int
    """Of replies to the field, one for each class."""
    generations: int
    pairing_duels: int
    most_uses: int
    """Replies that look for a use for an effect which none has yet."""
    most_counters: int
    final_duels: int
    """For each figure that is confirmed afterwards."""


@dataclass(frozen=True)
class Findings:
    builds: list[DudeSpec]
    replies: dict[DudeSpec, Field]
    """Each best reply, and what it replies to."""
    against_defaults: dict[type[Dude], DudeSpec]
    counters: dict[DudeSpec, DudeSpec]
    """For each build, the one that did best against it."""
    field: Field
    against_field: dict[type[Dude], DudeSpec]


class Search:
    def __init__(
        self, referee: Referee, dice: Random, effort: Effort, tell: Callable[[str], object]
    ) -> None:
        self._referee = referee
        self._dice = dice
        self._effort = effort
        self._tell = tell
        self._replier = Replier(referee, dice)
        self._builds: list[DudeSpec] = []
        self._replies: dict[DudeSpec, Field] = {}
        self._rates: dict[tuple[DudeSpec, DudeSpec], float] = {}
        self._remeasured: set[tuple[DudeSpec, DudeSpec]] = set()

    def run(self) -> Findings:
        for build in (*DEFAULTS, DOUBLE_DOSE, *READY_MADE, *HARD_BOTS):
            self._add(build)
        self._tell("Replying to the defaults")
        against_defaults = {kind: self._reply(kind, even(DEFAULTS)) for kind in BUILT_IN}
        for number in range(1, self._effort.rounds + 1):
            self._tell(f"Replying to the field, round {number} of {self._effort.rounds}")
            field = equilibrium(self._builds, self._rates)
            for kind in BUILT_IN:
                self._reply(kind, field)
        self._find_uses()
        self._find_counters()
        field = equilibrium(self._builds, self._rates)
        against_field = {kind: self._best_known(kind, field) for kind in BUILT_IN}
        counters = {build: self._rivals_of(build)[0] for build in self._builds}
        return Findings(
            self._builds, self._replies, against_defaults, counters, field, against_field
        )

    def _find_uses(self) -> None:
        """Reply where a neglected effect looks most useful. The reply is free to do without it."""
        tried: list[tuple[type[Dude], DudeSpec]] = []
        for _ in range(self._effort.most_uses):
            used = {rule.use for reply in self._replies for rule in reply.rules or ()}
            for kind in BUILT_IN:
                for effect in kind.pool:
                    if effect.name not in used:  # Alone with the plain attack, its worth shows.
                        self._add(DudeSpec(kind, (kind.repertoire[0].name, effect.name)))
            leads = {
                (build, rival): self._rates[build, rival] - self._best_rate(build, rival)
                for build in self._builds
                if any(rule.use not in used for rule in build.rules or ())
                for rival in self._builds
                if (build.kind, rival) not in tried
            }
            if not leads:
                return
            build, rival = max(leads, key=leads.__getitem__)
            tried.append((build.kind, rival))
            self._tell(f"Looking for a {build.kind.name} to beat build {self._number(rival)}")
            self._reply(build.kind, {rival: 1})

    def _best_rate(self, build: DudeSpec, rival: DudeSpec) -> float:
        """How well the class does against the rival with any other loadout."""
        return max(
            self._rates[other, rival]
            for other in self._builds
            if other.kind is build.kind and set(other.effects) != set(build.effects)
        )

    def _number(self, build: DudeSpec) -> int:
        return self._builds.index(build) + 1

    def _find_counters(self) -> None:
        """A counter is a build too, and needs a counter of its own."""
        tried: list[tuple[DudeSpec, type[Dude]]] = []
        while True:
            wanted = [
                (build, rival.kind)
                for build in sorted(self._builds, key=self._counter_rate)
                if self._counter_rate(build) < SAFE_COUNTER
                for rival in self._rivals_of(build)
                if (build, rival.kind) not in tried
            ]
            if not wanted or len(tried) == self._effort.most_counters:
                return
            tried.append(wanted[0])
            build, kind = wanted[0]
            self._tell(f"Looking for a {kind.name} to beat build {self._number(build)}")
            self._reply(kind, {build: 1})

    def _reply(self, kind: type[Dude], field: Field) -> DudeSpec:
        reply = self._replier.best(kind, field, self._builds, self._effort.generations)
        reply = self._add(reply)
        self._replies.setdefault(reply, field)
        return reply

    def _add(self, build: DudeSpec) -> DudeSpec:
        """Gives the known build that has the same rules, if there is one."""
        for known in self._builds:
            if (known.kind, known.rules) == (build.kind, build.rules):
                return known
        for rival in self._builds:
            self._measure(build, rival, self._effort.pairing_duels)
        self._rates[build, build] = 0.5
        self._builds.append(build)
        return build

    def _measure(self, build: DudeSpec, rival: DudeSpec, duels: int) -> None:
        rate = self._referee.wins(build, rival, self._dice.randrange(THROWS), duels) / duels
        self._rates[build, rival], self._rates[rival, build] = rate, 1 - rate

    def _rivals_of(self, build: DudeSpec) -> list[DudeSpec]:
        """The other builds, from the one that does best against it."""
        others = (rival for rival in self._builds if rival != build)
        return sorted(others, key=lambda rival: self._rates[build, rival])

    def _counter_rate(self, build: DudeSpec) -> float:
        """The best of many noisy rates is flattered, so a close one is measured again."""
        while True:
            counter = self._rivals_of(build)[0]
            rate = self._rates[counter, build]
            if rate >= CLEAR_COUNTER or (counter, build) in self._remeasured:
                return rate
            self._measure(counter, build, 4 * self._effort.pairing_duels)
            self._remeasured.add((counter, build))

    def _best_known(self, kind: type[Dude], field: Field) -> DudeSpec:
        return max(
            (build for build in self._builds if build.kind is kind),
            key=lambda build: sum(self._rates[build, each] * field[each] for each in field),
        )
