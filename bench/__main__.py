"""Measures Playhall beside Socket.IO and Colyseus, and prints a report in Markdown.

Each scenario's figures are kept until it is run again, and the report shows all that are kept.
"""

import argparse
import os
import resource
import signal
import sys
from pathlib import Path

from bench import runner
from bench.plan import Plan
from bench.report import results
from bench.report.chart import chart
from bench.report.tables import report
from bench.scenarios.registry import SCENARIOS
from bench.scenarios.scenario import Scenario, Trial
from bench.servers.baseline import RELEASE

_HERE = Path(__file__).parent
_CHART = _HERE.parent / "docs/images/performance.svg"
_USUAL = [name for name in SCENARIOS if name != "soak"]


def _parser() -> argparse.ArgumentParser:
    listing = [
        f"  {name:<12}{scenario.title}\n{'':14}"
        + ", ".join([*scenario.trials, *(f"[{extra}]" for extra in scenario.extras)])
        for name, scenario in SCENARIOS.items()
    ]
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description=__doc__,
        epilog="\n".join(["scenarios, and their contenders [only when named]:", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("scenarios", nargs="*", metavar="SCENARIO", help="default: all but the soak")
    add("--contenders", type=lambda names: names.split(","), metavar="A,B", help="only these")
    add("--runs", type=int, metavar="N", help="of each contender (default: 3; one soak)")
    add("--seconds", type=float, metavar="S", help="to measure (default: 6; race 16; soak 600)")
    add("--warm-up", type=float, default=8, metavar="S", help="of a peer (default: 8)")
    add("--scale", type=float, default=1, metavar="X", help="multiply rooms, crowds and rates")
    add("--baseline", default=RELEASE, metavar="COMMIT", help="or checkout (default: %(default)s)")
    add("--profile", type=Path, metavar="FILE", help="write Playhall's last run's cProfile")
    add("--results", type=Path, default=_HERE / "results", metavar="DIR", help="where to keep them")
    add("--report", action="store_true", help="run nothing, and report what is kept")
    add("--chart", action="store_true", help="also draw docs/images/performance.svg")
    return parser


def _chosen(scenario: Scenario, names: list[str] | None) -> dict[str, Trial]:
    offered = {**scenario.trials, **scenario.extras}
    return {name: trial for name, trial in offered.items() if name in (names or scenario.trials)}


def _measure(scenarios: list[Scenario], options: argparse.Namespace) -> bool:
    """Tells whether every run was sound."""
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[:1])
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped.
    sound = True
    for scenario in scenarios:
        plan = Plan(
            folder=options.results.resolve(),
            seconds=options.seconds or scenario.seconds,
            warm_up=options.warm_up,
            scale=options.scale,
            baseline=options.baseline,
            profile=options.profile and options.profile.resolve(),
            cores=cores,
        )
        if trials := _chosen(scenario, options.contenders):
            result = runner.run(scenario.name, trials, options.runs or scenario.runs, plan)
            results.save(options.results, scenario.name, result)
            sound &= not result.faults
    return sound


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"there is no scenario {unknown.pop()}")
    scenarios = [SCENARIOS[name] for name in options.scenarios or _USUAL]
    for name in options.contenders or ():
        if not any(_chosen(scenario, [name]) for scenario in scenarios):
            parser.error(f"these scenarios have no contender {name}")
    if not options.report and (sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2):
        parser.error("pinning the server and the load apart needs Linux and two cores")

    sound = options.report or _measure(scenarios, options)
    kept = results.load(options.results, SCENARIOS)
    print(report(kept))
    if options.chart:
        _CHART.parent.mkdir(exist_ok=True)
        _CHART.write_text(chart(kept))
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
