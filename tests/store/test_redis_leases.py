from types import SimpleNamespace

import pytest

from playhall import clock
from playhall.store.backend import choose_backend
from playhall.store.redis import coordination, epoch, keyspace
from playhall.store.store import FORMAT, Elsewhere, StoreError, Write
from playhall.testing import serve
from tests.support.http import status_is
from tests.support.waiting import until


@pytest.fixture
async def nodes(redis):
    backends = [choose_backend(redis.url, keep_ms=60_000) for _ in range(2)]
    nodes = [SimpleNamespace(store=each.store, bus=each.bus, received=[]) for each in backends]
    for node in nodes:
        await node.store.open()
        await node.bus.join(node.received.append)
    await nodes[0].store.reserve("A")
    await nodes[0].store.commit([Write("A", 1, b"e1", b"c1", records=[(1, b"r1")])])
    yield nodes
    for node in nodes:
        await node.bus.close(b"")
        await node.store.close()


async def test_a_living_nodes_room_is_not_taken_until_it_is_released(nodes):
    owner, other = nodes
    assert await other.store.claim("A") == Elsewhere(owner.bus.node)
    await owner.store.release("A")
    assert (await other.store.claim("A")).checkpoint == b"c1"


async def test_an_owner_that_was_replaced_writes_and_sends_nothing(redis, nodes):
    old, new = nodes
    await redis.command("ZREM", keyspace.NODES, old.bus.node)
    await new.store.claim("A")
    late = Write("A", 2, b"late", messages=[(new.bus.node, b"late")], records=[(2, b"late")])
    assert await old.store.commit([late]) == {"A"}
    assert not await new.store.commit([Write("A", 2, b"e2", messages=[(new.bus.node, b"sure")])])
    assert await new.store.history("A") == [b"e1", b"e2"]
    assert await old.store.records("A", None, 9) == [(1, b"r1")]
    assert await until(lambda: new.received) == [b"sure"]
    with pytest.raises(StoreError, match="lease"):
        await old.bus.heartbeat()


async def test_an_entry_cannot_be_repeated_or_skipped(nodes):
    store = nodes[0].store
    for position in (1, 3):
        assert await store.commit([Write("A", position, b"wrong")]) == {"A"}
    assert await store.history("A") == [b"e1"]


async def test_messages_keep_their_order(nodes):
    one, other = nodes
    messages = [b"%d" % number for number in range(200)]
    for message in messages:
        one.bus.send(other.bus.node, message)
    await until(lambda: len(other.received) == len(messages))
    assert other.received == messages


async def test_a_rooms_keys_share_a_hash_tag(redis, nodes):
    assert sorted(await redis.command("KEYS", "*{A}*")) == [
        b"playhall:{A}:journal",
        b"playhall:{A}:records",
        b"playhall:{A}:room",
    ]


async def test_records_and_messages_go_in_one_write(nodes):
    owner, other = nodes
    records, messages = [(2, b"r2"), (3, b"r3")], [(other.bus.node, b"told")]
    await owner.store.commit([Write("A", 2, b"e2", records=records, messages=messages)])
    assert await until(lambda: other.received) == [b"told"]
    assert await other.store.records("A", None, 2) == records[::-1]


async def test_a_room_that_lost_its_checkpoint_leaves_no_records_to_the_next(redis, nodes):
    await redis.command("DEL", keyspace.room("A").room)
    assert await nodes[1].store.reserve("A")
    assert await nodes[1].store.records("A", None, 9) == []


@pytest.mark.parametrize(
    ("stored", "reason"),
    [(FORMAT + 1, "newer version"), (1, "older version"), ("upgrading to 9", "has not finished")],
)
async def test_a_hall_of_another_format_is_refused(redis, stored, reason):
    await redis.command("SET", keyspace.FORMAT, stored)
    with pytest.raises(StoreError, match=reason):
        await choose_backend(redis.url, keep_ms=1).store.open()


async def test_a_node_with_other_code_is_refused_until_the_others_are_gone(
    redis, nodes, monkeypatch
):
    monkeypatch.setattr(epoch, "_BUILD", "another")
    monkeypatch.setattr(coordination, "LEASE_S", 0.1)
    with pytest.raises(StoreError, match="Stop all its nodes"):
        async with serve(store=redis.url):
            pass
    assert len(await nodes[0].bus.heartbeat()) == 2

    monkeypatch.setattr(coordination, "LEASE_S", 30)
    for node in nodes:  # As if they had just been killed.
        await redis.command("ZADD", keyspace.NODES, clock.now() + 300, node.bus.node)
    async with serve(store=redis.url) as server:
        assert await status_is(server.url, "/healthz", 200)


def test_code_is_told_apart_by_its_text_and_not_by_its_line_endings(tmp_path):
    def digest(text):
        (tmp_path / "rules.py").write_bytes(text)
        return epoch.digest_of_sources(tmp_path)

    assert digest(b"a = 1\nb = 2\n") == digest(b"a = 1\r\nb = 2\r\n") != digest(b"a = 1\nb = 3\n")


async def test_another_node_can_delete_a_room_under_its_owner(redis, nodes):
    owner, other = nodes
    assert await other.store.delete_room("A")
    assert await owner.store.commit([Write("A", 2, b"e2", b"c2")]) == {"A"}
    assert await redis.command("KEYS", "*{A}*") == []


async def test_taking_a_dead_nodes_room_is_no_event(redis, nodes):
    old, new = nodes
    (before,) = await new.store.rooms()
    await redis.command("SET", keyspace.last_beat(old.bus.node), before.last_event + 5_000)
    await redis.command("ZREM", keyspace.NODES, old.bus.node)
    assert (await new.store.claim("A")).stopped == before.last_event + 5_000
    assert await new.store.rooms() == [before]
