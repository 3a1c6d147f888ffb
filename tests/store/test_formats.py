"""A hall of each stored format opens whole, and plays on.

`formats/N.sqlite3.gz` was written by the release that brought format N, and never changes. Beside
it, `N.json` has some of its seats with the state that they saw, and its replays' hashes.
"""

import asyncio
import gzip
import hashlib
import json
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from playhall.cli import main
from playhall.server import DAY_MS
from playhall.store.choice import choose_store
from playhall.store.store import FORMAT
from tests.support.http import get
from tests.support.nodes import node
from tests.support.redis import RedisProcess

FORMATS = Path(__file__).parent / "formats"
FOR_EVER = 36_500 * DAY_MS


def holds(now, then):
    """Whether all that was there is still there. A later release may have added fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@asynccontextmanager
async def as_it_is(file):
    yield str(file)


@asynccontextmanager
async def copied_into_redis(file):
    async with RedisProcess(file.parent) as redis:
        assert await asyncio.to_thread(main, ["copy", str(file), redis.url]) == 0
        yield redis.url


@pytest.mark.parametrize("place_of", [as_it_is, copied_into_redis])
@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_a_stored_hall_opens_whole_and_plays_on(tmp_path, version, place_of):
    file = tmp_path / "hall.sqlite3"
    file.write_bytes(gzip.decompress((FORMATS / f"{version}.sqlite3.gz").read_bytes()))
    expected = json.loads((FORMATS / f"{version}.json").read_bytes())
    async with place_of(file) as place, node(choose_store(place, FOR_EVER)) as server:
        for seat in expected["seats"]:
            client = await server.connect()
            welcome = await client.resume(seat["room"], seat["token"])
            assert holds(welcome, {name: seat[name] for name in ("you", "seq", "state")})
            await client.send(seat["move"].pop("type"), **seat["move"])
            assert (await client.sync())["seq"] > seat["seq"]
        for name, digest in expected["replays"].items():
            replay = await get(server.url, f"/api/replays/{name}")
            assert hashlib.sha256(replay.body).hexdigest() == digest
