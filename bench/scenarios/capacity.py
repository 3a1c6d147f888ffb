"""The highest rate of moves that one core serves promptly."""

from collections.abc import Awaitable, Callable
from math import inf, sqrt

from bench.load.traffic import Traffic
from bench.scenarios import race
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.rig import Rig

PROMPT_MS = 50
_FIRST_RATE = 4000
_PRECISION = 1.06
_MOST_STEPS = 12


async def capacity(contender: Contender, rig: Rig) -> Figures:
    plan = rig.plan
    server = await rig.serve(contender)
    traffic = Traffic(rig.visit(contender, server))
    await traffic.open(plan.sized(race.ROOMS))
    await traffic.offer(plan.sized(race.RATE), plan.warm_up_of(contender))

    async def attempt(rate: float) -> Figures:
        """Twice if need be, or a single pause would decide the whole search."""
        for _ in range(2):
            figures = await race.measure(traffic, rate, plan.seconds / 2, server)
            if figures["p99_ms"] < PROMPT_MS:
                break
        return figures

    return await search(attempt, plan.sized(_FIRST_RATE))


async def search(
    attempt: Callable[[float], Awaitable[Figures]],
    rate: float,
    *,
    stride: float = 1.5,
    most: float = inf,
) -> Figures:
    """Stride to a rate that is prompt and one that is not, and then close the gap."""
    best: Figures = {"rate": 0}
    too_fast: Figures = {}
    for _ in range(_MOST_STEPS):
        rate = min(rate, most)
        figures = await attempt(rate) | {"rate": rate}
        if figures["p99_ms"] < PROMPT_MS:
            best = figures
        else:
            too_fast = figures
        if best["rate"] == most:
            break
        if not too_fast:
            rate *= stride
        elif not best["rate"]:
            rate /= stride
        elif too_fast["rate"] / best["rate"] > _PRECISION:
            rate = sqrt(best["rate"] * too_fast["rate"])
        else:
            break
    # If the generator gave out first, it did so at the rate that failed.
    return best | {"load_percent": (too_fast or best)["load_percent"]}


CAPACITY = Scenario(
    name="capacity",
    title="The most moves a second in 250 races with p99 under 50 ms",
    trials=for_each(capacity, contenders.PLAYHALL, contenders.SOCKET_IO, contenders.COLYSEUS),
    extras=for_each(capacity, contenders.PLAYHALL_IN_MEMORY, contenders.BASELINE),
    columns={"rate": "Moves a second", **race.COLUMNS},
)
