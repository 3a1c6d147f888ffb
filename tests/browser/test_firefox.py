"""Firefox 100, which has neither `:has()` nor container queries. Pictures go to `tmp_path`."""

import pytest

from playhall.testing import serve
from tests.browser.test_layout import OUT_OF_SIGHT, SCROLLING
from tests.browser.webdriver import ENTER, firefox_page
from tests.support.packages import installed, new_game
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

NARROWEST = """return Math.min(...[...document.querySelectorAll(arguments[0])]
  .map((element) => element.getBoundingClientRect().width))"""


@pytest.fixture
def assert_fits(tmp_path):
    async def check(page, name, selector, narrowest):
        async def fits():
            hidden = await page.run(f"return ({OUT_OF_SIGHT})(arguments[0])", selector)
            return not hidden and await page.run(NARROWEST, selector) >= narrowest

        await page.find(selector)
        try:
            await until(fits)
        finally:
            (tmp_path / f"{name}.png").write_bytes(await page.screenshot())
        assert not await page.run(f"return ({SCROLLING})()")

    return check


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)], ids=["phone", "laptop"])
async def test_a_guest_plays_every_game(server, assert_fits, size):
    bea = await server.connect()
    await bea.create("wordle", "Bea", countdown=0, words=["shake"])
    async with firefox_page() as page:
        await page.open_at_size(f"{server.url}?room={bea.room}", *size)
        assert await page.run("return CSS.supports('selector(:has(a))')") is False
        await page.click("[name=name]")
        await page.type(f"Aino{ENTER}")
        await page.find(".lobby")

        await bea.send("start")
        await page.click(".key", "C")
        await page.type(f"rane{ENTER}")
        await page.find(".cell[data-colour]")
        await assert_fits(page, "wordle", ".cell, .key, .rivals .board", 26)
        await page.type(f"shake{ENTER}")
        await page.find("#infoBox", "Congratulations, you won!")
        await bea.send("guess", word="shake")

        await bea.send("configure", game="hangman", settings={"words": ["jää"]})
        await bea.send("start")
        await page.find(".gallows")
        await page.click(".key", "X")
        await page.click(".key", "J")
        await page.find(".word b", "J")
        await assert_fits(page, "hangman", ".gallows, .word b, .key, .tally", 26)
        cross = "return getComputedStyle(arguments[0], '::before').content"
        assert "×" in await page.run(cross, await page.find(".moves .miss b"))
        await page.type("a")
        await page.find(".answer b", "JÄÄ")

        await bea.send("configure", game="sprint", settings={"words": "der Hund - the dog"})
        await bea.send("start")
        await page.find(".sprint-rows")
        await page.type(f"diehand{ENTER}")
        await page.find(".sprint-rows [data-colour]")
        await assert_fits(page, "sprint", ".sprint-rows i, .key, .track", 26)
        await bea.send("end_round")

        await bea.send("configure", game="dudes", settings={"pace": 300})
        await page.click(".classes label", "Wizard")
        await bea.expect("dude_chosen", class_="wizard")
        await bea.send("start")
        await page.find(".log li")
        await bea.send("pause")
        await assert_fits(page, "dudes", ".arena, .log", 200)
        await bea.send("pause", paused=False)
        await page.find(".results")
        await page.find(".dice-mark.fair")


async def test_another_packages_game_needs_no_old_stylesheet(tmp_path):
    with installed(new_game("lucky", tmp_path)):
        async with serve() as server, firefox_page() as page:
            bea = await server.connect()
            await bea.create("lucky", "Bea")
            await bea.send("start")
            await page.open(f"{server.url}?watch={bea.room}")
            board = await page.find(".lucky-game")
            assert await page.run("return getComputedStyle(arguments[0]).display", board) == "grid"


async def test_a_television_shows_a_game_night(server, assert_fits):
    bea, cai = await server.connect(), await server.connect()
    playlist = [{"game": "wordle", "settings": {"countdown": 0}}]
    await bea.create("wordle", "Bea", playlist=playlist, scoring="places", words=["shake"])
    await cai.join(bea.room, "Cai")
    async with firefox_page() as page:
        await page.open_at_size(f"{server.url}?watch={bea.room}", 1280, 800)
        await assert_fits(page, "tv-lobby", "#roomCode, .qr, .player, .programme", 100)
        await bea.send("start")
        await cai.send("guess", word="crane")
        await page.find(".board [data-colour]")
        await assert_fits(page, "tv-wordle", ".all-boards .board, .scoreboard li, .qr", 60)
        for player in (bea, cai):
            await player.send("guess", word="shake")
        await page.click("button", "Skip")
        await assert_fits(page, "tv-finale", ".podium li, .credits li", 100)


async def test_an_error_in_the_page_fails_the_test(server):
    async def throw():
        async with firefox_page() as page:
            await page.open(server.url)
            await page.throw_in_the_client()

    with pytest.raises(AssertionError, match="scrollTo"):
        await throw()
