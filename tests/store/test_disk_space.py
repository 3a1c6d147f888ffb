import pytest

from playhall import clock
from playhall.server import DAY_MS
from playhall.store.store import Write
from tests.support.stores import opened

MB = 1024 * 1024


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hall.sqlite3"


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
