import pytest

from playhall.store.redis import keys
from playhall.store.redis.store import RedisStore
from playhall.store.store import Elsewhere, StoreError, Write
from tests.support.waiting import until


@pytest.fixture
async def nodes(redis):
    stores = [RedisStore(redis.url, keep_ms=60_000) for _ in range(2)]
    for store in stores:
        store.letters = []
        await store.open()
        await store.begin(store.letters.append)
    await stores[0].reserve("A")
    await stores[0].commit([Write("A", 1, b"e1", b"c1")])
    yield stores
    for store in stores:
        await store.close()


async def test_a_living_nodes_room_is_not_taken_until_it_is_released(nodes):
    owner, other = nodes
    assert await other.claim("A") == Elsewhere(owner.node)
    await owner.release("A")
    assert (await other.claim("A")).checkpoint == b"c1"


async def test_an_owner_that_was_replaced_writes_and_sends_nothing(redis, nodes):
    old, new = nodes
    await redis.command("ZREM", keys.NODES, old.node)
    await new.claim("A")
    assert await old.commit([Write("A", 2, b"late", letters=[(new.node, b"late")])]) == {"A"}
    assert not await new.commit([Write("A", 2, b"e2", letters=[(new.node, b"sure")])])
    assert await new.history("A") == [b"e1", b"e2"]
    assert await until(lambda: new.letters) == [b"sure"]
    with pytest.raises(StoreError, match="lease"):
        await old.beat(clocks_running=False)


async def test_an_entry_cannot_be_repeated_or_skipped(nodes):
    owner, _ = nodes
    for position in (1, 3):
        assert await owner.commit([Write("A", position, b"wrong")]) == {"A"}
    assert await owner.history("A") == [b"e1"]


async def test_letters_keep_their_order(nodes):
    one, other = nodes
    letters = [b"%d" % number for number in range(200)]
    for letter in letters:
        one.post(other.node, letter)
    await until(lambda: len(other.letters) == len(letters))
    assert other.letters == letters


async def test_a_rooms_keys_share_a_hash_tag(redis, nodes):
    assert sorted(await redis.command("KEYS", "*{A}*")) == [
        b"playhall:{A}:journal",
        b"playhall:{A}:room",
    ]


async def test_a_newer_versions_hall_is_refused(redis):
    await redis.command("SET", keys.FORMAT, 2)
    with pytest.raises(StoreError, match="newer version"):
        await RedisStore(redis.url, keep_ms=1).open()
