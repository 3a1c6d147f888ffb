"""What an upgrade keeps, by whichever way the old hall comes."""

import asyncio
import logging
import sqlite3
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest

from playhall import clock
from playhall.cli import main
from playhall.migration.halls import upgrade
from playhall.server import DAY_MS
from playhall.store.redis import keyspace
from playhall.store.sqlite.file import SCHEMA, lock
from playhall.store.store import StoredRoom, StoreError, Write
from playhall.testing import serve
from tests.migration.halls import held_in, put_old_hall, raw, upgraded_form_of
from tests.store.formats import redis_dump
from tests.store.formats.fixtures import IN_FORMAT_1
from tests.support.http import status_is
from tests.support.stores import opened
from tests.support.waiting import until

FIRST, LATER = (next(r for r in IN_FORMAT_1 if r.name == name) for name in ("13c02f8", "e06f8e1"))
every_release = pytest.mark.parametrize("release", IN_FORMAT_1, ids=lambda release: release.name)


async def playhall(*arguments):
    assert await asyncio.to_thread(main, [str(each) for each in arguments]) == 0


def run(file, statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(statement, values).fetchall()


@every_release
async def test_an_upgraded_hall_keeps_its_times_and_takes_writes(release, place):
    await put_old_hall(release, place)
    wanted = await upgraded_form_of(place)
    for _ in range(2):
        await asyncio.to_thread(upgrade, str(place))
        assert await held_in(place) == wanted
    rooms = [copy for copy in wanted[1].values() if hasattr(copy, "journal")]
    assert any(room.records for room in rooms)
    async with opened(place) as store:
        assert set(await store.rooms()) == {StoredRoom(r.code, r.last_event) for r in rooms}
        for room in rooms:
            assert (await store.claim(room.code), await store.history(room.code)) == (
                room.journal,
                [],
            )
            assert await store.records(room.code, None, 999) == room.records[::-1]
        assert not await store.commit([Write(r.code, r.journal.position + 1, b"e") for r in rooms])
    async with opened(place) as store:
        assert [(await store.claim(r.code)).entries for r in rooms] == [[b"e"]] * len(rooms)


@every_release
async def test_an_upgraded_file_is_like_a_new_one_with_its_own_owner_and_ages(release, file):
    def shape(path):
        names = run(path, "SELECT name FROM sqlite_master ORDER BY 1")
        columns = [run(path, "SELECT * FROM pragma_table_info(?)", *name) for name in names]
        return names, columns, run(path, "PRAGMA auto_vacuum"), run(path, "PRAGMA user_version")

    def kept():
        queries = ("name, at FROM replays", "* FROM listings", "* FROM terms")
        status = file.stat()
        return status.st_ino, status.st_mode, [run(file, f"SELECT {q} ORDER BY 1") for q in queries]

    with closing(sqlite3.connect(new := file.with_name("new"))) as database:
        database.executescript(SCHEMA)
    await put_old_hall(release, file)
    before = kept()
    upgrade(str(file))
    assert (shape(file), kept()) == (shape(new), before)


async def test_a_club_that_the_sweep_has_spared_keeps_its_last_event(file):
    await put_old_hall(LATER, file)
    run(file, "UPDATE rooms SET touched = touched + ?", 40 * DAY_MS)
    wanted = await upgraded_form_of(file)
    upgrade(str(file))
    assert await held_in(file) == wanted


async def test_redis_keeps_each_expiry_and_gives_records_their_rooms(redis):
    await put_old_hall(LATER, redis.url)
    keys = await redis.command("KEYS", keyspace.ROOMS) + await redis.command("KEYS", "*replay*")
    ends = {key: clock.now() + DAY_MS * days for days, key in enumerate(keys, start=1)}
    async with redis_dump.connect(redis.url) as client:
        for key, end in ends.items():
            await client.pexpireat(key, end)
        await asyncio.to_thread(upgrade, redis.url)
        assert {key: await client.pexpiretime(key) for key in keys} == ends
        records = await client.keys(keyspace.RECORDS)
        assert records
        for key in records:
            room = key.replace(":records", ":room").encode()
            assert await client.pexpiretime(key) == pytest.approx(ends[room], abs=1_000)
        assert await client.keys(keyspace.DRAFTS) + await client.keys(keyspace.JOURNALS) == []


async def test_a_redis_that_has_lost_only_its_format_is_upgraded(redis):
    await put_old_hall(LATER, redis.url)
    wanted = await upgraded_form_of(redis.url)
    await redis.command("DEL", keyspace.FORMAT)
    await asyncio.to_thread(upgrade, redis.url)
    assert await held_in(redis.url) == wanted


async def test_what_is_damaged_is_named_and_left_and_the_rest_is_upgraded(place, caplog):
    await put_old_hall(LATER, place)
    _, wanted = await upgraded_form_of(place)
    code, name = next(iter(wanted)), "f" * 32
    if isinstance(place, Path):
        run(place, "UPDATE rooms SET checkpoint = '{' WHERE code = ?", code)
        run(place, "INSERT INTO replays VALUES (?, 0, '{')", name)
    else:
        async with redis_dump.connect(place) as client:
            await client.hset(keyspace.room(code).room, "checkpoint", "{")
            await client.set(keyspace.replay(name), "{")
    _, old = await held_in(place)
    await asyncio.to_thread(upgrade, str(place))
    assert await held_in(place) == (2, wanted | {code: old[code], name: old[name]})
    assert [line.split(" is damaged")[0] for line in caplog.messages] == [
        f"Room {code}",
        f"Replay {name}",
    ]


@every_release
async def test_an_old_hall_is_backed_up_as_it_is_and_restored_upgraded(release, place, tmp_path):
    await put_old_hall(release, place)
    before, old, wanted = await raw(place), await held_in(place), await upgraded_form_of(place)
    await playhall("backup", backup := tmp_path / "backup", "--store", place)
    assert (await raw(place), await held_in(backup)) == (before, old)
    data = backup.read_bytes()
    await playhall("restore", backup, "--store", place)
    assert (await held_in(place), backup.read_bytes()) == (wanted, data)
    (kept,) = tmp_path.glob("*before-restore*")
    assert await held_in(kept) == old


@every_release
@pytest.mark.parametrize("command", ["copy", "restore"])
async def test_an_old_file_goes_into_redis_and_stays_as_it_is(release, file, redis, command):
    await put_old_hall(release, file)
    data, wanted = file.read_bytes(), await upgraded_form_of(file)
    await playhall(command, file, *["--store"] * (command == "restore"), redis.url)
    assert (await held_in(redis.url), file.read_bytes()) == (wanted, data)


async def test_a_file_that_an_old_server_is_using_is_left_alone(file):
    await put_old_hall(FIRST, file)
    before = await raw(file)
    with closing(lock(file)), pytest.raises(StoreError, match="in use"):
        upgrade(str(file))
    assert await raw(file) == before


async def test_a_redis_is_not_upgraded_under_a_living_node(redis):
    async def renew_lease():
        await redis.command("ZADD", keyspace.NODES, clock.now() + 5_000, "old")
        return upgrading.done()

    await put_old_hall(LATER, redis.url)
    old = await held_in(redis.url)
    await redis.command("ZADD", keyspace.NODES, clock.now() + 5_000, "old")
    upgrading = asyncio.create_task(asyncio.to_thread(upgrade, redis.url))
    await until(renew_lease)
    with pytest.raises(StoreError, match="Stop all its nodes, upgrade them all, and then start"):
        await upgrading
    assert await held_in(redis.url) == old


async def test_nodes_that_start_together_wait_out_a_lease_and_one_upgrades(redis, caplog):
    caplog.set_level(logging.INFO, "playhall.migration")
    await put_old_hall(LATER, redis.url)
    await redis.command("ZADD", keyspace.NODES, clock.now() + 300, "killed")
    async with AsyncExitStack() as cleanup:
        starts = (cleanup.enter_async_context(serve(store=redis.url)) for _ in range(3))
        for server in await asyncio.gather(*starts):
            await until(lambda server=server: status_is(server.url, "/healthz", 200))
    assert caplog.text.count("The hall is upgraded") == 1
