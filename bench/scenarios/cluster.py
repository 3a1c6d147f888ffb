"""Two nodes on Redis beside one on SQLite, with the players on the rooms' owner or away from it."""

import shutil
from collections.abc import Awaitable
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Self

from redis import Redis

from bench.fault import Fault
from bench.load.pages import GUESS_EVERY_S, Pages
from bench.load.traffic import Traffic
from bench.scenarios import players, race
from bench.scenarios.meter import Meter
from bench.scenarios.scenario import Figures, Scenario
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.process import Process
from bench.servers.rig import Rig

RATE = 1000
_DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--save", "")
_COUNTERS = {
    "redis_commands": "total_commands_processed",
    "redis_bytes_in": "total_net_input_bytes",
    "redis_bytes_out": "total_net_output_bytes",
}


@dataclass(frozen=True)
class _Cluster:
    redis: Process
    node: Contender
    owner: Process
    other: Process
    empty_bytes: int

    @classmethod
    async def start(cls, rig: Rig) -> Self:
        redis = await start_redis(rig)
        node = contenders.playhall("node", f"redis://127.0.0.1:{redis.port}")
        owner, other = await rig.serve(node), await rig.serve(node)
        return cls(redis, node, owner, other, _info(redis)["used_memory"])

    async def measure(self, load: Awaitable[Figures], rooms: int) -> Figures:
        """The load's own figures, and what Redis did meanwhile."""
        before, redis_meter, owner_meter = _info(self.redis), Meter(self.redis), Meter(self.owner)
        figures = await load
        after, moves = _info(self.redis), int(figures["moves"])
        return figures | {
            "owner_cpu_us": owner_meter.cpu_us(per=moves),
            "redis_cpu_us": redis_meter.cpu_us(per=moves),
            **{name: (after[field] - before[field]) / moves for name, field in _COUNTERS.items()},
            "redis_room_kib": (after["used_memory"] - self.empty_bytes) / rooms / 2**10,
        }


async def on_redis(rig: Rig, *, on_owner: bool) -> Figures:
    plan, cluster = rig.plan, await _Cluster.start(rig)
    rooms, rate = plan.sized(race.ROOMS), plan.sized(RATE)
    owner, other = cluster.owner, cluster.other
    traffic = Traffic(rig.visit(cluster.node, owner if on_owner else other))
    await traffic.open(rooms, owner_port=None if on_owner else owner.port)
    await traffic.offer(rate, plan.short_warm_up)
    return await cluster.measure(race.measure(traffic, rate, plan.seconds, owner, other), rooms)


async def typing_on_redis(rig: Rig, size: int) -> Figures:
    plan, cluster = rig.plan, await _Cluster.start(rig)
    count, nodes = plan.sized(players.RATE * GUESS_EVERY_S), (cluster.owner, cluster.other)
    pages = Pages(rig.visit(cluster.node, cluster.other), size, owner_port=cluster.owner.port)
    await players.cost(pages, count, plan.short_warm_up, *nodes)
    load = players.cost(pages, count, plan.seconds, *nodes)
    return await cluster.measure(load, rooms=ceil(count / size))


async def start_redis(rig: Rig) -> Process:
    if not shutil.which("redis-server"):
        raise Fault("this scenario needs redis-server on the PATH")
    command = ("redis-server", "--bind", "127.0.0.1", *_DURABLE)
    # Both nodes share the server's core. With only two cores, Redis shares the load's.
    core = rig.plan.cores[-2:][0]
    return await rig.run(Process(command, rig.folder, core, ready="Ready to accept connections"))


def _info(redis: Process) -> dict[str, int]:
    with Redis("127.0.0.1", redis.port) as client:
        info = client.info()
    return {field: info[field] for field in (*_COUNTERS.values(), "used_memory")}


CLUSTER = Scenario(
    name="cluster",
    title="250 races of 8 at 1,000 moves a second, on one node and on two",
    trials={
        "sqlite": partial(race.race, contenders.PLAYHALL, rate=RATE),
        "on-owner": partial(on_redis, on_owner=True),
        "on-other-node": partial(on_redis, on_owner=False),
    },
    columns={
        **race.COLUMNS,
        "owner_cpu_us": "The owner's part, µs",
        "redis_cpu_us": "Redis's CPU a move, µs",
        "redis_commands": "Redis commands a move",
        "redis_bytes_in": "Bytes to Redis a move",
        "redis_bytes_out": "Bytes from Redis a move",
        "redis_room_kib": "Redis's memory a room, KiB",
    },
)

CLUSTER_TYPING = Scenario(
    name="nodes",
    title="2,000 players who type and guess every 20 seconds, on another node than their rooms",
    trials={
        "parties": partial(typing_on_redis, size=players.PARTY),
        "classes": partial(typing_on_redis, size=players.CLASS),
    },
    columns=CLUSTER.columns,
)
