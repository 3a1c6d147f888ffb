import pytest
from playwright.async_api import expect

from tests.browser.hall import choose_game, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def waiting(hall, game, name, page=None):
    page = await hall.open(page=page)
    await choose_game(page, game, name, "Quick play")
    await sees(page, "The game starts by itself when someone comes.")
    return page


async def test_of_two_who_wait_apart_one_moves_and_loses_nothing(hall):
    pages = [await waiting(hall, "Dudes", "Aino"), await waiting(hall, "Hangman", "Bea")]
    await sees(pages[0], "You both get time to choose first.")
    first_room, mover = min(map(room_of, pages)), max(pages, key=room_of)
    for page in pages:
        await page.route("**/api/rooms", lambda route: route.abort())
    await press(pages[1], "Game and rules")
    await press(pages[1], "Dudes")
    await press(pages[1], "Close")
    for page in pages:
        await page.get_by_role("radio", name="Wizard").check()
        await page.get_by_label("Message").fill("Hello th")
    for page in pages:
        await page.unroute_all()

    await sees(mover, "so you joined their room")
    for page in pages:
        await sees(page, "There is still time to choose.")
        await expect(page.get_by_label("Message")).to_have_value("Hello th")
        assert room_of(page) == first_room
    watcher = await hall.server.connect()
    await watcher.watch(first_room)
    players = (await watcher.sync())["state"]["players"]
    dudes = {player["name"]: player["dude"]["class"] for player in players}
    assert dudes == {"Aino": "wizard", "Bea": "wizard"}
    await mover.go_back()
    await expect(mover.locator(".own-rooms li")).to_have_count(1)


async def test_a_page_goes_to_a_quick_player_who_never_moves(hall, monkeypatch):
    codes = iter(["AAAAAA", "ZZZZZZ"])
    monkeypatch.setattr("playhall.runtime.ids.new_code", lambda: next(codes))
    page = await hall.new_page()
    await page.clock.install()
    await waiting(hall, "Wordle", "Aino", page)
    bea = await hall.server.connect()
    await bea.quick("hangman", "Bea")
    await bea.send("configure", game="wordle")
    await page.clock.run_for(7 * 3000)
    await sees(page, "so you joined their room")
    assert room_of(page) == "ZZZZZZ"
