"""What a seated connection adds to the server's resident memory."""

import asyncio
import signal

from bench.load.race import SEATS
from bench.load.traffic import Traffic
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

CONNECTIONS = 10_000
_FIRST_ROOMS = 25
_FIRST_RATE = 1000


async def memory(contender: Contender, rig: Rig) -> Figures:
    plan = rig.plan
    server = await rig.serve(contender)
    traffic = Traffic(rig.visit(contender, server))
    # A little play first, so that the dictionary and compiled code are in the baseline.
    await traffic.open(plan.sized(_FIRST_ROOMS))
    await traffic.offer(plan.sized(_FIRST_RATE), plan.short_warm_up)
    raw_before, before = await _weigh(contender, server, plan.short_warm_up / 2)
    rooms = plan.sized(CONNECTIONS // SEATS)
    await traffic.open(rooms)
    raw_after, after = await _weigh(contender, server, plan.short_warm_up)
    return {
        "each_kib": (after - before) / (rooms * SEATS) / 2**10,
        "uncollected_kib": (raw_after - raw_before) / (rooms * SEATS) / 2**10,
        "before_mib": before / 2**20,
        "after_mib": after / 2**20,
    }


async def _weigh(contender: Contender, server: Process, rest_s: float) -> tuple[int, int]:
    """Resident bytes as they are, and after a rest in which a peer collects all its garbage."""
    raw = server.resident_bytes()
    if contender.is_peer:
        server.send(signal.SIGUSR2)
    await asyncio.sleep(rest_s)
    return raw, server.resident_bytes()


MEMORY = Scenario(
    name="memory",
    title="10,000 seated connections, in races that are half played on average",
    trials=for_each(memory, contenders.PLAYHALL, contenders.SOCKET_IO, contenders.COLYSEUS),
    extras=for_each(memory, contenders.PLAYHALL_IN_MEMORY, contenders.BASELINE),
    columns={
        "each_kib": "Memory a connection, KiB",
        "uncollected_kib": "With garbage, KiB",
        "before_mib": "Before, MiB",
        "after_mib": "After, MiB",
    },
)
