"""What every store promises."""

import asyncio
from contextlib import AsyncExitStack
from itertools import count

import pytest

from playhall import clock
from playhall.store.backend import choose_backend
from playhall.store.store import DOCUMENTS_AT_ONCE, Listing, StoredRoom, Write
from tests.support.redis import RedisProcess
from tests.support.waiting import until


@pytest.fixture(params=["memory", "sqlite", "redis"])
async def backend(request, tmp_path):
    async with AsyncExitStack() as cleanup:
        place = "memory" if request.param == "memory" else str(tmp_path / "hall.sqlite3")
        if request.param == "redis":
            place = (await cleanup.enter_async_context(RedisProcess(tmp_path))).url
        backend = choose_backend(place, keep_ms=60_000)
        await backend.store.open()
        cleanup.push_async_callback(backend.store.close)
        await backend.store.begin_epoch()
        await backend.bus.join(print)
        cleanup.push_async_callback(backend.bus.close, b"")
        yield backend


@pytest.fixture
def store(backend):
    return backend.store


async def found(store, room, **more):
    assert await store.reserve(room)
    assert not await store.commit([Write(room, 1, b"e1", b"c1", **more)])


def listing(room, waiting):
    return Listing(room, "wordle", "lobby", 1, 0, 50, locked=False, waiting=waiting)


async def test_an_unknown_room_is_not_found(store):
    assert (await store.claim("A"), await store.history("A")) == (None, [])


async def test_a_code_is_given_out_once(store):
    await found(store, "A")
    assert not await store.reserve("A")


async def test_a_room_comes_back_from_its_checkpoint_and_what_followed(store):
    await found(store, "A")
    await found(store, "B")
    await store.commit([Write("A", 2, b"e2"), Write("B", 2, b"other")])
    await store.commit([Write("A", 2), Write("B", 2)])
    await store.commit([Write("A", 3, b"e3")])
    await store.release("A")
    journal = await store.claim("A")
    assert (journal.checkpoint, journal.entries, journal.position) == (b"c1", [b"e2", b"e3"], 3)


async def test_history_reaches_back_one_checkpoint_and_no_further(store):
    await found(store, "A")
    for write in [Write("A", 2, b"e2"), Write("A", 3, b"e3", b"c3"), Write("A", 4, b"e4")]:
        await store.commit([write])
    assert await store.history("A") == [b"e2", b"e3", b"e4"]
    journal = await store.claim("A")
    assert (journal.checkpoint, journal.entries) == (b"c3", [b"e4"])


async def test_one_commit_takes_many_rooms(store):
    rooms = [f"R{number}" for number in range(150)]
    for room in rooms:
        await store.reserve(room)
    await store.commit([Write(room, 1, room.encode(), b"c") for room in rooms])
    assert [await store.history(room) for room in rooms] == [[room.encode()] for room in rooms]


async def test_records_are_read_in_pages_the_latest_first(store):
    await found(store, "A", records=[(1, b"same"), (2, b"same")])
    await found(store, "B", records=[(3, b"other")])
    await store.commit([Write("A", 2, b"e2", b"c2", records=[(9, b"r 9")])])
    await store.commit([Write("A", 3, b"e3", b"c3", records=[(10, b"r10")])])
    assert await store.records("A", None, 2) == [(10, b"r10"), (9, b"r 9")]
    assert await store.records("A", 9, 5) == [(2, b"same"), (1, b"same")]
    assert await store.records("A", 5, 1) == [(2, b"same")]
    for room, before, most in [("A", 1, 5), ("A", 0, 5), ("A", None, 0), ("Z", None, 5)]:
        assert await store.records(room, before, most) == []


async def test_a_round_that_is_written_again_has_one_record(store):
    await found(store, "A", records=[(1, b"lost"), (3, b"r3")])
    await store.commit([Write("A", 2, b"e2", records=[(1, b"r1"), (2, b"r2")])])
    assert await store.records("A", None, 9) == [(3, b"r3"), (2, b"r2"), (1, b"r1")]


