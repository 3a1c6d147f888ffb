"""A crowd that comes all at once, and again when the server has been killed and restarted."""

from functools import partial
from time import monotonic

from bench.fault import Fault
from bench.load.duel import Duel
from bench.load.visitors import many
from bench.scenarios.meter import Meter
from bench.scenarios.scenario import Figures, Scenario
from bench.servers.contenders import PLAYHALL
from bench.servers.rig import Rig

_SLOWEST_PACE_MS = 10_000  # The welcome holds a duel, but no turn's cost is counted as arriving.


async def arrivals(rig: Rig, crowd: int) -> Figures:
    crowd = rig.plan.sized(crowd)
    server = await rig.serve(PLAYHALL)
    visitors = rig.visit(PLAYHALL, server)
    duel = Duel(visitors)
    await duel.open(_SLOWEST_PACE_MS)
    await duel.start()

    meter = Meter(server)
    await duel.gather(crowd, at_once=crowd)
    arriving = {
        "arrive_s": meter.seconds(),
        "arrive_cpu_us": meter.cpu_us(per=crowd),
        "load_percent": meter.load_percent(),
    }

    server.stop()
    visitors.close()
    restarted = monotonic()
    await server.start()
    meter = Meter(server)
    watch = duel.spectators[0].entering
    returned = await many(crowd, lambda _: visitors.enter(watch), at_once=crowd)
    if any(spectator.welcome.seq < duel.seq for spectator in returned):
        raise Fault("the restarted server had lost events that it had shown")
    return arriving | {
        "return_s": monotonic() - restarted,
        "return_cpu_us": meter.cpu_us(per=crowd),
    }


ARRIVALS = Scenario(
    name="arrivals",
    title="Spectators arriving at once, and returning after `kill -9`",
    trials={f"{crowd}-spectators": partial(arrivals, crowd=crowd) for crowd in (1250, 5000)},
    columns={
        "arrive_s": "All in, s",
        "arrive_cpu_us": "CPU an arrival, µs",
        "return_s": "Restarted and all back, s",
        "return_cpu_us": "CPU a return, µs",
        "load_percent": "Load's core, %",
    },
)
