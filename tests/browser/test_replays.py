import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, guess, has_guessed, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def replay_of(hall, host, **device):
    ended = await host.expect("round_ended")
    await host.send("leave")
    page = await hall.open(f"?replay={ended['replay']}", **device)
    await expect(page.locator(".replay")).to_be_visible()
    return page


async def test_a_replay_plays_pauses_steps_and_scrubs(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await guess(page, "shake")
    await has_guessed(page, "crane", "shake")
    await bea.send("guess", word="shake")
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Replay").click()
    replay = await opened.value
    await replay.get_by_label("Speed").select_option("4")
    await sees(replay, "Aino wins!")

    letters = replay.locator(".board [data-colour]")
    await replay.get_by_label("Position").fill("0")
    await expect(letters).to_have_count(0)
    await press(replay, "Step forward")
    await expect(letters).to_have_text(list("CRANE"))
    await press(replay, "Step back")
    await expect(letters).to_have_count(0)
    await replay.get_by_label("Speed").select_option("0.5")
    await replay.clock.install()
    await replay.clock.pause_at(4_000_000_000)
    await press(replay, "Play")
    await press(replay, "Pause")
    await replay.clock.run_for(60_000)
    await expect(letters).to_have_count(0)


async def test_hangman_is_replayed_after_its_players_have_gone(hall):
    bea = await hall.room("hangman", words=["ox"])
    await bea.send("start")
    for letter in "aox":
        await bea.send("letter", letter=letter)
    page = await replay_of(hall, bea)
    await sees(page, "The word is found!")
    await expect(page.locator(".moves b")).to_have_text(["X", "O", "A"])


async def test_an_instant_duel_is_replayed_turn_by_turn(hall):
    bea = await hall.room("dudes", pace=0)
    await hall.program(bea.room, "Cleo")
    await bea.send("start")
    page = await replay_of(hall, bea, **PHONE)
    position = page.get_by_label("Position")
    await position.press("End")
    await expect(page.locator(".fallen")).to_have_count(1)
    await position.press("Home")
    await expect(page.locator(".health")).to_have_text(["40 / 40", "40 / 40"])
    await position.press("ArrowRight")
    await sees(page, "Turn 1")
