"""Rooms that were stored by a server with a game which the present one lacks."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from playhall.games.registry import GAMES
from playhall.testing import serve
from tests.browser.hall import PHONE, Hall, button, press, sees
from tests.browser.test_accessibility import audit

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def store(tmp_path):
    return tmp_path / "rooms.sqlite3"


@pytest.fixture
def without(browser, store, monkeypatch):
    @asynccontextmanager
    async def hall_without(name):
        others = tuple(game for game in GAMES if game.__name__.lower() != name)
        monkeypatch.setattr("playhall.server.GAMES", others)
        async with serve(store=store) as server:
            hall = Hall(browser, server)
            try:
                yield hall
            finally:
                await hall.close()

    return hall_without


async def made(server, game, **settings):
    host = await server.connect()
    await host.create(game, "Aino", **settings)
    return host


def seat_of(client):
    return f"?room={client.room}#seat={client.token}"


async def test_a_room_says_that_its_game_is_missing_and_its_host_switches(store, without):
    async with serve(store=store) as server:
        aino = await made(server, "hangman", words=["ox"], countdown=0, seconds=600)
        await aino.send("start")
        await aino.send("solve", word="ox")
        replay = (await aino.expect("round_ended"))["replay"]
        await aino.send("start")
        await aino.send("pause")

    async with without("hangman") as hall:
        host, guest = await hall.new_page(**PHONE), await hall.new_page()
        asked = []
        for page in (host, guest):
            page.on("request", lambda request: asked.append(request.url))
        await hall.open(seat_of(aino), host)
        await hall.open(f"?room={aino.room}", guest)
        await sees(guest, "You’re invited!")
        await guest.get_by_label("Your name").fill("Bea")
        await guest.keyboard.press("Enter")
        spectator = await hall.open(f"?watch={aino.room}")
        for page in (host, guest, spectator):
            await sees(page, "Hangman is no longer installed on this server.")
            await sees(page, "Nothing is lost.")
        await sees(guest, "Aino can switch to another game.")
        await expect(button(guest, "Wordle")).to_have_count(0)
        await expect(host.locator(".game-choice button")).to_have_text(
            ["Wordle", "Dudes", "Sprint"]
        )
        await audit(host, "You can switch to another game")

        await host.get_by_role("link", name="Home").click()
        await host.locator(".own-rooms button").click()
        await press(host, "Report")
        await press(host, "Show the report")
        await expect(host.locator("thead b")).to_have_text(["OX"])
        await press(host, "Close")
        assert [url for url in asked if "/hangman" in url] == []

        await press(host, "Dudes")
        for page in (host, guest, spectator):
            await expect(page.locator(".room[data-game=dudes][data-phase=lobby]")).to_be_visible()
            await expect(page.locator(".paused, .clock")).to_have_count(0)
        await sees(await hall.open(f"?replay={replay}"), "Hangman is no longer installed")


async def test_home_leads_out_of_a_room_with_a_missing_game_and_a_hidden_code(store, without):
    async with serve(store=store) as server:
        aino = await made(server, "hangman", hide_code=True)

    async with without("hangman") as hall:
        page = await hall.open(seat_of(aino))
        await sees(page, "Nothing is lost.")
        await page.get_by_role("link", name="Home").click()
        await expect(page.locator("main.home")).to_be_visible()


async def test_a_game_night_skips_the_rounds_of_a_missing_game(store, without):
    async with serve(store=store) as server:
        playlist = [{"game": game} for game in ("wordle", "hangman", "wordle")]
        aino = await made(server, "wordle", playlist=playlist)

    async with without("hangman") as hall:
        page = await hall.open(seat_of(aino))
        await sees(page, "Hangman is no longer installed, so it is skipped.")
        await sees(page, "2 rounds to play")
        await press(page, "Game and rules")
        await expect(page.locator(".playlist li b")).to_have_text(["Wordle", "Hangman", "Wordle"])
        await press(page, "Remove round 2")
        await expect(page.locator(".playlist li b")).to_have_text(["Wordle", "Wordle"])


async def test_a_club_whose_game_is_missing_opens_and_says_so(store, without):
    async with serve(store=store) as server:
        aino = await made(server, "wordle", daily="UTC", title="Early birds")

    async with without("wordle") as hall:
        page = await hall.open(seat_of(aino))
        await sees(page, "Wordle is no longer installed on this server.")
        await expect(page.locator(".game-choice")).to_have_count(0)
        await page.get_by_role("link", name="Home").click()
        await expect(page.locator(".own-clubs")).to_contain_text("Early birds")
