"""Real traffic, in parties and in classes: what a guess costs, and how many one core serves."""

import asyncio
from functools import partial

from bench.fault import Fault
from bench.load.pages import Pages
from bench.scenarios.capacity import search
from bench.scenarios.meter import Meter
from bench.scenarios.race import measured
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

PARTY, CLASS = 8, 40
PLAYERS = 4000
MOST_PLAYERS = 19_600  # A server takes 20,000 connections by default.
_LIKELY_PERCENT = 65
"""About how busy a server can be and still be prompt. The search begins there."""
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
    pages, usual = Pages(rig.visit(contender, server), size), plan.sized(PLAYERS)
    await cost(pages, usual, plan.warm_up_of(contender), server)
    figures = await cost(pages, usual, plan.seconds, server)
    await asyncio.sleep(_LAST_TICK_S)
    if pages.typing_heard() * 100 < pages.typing_sent * _LEAST_HEARD_PERCENT:
        raise Fault(f"rivals heard {pages.typing_heard():.0f} of {pages.typing_sent} keys")
    most = await search(
        lambda count: cost(pages, int(count), plan.seconds / 2, server),
        usual * _LIKELY_PERCENT / figures["server_percent"],
        stride=_STRIDE,
        most=plan.sized(MOST_PLAYERS),
    )
    return figures | {
        "players": most["rate"],
        "busiest_percent": most.get("server_percent", 0),
        "load_percent": most["load_percent"],
    }


def _scenario(name: str, size: int) -> Scenario:
    trial = partial(players, size=size)
    return Scenario(
        name=name,
        title=f"{name.capitalize()} of {size}, who type and guess every 20 seconds",
        trials=for_each(
            trial,
            contenders.PLAYHALL,
            contenders.BASELINE,
            contenders.SOCKET_IO,
            contenders.COLYSEUS,
            contenders.SOCKET_IO_BATCHED,
            contenders.COLYSEUS_BATCHED,
        ),
        extras=for_each(trial, contenders.PLAYHALL_IN_MEMORY),
        columns={
            "cpu_us": "CPU a guess among 4,000, µs",
            "p99_ms": "p99 among 4,000, ms",
            "players": "Most players",
            "busiest_percent": "Server's core then, %",
            "load_percent": "Load's core, %",
        },
    )


PARTIES = _scenario("parties", PARTY)
CLASSES = _scenario("classes", CLASS)
