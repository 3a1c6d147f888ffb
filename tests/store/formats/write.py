"""Store every scene in SQLite and in Redis, in a folder named for the commit that does it:

    python -m tests.store.formats.write tests/store/formats/COMMIT

Each scene is stored twice: as the entries that led to it, and as a checkpoint.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from pathlib import Path

from playhall.testing import serve
from tests.store.formats import redis_dump
from tests.store.formats.scenes import AT_ONCE, Party, dudes_playing, quick_alone, wordle_playing
from tests.support.http import get
from tests.support.redis import RedisProcess

ENTRIES_A_CHECKPOINT = 128
FORMS = ("entries", "checkpoint")


async def play(server, scene, form):
    party = Party(server)
    command = await scene(party)
    host = party.players[0]
    for _ in range(ENTRIES_A_CHECKPOINT if form == "checkpoint" else 0):
        await host.send("mute", player=host.you, muted=False)
    return f"{scene.__name__} as {form}", party.players, command


async def describe(server, name, players, command):
    """What the room's viewers saw last."""
    spectator = await server.connect()
    welcomes = [await player.sync() for player in players]
    welcomes.append(await spectator.watch(players[0].room))
    result = welcomes[0]["state"]["result"]
    replay = result and (await get(server.url, f"/api/replays/{result['replay']}")).json()
    return {"name": name, "welcomes": welcomes, "command": command, "replay": replay}


async def fill(place):
    async with serve(store=place) as server:
        _, before, command = await play(server, wordle_playing, "entries")
    async with serve(store=place) as server:
        after = [await server.connect() for _ in before]
        for client, player in zip(after, before, strict=True):
            await client.resume(player.room, player.token)
        rooms = [("wordle_playing after a restart", after, command)]
        for form in FORMS:  # One after the other, or the two would meet in one room.
            rooms.append(await play(server, quick_alone, form))
        described = [await describe(server, *room) for room in rooms]
        # The duels come last, so that the server has stopped before their next turn.
        for scenes in (AT_ONCE, [dudes_playing]):
            rooms = await asyncio.gather(
                *(play(server, scene, form) for scene in scenes for form in FORMS)
            )
            described += [await describe(server, *room) for room in rooms]
        return described


async def write(folder):
    def save(name, data):
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))

    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "hall.sqlite3")
        save("sqlite-rooms.json", await fill(file))
        save("hall.sqlite3", await asyncio.to_thread(file.read_bytes))
        async with RedisProcess(scratch) as redis:
            save("redis-rooms.json", await fill(redis.url))
            save("redis-keys.json", await redis_dump.dump(redis.url))


if __name__ == "__main__":
    asyncio.run(write(Path(sys.argv[1])))
