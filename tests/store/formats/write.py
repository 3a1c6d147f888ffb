"""Store every scene in SQLite and in Redis, in a folder named for the commit that does it:

    python -m tests.store.formats.write tests/store/formats/COMMIT

Each scene is stored twice: as the entries that led to it, and as a checkpoint. A long scene
passes checkpoints on its way, so its entries are those since the last of them.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from playhall import clock
from playhall.cli import main
from playhall.server import DAY_MS, KEEP_CLUB_DAYS, KEEP_DAYS
from playhall.store.backend import choose_backend
from playhall.store.store import FORMAT
from tests.store.formats import redis_dump
from tests.store.formats.clubs import CLUBS, OLDEST, morning
from tests.store.formats.fixtures import history
from tests.store.formats.occasions import OCCASIONS
from tests.store.formats.page import Visitors
from tests.store.formats.scenes import (
    AT_ONCE,
    Party,
    dudes_playing,
    quick_alone,
    without_a_reducer,
    wordle_playing,
)
from tests.store.formats.timeline import Timeline
from tests.support.http import get
from tests.support.nodes import node
from tests.support.redis import RedisProcess

ENTRIES_A_CHECKPOINT = 128
FORMS = ("entries", "checkpoint")
MINUTE_MS = 60_000


@asynccontextmanager
async def serve(place):
    backend = choose_backend(place, KEEP_DAYS * DAY_MS, KEEP_CLUB_DAYS * DAY_MS)
    async with node(backend, rate=0, per_address=0) as server:
        yield server


async def play(party, scene, form):
    command = await scene(party)
    host = party.players[0]
    for _ in range(ENTRIES_A_CHECKPOINT if form == "checkpoint" else 0):
        await host.send("mute", player=host.you, muted=False)
    return f"{scene.__name__} as {form}", party.players, command


async def describe(server, name, players, command):
    """What the room's viewers saw last, and what they could look up."""
    spectator = await server.connect()
    welcomes = [await player.sync() for player in players]
    welcomes.append(await spectator.watch(players[0].room))
    state = welcomes[0]["state"]
    result = state["result"]
    replay = result and (await get(server.url, f"/api/replays/{result['replay']}")).json()
    room = {"name": name, "welcomes": welcomes, "command": command, "replay": replay}
    return room | await history(server, players, club="club" in state)


async def fill_with_clubs(place, timeline):
    async with serve(place) as server:
        rooms = await timeline.together(
            *(play(Visitors(server, timeline), scene, form) for scene in CLUBS for form in FORMS)
        )
        await timeline.jump(60 * MINUTE_MS)  # So that no replay is just about to expire.
        await server.node.store.sweep(awake=server.node.registry.actors)
        return [await describe(server, *room) for room in rooms]


async def fill_with_occasions(place, timeline):
    """Each has the server to itself, so that its clocks stop while the others' time passes."""
    described = []
    for scene in OCCASIONS:
        for form in FORMS:
            await timeline.jump(MINUTE_MS)
            async with serve(place) as server:
                (room,) = await timeline.together(play(Visitors(server, timeline), scene, form))
                described.append(await describe(server, *room))
    return described


async def fill_with_phases(place):
    async with serve(place) as server:
        _, before, command = await play(Party(server), wordle_playing, "entries")
    async with serve(place) as server:
        after = [await server.connect() for _ in before]
        for client, player in zip(after, before, strict=True):
            await client.resume(player.room, player.token)
        rooms = [("wordle_playing after a restart", after, command)]
        for form in FORMS:  # One after the other, or the two would meet in one room.
            rooms.append(await play(Party(server), quick_alone, form))
            rooms.append(await play(Party(server), without_a_reducer, form))
        described = [await describe(server, *room) for room in rooms]
        # The duels come last, so that the server has stopped before their next turn.
        for scenes in (AT_ONCE, [dudes_playing]):
            rooms = await asyncio.gather(
                *(play(Party(server), scene, form) for scene in scenes for form in FORMS)
            )
            described += [await describe(server, *room) for room in rooms]
        return described


async def fill(place, on_jump):
    """Gives the rooms, and the time at which the hall was stored."""
    timeline = Timeline(morning(OLDEST), on_jump)
    unhurried = patch.dict("playhall.room.room._RATES", floor=(2 * ENTRIES_A_CHECKPOINT, 1))
    with patch.object(clock, "now", timeline.now), unhurried:
        rooms = await fill_with_clubs(place, timeline)
        rooms += await fill_with_occasions(place, timeline)
        await timeline.jump(MINUTE_MS)
        timeline.flow()
        rooms += await fill_with_phases(place)
    return rooms, timeline.now()


async def back_up(file, backup, now):
    """One from Redis would differ only in the order of its rows."""
    with patch.object(clock, "now", lambda: now):
        assert await asyncio.to_thread(main, ["backup", str(backup), "--store", str(file)]) == 0


async def age_nothing(milliseconds):
    """SQLite's sweep goes by the server's clock."""


async def age_replays(redis, milliseconds):
    """Redis expires them by its own clock, which has not jumped."""
    if milliseconds >= MINUTE_MS:
        for key in await redis.keys("playhall:replay:*"):
            await redis.pexpire(key, await redis.pttl(key) - milliseconds)


async def write(folder):
    def save(name, data):
        data = data.read_bytes() if isinstance(data, Path) else json.dumps(data).encode()
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))

    folder.mkdir()
    about = {"format": FORMAT}
    with tempfile.TemporaryDirectory() as scratch:
        file, backup = Path(scratch, "hall.sqlite3"), Path(scratch, "backup")
        rooms, about["sqlite"] = await fill(str(file), age_nothing)
        save("sqlite-rooms.json", rooms)
        save("hall.sqlite3", file)
        await back_up(file, backup, about["sqlite"])
        save("backup", backup)
        async with RedisProcess(scratch) as redis, redis_dump.connect(redis.url) as client:
            rooms, about["redis"] = await fill(redis.url, partial(age_replays, client))
            save("redis-rooms.json", rooms)
            save("redis-keys.json", await redis_dump.dump(redis.url))
    save("about.json", about)


if __name__ == "__main__":
    asyncio.run(write(Path(sys.argv[1])))
