"""One duel before a large crowd: first by itself, and then with races next door."""

import asyncio

import orjson

from bench.load.duel import Duel
from bench.load.traffic import Traffic
from bench.scenarios.meter import Meter, percentile_ms
from bench.scenarios.scenario import Figures, Scenario, for_each
from bench.servers import contenders
from bench.servers.contenders import Contender
from bench.servers.rig import Rig

CROWD = 5000
_PACE_MS = 600  # Half the default, which still lets every contender finish each turn.
_RACES_NEXT_DOOR = 10
_RATE_NEXT_DOOR = 200
_RECORDED_DUELS = 5


async def spectators(contender: Contender, rig: Rig, pace_ms: int = _PACE_MS) -> Figures:
    plan = rig.plan
    if contender.is_peer:
        await _record_duels(rig)
    server = await rig.serve(contender)
    visitors = rig.visit(contender, server)
    duel, next_door = Duel(visitors), Traffic(visitors)
    await duel.open(pace_ms)
    await duel.gather(plan.sized(CROWD), at_once=200)
    await next_door.open(_RACES_NEXT_DOOR)
    await duel.start()
    await next_door.offer(_RATE_NEXT_DOOR, plan.warm_up_of(contender))

    meter, first_seq, delivered = Meter(server), duel.seq, duel.delivered
    await asyncio.sleep(plan.seconds)
    await visitors.until(lambda: duel.delivered > delivered, "a turn")
    cpu_us = meter.cpu_us(per=duel.delivered - delivered)
    moves = await next_door.offer(_RATE_NEXT_DOOR, plan.seconds)
    load_percent = meter.load_percent()

    await duel.finish()
    turns = await duel.turn_delays(first_seq)
    return {
        "cpu_us": cpu_us,
        "events_a_turn": (duel.seq - first_seq) / len(turns),
        "turn_ms": percentile_ms(turns, 50),
        "slowest_turn_ms": percentile_ms(turns, 100),
        "next_door_p99_ms": percentile_ms(moves, 99),
        "load_percent": load_percent,
    }


async def _record_duels(rig: Rig) -> None:
    """Have Playhall fight some duels, and leave their turns in a file for a peer to send."""
    server = await rig.serve(contenders.PLAYHALL_IN_MEMORY)
    visitors = rig.visit(contenders.PLAYHALL_IN_MEMORY, server)
    duel = Duel(visitors)
    await duel.open(pace_ms=0)
    await duel.start()
    await visitors.until(lambda: duel.heard("round_ended") >= _RECORDED_DUELS, "duels to record")
    await duel.finish()
    replays = (await duel.replays())[:_RECORDED_DUELS]
    (rig.folder / "duels.json").write_bytes(orjson.dumps([_turns(replay) for replay in replays]))
    visitors.close()
    server.stop()


def _turns(replay: bytes) -> list[list[object]]:
    """The round's opening, and then each turn's events."""
    turns: list[list[object]] = [[]]
    for event in orjson.loads(replay)["events"]:
        del event["at"]
        if event["type"] == "turn_started":
            turns.append([])
        turns[-1].append(event)
    return turns


SPECTATORS = Scenario(
    name="spectators",
    title="One duel with 5,000 spectators",
    trials=for_each(spectators, *contenders.WITH_BATCHED_PEERS),
    extras=for_each(spectators, contenders.PLAYHALL_IN_MEMORY),
    columns={
        "cpu_us": "CPU a delivered event, µs",
        "events_a_turn": "Events a turn",
        "turn_ms": "Turn to the last spectator, ms",
        "slowest_turn_ms": "Slowest turn, ms",
        "next_door_p99_ms": "p99 next door, ms",
        "load_percent": "Load's core, %",
    },
)
