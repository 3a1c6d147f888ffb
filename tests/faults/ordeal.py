"""Play every kind of room hard while servers are killed, and prove that nothing was lost.

python -m tests.faults.ordeal --kills 200
python -m tests.faults.ordeal --kills 50 --nodes 2
"""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack, suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random

from tests.faults.audit import Series
from tests.faults.rooms import KINDS
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.redis import RedisProcess
from tests.support.waiting import until

EVENTS_BETWEEN_UPSETS = 15
PATIENCE_S = 60
COLUMNS = ("rooms", "events", "moves", "typing", "reaction", "returns", "states")


async def ordeal(nodes, upset, *, times, seed, kinds=KINDS):
    """Call `upset` so many times, each time after every room has moved on since the last."""
    dice = Random(seed)
    hall = [Series(kind, nodes, Random(dice.random())) for kind in kinds]
    async with asyncio.TaskGroup() as group:
        for series in hall:
            group.create_task(series.play())
        for _ in range(times):
            await _all_move_on(hall)
            await asyncio.sleep(dice.random() / 5)  # Any moment must do.
            await upset(dice)
        await _all_move_on(hall)
        for series in hall:
            series.closing = True
        await _until_all(hall, lambda series: series.ended)
    for series in hall:
        for room in series.rooms:
            await room.audit()
    return hall


async def _all_move_on(hall):
    goals = {series: series.tally["events"] + EVENTS_BETWEEN_UPSETS for series in hall}
    await _until_all(hall, lambda series: series.tally["events"] > goals[series])


async def _until_all(hall, condition):
    with suppress(TimeoutError):
        await until(lambda: all(map(condition, hall)), PATIENCE_S)
    stuck = {str(each.rooms[-1]): each.unseen() for each in hall if not condition(each)}
    assert not stuck, f"These rooms are stuck, or have yet to show these messages: {stuck}"


def total(hall, figure):
    return sum(series.tally[figure] for series in hall)


def _print_report(hall):
    print(" " * 10, *(f"{figure:>10}" for figure in COLUMNS))
    kinds = {kind.__name__: [each for each in hall if each.kind is kind] for kind in KINDS}
    for name, part in (kinds | {"All": hall}).items():
        print(f"{name:10}", *(f"{total(part, figure):10,}" for figure in COLUMNS))
    print("events: seen by some viewer. moves: acknowledged. typing, reaction: news heard.")
    print("returns: to a room, on a new socket. states: compared whole with what had been shown.")
    silence = max(room.silence for series in hall for room in series.rooms)
    print(f"The longest silence on an open socket was {silence:.1f} s.")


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
        kinds = islice(cycle(KINDS), arguments.rooms)
        options = {"times": arguments.kills, "kinds": kinds, "seed": arguments.seed}
        hall = await ordeal(nodes, killing(nodes), **options)
        assert not any("Traceback" in node.log() for node in nodes)
    print(f"Nothing was lost in {arguments.kills} kills.")
    _print_report(hall)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=1, help="more than one share a Redis")
    parser.add_argument("--rooms", type=int, default=2 * len(KINDS), help="at one time")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.rooms < len(KINDS):
        parser.error(f"--rooms must be at least {len(KINDS)}, to have one of each kind")
    asyncio.run(_main(arguments))
