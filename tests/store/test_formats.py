"""A hall that any release stored opens whole on a real server, and plays on."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from playhall import clock
from playhall.cli import main
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from tests.store.formats import mended, redis_dump
from tests.store.formats.fixtures import RELEASES, format_of, has, history, lost, read
from tests.support.http import get
from tests.support.nodes import node
from tests.support.redis import RedisProcess

FOR_EVER = 36_500 * DAY_MS
CLOCKS = ("ends", "started", "deadline", "starts", "paused_at")
IN_STORAGE_MS = 600_000


@asynccontextmanager
async def in_sqlite(release, folder):
    (file := folder / "hall.sqlite3").write_bytes(read(release, "hall.sqlite3"))
    yield str(file), "sqlite"


@asynccontextmanager
async def copied_into_redis(release, folder):
    async with in_sqlite(release, folder) as (file, origin), RedisProcess(folder) as redis:
        assert await asyncio.to_thread(main, ["copy", file, redis.url]) == 0
        yield redis.url, origin


@asynccontextmanager
async def in_redis(release, folder):
    async with RedisProcess(folder) as redis:
        await redis_dump.load(redis.url, read(release, "redis-keys.json"))
        yield redis.url, "redis"


async def restore(release, folder, place):
    (backup := folder / "backup").write_bytes(read(release, "backup"))
    assert await asyncio.to_thread(main, ["restore", str(backup), "--store", place]) == 0


@asynccontextmanager
async def restored_into_sqlite(release, folder):
    await restore(release, folder, file := str(folder / "hall.sqlite3"))
    yield file, "sqlite"


@asynccontextmanager
async def restored_into_redis(release, folder):
    async with RedisProcess(folder) as redis:
        await restore(release, folder, redis.url)
        yield redis.url, "sqlite"


def cases():
    """Each way gives a store, and the kind of store in which its rooms were played."""
    for release in RELEASES:
        ways = [in_sqlite, copied_into_redis, in_redis]
        if has(release, "backup"):
            ways += [restored_into_sqlite, restored_into_redis]
        for way in ways:
            yield pytest.param(release, way, id=f"{release.name}-{way.__name__}")


def lasting_part(welcome):
    """Without who is there, and with clocks that the time in storage has not moved."""
    state = welcome["state"] | {"spectators": None}
    state["players"] = [player | {"online": None} for player in state["players"]]
    if state.get("crowd"):
        state["crowd"] = state["crowd"] | dict.fromkeys(("online", "offline", "ready"))
    first = next(filter(None, map(state.get, CLOCKS)), None)
    state |= {name: state[name] and state[name] - first for name in CLOCKS if name in state}
    return {"you": welcome["you"], "seq": welcome["seq"], "state": state}


def require_whole(now, then, room):
    compare = mended.lost_from_view if room["format"] == 1 else lost
    assert not list(compare(now, then)), room["name"]


def stay_on_the_clubs_day(rooms, monkeypatch):
    """On any later day a club rightly shows another round than the one that was stored."""
    welcomes = [room["welcomes"][0] for room in rooms]
    if ends := [then["state"]["club"]["ends"] for then in welcomes if "club" in then["state"]]:
        real = clock.now
        behind = max(0, real() - (min(ends) - 600_000))
        monkeypatch.setattr(clock, "now", lambda: real() - behind)


def set_the_clock(release, origin, rooms, monkeypatch):
    """It stands still where it can, since a duel at the page's pace would not wait for the test."""
    if has(release, "about.json"):
        now = read(release, "about.json")[origin] + IN_STORAGE_MS
        monkeypatch.setattr(clock, "now", lambda: now)
    else:
        stay_on_the_clubs_day(rooms, monkeypatch)


async def return_to(server, welcome):
    client, room, token = await server.connect(), welcome["room"], welcome["token"]
    again = await (client.resume(room, token) if token else client.watch(room))
    return client, again


async def check_history(server, players, room):
    now = await history(server, players, club="calendars" in room)
    then = {name: room[name] for name in now}
    if room["format"] == 1:
        now, then = mended.comparable(now), mended.comparable(then)
    require_whole(now, then, room)


async def check_and_play_on(server, room):
    returns = await asyncio.gather(*(return_to(server, then) for then in room["welcomes"]))
    for (_, now), then in zip(returns, room["welcomes"], strict=True):
        require_whole(lasting_part(now), lasting_part(then), room)
    if room["replay"]:
        result = returns[0][1]["state"]["result"]  # In a lesson only the host is told of it.
        replay = await get(server.url, f"/api/replays/{result['replay']}")
        require_whole(replay.json(), room["replay"], room)
    players = [client for client, _ in returns if client.you]
    if "report" in room:
        await check_history(server, players, room)
    host = players[0]
    await host.send(room["command"].pop("type"), **room["command"])
    assert (await host.sync())["seq"] > now["seq"]


@pytest.mark.parametrize(("release", "stored"), list(cases()))
async def test_a_stored_hall_opens_whole_and_plays_on(tmp_path, monkeypatch, release, stored):
    async with stored(release, tmp_path) as (place, origin):
        rooms = read(release, f"{origin}-rooms.json")
        set_the_clock(release, origin, rooms, monkeypatch)
        async with node(choose_backend(place, FOR_EVER), per_address=0) as server:
            for room in rooms:
                await check_and_play_on(server, room | {"format": format_of(release)})
