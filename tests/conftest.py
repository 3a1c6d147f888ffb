import gc
import os

import pytest

from tests.support.redis import RedisProcess

# Containers often set this, and then each server that a test starts compiles Playhall again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    """Spare the garbage collector its walks over all the modules and collected tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def redis(tmp_path):
    async with RedisProcess(tmp_path) as running:
        yield running