async def test_records_go_with_a_deleted_room_and_are_refused_with_its_entry(store):
    await found(store, "A", records=[(1, b"r1")])
    await store.delete_room("A")
    assert await store.commit([Write("A", 2, b"e2", records=[(2, b"late")])])
    assert await store.records("A", None, 9) == []
    await found(store, "A")
    assert await store.records("A", None, 9) == []


async def test_records_last_as_long_as_their_room(store):
    store.keep_ms, positions = 1_200, count(2)
    await found(store, "CLUB", played=clock.now(), records=[(1, b"r1")])
    for room in ("AWAKE", "PLAYED", "OLD"):
        await found(store, room, records=[(1, b"r1")])

    async def swept():
        await store.commit([Write("PLAYED", next(positions), b"e")])
        await store.sweep(awake={"AWAKE"})
        return not await store.history("OLD") and not await store.records("OLD", None, 9)

    await until(swept)
    for room in ("AWAKE", "PLAYED", "CLUB"):
        assert await store.records(room, None, 9) == [(1, b"r1")]


async def test_a_replay_is_kept_by_name(store):
    await found(store, "A", replays=[("first", b"body")])
    assert (await store.replay("first"), await store.replay("second")) == (b"body", None)


async def test_waiting_rooms_are_listed_first_and_can_be_unlisted(store):
    await found(store, "A", listing=listing("A", waiting=True))
    await found(store, "B", listing=listing("B", waiting=False))
    assert await store.listings(9) == [listing("A", True), listing("B", False)]
    assert await store.listings(1) == [listing("A", True)]
    await store.commit([Write("A", 1, unlist=True)])
    assert await store.listings(9) == [listing("B", False)]


async def test_what_is_old_goes_unless_it_is_awake(store):
    await found(store, "NEW", replays=[("new", b"body")])
    await store.sweep(awake=())
    assert await store.history("NEW")
    assert await store.replay("new")
    store.keep_ms = 1_500
    await found(store, "AWAKE")
    await found(store, "OLD", replays=[("old", b"body")])

    async def swept():
        await store.sweep(awake={"AWAKE"})
        return not await store.history("OLD") and not await store.replay("old")

    await until(swept)
    assert await store.claim("OLD") is None
    assert await store.claim("AWAKE")


async def test_a_club_outlasts_a_room(store):
    store.keep_ms = 200
    await found(store, "CLUB", played=clock.now())
    await store.sweep(awake={"CLUB"})
    await found(store, "ROOM")

    async def swept():
        await store.sweep(awake=())
        return not await store.history("ROOM")

    await until(swept)
    assert (await store.claim("CLUB")).checkpoint == b"c1"


async def test_only_a_play_renews_a_club(store):
    store.keep_club_ms, founded, positions = 1_200, clock.now(), count(2)
    for club in ("AWAKE", "PLAYED", "VISITED"):
        await found(store, club, played=founded, records=[(1, b"r1")])

    async def swept():
        last_plays, position = {"PLAYED": clock.now(), "VISITED": founded}, next(positions)
        await store.commit([Write(c, position, b"e", played=at) for c, at in last_plays.items()])
        await store.sweep(awake={"AWAKE"})
        return not await store.history("VISITED") and not await store.records("VISITED", None, 9)

    await until(swept)
    assert {room.code for room in await store.rooms()} == {"AWAKE", "PLAYED"}


async def test_a_deleted_room_is_gone_with_its_entries_and_listing(store):
    await found(store, "A", listing=listing("A", waiting=True), replays=[("first", b"body")])
    await found(store, "B")
    await store.commit([Write("A", 2, b"e2"), Write("B", 2, b"e2")])
    assert [await store.delete_room(code) for code in "AAZ"] == [True, False, False]
    assert (await store.claim("A"), await store.history("A")) == (None, [])
    assert (await store.listings(9), await store.replay("first")) == ([], b"body")
    assert await store.history("B") == [b"e1", b"e2"]


