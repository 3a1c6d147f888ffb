import asyncio
import re
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.browser.hall import Hall, sees
from tests.browser.test_accessibility import audit
from tests.league.entries import EXAMPLES, dude, write

pytestmark = pytest.mark.asyncio(loop_scope="session")


@asynccontextmanager
async def shown(browser, folder, *flags):
    command = ["-m", "playhall", "league", folder, "--show", "--seed=1", "--runs=20", *flags]
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.PIPE
    )
    try:
        said = (await process.stdout.readuntil(b"on the projector")).decode()
        hall = Hall(browser, SimpleNamespace(url=re.search(r"http://\S+/", said)[0]))
        yield await hall.open("?league")
        await hall.close()
    finally:
        process.terminate()
        assert await process.wait() == 0


async def test_the_projector_has_the_table_who_beat_whom_and_the_tournament(browser, tmp_path):
    files = {
        "ann": dude(hit="target.health -= 6", effect="title = {'en': 'Smite'}"),
        "<b>bo": dude(body="max_health = 1"),
        "cy": dude(body="max_health = 12"),
        "oops": "secret_blunder",
    }
    async with shown(browser, write(tmp_path, files)) as page:
        await expect(page.locator("tbody .quiet:is(bdi)")).to_have_text(["ann", "cy", "<b>bo"])
        await expect(page.locator("tbody tr").first.locator(".ahead")).to_have_text(["100", "100"])
        await audit(page, "Files left out: 1.")
        assert "blunder" not in await (await page.request.get(page.url.replace("?", "api/"))).text()

        async with page.expect_popup() as opened:
            await page.get_by_role("link", name="Watch the tournament").click()
        replay = await opened.value
        await expect(replay.locator(".arena")).to_be_visible()
        position = replay.get_by_label("Position")
        await position.fill(await position.get_attribute("max"))
        await sees(replay, re.compile(r"ann.* wins"))
        await expect(replay.locator("main")).to_contain_text("Smite")


async def test_solvers_have_a_table_and_no_tournament(browser):
    async with shown(browser, EXAMPLES / "solvers", "--game=wordle") as page:
        await sees(page, "20 words. One that is not found counts as 10 guesses.")
        await expect(page.locator("tbody th")).to_have_text(["starter"])
        await expect(page.get_by_role("link")).to_have_count(0)


async def test_an_ordinary_hall_has_no_league(hall):
    await sees(await hall.open("?league"), "This server has no league to show.")
