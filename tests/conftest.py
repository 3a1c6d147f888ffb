import pytest

from tests.support.redis import RedisProcess


@pytest.fixture
async def redis(tmp_path):
    async with RedisProcess(tmp_path) as running:
        yield running
