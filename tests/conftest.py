import os

import pytest

from tests.support.redis import RedisProcess

# Containers often set this, and then each server that a test starts compiles Playhall again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture
async def redis(tmp_path):
    async with RedisProcess(tmp_path) as running:
        yield running
