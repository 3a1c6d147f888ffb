"""`/healthz` and the log say what the store really does."""

import logging
from pathlib import Path

import pytest

from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from playhall.store.memory import MemoryStore
from playhall.store.redis import keyspace
from playhall.store.redis.coordination import RedisBus
from playhall.store.store import StoreError, Write
from playhall.testing import serve
from tests.support.http import status_is
from tests.support.nodes import node, race, rows_of
from tests.support.processes import ServerProcess, free_port
from tests.support.redis import RedisProcess
from tests.support.stores import opened
from tests.support.waiting import insist, refusal, until


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch, caplog):
    monkeypatch.setattr("playhall.cluster.node.HEARTBEAT_S", 0.02)
    monkeypatch.setattr("playhall.cluster.proxy._RETRY_S", 0.02)
    monkeypatch.setattr("playhall.cluster.proxy.PATIENCE_IN_OUTAGE_MS", 0)
    caplog.set_level(logging.INFO, "playhall")


@pytest.fixture
async def server(redis):
    async with node(choose_backend(redis.url, DAY_MS)) as running:
        yield running


async def words_of(client):
    return [row["word"] for row in (await rows_of(client))[client.you]]


async def leave_room_for(redis, size):
    memory = await redis.command("INFO", "memory")
    await redis.command("CONFIG SET", "maxmemory", memory["used_memory"] + size)


async def fill(redis):
    """To just over the limit, so that closing a few connections brings it under again."""
    await leave_room_for(redis, -50_000)
    return "maxmemory", ("CONFIG SET", "maxmemory", 0)


async def demote(redis):
    await redis.command("REPLICAOF", "127.0.0.1", free_port())
    return "read only", ("REPLICAOF", "NO", "ONE")


async def demand_a_replica(redis):
    await redis.command("CONFIG SET", "min-replicas-to-write", 1)
    return "replicas", ("CONFIG SET", "min-replicas-to-write", 0)


async def fail_a_snapshot(redis):
    folder = (await redis.command("CONFIG GET", "dir"))["dir"]
    Path(folder, "dump.rdb").mkdir()  # noqa: ASYNC240
    await redis.command("CONFIG SET", "save", "3600 1")
    await redis.command("BGSAVE")
    return "MISCONF", ("CONFIG SET", "save", "")


@pytest.mark.parametrize("upset", [fill, demote, demand_a_replica, fail_a_snapshot])
async def test_a_redis_that_takes_no_writes_is_unhealthy_until_it_does(
    redis, server, upset, caplog, monkeypatch
):
    tries, leave = [], RedisBus.leave
    monkeypatch.setattr(RedisBus, "leave", lambda self: tries.append(1) or leave(self))
    aino, _ = await race(server, players=1)
    await aino.send("guess", word="slate")
    reason, cure = await upset(redis)
    await until(lambda: len(tries) > 3)  # Nobody moves meanwhile.
    assert await status_is(server.url, "/healthz", 503)
    assert (await refusal(aino.send("guess", word="AAAAA"))).code == "unavailable"
    assert (reason in caplog.text, "The store works" in caplog.text) == (True, False)

    await redis.command(*cure)
    await until(lambda: status_is(server.url, "/healthz", 200))
    await insist(aino, "guess", word="BBBBB")
    assert await words_of(aino) == ["SLATE", "BBBBB"]
    assert caplog.text.count("The store works") == 1


async def test_a_move_is_answered_even_if_commits_fail_again_during_an_outage(monkeypatch):
    async def fail(*arguments):
        raise StoreError("Full.")

    failures, commit = [fail, fail], MemoryStore.commit
    async with node() as server:
        aino, _ = await race(server, players=1)
        monkeypatch.setattr(MemoryStore, "begin_epoch", fail)
        monkeypatch.setattr(MemoryStore, "commit", lambda *a: (failures or [commit]).pop()(*a))
        assert (await refusal(aino.send("guess", word="slate"))).code == "unavailable"


async def test_an_entry_is_not_stored_without_a_replay_that_does_not_fit(redis):
    async with opened(redis.url) as store:
        await store.reserve("A")
        await store.commit([Write("A", 1, b"e1", b"c1")])
        await leave_room_for(redis, 500_000)
        with pytest.raises(StoreError, match="maxmemory"):
            await store.commit([Write("A", 2, b"e2", replays=[("large", bytes(2_000_000))])])
        assert await store.history("A") == [b"e1"]
        assert await store.delete_room("A")


