"""Running a scenario's trials by turns, so that a slow minute falls on every contender alike."""

import gc
import sys
from collections.abc import Mapping
from datetime import date
from time import monotonic

import uvloop

from bench.fault import Fault
from bench.plan import Plan
from bench.report import machine
from bench.report.results import Result
from bench.report.tables import number
from bench.scenarios.scenario import Figures, Trial
from bench.servers.baseline import RELEASE
from bench.servers.rig import Rig


def run(scenario: str, trials: Mapping[str, Trial], runs: int, plan: Plan) -> Result:
    figures: dict[str, list[Figures]] = {name: [] for name in trials}
    faults: dict[str, str] = {}
    for turn in range(1, runs + 1):
        for name in list(figures):
            began = monotonic()
            try:
                figures[name].append(_run_once(trials[name], plan))
                outcome = ", ".join(f"{k} {number(v)}" for k, v in figures[name][-1].items())
            except (Fault, OSError) as fault:
                del figures[name]
                faults[name] = str(fault)
                outcome = "\n".join([f"FAILED: {fault}", *getattr(fault, "__notes__", ())])
            took = monotonic() - began
            print(f"{scenario} {turn}/{runs} {name} ({took:.0f} s): {outcome}", file=sys.stderr)
    conditions = _conditions(scenario, runs, plan)
    return Result(conditions=conditions, machine=machine.describe(), runs=figures, faults=faults)


def _run_once(trial: Trial, plan: Plan) -> Figures:
    async def rigged() -> Figures:
        with Rig(plan) as rig:
            return await trial(rig)

    # A pause of the generator's own would be counted against the server.
    gc.collect()
    gc.disable()
    try:
        return uvloop.run(rigged())
    finally:
        gc.enable()


def _conditions(scenario: str, runs: int, plan: Plan) -> str:
    flags = f"--runs {runs} --seconds {plan.seconds:g} --warm-up {plan.warm_up:g}"
    if plan.scale != 1:
        flags += f" --scale {plan.scale:g}"
    if plan.baseline != RELEASE:
        flags += f" --baseline {plan.baseline}"
    if plan.profile:
        flags += f" --profile {plan.profile.name}"
    return f"Measured on {date.today()} by `bench/run {scenario} {flags}`."
