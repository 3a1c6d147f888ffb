from types import SimpleNamespace

import pytest

from playhall.store.backend import choose_backend
from playhall.store.redis import keyspace
from playhall.store.store import Elsewhere, StoreError, Write
from tests.support.waiting import until


@pytest.fixture
async def nodes(redis):
    backends = [choose_backend(redis.url, keep_ms=60_000) for _ in range(2)]
    nodes = [SimpleNamespace(store=each.store, bus=each.bus, received=[]) for each in backends]
    for node in nodes:
        await node.store.open()
        await node.bus.join(node.received.append)
    await nodes[0].store.reserve("A")
    await nodes[0].store.commit([Write("A", 1, b"e1", b"c1")])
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
    late = Write("A", 2, b"late", messages=[(new.bus.node, b"late")])
    assert await old.store.commit([late]) == {"A"}
    assert not await new.store.commit([Write("A", 2, b"e2", messages=[(new.bus.node, b"sure")])])
    assert await new.store.history("A") == [b"e1", b"e2"]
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
        b"playhall:{A}:room",
    ]


async def test_a_newer_versions_hall_is_refused(redis):
    await redis.command("SET", keyspace.FORMAT, 2)
    with pytest.raises(StoreError, match="newer version"):
        await choose_backend(redis.url, keep_ms=1).store.open()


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
