import logging

import pytest

from tests.support.nodes import node


@pytest.fixture
async def server():
    async with node() as running:
        yield running


@pytest.fixture(autouse=True)
def nothing_a_client_does_logs_an_error(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
