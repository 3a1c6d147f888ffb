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

from tests.faults.witnesses import Table
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.redis import RedisProcess
from tests.support.waiting import until

GAMES = ("wordle", "wordle", "hangman", "dudes")


async def ordeal(nodes, upset, *, times, rooms, seed):
    """Call `upset` so many times, each time after every room has moved on since the last."""
    dice = Random(seed)
    tables = [Table(GAMES[n % len(GAMES)], nodes, Random(dice.random())) for n in range(rooms)]
    async with asyncio.TaskGroup() as group:
        for table in tables:
            await table.found()
        playing = [group.create_task(each.run()) for table in tables for each in table.witnesses]
        for _ in range(times):
            await _all_move_on(tables)
            await asyncio.sleep(dice.random() / 5)  # Any moment must do.
            await upset(dice)
        await _all_move_on(tables)
        for table in tables:
            table.last_round = True
        await until(lambda: all(table.is_done() for table in tables), seconds=60)
        for task in playing:
            task.cancel()
    for table in tables:
        await table.audit()
    return {
        "rounds": sum(len(table.replays) for table in tables),
        "events seen": sum(len(table.events) for table in tables),
        "moves acknowledged": sum(len(table.acknowledged) for table in tables),
        "returns to a seat": sum(table.returns for table in tables),
        "longest silence on an open socket, s": round(max(table.silence for table in tables), 1),
    }


async def _all_move_on(tables):
    before = {table: table.fresh for table in tables}
    await until(lambda: all(table.fresh > before[table] + 30 for table in tables), seconds=60)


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
