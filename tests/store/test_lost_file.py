"""The SQLite file, and those beside it, deleted or replaced under a store."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from playhall.store.store import StoreError, Write
from tests.support.stores import contents, opened


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "hall"


@pytest.fixture
async def other(tmp_path):
    async with opened(tmp_path / "other") as store:
        await store.commit([Write("OTHER", 1, b"e1", b"c1")])
    return tmp_path / "other"


async def rooms_after_a_crash(file):
    """What a server would find if this process were killed now."""
    copy = shutil.copytree(file.parent, file.parent.with_name("crashed"))
    async with opened(copy / file.name) as store:
        return await contents(store)


async def refuses_everything(store, reason):
    for work in (
        store.commit([Write("A", 2, b"e2")]),
        store.history("A"),
        store.heartbeat(clocks_running=False),
        store.begin_epoch(),
    ):
        with pytest.raises(StoreError, match=reason):
            await work


@pytest.mark.parametrize("loss", ["file", "folder", "replaced"])
async def test_a_hall_whose_file_is_gone_takes_no_moves_and_is_saved(file, other, loss, caplog):
    async with opened(file) as store:
        await store.commit([Write("A", 1, b"e1", b"c1")])
        losses = {
            "file": file.unlink,
            "folder": lambda: shutil.rmtree(file.parent),
            "replaced": lambda: other.replace(file),
        }
        losses[loss]()
        await refuses_everything(store, "deleted, moved or replaced")
        assert list(await rooms_after_a_crash(file)) == ["OTHER"] * (loss == "replaced")
    (rescued,) = file.parent.glob("hall.rescued-*")
    assert (str(rescued) in caplog.text, rescued.stat().st_mode & 0o077) == (True, 0)
    async with opened(rescued) as store:
        assert await store.history("A") == [b"e1"]


async def test_a_file_that_is_moved_back_works_again(file):
    async with opened(file) as store:
        await store.commit([Write("A", 1, b"e1", b"c1")])
        away = file.rename(file.with_name("away"))
        await refuses_everything(store, "moved")
        away.rename(file)
        await store.begin_epoch()
        await store.commit([Write("A", 2, b"e2")])
        assert (await rooms_after_a_crash(file))["A"][3] == [b"e1", b"e2"]


async def test_a_hall_that_is_copied_over_the_file_is_left_whole(file, other):
    async with opened(file) as store:
        await store.commit([Write("A", 1, b"e1", b"c1")])
        shutil.copyfile(other, file)
        await refuses_everything(store, "written over")
        assert list(await rooms_after_a_crash(file)) == ["OTHER"]
    assert file.read_bytes() == other.read_bytes()


async def test_an_earlier_copy_of_the_same_file_is_noticed_too(file):
    async with opened(file) as store:
        for number in range(3):
            earlier = file.read_bytes()
            # So large that SQLite moves it from the `-wal` file into the hall's at once.
            await store.commit([Write(f"R{number}", 1, b"e1", bytes(5_000_000))])
        file.write_bytes(earlier)
        await refuses_everything(store, "written over")


async def test_a_change_made_with_sqlite_is_not_taken_for_that(file):
    async with opened(file) as store:
        await store.commit([Write("A", 1, b"e1", b"c1")])
        with closing(sqlite3.connect(file)) as database:
            database.executescript("CREATE TABLE notes (text); PRAGMA wal_checkpoint")
        await store.begin_epoch()
        assert await store.history("A") == [b"e1"]


@pytest.mark.parametrize("ending", ["-wal", "-shm", "-lock"])
async def test_a_lost_side_file_is_made_again_and_nothing_is_lost(file, ending):
    async with opened(file) as store:
        await store.commit([Write("A", 1, b"e1", b"c1")])
        file.with_name(f"hall{ending}").unlink()
        with pytest.raises(StoreError, match=f"{ending} was deleted"):
            await store.commit([Write("A", 2, b"refused")])
        await store.begin_epoch()
        await store.commit([Write("A", 2, b"e2")])
        with pytest.raises(StoreError, match="in use"):
            await opened(file).__aenter__()
        assert (await rooms_after_a_crash(file))["A"][3] == [b"e1", b"e2"]


async def test_a_commit_during_which_the_file_goes_is_not_acknowledged(file):
    async with opened(file) as store:

        def replays():
            file.unlink()
            yield "name", b"body"

        with pytest.raises(StoreError, match="deleted"):
            await store.commit([Write("A", 1, b"e1", b"c1", replays())])


async def test_an_idle_store_tries_a_write_only_if_its_disk_looks_full(file, monkeypatch):
    monkeypatch.setattr("playhall.store.sqlite.file.BUSY_WAIT_S", 0)
    async with opened(file) as store:
        with closing(sqlite3.connect(file)) as database:
            database.execute("BEGIN IMMEDIATE")  # Now every write fails.
            await store.heartbeat(clocks_running=False)
            monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
            with pytest.raises(StoreError, match="locked"):
                await store.heartbeat(clocks_running=False)
