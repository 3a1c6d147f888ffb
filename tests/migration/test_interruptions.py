"""An upgrade that is killed, or runs out of space."""

import asyncio
import multiprocessing
import os
import resource
import shutil
import signal
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from playhall.migration import copies, sqlite
from playhall.migration.halls import upgrade
from playhall.migration.redis import HALF_UPGRADED
from playhall.store.redis import blocking, keyspace
from playhall.store.redis.connection import RedisConnection
from playhall.store.store import StoreError
from tests.migration.halls import held_in, put_old_hall, raw, upgraded_form_of
from tests.store.formats import redis_dump
from tests.store.formats.fixtures import IN_FORMAT_1

FIRST = next(release for release in IN_FORMAT_1 if release.name == "13c02f8")
FORK = multiprocessing.get_context("fork")
REFUSED = 3


async def upgrade_in_a_process(place, prepare):
    """Gives the exit status."""

    def work():
        prepare()
        try:
            upgrade(str(place))
        except StoreError as error:
            os._exit(REFUSED if "is as it was" in str(error) else 1)
        os._exit(0)  # The usual exit would wait for the thread that forked.

    def run():
        (process := FORK.Process(target=work)).start()
        process.join(60)
        process.kill()
        return process.exitcode

    return await asyncio.to_thread(run)


def die_at(last_step, steps):
    """A step is a Redis command, a SQL statement, or a few instructions inside one."""
    connect, run = sqlite.connect, RedisConnection.run

    def step(*_):
        steps.value += 1
        if steps.value == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect_and_count(*arguments):
        database = connect(*arguments)
        database.execute("PRAGMA cache_size = 4")  # Like a large hall, it writes before the commit.
        database.set_trace_callback(step)
        database.set_progress_handler(step, 50)
        return database

    async def run_and_count(self, *commands):
        some = commands[: last_step - steps.value] if last_step else commands
        answers = await run(self, *some)
        for _ in some:
            step()
        return answers

    steps.value = 0
    sqlite.connect, RedisConnection.run = connect_and_count, run_and_count


def without_drafts(stored):
    if isinstance(stored, list):
        return stored
    return {k: v for k, v in stored.items() if ":draft:" not in k and k != keyspace.HALL_LOCK}


async def test_a_kill_at_any_point_leaves_the_old_hall_or_one_that_is_finished_next_time(place):
    steps, outcomes = FORK.RawValue("i"), set()
    await put_old_hall(FIRST, place)
    old, wanted = await raw(place), await upgraded_form_of(place)
    assert await upgrade_in_a_process(place, lambda: die_at(0, steps)) == 0
    total = steps.value
    for last in [*Random(1).sample(range(1, total), 12), total - 10, total - 2, total - 1]:
        await put_old_hall(FIRST, place)
        status = await upgrade_in_a_process(place, lambda last=last: die_at(last, steps))
        assert status in (0, -signal.SIGKILL)
        if isinstance(place, Path):  # Reading would tidy up what the kill has left.
            left = shutil.copytree(place.parent, place.parent / f"{last}", ignore=numbered)
            stored = await raw(left / place.name)
            version = stored[0][0]
        else:
            stored = await raw(place)
            version = stored[keyspace.FORMAT][1]
            async with redis_dump.connect(place) as redis:
                await redis.delete(keyspace.HALL_LOCK)  # It runs out.
        outcomes.add(str(version))
        if str(version) == "1":
            assert without_drafts(stored) == without_drafts(old), last
        await asyncio.to_thread(upgrade, str(place))
        assert await held_in(place) == wanted, last
        stored = await raw(place)
        assert without_drafts(stored) == stored
    assert outcomes >= ({"1"} if isinstance(place, Path) else {"1", HALF_UPGRADED.decode(), "2"})


def numbered(folder, names):
    return list(filter(str.isdigit, names))


@pytest.mark.parametrize("release", IN_FORMAT_1, ids=lambda release: release.name)
async def test_a_disk_that_fills_leaves_the_old_hall_whole(release, file):
    def fill_at(size):
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    await put_old_hall(release, file)
    old, wanted = await raw(file), await upgraded_form_of(file)
    for doublings in count():
        status = await upgrade_in_a_process(file, lambda n=doublings: fill_at(4096 << n))
        if status != REFUSED:
            break
        assert await raw(file) == old
    assert (status, doublings > 3, await held_in(file)) == (0, True, wanted)


async def test_no_upgrade_is_committed_that_would_leave_the_disk_full(file, monkeypatch):
    await put_old_hall(FIRST, file)
    old = await raw(file)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
    with pytest.raises(StoreError, match="the disk is full"):
        upgrade(str(file))
    assert await raw(file) == old


@pytest.mark.parametrize(
    ("policy", "spare"),
    [
        ("noeviction", -500_000),
        ("noeviction", 500_000),
        ("allkeys-lru", 500_000),
        ("allkeys-lru", 17_500_000),
    ],
)
async def test_a_redis_that_fills_is_left_as_it_was(redis, monkeypatch, policy, spare):
    upgrade_replay = copies.upgrade_replay
    monkeypatch.setattr(copies, "upgrade_replay", lambda body: upgrade_replay(body).ljust(200_000))
    await put_old_hall(FIRST, redis.url)
    old, wanted = await raw(redis.url), await upgraded_form_of(redis.url)
    used = (await redis.command("INFO", "memory"))["used_memory"]
    await redis.command("CONFIG SET", "maxmemory-policy", policy, "maxmemory", used + spare)
    with pytest.raises(StoreError, match=r"maxmemory.*is as it was"):
        await asyncio.to_thread(upgrade, redis.url)
    assert await raw(redis.url) == old
    await redis.command("CONFIG SET", "maxmemory", 0)
    await asyncio.to_thread(upgrade, redis.url)
    assert await held_in(redis.url) == wanted


async def test_a_redis_that_fills_after_the_drafts_is_upgraded_all_the_same(redis, monkeypatch):
    def fill_first(self, value):
        self.one(("CONFIG", "SET", "maxmemory", 1))
        set_format(self, value)

    await put_old_hall(FIRST, redis.url)
    wanted, set_format = await upgraded_form_of(redis.url), blocking.BlockingRedis.set_format
    monkeypatch.setattr(blocking.BlockingRedis, "set_format", fill_first)
    await asyncio.to_thread(upgrade, redis.url)
    assert await held_in(redis.url) == wanted


async def test_an_upgrade_that_has_lost_its_lock_goes_no_further(redis, monkeypatch):
    def lose_lock_first(self):
        self.one(("DEL", keyspace.HALL_LOCK))
        renew_lock(self)

    await put_old_hall(FIRST, redis.url)
    old, renew_lock = await raw(redis.url), blocking.BlockingRedis.renew_lock
    monkeypatch.setattr(blocking, "_RENEW_EVERY_S", 60)
    monkeypatch.setattr(blocking.BlockingRedis, "renew_lock", lose_lock_first)
    with pytest.raises(StoreError, match="was lost"):
        await asyncio.to_thread(upgrade, redis.url)
    assert without_drafts(await raw(redis.url)) == old
