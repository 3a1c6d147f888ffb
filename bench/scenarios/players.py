"""Real traffic, in parties and in classes: what a guess costs, and how many one core serves."""

import asyncio
from functools import partial

from bench.fault import Fault
from bench.load.pages import GUESS_EVERY_S, Pages
from bench.scenarios.capacity import search
from bench.scenarios.meter import Meter
from bench.scenarios.race import measured
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

PARTY, CLASS = 8, 40
RATE = 100
"""The guesses a second at which their cost is measured. It leaves every contender time to spare."""
MOST_PLAYERS = 19_200  # A server takes 20,000 connections by default, televisions too.
_LIKELY_PERCENT = 90
"""The search begins where the first cost would keep a server so busy. Load makes it cheaper."""
_STRIDE = 1.25
_LAST_TICK_S = 0.3
_LEAST_HEARD_PERCENT = 90


async def cost(pages: Pages, players: int, seconds: float, *servers: Process) -> Figures:
    await pages.seat(players)
    script = pages.script(players, seconds)
    return measured(Meter(*servers), await pages.play(script))


async def players(contender: Contender, rig: Rig, size: int) -> Figures:
    plan = rig.plan
    server = await rig.serve(contender)
    pages, usual = Pages(rig.visit(contender, server), size), plan.sized(RATE * GUESS_EVERY_S)
    await cost(pages, usual, plan.warm_up_of(contender), server)
    figures = await cost(pages, usual, plan.seconds, server)
    await asyncio.sleep(_LAST_TICK_S)
    if pages.typing_heard() * 100 < pages.typing_sent * _LEAST_HEARD_PERCENT:
        raise Fault(f"screens heard {pages.typing_heard():.0f} of {pages.typing_sent} keys")
    most = await search(
        lambda count: cost(pages, int(count), plan.seconds / 2, server),
        usual * _LIKELY_PERCENT / figures["server_percent"],
        stride=_STRIDE,
        most=plan.sized(MOST_PLAYERS),
    )
    return figures | {
        "players": most["rate"],
        "at_ceiling": int(most["rate"] == plan.sized(MOST_PLAYERS)),
        "busiest_percent": most.get("server_percent", 0),
        "load_percent": most["load_percent"],
    }


def _scenario(name: str, size: int) -> Scenario:
    trial = partial(players, size=size)
    return Scenario(
        name=name,
        title=f"Rooms of {size}, whose players each type and guess a word every {GUESS_EVERY_S} s",
        trials=for_each(trial, *contenders.WITH_BATCHED_PEERS),
        extras=for_each(trial, contenders.PLAYHALL_IN_MEMORY),
        columns={
            "cpu_us": "CPU a guess at 100 a second, µs",
            "p99_ms": "p99 then, ms",
            "players": "Most players",
            "busiest_percent": "Server's core with those, %",
            "load_percent": "Load's core, %",
        },
    )


PARTIES = _scenario("parties", PARTY)
CLASSES = _scenario("classes", CLASS)
