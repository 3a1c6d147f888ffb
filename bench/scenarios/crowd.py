"""One room of 1,000 in teams, all from one address, on a server with the default limits."""

from functools import partial
from time import monotonic

from bench.load.crowd import Crowd, Guest
from bench.load.traffic import Traffic
from bench.load.visitors import together
from bench.scenarios.cluster import start_redis
from bench.scenarios.meter import Meter, percentile_ms
from bench.scenarios.scenario import Figures, Scenario
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.rig import Rig

_RACES_NEXT_DOOR = 10
_RATE_NEXT_DOOR = 200


async def crowd(rig: Rig, size: int, nodes: int = 1) -> Figures:
    size, seconds = max(nodes + 1, rig.plan.sized(size)), rig.plan.seconds
    store = f"redis://127.0.0.1:{(await start_redis(rig)).port}" if nodes > 1 else "hall.sqlite3"
    contender = Contender("crowd", Guest, (*contenders.SERVE, "--store", store))
    servers = [await rig.serve(contender) for _ in range(nodes)]
    visitors = rig.visit(contender, servers[0])
    room = Crowd(visitors, [server.port for server in servers])

    began = monotonic()
    await room.open(size)
    figures = {"arrive_s": monotonic() - began}

    async def play_round() -> list[float]:
        await room.tell("start")
        delays = await room.guess_once(seconds)
        await room.tell("end_round")
        return delays

    meter = Meter(*servers)
    figures["p99_ms"] = percentile_ms(await play_round(), 99)
    figures |= {
        "server_percent": meter.server_percent(),
        "cpu_us": meter.cpu_us(per=size),
        "load_percent": meter.load_percent(),
        "phone_kb": max(guest.bytes_heard for guest in room.guests) / 1000,
    }

    racers = rig.visit(contenders.PLAYHALL, servers[0])
    next_door = Traffic(racers)
    await next_door.open(_RACES_NEXT_DOOR)
    moves, _ = await together(next_door.offer(_RATE_NEXT_DOOR, 1.05 * seconds), play_round())
    figures["next_door_p99_ms"] = percentile_ms(moves, 99)
    racers.close()
    if nodes > 1:
        return figures

    await room.tell("start")
    await room.guess_once(seconds / 10)
    servers[0].stop()
    visitors.close()
    restarted = monotonic()
    await servers[0].start()
    await room.come_back()
    return figures | {"return_s": monotonic() - restarted}


CROWD = Scenario(
    name="crowd",
    title="One room in six teams, whose players type and guess every 20 seconds",
    trials={
        **{f"{size}-players": partial(crowd, size=size) for size in (100, 1000)},
        "two-nodes": partial(crowd, size=1000, nodes=2),
    },
    columns={
        "server_percent": "Server's core, %",
        "cpu_us": "CPU a player, µs",
        "phone_kb": "Most sent to a phone, KB",
        "p99_ms": "p99 of one's own answer, ms",
        "next_door_p99_ms": "p99 next door, ms",
        "arrive_s": "All seated, s",
        "return_s": "Restarted and all back, s",
        "load_percent": "Load's core, %",
    },
    seconds=20,
)
