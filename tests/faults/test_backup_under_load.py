"""Back up a real server in mid-play, and play on from the copy in the other kind of store."""

import asyncio
import sys
from random import Random

import pytest

from tests.faults.witnesses import AuditedRoom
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
        rooms = [AuditedRoom(game, [server], Random(1)) for game in ("wordle", "hangman", "dudes")]
        for room in rooms:
            await room.create()
        playing = [group.create_task(each.run()) for room in rooms for each in room.witnesses]
        await until(lambda: all(room.replays for room in rooms))
        seen = [max(room.events) for room in rooms]
        assert await playhall("backup", backup, "--store", source) == (0, "")
        status, error = await playhall("restore", backup, "--store", source)
        assert (status, "in use" in error) == (1, True)
        for room in rooms:
            room.last_round = True
        await until(lambda: all(room.is_done() for room in rooms))
        for task in playing:
            task.cancel()

    assert await playhall("restore", backup, "--store", target) == (0, "")
    async with ServerProcess("--store", target) as copy:
        for room, seq in zip(rooms, seen, strict=True):
            client = await copy.connect()
            assert (await client.resume(room.code, room.witnesses[0].token))["seq"] >= seq
            await client.send("chat", text="still here")
            latest = (await client.sync())["state"]["result"] or {"replay": room.replays[1]}
            for name in (room.replays[1], latest["replay"]):
                assert (await get(copy.url, f"/api/replays/{name}")).status == 200
        again = await copy.connect()
        assert (await again.resume(aino.room, aino.token))["state"]["deadline"] > deadline
        await again.send("guess", word="crane")
        assert [row["word"] for row in (await rows_of(again))[aino.you]] == ["SLATE", "CRANE"]
