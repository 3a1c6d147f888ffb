"""Play all three games hard while servers are killed, and prove that nothing was lost.

python -m tests.faults.ordeal --kills 200
python -m tests.faults.ordeal --kills 50 --nodes 2
"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from tests.faults.witnesses import AuditedRoom
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.redis import RedisProcess
from tests.support.waiting import until

GAMES = ("wordle", "wordle", "hangman", "dudes")


async def ordeal(nodes, upset, *, times, rooms, seed):
    """Call `upset` so many times, each time after every room has moved on since the last."""
    dice = Random(seed)
    audited = [
        AuditedRoom(GAMES[n % len(GAMES)], nodes, Random(dice.random())) for n in range(rooms)
    ]
    async with asyncio.TaskGroup() as group:
        for room in audited:
            await room.create()
        playing = [group.create_task(each.run()) for room in audited for each in room.witnesses]
        for _ in range(times):
            await _all_move_on(audited)
            await asyncio.sleep(dice.random() / 5)  # Any moment must do.
            await upset(dice)
        await _all_move_on(audited)
        for room in audited:
            room.last_round = True
        await until(lambda: all(room.is_done() for room in audited), seconds=60)
        for task in playing:
            task.cancel()
    for room in audited:
        await room.audit()
    return {
        "rounds": sum(len(room.replays) for room in audited),
        "events seen": sum(len(room.events) for room in audited),
        "moves acknowledged": sum(len(room.acknowledged) for room in audited),
        "returns to a seat": sum(room.returns for room in audited),
        "longest silence on an open socket, s": round(max(room.silence for room in audited), 1),
    }


async def _all_move_on(audited):
    before = {room: room.fresh for room in audited}
    await until(lambda: all(room.fresh > before[room] + 30 for room in audited), seconds=60)


def killing(nodes):
    async def upset(dice):
        victim = dice.choice(nodes)
        await victim.kill()
        await victim.start()

    return upset


async def _main(arguments):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store = folder / "hall.sqlite3"
        if arguments.nodes > 1:
            store = (await stack.enter_async_context(RedisProcess(folder))).url
        starting = (ServerProcess("--store", store, *UNLIMITED) for _ in range(arguments.nodes))
        nodes = [await stack.enter_async_context(node) for node in starting]
        options = {"times": arguments.kills, "rooms": arguments.rooms, "seed": arguments.seed}
        report = await ordeal(nodes, killing(nodes), **options)
        assert not any("Traceback" in node.log() for node in nodes)
    print(f"Nothing was lost in {arguments.kills} kills.")
    for name, figure in report.items():
        print(f"  {name}: {figure:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=1, help="more than one share a Redis")
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(_main(parser.parse_args()))
