import asyncio

from playhall.server import DAY_MS
from playhall.store.backend import Backend
from playhall.store.memory import MemoryStore
from tests.support.nodes import node, party
from tests.support.waiting import until


async def test_rooms_that_change_during_one_commit_share_the_next():
    store, disk, sizes = MemoryStore(DAY_MS), asyncio.Lock(), []
    commit = store.commit

    async def slow_commit(writes):
        sizes.append(sum(write.entry is not None for write in writes))
        async with disk:
            return await commit(writes)

    async with node(Backend(store)) as server:
        first, *others = [(await party(server, "wordle"))[0] for _ in range(4)]
        actors = [server.node.registry.actors[host.room] for host in others]
        store.commit = slow_commit
        async with disk:
            chats = [asyncio.create_task(first.send("chat", text="Hi"))]
            await until(lambda: 1 in sizes)
            chats += [asyncio.create_task(host.send("chat", text="Hi")) for host in others]
            await until(lambda: all(actor.outbox.facts for actor in actors))
        await asyncio.gather(*chats)
    assert [size for size in sizes if size] == [1, 3]
