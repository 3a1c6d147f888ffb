import pytest

from playhall.migration import copies
from tests.support.redis import RedisProcess


@pytest.fixture(autouse=True)
def every_replay_changes(monkeypatch):
    """So that these tests see each one written, whichever the real upgrade leaves alone."""
    upgrade = copies.upgrade_replay
    monkeypatch.setattr(copies, "upgrade_replay", lambda body: upgrade(body).rstrip() + b"\n")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hall.sqlite3"


@pytest.fixture(params=["sqlite", "redis"])
async def place(request, tmp_path, file):
    if request.param == "sqlite":
        yield file
    else:
        async with RedisProcess(tmp_path) as redis:
            yield redis.url
