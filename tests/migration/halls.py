"""Old halls to upgrade, and what each should hold afterwards."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from playhall.migration import copies
from playhall.migration.halls import readable
from playhall.store import backup
from playhall.store.contents import ReplayCopy, RoomCopy
from tests.store.formats import redis_dump
from tests.store.formats.fixtures import read


async def put_old_hall(release, place):
    if isinstance(place, Path):
        for file in place.parent.glob(f"{place.name}*"):
            file.unlink()
        await asyncio.to_thread(place.write_bytes, read(release, "hall.sqlite3"))
    else:
        async with redis_dump.connect(place) as redis:
            await redis.flushall()
        await redis_dump.load(place, read(release, "redis-keys.json"))


async def raw(place):
    """All that is stored, read without Playhall."""
    if not isinstance(place, Path):
        return await redis_dump.dump(place)
    with closing(sqlite3.connect(place)) as database:
        return [*database.execute("PRAGMA user_version"), *sorted(database.iterdump())]


async def held_in(place):
    """The format, and each room and replay by its name."""

    def read_all():
        with backup.reading(str(place), Path("unused")) as source:
            found = readable(source).copies()
            return source.format, {c.code if type(c) is RoomCopy else c.name: c for c in found}

    return await asyncio.to_thread(read_all)


async def upgraded_form_of(place):
    _, old = await held_in(place)

    def upgraded(copy):
        if type(copy) is ReplayCopy:
            return replace(copy, body=copies.upgrade_replay(copy.body))
        checkpoint, records = copies.upgrade_room(
            copy.journal.checkpoint,
            copy.journal.entries,
            lambda n: old[n].body if n in old else None,
        )
        journal = replace(copy.journal, checkpoint=checkpoint, entries=[])
        return replace(copy, journal=journal, older=[], records=sorted(records))

    return 2, {name: upgraded(copy) for name, copy in old.items()}
