import asyncio
import os
import sqlite3
import sys
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random

import pytest

from playhall import clock
from playhall.cli import main, transfer
from playhall.server import DAY_MS
from playhall.store.redis import keyspace
from playhall.store.sqlite.file import side_file
from playhall.store.store import FORMAT, StoreError, Write
from tests.support.redis import RedisProcess
from tests.support.stores import contents, opened

KINDS = ["sqlite", "redis"]
as_root = pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="It changes owners.")


@pytest.fixture
async def new_place(tmp_path):
    async with AsyncExitStack() as cleanup:

        async def make(kind, name="hall"):
            (folder := tmp_path / name).mkdir()
            if kind == "redis":
                return (await cleanup.enter_async_context(RedisProcess(folder))).url
            return folder / "hall.sqlite3"

        yield make


@pytest.fixture
def playhall(capsys):
    """Runs a command, and gives what it printed. One that `fails` must say why in one line."""

    async def run(command, file, place=None, *, fails=False):
        store = ["--store", str(place)] if place else []
        status = await asyncio.to_thread(main, [command, str(file), *store])
        out, error = capsys.readouterr()
        assert (status, error.count("\n")) == (fails, fails), error
        return out + error

    return run


async def fill(place, room="A"):
    async with opened(place) as store:
        for code in (room, "B"):
            await store.reserve(code)
            await store.commit([Write(code, 1, b"e1", b"c1")])
        await store.commit([Write(room, 2, b"e2", b"c2", [(f"of-{room}", b"a replay's body")])])
        records, documents = [(1, b"r1"), (4, b"r4")], [("a/Ä", b"d1"), ("b/B", b"d2")]
        await store.commit([Write(room, 3, b"e3", records=records, documents=documents)])
        return await contents(store)


async def held_in(place):
    async with opened(place) as store:
        return await contents(store)


@pytest.fixture
async def backup(tmp_path, new_place, playhall):
    await fill(place := await new_place("sqlite", "origin"))
    await playhall("backup", tmp_path / "backup", place)
    return tmp_path / "backup"


def kept_in(output):
    return Path(output.partition("is kept as ")[2].splitlines()[0])


@pytest.mark.parametrize("target", KINDS)
@pytest.mark.parametrize("source", KINDS)
async def test_an_old_backup_of_either_store_restores_into_either_and_is_kept(
    tmp_path, new_place, playhall, monkeypatch, source, target
):
    source, target = await new_place(source, "one"), await new_place(target, "other")
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now - 90 * DAY_MS)
    await fill(source)
    monkeypatch.setattr(clock, "now", lambda: now - 89 * DAY_MS)
    async with opened(source) as store:
        await store.claim("A")
        await store.commit([Write("A", 4, b"e4")])
        before, ages = await contents(store), await store.rooms()
    assert "2 rooms and 1 replay" in await playhall("backup", tmp_path / "backup", source)
    monkeypatch.setattr(clock, "now", lambda: now)
    assert "kept" not in await playhall("restore", tmp_path / "backup", target)
    async with opened(target) as store:
        await store.sweep(awake=())
        assert (await store.rooms(), await contents(store)) == (ages, before)
        assert (await store.claim("A")).stopped == now - 89 * DAY_MS
        assert await store.replay("of-A") == b"a replay's body"
        assert not await store.commit([Write("A", 5, b"e5"), Write("B", 2, b"e2")])


@pytest.mark.parametrize("kind", KINDS)
async def test_clocks_stop_at_the_backup_not_at_the_last_move(
    tmp_path, new_place, playhall, monkeypatch, kind
):
    place, now = await new_place(kind), clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    async with opened(place) as store:
        await store.reserve("A")
        await store.commit([Write("A", 1, b"e1", b"c1")])
        monkeypatch.setattr(clock, "now", lambda: now + 7_000)  # Closing notes that it still ran.
    await playhall("backup", tmp_path / "backup", place)
    monkeypatch.setattr(clock, "now", lambda: now + 60_000)
    await playhall("restore", tmp_path / "backup", place)
    async with opened(place) as store:
        assert (await store.claim("A")).stopped == now + 7_000


async def test_a_restored_file_is_swept_a_full_term_after_it_is_first_served(
    backup, new_place, playhall, monkeypatch
):
    await playhall("restore", backup, place := await new_place("sqlite"))
    now = clock.now()
    for days, rooms in [(50, 2), (79, 2), (81, 0)]:
        monkeypatch.setattr(clock, "now", lambda days=days: now + days * DAY_MS)
        async with opened(place, keep_ms=30 * DAY_MS) as store:
            await store.sweep(awake=())
            assert len(await store.rooms()) == rooms


