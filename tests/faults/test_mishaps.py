"""Faults that are put into a running server, because nothing from outside brings them about."""

import asyncio

import pytest

from playhall.games.wordle.game import Wordle
from playhall.runtime.listing import ListingWriter
from playhall.server import DAY_MS
from playhall.store.backend import Backend, choose_backend
from playhall.store.memory import MemoryStore
from playhall.store.redis import keyspace
from playhall.store.sqlite.store import SqliteStore
from playhall.store.store import StoreError
from tests.support.http import status_is
from tests.support.nodes import node, party, race, rows_of
from tests.support.waiting import insist, refusal, until


@pytest.fixture(autouse=True)
def no_long_quarantine(monkeypatch):
    monkeypatch.setattr("playhall.runtime.registry.QUARANTINE_MS", 500)


def broken(*arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize(("part", "method"), [(Wordle, "outcome"), (ListingWriter, "add_to")])
async def test_a_fault_in_one_room_costs_one_move_there(monkeypatch, part, method):
    async with node() as server:
        aino, _ = await race(server, players=1, public=True)
        other, _, _ = await party(server, "hangman")
        with monkeypatch.context() as patch:
            patch.setattr(part, method, broken)
            assert (await refusal(aino.send("guess", word="crane"))).code == "unavailable"
            await other.send("start")
        await insist(aino, "guess", word="slate")
        assert [row["word"] for row in (await rows_of(aino))[aino.you]] == ["SLATE"]


async def test_a_quarantine_ends_on_time_however_seldom_idle_rooms_are_looked_for(monkeypatch):
    async with node(idle_room_ms=DAY_MS) as server:
        aino, _ = await race(server, players=1)
        with monkeypatch.context() as patch:
            patch.setattr(Wordle, "outcome", broken)
            assert (await refusal(aino.send("guess", word="crane"))).code == "unavailable"
        await insist(aino, "guess", word="slate")
        assert len((await rows_of(aino))[aino.you]) == 1


async def test_a_fault_in_a_commit_does_not_end_all_commits(monkeypatch):
    async with node() as server:
        aino, _ = await race(server, players=1)
        with monkeypatch.context() as patch:
            patch.setattr(MemoryStore, "_append", broken)
            assert (await refusal(aino.send("guess", word="crane"))).code == "unavailable"
        await insist(aino, "guess", word="crane")


async def test_a_stalled_disk_refuses_new_moves_but_not_the_one_it_may_yet_store(monkeypatch):
    monkeypatch.setattr("playhall.runtime.committer.STALLED_AFTER_S", 0.7)
    monkeypatch.setattr("playhall.cluster.proxy.PATIENCE_MS", 100)
    store, disk = MemoryStore(DAY_MS), asyncio.Lock()
    commit = store.commit

    async def slow_commit(writes):
        async with disk:
            return await commit(writes)

    store.commit = slow_commit
    async with node(Backend(store)) as server:
        aino, bo, _ = await race(server)
        async with disk:
            first = asyncio.create_task(aino.send("guess", word="slate"))
            await until(lambda: status_is(server.url, "/healthz", 503))
            assert (await refusal(bo.send("guess", word="slate"))).code == "unavailable"
        await first
        assert [len(rows) for rows in (await rows_of(bo)).values()] == [1, 0]


async def test_a_closed_store_refuses_plainly(tmp_path):
    store = SqliteStore(tmp_path / "hall", DAY_MS)
    await store.open()
    await store.close()
    with pytest.raises(StoreError, match="stopping"):
        await store.reserve("A")


@pytest.fixture
async def nodes(redis):
    async with (
        node(choose_backend(redis.url, DAY_MS)) as one,
        node(choose_backend(redis.url, DAY_MS)) as other,
    ):
        yield one, other


async def test_a_room_that_its_owner_forgot_without_releasing_is_woken_again(nodes):
    owner, other = nodes
    aino, bo = await owner.connect(), await other.connect()
    await aino.create("dudes", "Aino")
    await aino.close()
    registry = owner.node.registry
    await until(lambda: not registry.actors[aino.room].presence.nodes)
    registry.actors[aino.room].discard()
    assert (await bo.join(aino.room, "Bo"))["you"] == "p2"


async def test_a_viewer_is_never_shown_two_histories_spliced_together(redis, nodes):
    owner, other = nodes
    aino, tv = await owner.connect(), await other.connect()
    await aino.create("dudes", "Aino")
    await tv.watch(aino.room)
    keys = keyspace.room(aino.room)
    snapshot = {key: await redis.command("DUMP", key) for key in (keys.room, keys.journal)}
    await aino.send("chat", text="lost")
    await tv.expect("chat", seq=2)
    proxy = other.node.proxies.of(aino.room)
    proxy.attach(after=60)  # The spectator's node hears nothing for a while.
    for key, dump in snapshot.items():
        await redis.command("RESTORE", key, 0, dump, "REPLACE")
    await aino.close()
    registry = owner.node.registry
    if actor := registry.actors.get(aino.room):
        actor.discard()
    again = await owner.connect()
    await again.resume(aino.room, aino.token)
    await again.send("chat", text="instead")
    proxy.attach()
    with pytest.raises(ConnectionError, match="1012"):
        await tv.expect("chat")


async def test_a_player_on_another_node_hears_of_a_quarantine_at_once(monkeypatch, nodes):
    monkeypatch.setattr("playhall.cluster.proxy.PATIENCE_MS", DAY_MS)
    owner, other = nodes
    aino, _ = await race(owner, players=1)
    bo = await other.connect()
    await bo.join(aino.room, "Bo")
    faults = []
    with monkeypatch.context() as patch:
        patch.setattr(Wordle, "play", lambda *arguments: faults.append(1) or broken())
        assert "cannot be opened" in (await refusal(bo.send("guess", word="crane"))).message
    await insist(bo, "guess", word="slate")
    assert [row["word"] for row in (await rows_of(bo))[bo.you]] == ["SLATE"]
    assert len(faults) == 1
