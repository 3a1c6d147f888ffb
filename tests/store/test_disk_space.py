import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from playhall import clock
from playhall.server import DAY_MS
from playhall.store.sqlite.compaction import Compaction
from playhall.store.store import Write
from tests.store.formats.fixtures import RELEASES, read
from tests.support.stores import contents, opened

MB = 1024 * 1024


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hall.sqlite3"


@pytest.fixture
def first_releases_file(file):
    file.write_bytes(read(RELEASES[0], "hall.sqlite3"))
    file.chmod(0o600)
    return file


def size(file):
    return sum(each.stat().st_size for each in file.parent.iterdir())


async def add_old_rooms(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(clock, "now", lambda: 1)
        await store.commit([Write(f"OLD{n}", 1, b"e1", bytes(20_000)) for n in range(250)])
    store.keep_ms = clock.now() - DAY_MS


async def test_deleting_old_rooms_gives_their_space_back(file, monkeypatch):
    async with opened(file) as store:
        await add_old_rooms(store, monkeypatch)
        assert size(file) > 5 * MB
        await store.sweep(awake=())
        assert size(file) < MB / 2


async def test_the_first_releases_file_shrinks_while_commits_go_on(
    first_releases_file, monkeypatch
):
    file, copied, go_on = first_releases_file, threading.Event(), threading.Event()
    usual_size, copy = size(file), Compaction.copy

    def slow_copy(self):
        copy(self)
        copied.set()
        go_on.wait(30)

    monkeypatch.setattr(Compaction, "copy", slow_copy)
    async with opened(file) as store:
        await store.commit([Write(room, 1, b"e1", b"c1", [(room, b"body")]) for room in "ABC"])
        await add_old_rooms(store, monkeypatch)
        sweeping = asyncio.create_task(store.sweep(awake=()))
        assert await asyncio.to_thread(copied.wait, 30)
        await store.commit([Write("A", 2, b"e2"), Write("B", 2, b"e2", b"c2", [("new", b"body")])])
        await store.commit([Write("D", 1, b"e1", b"c1")])
        await store.delete_room("C")
        await store.delete_replay("C")
        before = await contents(store)
        go_on.set()
        await sweeping
        assert size(file) < usual_size + MB / 2
        assert await contents(store) == before
        assert [await store.replay(name) for name in ("A", "C", "new")] == [b"body", None, b"body"]

        await add_old_rooms(store, monkeypatch)
        copied.clear()
        await store.sweep(awake=())
        assert (size(file) < usual_size + MB / 2, copied.is_set()) == (True, False)
    async with opened(file) as store:
        assert await contents(store) == before
    assert file.stat().st_mode & 0o077 == 0


async def test_a_file_that_is_being_read_is_not_replaced(first_releases_file, monkeypatch, caplog):
    file = first_releases_file
    async with opened(file) as store:
        await add_old_rooms(store, monkeypatch)
        inode = file.stat().st_ino
        with closing(sqlite3.connect(file)) as reader:
            reader.execute("SELECT count(*) FROM rooms").fetchall()
            await store.sweep(awake=())
        assert "was not compacted" in caplog.text
        assert (file.stat().st_ino, list(file.parent.glob("*compacting"))) == (inode, [])
        await store.commit([Write("A", 1, b"e1", b"c1")])
        assert await store.history("A") == [b"e1"]
