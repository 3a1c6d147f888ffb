"""One Chromium serves all the tests, so they share its event loop. Each has its own server."""

from datetime import UTC, datetime

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from playhall import clock
from playhall.testing import serve
from tests.browser.chromium import launch
from tests.browser.hall import Hall
from tests.client.building import build


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(tmp_path_factory, testrun_uid):
    checked = tmp_path_factory.getbasetemp().parent / f"checked-{testrun_uid}"
    if not checked.exists():  # By another worker of this run.
        build("--check")
        checked.touch()
    async with async_playwright() as playwright:
        chromium = await launch(playwright)
        yield chromium
        await chromium.close()


@pytest_asyncio.fixture(loop_scope="session")
async def server():
    async with serve(max_rate=30) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def hall(browser, server):
    hall = Hall(browser, server)
    yield hall
    await hall.close()


@pytest.fixture
def set_clock(monkeypatch):
    real = clock.now

    def set_to(moment):
        ahead = int(datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp() * 1000) - real()
        monkeypatch.setattr(clock, "now", lambda: real() + ahead)

    return set_to
