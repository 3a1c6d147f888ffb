"""Search for the best builds in Dudes, and check the targets: `python -m bench.dudes`."""

import argparse
import sys
from random import Random
from time import process_time

from bench.dudes.referee import Referee
from bench.dudes.search import Effort, Findings, Search
from bench.dudes.verdict import Judge
from playhall.games.dudes.builds.spec import DudeSpec
from playhall.games.dudes.engine.tactics import Condition, Rule

EFFORTS = {
    "full": Effort(
        rounds=4, generations=8, pairing_duels=300, most_uses=10, most_counters=12, final_duels=4000
    ),
    "quick": Effort(
        rounds=1, generations=1, pairing_duels=60, most_uses=2, most_counters=2, final_duels=800
    ),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.dudes", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the same seed finds the same builds")
    parser.add_argument("--effort", choices=EFFORTS, default="full")
    arguments = parser.parse_args()
    dice, effort = Random(arguments.seed), EFFORTS[arguments.effort]
    referee = Referee(dice)
    findings = Search(referee, dice, effort, lambda step: print(step, file=sys.stderr)).run()
    _print_builds(findings)
    missed = 0
    for verdict in Judge(findings, arguments.seed, effort.final_duels).verdicts():
        print(f"\n{'Met' if verdict.met else 'MISSED'}: {verdict.target}")
        print(*(f"  {figure}" for figure in verdict.figures), sep="\n")
        missed += not verdict.met
    print(f"\nThe search fought {referee.duels:,} duels. In all: {process_time():.0f} s of CPU.")
    return 1 if missed else 0


def _print_builds(found: Findings) -> None:
    for number, build in enumerate(found.builds, 1):
        notes = [
            build.name,
            build in found.field and f"{found.field[build]:.0%} of the field",
            build in found.against_field.values() and "its class's best against the field",
            build in found.against_defaults.values() and "its class's best against the defaults",
        ]
        print(f"{number}. {', '.join(note for note in (build.kind.name, *notes) if note)}")
        print(f"   {_rules(build)}")


def _rules(build: DudeSpec) -> str:
    return "; ".join(map(_rule, build.rules or ()))


def _rule(rule: Rule) -> str:
    return f"{rule.use} if {' and '.join(map(_condition, rule.when))}" if rule.when else rule.use


def _condition(condition: Condition) -> str:
    sign = {"at_least": ">=", "at_most": "<=", "equal": "=", "not_equal": "!="}
    subject = f"{condition.who}.{condition.effect or condition.what}"
    return f"{subject} {sign[condition.comparison]} {condition.value}"


if __name__ == "__main__":
    sys.exit(main())
