"""Every integration test runs on one SQLite server, and on two nodes that share a Redis."""

from itertools import cycle

import pytest

from playhall.testing import serve
from tests.support.redis import RedisProcess


class Balancer:
    """Sends each new connection to the next node."""

    def __init__(self, *nodes):
        self._nodes = cycle(nodes)

    @property
    def url(self):
        return next(self._nodes).url

    async def connect(self):
        return await next(self._nodes).connect()


@pytest.fixture(params=["one server", pytest.param("two nodes", marks=pytest.mark.slow)])
async def hall(request, tmp_path):
    if request.param == "one server":
        async with serve(store=tmp_path / "hall.sqlite3") as server:
            yield server
        return
    async with (
        RedisProcess(tmp_path) as redis,
        serve(store=redis.url) as one,
        serve(store=redis.url) as other,
    ):
        yield Balancer(one, other)