async def test_a_club_stays_a_club_through_backups_and_a_copy(
    tmp_path, new_place, redis, playhall, monkeypatch
):
    async def days_left():
        async with opened(redis.url, 30 * DAY_MS, 400 * DAY_MS) as store:
            await store.sweep(awake=())
        return {round(await redis.command("PTTL", key) / DAY_MS) for key in keyspace.room("CLUB")}

    now, file = clock.now(), await new_place("sqlite")
    async with opened(file) as store:
        await store.commit(
            [
                Write(
                    "CLUB",
                    1,
                    b"e1",
                    b"c1",
                    played=now,
                    records=[(1, b"r1")],
                    documents=[("a/A", b"d")],
                )
            ]
        )
    for source, target in [(file, redis.url), (redis.url, file)]:
        await playhall("backup", tmp_path / "backup", source)
        await playhall("restore", tmp_path / "backup", target)
    assert await days_left() == {400}
    await redis.command("FLUSHALL")
    await asyncio.to_thread(main, ["copy", str(file), redis.url])
    assert await days_left() == {400}
    for days, clubs in [(500, 1), (899, 1), (901, 0)]:
        monkeypatch.setattr(clock, "now", lambda days=days: now + days * DAY_MS)
        async with opened(file, 30 * DAY_MS, 400 * DAY_MS) as store:
            await store.sweep(awake=())
            assert len(await store.rooms()) == clubs


async def test_a_restored_redis_expires_by_its_nodes_setting(backup, redis, playhall):
    await playhall("restore", backup, redis.url)
    keys = [*keyspace.room("A"), keyspace.replay("of-A")]
    assert {await redis.command("TTL", key) for key in keys} == {-1}
    async with opened(redis.url, keep_ms=400 * DAY_MS) as store:
        await store.sweep(awake=())
    assert {round(await redis.command("PTTL", key) / DAY_MS) for key in keys} == {400}


@pytest.mark.parametrize("kind", KINDS)
async def test_the_hall_that_was_there_is_kept_and_can_be_put_back(
    backup, new_place, playhall, kind
):
    old = await fill(place := await new_place(kind), "OLD")
    kept = kept_in(await playhall("restore", backup, place))
    async with opened(place) as store:
        assert ((await contents(store)).keys(), await store.replay("of-OLD")) == ({"A", "B"}, None)
    assert kept.stat().st_mode & 0o077 == 0
    assert kept_in(await playhall("restore", kept, place)) != kept
    assert await held_in(place) == old


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_crashed_halls_wal_goes_with_it(tmp_path, backup, new_place, playhall, damaged):
    place = await new_place("sqlite")
    async with opened(live := tmp_path / "live") as store:
        await store.commit([Write("LATEST", 1, b"e1", b"c1")])
        place.write_bytes(bytes(4096) if damaged else live.read_bytes())
        side_file(place, "-wal").write_bytes(wal := side_file(live, "-wal").read_bytes())
    kept = kept_in(await playhall("restore", backup, place))
    assert (await held_in(place)).keys() == {"A", "B"}
    if damaged:
        assert side_file(kept, "-wal").read_bytes() == wal
    else:
        assert (await held_in(kept)).keys() == {"LATEST"}


