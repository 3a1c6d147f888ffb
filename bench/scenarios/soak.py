"""Long play among many connections that come and go: does memory grow, or the loop stop?"""

import asyncio
from math import inf
from statistics import mean
from time import monotonic

from prometheus_client.parser import text_string_to_metric_families

from bench.load import http
from bench.load.client import Command
from bench.load.race import SEATS
from bench.load.traffic import Traffic
from bench.load.visitors import Visitors, together
from bench.scenarios import memory, race
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers.contenders import BASELINE, PLAYHALL, Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

PAUSE_S = 0.05
_CHURNS_A_SECOND = 20
_PING_EVERY_S = 0.01
_TENTHS = range(1, 11)
_READINGS_A_TENTH = 6


async def soak(contender: Contender, rig: Rig, churn_rate: int = _CHURNS_A_SECOND) -> Figures:
    plan, figures = rig.plan, Figures()
    seconds, rate = plan.seconds, plan.sized(race.RATE)
    server = await rig.serve(contender)
    visitors = rig.visit(contender, server)
    traffic = Traffic(visitors)
    await traffic.open(plan.sized(memory.CONNECTIONS // SEATS))
    await traffic.offer(rate, plan.short_warm_up)

    lags_before = await _lags(server)
    measurements = await together(
        race.measure(traffic, rate, seconds, server),
        _churn(traffic, plan.sized(churn_rate), seconds),
        _ping(visitors, seconds),
        _weigh(server, seconds),
    )
    for measured in measurements:
        figures |= measured
    lags = {bound: count - lags_before[bound] for bound, count in (await _lags(server)).items()}
    if (longest := min(bound for bound in lags if lags[bound] == lags[inf])) < inf:
        figures["longest_pause_ms"] = longest * 1000
    return figures | {"pauses": lags[inf] - lags[PAUSE_S]}


async def _churn(traffic: Traffic, rate: int, seconds: float) -> Figures:
    began, total = monotonic(), round(rate * seconds)

    async def every_nth(first: int) -> None:
        # A second's worth may be under way at once, so that a slow one does not lower the rate.
        for number in range(first, total, rate):
            await asyncio.sleep(began + number / rate - monotonic())
            await traffic.churn(number)

    await together(*(every_nth(first) for first in range(rate)))
    return {"churns": total}


async def _ping(visitors: Visitors, seconds: float) -> Figures:
    """A ping waits for no commit, so a slow answer is a pause as a player would feel it."""
    answered = asyncio.Event()
    create: Command = {"type": "create", "game": "wordle", "name": "Pinger"}
    pinger = await visitors.enter(create, lambda *_: answered.set())
    longest, ends = 0.0, monotonic() + seconds
    while (sent := monotonic()) < ends:
        answered.clear()
        pinger.ask("ping")
        await asyncio.wait_for(answered.wait(), visitors.patience)
        longest = max(longest, monotonic() - sent)
        await asyncio.sleep(_PING_EVERY_S)
    return {"slowest_ping_ms": longest * 1000}


async def _weigh(server: Process, seconds: float) -> Figures:
    """The mean resident memory in each tenth of the time."""

    async def reading() -> float:
        await asyncio.sleep(seconds / len(_TENTHS) / _READINGS_A_TENTH)
        return server.resident_bytes() / 2**20

    tenths = {
        f"mib_{tenth}": mean([await reading() for _ in range(_READINGS_A_TENTH)])
        for tenth in _TENTHS
    }
    # Abandoned rooms stay in memory for some minutes, so the first half is still filling up.
    return tenths | {"growth": tenths["mib_10"] / tenths["mib_5"]}


async def _lags(server: Process) -> dict[float, float]:
    """How many of the server's own timers were late by at most so many seconds."""
    text = (await http.fetch(server.port, "/metrics")).decode()
    return {
        float(sample.labels["le"]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == "playhall_event_loop_lag_seconds_bucket"
    }


SOAK = Scenario(
    name="soak",
    title="Play and churn at 10,000 connections",
    trials=for_each(soak, PLAYHALL),
    extras=for_each(soak, BASELINE),
    columns={
        **{f"mib_{tenth}": f"MiB at {tenth}0%" for tenth in (1, 3, 5, 7, 10)},
        "pauses": "Pauses over 50 ms",
        "longest_pause_ms": "No pause over, ms",
        "slowest_ping_ms": "Slowest ping, ms",
        **race.COLUMNS,
    },
    runs=1,
    seconds=600,
)