@pytest.mark.parametrize(
    ("settings", "denied", "advice"),
    [
        (("appendonly", "no"), (), "Set appendonly yes"),
        (("appendfsync", "everysec"), (), "Set appendfsync always"),
        (("no-appendfsync-on-rewrite", "yes"), (), "Set no-appendfsync-on-rewrite no"),
        (("maxmemory-policy", "volatile-lru"), (), "Set maxmemory-policy noeviction"),
        ((), ("-config", "-info"), "allow CONFIG GET to show that"),
    ],
)
async def test_a_redis_that_may_lose_moves_is_refused_unless_allowed(
    redis, caplog, settings, denied, advice
):
    await redis.command("CONFIG SET", "timeout", 0, *settings)
    await redis.command("ACL SETUSER", "default", *denied)
    with pytest.raises(StoreError, match=f"{advice}, or .* --allow-lossy-redis"):
        async with serve(store=redis.url):
            pass
    assert await redis.command("DBSIZE") == 0
    async with serve(store=redis.url, allow_lossy_redis=True) as server:
        await race(server)
    assert caplog.text.count(advice) == 1


async def test_the_command_refuses_a_lossy_redis_before_it_upgrades_the_hall(redis):
    await redis.command("SET", keyspace.FORMAT, 1)
    await redis.command("CONFIG SET", "appendfsync", "everysec")
    with pytest.raises(AssertionError, match=r"playhall: Redis at .* Set appendfsync always"):
        async with ServerProcess("--store", redis.url):
            pass
    assert await redis.command("GET", keyspace.FORMAT) == b"1"
    async with ServerProcess("--store", redis.url, "--allow-lossy-redis") as server:
        await race(server)


async def test_a_redis_that_lacks_a_command_is_refused_even_if_it_may_be_lossy(tmp_path):
    # As in Redis 6.2, this PEXPIRE takes two arguments and no condition.
    flags = ("--rename-command", "PEXPIRE", "", "--rename-command", "GETSET", "PEXPIRE")
    async with RedisProcess(tmp_path, flags=flags) as old:
        with pytest.raises(StoreError, match=r"too old\. Use Redis 7"):
            async with serve(store=old.url, allow_lossy_redis=True):
                pass


async def test_a_room_that_loses_its_journal_is_named_and_goes_on_from_its_checkpoint(
    redis, server, caplog
):
    aino, _ = await race(server, players=1)
    await redis.command("DEL", keyspace.room(aino.room)[1])
    with pytest.raises(ConnectionError, match="1012"):
        await aino.send("guess", word="slate")
    again = await server.connect()
    assert (await again.resume(aino.room, aino.token))["state"]["phase"] == "lobby"
    await again.send("start")
    await again.send("guess", word="AAAAA")
    server.node.registry.actors[aino.room].discard()
    assert await words_of(again) == ["AAAAA"]
    assert caplog.text.count(f"Room {aino.room} has lost") == 1


async def test_a_room_that_loses_its_checkpoint_is_named(redis, caplog):
    async with opened(redis.url) as store:
        await store.reserve("A")
        await store.commit([Write("A", 1, b"e1", b"c1")])
        await redis.command("DEL", keyspace.room("A")[0])
        assert (await store.claim("A"), await store.claim("B")) == (None, None)
        assert [line.split(":")[0] for line in caplog.messages] == ["Room A is lost"]
        assert await store.reserve("A")
        assert not await store.commit([Write("A", 1, b"e1", b"c1")])


async def test_an_idle_server_notices_that_its_file_is_gone(tmp_path, caplog):
    async with node(choose_backend(str(tmp_path / "hall"), DAY_MS)) as server:
        aino, _ = await race(server, players=1)
        (tmp_path / "hall").unlink()
        await until(lambda: status_is(server.url, "/healthz", 503))
        assert (await refusal(aino.send("guess", word="slate"))).code == "unavailable"
        await until(lambda: "is saved as" in caplog.text)
        assert ("was deleted" in caplog.text, "The store works" in caplog.text) == (True, False)


async def test_moves_around_the_loss_of_the_wal_file_survive_a_kill(tmp_path):
    async with ServerProcess("--store", tmp_path / "hall") as server:
        aino, _ = await race(server, players=1)
        await aino.send("guess", word="slate")
        (tmp_path / "hall-wal").unlink()
        await insist(aino, "guess", word="AAAAA")
        await server.kill()
        await server.start()
        again = await server.connect()
        await again.resume(aino.room, aino.token)
        assert await words_of(again) == ["SLATE", "AAAAA"]
