"""The search's findings, measured again with a room's own dice, and held to the targets."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice, product

from bench.dudes.field import Field, even, shares
from bench.dudes.search import DEFAULTS, Findings
from bench.dudes.variation import plain_builds
from playhall.games.dudes.builds.sparring import simulate_seeded
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.classes.roster import BUILT_IN
from playhall.games.dudes.engine.events import ActionPointsChanged, Attack, Passed
from playhall.games.dudes.engine.simulation import MOST_TURNS, Script
from playhall.games.dudes.engine.tactics import use
from playhall.games.dudes.tournament.highlights import attacks

LEAST_COUNTER = 0.55
FAIR = (0.45, 0.55)
LEAST_GAIN = 0.10
MOST_AT_LIMIT = 0.01
LONGEST_WAIT = 4
"""Turns in a row in which a Dude can pay for nothing. Webs can hold a dear loadout this long."""


@dataclass(frozen=True)
class Verdict:
    target: str
    met: bool
    figures: list[str]


class Judge:
    """No two of its duels have the same seed, and the search has used none of them."""

    def __init__(self, findings: Findings, seed: int, duels: int) -> None:
        self._found = findings
        self._seeds = (f"confirm/{seed}/{number}" for number in count())
        self._duels = duels

    def verdicts(self) -> Iterator[Verdict]:
        yield self._counters()
        yield self._fairness()
        yield self._gains()
        yield self._effects()
        yield self._waits()
        yield self._turn_limit()

    def _counters(self) -> Verdict:
        number = {build: at for at, build in enumerate(self._found.builds, 1)}
        rates = {
            (build, counter): self._rate(counter, {build: 1}, self._duels // 2)
            for build, counter in self._found.counters.items()
        }
        figures = [
            f"build {number[build]} loses {rate:.1%} to build {number[counter]}"
            for (build, counter), rate in sorted(rates.items(), key=lambda item: item[1])
        ]
        met = min(rates.values()) >= LEAST_COUNTER
        return Verdict(f"Every build has a counter that wins {LEAST_COUNTER:.0%}", met, figures)

    def _fairness(self) -> Verdict:
        rates = {
            kind.name: self._rate(build, self._found.field, self._duels)
            for kind, build in self._found.against_field.items()
        }
        low, high = FAIR
        return Verdict(
            f"Each class has a build that wins {low:.0%} to {high:.0%} against the field",
            all(low <= rate <= high for rate in rates.values()),
            [f"{name}: {rate:.1%}" for name, rate in rates.items()],
        )

    def _gains(self) -> Verdict:
        rates = {
            kind.name: [
                self._rate(each, even(DEFAULTS), self._duels) for each in (DudeSpec(kind), best)
            ]
            for kind, best in self._found.against_defaults.items()
        }
        return Verdict(
            f"Each class's best build gains {LEAST_GAIN * 100:.0f} points against the defaults",
            all(after - before >= LEAST_GAIN for before, after in rates.values()),
            [f"{name}: {before:.1%} to {after:.1%}" for name, (before, after) in rates.items()],
        )

    def _effects(self) -> Verdict:
        """An effect counts only if the reply really attacks with it."""
        users = {effect.name: 0 for kind in BUILT_IN for effect in kind.pool}
        for reply, field in self._found.replies.items():
            fought = self._fights(reply, field, self._duels // 40)
            seen = {
                each.effect
                for one in fought
                for each in attacks(one.turns)
                if each.player == "build"
            }
            for effect in seen:
                users[effect] += 1
        figures = [f"{effect}: in {replies}" for effect, replies in users.items()]
        return Verdict("Every effect is used by some best reply", all(users.values()), figures)

    def _waits(self) -> Verdict:
        """Each full loadout and each build found, against each effect used over and over."""
        victims = [*self._found.builds, *(each for kind in BUILT_IN for each in plain_builds(kind))]
        bullies = [
            DudeSpec(kind, (effect.name,), (use(effect.name),))
            for kind in BUILT_IN
            for effect in kind.pool
        ]
        wait = max(
            longest_wait(script, "build", victim)
            for victim, bully in product(victims, bullies)
            for script in self._fights(victim, {bully: 1}, max(1, self._duels // 400))
        )
        figures = [f"at most {wait} turns in a row with nothing that it can pay for"]
        return Verdict("No Dude is locked out of moving", wait <= LONGEST_WAIT, figures)

    def _turn_limit(self) -> Verdict:
        field = self._found.field
        turns = [
            len(script.turns)
            for build, duels in shares(field, self._duels * 2)
            for script in self._fights(build, field, duels)
        ]
        share = turns.count(MOST_TURNS) / len(turns)
        return Verdict(
            f"Under {MOST_AT_LIMIT:.0%} of the field's duels reach the turn limit",
            share < MOST_AT_LIMIT,
            [f"{share:.2%} of {len(turns):,}", f"{sum(turns) / len(turns):.1f} turns on average"],
        )

    def _rate(self, build: DudeSpec, field: Field, duels: int) -> float:
        winners = [script.winner for script in self._fights(build, field, duels)]
        return winners.count("build") / len(winners)

    def _fights(self, build: DudeSpec, field: Field, duels: int) -> Iterator[Script]:
        for rival, runs in shares(field, duels):
            for seed in islice(self._seeds, runs):
                yield simulate_seeded(build.side("build"), rival.side("rival"), seed)


def longest_wait(script: Script, player: str, build: DudeSpec) -> int:
    """The most turns in a row in which the player's Dude could pay for none of its effects."""
    taken = [effect() for effect in build.kind.pool if effect.name in build.effects]
    cheapest = min(effect.required_action_points() for effect in taken)
    points, wait, longest = build.kind.max_action_points, 0, 0
    for event in (each for turn in script.turns for each in turn if each.player == player):
        if isinstance(event, ActionPointsChanged):
            points = event.action_points
        elif isinstance(event, Attack | Passed):
            wait = wait + 1 if points < cheapest else 0
            longest = max(longest, wait)
    return longest
