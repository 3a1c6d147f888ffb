"""Many Wordle races at a steady rate: what a move costs, and how soon the rivals see it."""

from collections.abc import Sequence

from bench.load.traffic import Traffic
from bench.scenarios.meter import Meter, percentile_ms
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

ROOMS = 250
RATE = 2000
COLUMNS = {
    "cpu_us": "CPU a move, µs",
    "p50_ms": "p50, ms",
    "p99_ms": "p99, ms",
    "server_percent": "Server's core, %",
    "load_percent": "Load's core, %",
}


async def measure(traffic: Traffic, rate: float, seconds: float, *servers: Process) -> Figures:
    return measured(Meter(*servers), await traffic.offer(rate, seconds))


def measured(meter: Meter, delays: Sequence[float]) -> Figures:
    return {
        "moves": len(delays),
        "cpu_us": meter.cpu_us(per=len(delays)),
        "server_percent": meter.server_percent(),
        "load_percent": meter.load_percent(),
        "p50_ms": percentile_ms(delays, 50),
        "p99_ms": percentile_ms(delays, 99),
    }


async def race(contender: Contender, rig: Rig, rooms: int = ROOMS, rate: int = RATE) -> Figures:
    """Playhall warms up for longest, as it puts work off until it has stored 32,768 entries."""
    plan = rig.plan
    server = await rig.serve(contender)
    traffic = Traffic(rig.visit(contender, server))
    await traffic.open(plan.sized(rooms))
    warm_up = 2 * plan.warm_up if contender.is_playhall else plan.warm_up_of(contender)
    await traffic.offer(plan.sized(rate), warm_up)
    return await measure(traffic, plan.sized(rate), plan.seconds, server)


RACE = Scenario(
    name="race",
    title="250 races of 8 at 2,000 moves a second",
    trials=for_each(
        race,
        contenders.PLAYHALL,
        contenders.BASELINE,
        contenders.SOCKET_IO,
        contenders.COLYSEUS,
    ),
    extras=for_each(race, contenders.PLAYHALL_IN_MEMORY),
    columns=COLUMNS,
    seconds=16,  # From one of a room's checkpoints to its next.
)