async def test_what_is_no_whole_backup_is_refused_and_changes_nothing(
    tmp_path, backup, new_place, playhall
):
    await fill(place := await new_place("sqlite"), "OLD")
    before, whole = {f: f.read_bytes() for f in place.parent.iterdir()}, backup.read_bytes()
    for data, reason in [
        (b"", "not a Playhall backup"),
        (b"my shopping list", "not a Playhall backup"),
        (whole[:68] + b"Else" + whole[72:], "not a Playhall backup"),
        (whole[:60] + (FORMAT + 1).to_bytes(4) + whole[64:], "newer version"),
        (whole[:100], "damaged"),
        (whole[: len(whole) // 2], "damaged"),
        (whole[:-1], "damaged"),
        (whole.replace(b"replay's body", b"replay's bodY"), "damaged"),
        (whole.replace(b"CREATE TABLE rooms", b"CREATE \xffABLE rooms"), "damaged"),
    ]:
        backup.write_bytes(data)
        assert reason in await playhall("restore", backup, place, fails=True)
    assert "No such file" in await playhall("restore", tmp_path / "missing", place, fails=True)
    assert "not a Playhall backup" in await playhall("restore", tmp_path, place, fails=True)
    assert {f: f.read_bytes() for f in place.parent.iterdir()} == before


async def test_another_programs_database_is_not_restored_over(tmp_path, backup, playhall):
    with closing(sqlite3.connect(tmp_path / "recipes")) as database:
        database.execute("CREATE TABLE recipes (name)")
    assert "not a Playhall" in await playhall("restore", backup, tmp_path / "recipes", fails=True)


async def test_years_of_records_travel_in_short_steps(tmp_path, new_place, redis, playhall):
    records = [(day, b"%5000d" % day) for day in range(1, 2400, 2)]
    async with opened(file := await new_place("sqlite")) as store:
        await store.commit([Write("CLUB", 1, b"e1", b"c1", records=records)])
        before = await contents(store)
    await redis.command("CONFIG SET", "client-query-buffer-limit", 1024 * 1024)
    assert await asyncio.to_thread(main, ["copy", str(file), redis.url]) == 0
    assert await held_in(redis.url) == before
    await playhall("backup", tmp_path / "backup", redis.url)
    for place in (redis.url, file):
        await playhall("restore", tmp_path / "backup", place)
        assert await held_in(place) == before


async def test_a_copy_adds_no_records_to_a_room_that_was_there(new_place, redis):
    await fill(file := await new_place("sqlite"), "B2")
    async with opened(redis.url) as store:
        await store.reserve("B2")
        await store.commit([Write("B2", 1, b"e1", b"c1")])
    assert await asyncio.to_thread(main, ["copy", str(file), redis.url]) == 0
    assert await redis.command("KEYS", "*records") == []


async def test_a_backup_needs_a_hall_and_a_file_of_its_own(tmp_path, new_place, redis, playhall):
    before = await fill(place := await new_place("sqlite"))
    (notes := tmp_path / "notes.txt").write_text("milk")
    for file, store, reason in [
        (notes, place, "not a Playhall backup"),
        (tmp_path / "backup", tmp_path / "missing", "no hall"),
        (tmp_path / "backup", redis.url, "no hall"),
        (tmp_path / "backup", "memory", "memory"),
        (tmp_path / "missing" / "backup", place, "Cannot write"),
        (tmp_path, place, "not a plain file"),
        (place, place, "the store itself"),
        (f"{place}-wal", place, "the store itself"),
    ]:
        assert reason in await playhall("backup", file, store, fails=True)
    assert not any((tmp_path / name).exists() for name in ("backup", "missing"))
    assert notes.read_text() == "milk"
    assert (await held_in(place), await redis.command("DBSIZE")) == (before, 0)


async def test_a_backup_is_private_and_unnamed_until_whole_and_a_failed_one_harms_nothing(
    tmp_path, backup, playhall, monkeypatch
):
    before, modes = backup.read_bytes(), []

    def failing_disk(items, label, total):
        yield next(iter(items))
        modes.extend(file.stat().st_mode & 0o777 for file in tmp_path.glob("*backup*"))
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(transfer, "progress", failing_disk)
    monkeypatch.setenv("PLAYHALL_STORE", str(tmp_path / "origin" / "hall.sqlite3"))
    assert "No space left" in await playhall("backup", backup, fails=True)
    assert (modes, list(tmp_path.glob("*backup*"))) == ([0o600, 0o600], [backup])
    assert backup.read_bytes() == before


@as_root
@pytest.mark.parametrize(("folder", "old_file"), [(61_000, None), (61_000, 0), (0, 61_000)])
async def test_root_restores_for_the_services_user(backup, new_place, playhall, folder, old_file):
    place = await new_place("sqlite")
    os.chown(place.parent, folder, folder)
    if old_file is not None:
        await fill(place)
        os.chown(place, old_file, old_file)
    await playhall("restore", backup, place)
    for file in (place, Path(f"{place}-lock")):
        assert (file.stat().st_uid, file.stat().st_gid) == (61_000, 61_000)
    assert place.stat().st_mode & 0o777 == 0o600


@as_root
async def test_nobody_else_restores_another_users_hall(backup, new_place, playhall, monkeypatch):
    place = await new_place("sqlite")
    os.chown(place.parent, 61_000, 61_000)
    monkeypatch.setattr(os, "geteuid", lambda: 1_000)
    assert "another user's" in await playhall("restore", backup, place, fails=True)
    assert not list(place.parent.iterdir())


async def test_no_node_serves_half_a_restored_hall(tmp_path, new_place, redis, playhall):
    async with opened(large := await new_place("sqlite")) as store:
        await store.commit(
            [Write(f"R{n}", 1, b"e1", Random(n).randbytes(10**5)) for n in range(40)]
        )
    await playhall("backup", tmp_path / "backup", large)
    old = await fill(redis.url, "OLD")
    used = (await redis.command("INFO", "memory"))["used_memory"]
    await redis.command("CONFIG SET", "maxmemory", used + 2 * 10**6)
    said = await playhall("restore", tmp_path / "backup", redis.url, fails=True)
    assert "maxmemory" in said
    with pytest.raises(StoreError, match="has not finished"):
        await held_in(redis.url)
    await playhall("restore", kept_in(said), redis.url)
    assert await held_in(redis.url) == old


async def test_a_restore_keeps_out_nodes_and_other_restores(backup, redis, playhall):
    await redis.command("SET", keyspace.HALL_LOCK, "another's")
    assert "already" in await playhall("restore", backup, redis.url, fails=True)
    with pytest.raises(StoreError, match="being restored"):
        await held_in(redis.url)


async def test_a_restore_waits_out_a_dead_nodes_lease(backup, redis, playhall):
    await redis.command("ZADD", keyspace.NODES, clock.now() + 300, "killed")
    assert "Restored 2 rooms" in await playhall("restore", backup, redis.url)
