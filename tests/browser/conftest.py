"""One Chromium serves all the tests, so they share its event loop. Each has its own server."""

import pytest_asyncio
from playwright.async_api import async_playwright

from playhall.testing import serve
from tests.browser.chromium import launch
from tests.browser.hall import Hall


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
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
    assert hall.faults == []
