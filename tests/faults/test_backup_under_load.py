"""Back up a real server in mid-play, and play on from the copy in the other kind of store."""

import asyncio
import sys
from random import Random

import pytest

from tests.faults.audit import Series
from tests.faults.rooms import Dudes, Hangman, Wordle
from tests.support.http import get
from tests.support.nodes import race, rows_of
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.waiting import until


async def playhall(*arguments):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "playhall", *map(str, arguments)),
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    _, error = await process.communicate()
    return process.returncode, error.decode()


@pytest.mark.parametrize("origin", ["sqlite", "redis"])
async def test_a_busy_hall_is_backed_up_and_played_on_from_the_copy(tmp_path, redis, origin):
    source, target = (tmp_path / "hall", redis.url)[:: 1 if origin == "sqlite" else -1]
    backup = tmp_path / "backup"
    async with ServerProcess("--store", source, *UNLIMITED) as server, asyncio.TaskGroup() as group:
        aino, _ = await race(server, players=1, seconds=600)
        await aino.send("guess", word="slate")
        deadline = (await aino.sync())["state"]["deadline"]
        hall = [Series(kind, [server], Random(1)) for kind in (Wordle, Hangman, Dudes)]
        for series in hall:
            group.create_task(series.play())
        await until(lambda: all(series.tally["round_ended"] for series in hall))
        rooms = [series.rooms[0] for series in hall]
        seen = [max(room.events) for room in rooms]
        assert await playhall("backup", backup, "--store", source) == (0, "")
        status, error = await playhall("restore", backup, "--store", source)
        assert (status, "in use" in error) == (1, True)
        for series in hall:
            series.closing = True

    assert await playhall("restore", backup, "--store", target) == (0, "")
    async with ServerProcess("--store", target) as copy:
        for room, seq in zip(rooms, seen, strict=True):
            client = await copy.connect()
            assert (await client.resume(room.code, room.last_shown.token))["seq"] >= seq
            await client.send("chat", text="still here")
            latest = (await client.sync())["state"]["result"] or {"replay": room.replays[1]}
            for name in (room.replays[1], latest["replay"]):
                assert (await get(copy.url, f"/api/replays/{name}")).status == 200
        again = await copy.connect()
        assert (await again.resume(aino.room, aino.token))["state"]["deadline"] > deadline
        await again.send("guess", word="crane")
        assert [row["word"] for row in (await rows_of(again))[aino.you]] == ["SLATE", "CRANE"]
