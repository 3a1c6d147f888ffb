import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, all_settings, choose_game, control, press, room_of, sees
from tests.support.packages import installed, new_game, tutorial

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture(autouse=True)
def packages(tmp_path):
    slipped = new_game("slipped", tmp_path / "slipped")
    (slipped / "playhall_slipped/client/game.js").write_text("export default { board( };")
    throwing = new_game("throwing", tmp_path / "throwing")
    (throwing / "playhall_throwing/client/game.js").write_text("export default { board: () => no }")
    sound = tutorial(tmp_path / "twenty"), new_game("lucky", tmp_path / "lucky")
    with installed(*sound, slipped, throwing):
        yield


async def test_the_tutorials_game_is_played_from_the_home_page_to_its_replay(hall):
    aino = await hall.host("Twenty")
    await press(aino, "Game and rules")
    await aino.get_by_label("Limit").select_option("30")
    await aino.keyboard.press("Escape")
    await sees(aino, "Up to 30")
    bo = await hall.join(room_of(aino), "Bo", locale="fi", **PHONE)
    await aino.locator("#newGameBtn").click()
    await press(aino, "Roll")
    await expect(bo.locator(".twenty-game li > b")).to_have_text(["?"])
    await expect(bo.locator(".twenty-game")).to_have_css("display", "grid")
    pips = await aino.locator(".twenty-game li > b").inner_text()
    await press(bo, "Jää tähän")
    await press(aino, "Stand")
    await expect(bo.locator(".twenty-game li > b")).to_have_text([pips])
    link = await aino.get_by_role("link", name="Replay").get_attribute("href")
    await expect((await hall.open(link)).locator(".twenty-game li > b")).to_have_text([pips])


async def test_the_new_game_runs_as_it_is_in_a_game_night_with_a_television(hall):
    playlist = [{"game": "lucky", "settings": {"countdown": 0}}]
    page, bea = await hall.playing("lucky", party=True, playlist=playlist)
    television = await hall.watch(bea.room)
    await page.locator(".lucky-game button").last.click()
    await expect(television.locator(".lucky-game .card")).to_have_text(["", "?"])
    await bea.send("leave")
    await sees(page, "You win")


async def test_a_slip_in_a_games_script_is_named_and_spoils_no_other_game(hall):
    page = await hall.open()
    await press(page, "Slipped")
    await press(page, "How to play")
    await sees(page, "This game has a fault")
    assert "SyntaxError" in hall.faults.pop()
    await hall.open(page=page)
    await choose_game(page, "Lucky")
    await expect(page.locator("#roomCode")).to_be_visible()


@pytest.mark.parametrize("game", ["slipped", "throwing"])
async def test_a_host_gets_a_game_night_past_a_game_that_cannot_be_shown(hall, game):
    playlist = [{"game": each, "settings": {"countdown": 0}} for each in (game, "lucky")]
    bea = await hall.room(game, playlist=playlist)
    page = await hall.join(bea.room, "Aino")
    await bea.send("start")
    await bea.send("pass_host", player="p2")
    await sees(page, "This game has a fault")
    await control(page, "End the round")
    await page.locator("#newGameBtn").click()
    await expect(page.locator(".lucky-game")).to_be_visible()
    assert hall.faults
    hall.faults.clear()


async def test_a_limit_on_seats_never_shows_more_than_the_game_has(hall):
    page = await hall.host("Wordle")
    await all_settings(page)
    seats = page.get_by_label("Seats")
    await seats.select_option("20")
    await press(page, "Lucky")
    await expect(page.locator(".players h2")).to_have_text("Players 1/8")
    await expect(seats.locator(":checked")).to_have_text("8")
    await press(page, "Wordle")
    await expect(seats.locator(":checked")).to_have_text("20")