async def test_a_deleted_rooms_owner_cannot_bring_it_back(store):
    await found(store, "A")
    await found(store, "B")
    await store.delete_room("A")
    late = Write("A", 2, b"e2", b"c2", listing=listing("A", waiting=True))
    assert set(await store.commit([late, Write("B", 2, b"e2")])) == {"A"}
    assert set(await store.commit([Write("A", 2)])) == {"A"}
    assert (await store.claim("A"), await store.listings(9)) == (None, [])
    assert [room.code for room in await store.rooms()] == ["B"]


async def test_a_deleted_rooms_code_can_start_afresh(store):
    await found(store, "A")
    await store.commit([Write("A", 2, b"old")])
    await store.delete_room("A")
    await found(store, "A")
    assert await store.history("A") == [b"e1"]


async def test_a_replay_can_be_deleted(store):
    await found(store, "A", replays=[("first", b"1"), ("second", b"2")])
    assert [await store.delete_replay("first") for _ in range(2)] == [True, False]
    assert (await store.replay("first"), await store.replay("second")) == (None, b"2")
    assert await store.kept_replays(["first", "", "second"]) == ["second"]


async def test_all_rooms_are_named_with_their_last_event_the_latest_first(store, monkeypatch):
    assert await store.rooms() == []
    began, crowd = clock.now(), [f"R{number}" for number in range(600)]
    for room in [*crowd, "UNWRITTEN"]:
        await store.reserve(room)
    monkeypatch.setattr(clock, "now", lambda: began)
    await store.commit([Write(room, 1, b"e1", b"c1") for room in crowd])
    for later, write in enumerate([Write("R7", 2, b"e2"), Write("R3", 2, b"e2", b"c2")], start=1):
        monkeypatch.setattr(clock, "now", lambda later=later: began + later)
        await store.commit([write, Write("R9", 1)])
    first, second, *rest = await store.rooms()
    assert (first, second) == (StoredRoom("R3", began + 2), StoredRoom("R7", began + 1))
    assert (len(rest), {room.last_event for room in rest}) == (598, {began})


async def test_a_lock_has_one_holder_at_a_time(backend, store):
    steps = []

    async def hold():
        async with backend.locks.hold("quick"):
            steps.append("in")
            await store.listings(1)
            await asyncio.sleep(0)
            steps.append("out")

    await asyncio.gather(hold(), hold())
    assert steps == ["in", "out", "in", "out"]


async def documents_of(store, room, prefix=""):
    return [each async for each in store.documents(room, prefix)]


async def test_documents_are_replaced_deleted_and_read_by_how_their_keys_begin(store):
    first = [("p1/ÄITI", b"1"), ("p1/A", b"2"), ("p1/A B", b"3"), ("p10/A", b"4"), ("p1/水", b"5")]
    await found(store, "A", documents=first)
    await found(store, "B", documents=[("p1/A", b"other")])
    await store.commit([Write("A", 2, b"e2", documents=[("p1/A", b"6"), ("p1/ÄITI", None)])])
    assert await documents_of(store, "A", "p1/") == [("p1/A", b"6"), first[2], first[4]]
    await store.delete_room("A")
    assert await documents_of(store, "A") == []
    assert await documents_of(store, "B") == [("p1/A", b"other")]


async def test_more_documents_than_one_read_takes_all_come_once(store):
    many = [(f"p1/{number:05}", b"x") for number in range(2 * DOCUMENTS_AT_ONCE)]
    await found(store, "A", documents=[*many, ("p2/A", b"y")])
    assert await documents_of(store, "A", "p1/") == many


async def test_a_write_that_erases_leaves_no_earlier_entry_and_none_of_its_replays(store):
    await found(store, "A", replays=[("one", b"r1"), ("other", b"r2")])
    await store.commit([Write("A", 2, b"e2")])
    await store.commit([Write("A", 3, b"e3", b"c3", erases=True, erased_replays=["one"])])
    await store.commit([Write("A", 4, b"e4")])
    journal = await store.claim("A")
    assert (journal.checkpoint, journal.entries, journal.position) == (b"c3", [b"e4"], 4)
    assert await store.history("A") == [b"e3", b"e4"]
    assert (await store.replay("one"), await store.replay("other")) == (None, b"r2")
