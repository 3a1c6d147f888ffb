"""What a player has typed or sent outlasts a reload, counts once, and stays in its round."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import cell, guess, has_guessed, press, row, sees
from tests.browser.network import HELD, on_a_wire

pytestmark = pytest.mark.asyncio(loop_scope="session")

WARNS_OF_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


async def test_a_half_typed_row_outlasts_a_reload_but_not_its_round(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await page.keyboard.type("cra")
    await page.reload()
    await expect(row(page, 0)).to_have_text("CRA")
    await guess(page, "ne")
    await has_guessed(page, "crane")

    await page.keyboard.type("ho")
    await bea.send("leave")
    await press(page, "Start new game")
    await sees(page, "The last word was SHAKE")
    await page.reload()
    await expect(page.locator(".grid")).to_have_text("")


async def test_a_waiting_guess_and_the_keys_after_it_outlast_a_reload(hall):
    page, network, _ = await on_a_wire(hall, "wordle")
    network.refusal = "unavailable"
    await guess(page, "crane")
    await page.keyboard.type("ho")
    await sees(page, HELD)
    assert await page.evaluate(WARNS_OF_LEAVING)
    await page.reload()
    network.refusal = None
    await has_guessed(page, "crane")
    await expect(row(page, 1)).to_have_text("HO")
    assert not await page.evaluate(WARNS_OF_LEAVING)


async def test_a_guess_that_counted_before_a_reload_is_not_played_again(hall):
    page, network, bea = await on_a_wire(hall, "wordle", dictionary=False)
    network.hold()
    await guess(page, "crane")
    await bea.expect("guessed")
    await network.cut()
    await page.reload()
    network.mend()
    await has_guessed(page, "crane")
    await guess(page, "house")
    await has_guessed(page, "crane", "house")


async def test_what_was_typed_for_a_row_that_another_tab_fills_stays_out_of_the_next(hall):
    page, network, bea = await on_a_wire(hall, "wordle")
    other = await hall.open(f"?room={bea.room}", await page.context.new_page())
    await press(other, "Continue as Aino")
    await expect(cell(other, 0, 0)).to_be_visible()
    await page.keyboard.type("ab")
    await guess(other, "crane")
    await has_guessed(page, "crane")
    await expect(row(page, 1)).to_have_text("")

    await network.cut()
    await guess(page, "house")
    await guess(page, "mouse")
    await guess(other, "stone")
    await has_guessed(other, "crane", "stone")
    network.mend()
    await sees(page, "HOUSE was not played")
    await expect(page.locator(".grid")).to_have_text("CRANESTONE")


async def test_waiting_letters_outlast_a_reload_and_cost_one_try_each(hall):
    page, network, bea = await on_a_wire(hall, "hangman")
    network.hold()
    await page.keyboard.type("x")
    await bea.expect("missed")
    await network.cut()
    await page.keyboard.type("z")
    await sees(page, HELD)
    assert await page.evaluate(WARNS_OF_LEAVING)
    await page.reload()
    network.mend()
    await expect(page.locator(".moves b")).to_have_text(["Z", "X"])
    await expect(page.locator("#infoBox")).to_have_text("Pick a letter")


@pytest.mark.parametrize("reloaded", [False, True])
async def test_a_waiting_move_stays_out_of_another_game_and_the_page_says_so(hall, reloaded):
    page, network, bea = await on_a_wire(hall, "hangman")
    await network.cut()
    await page.keyboard.type("x")
    if reloaded:
        await page.reload()
    await bea.send("solve", word="shake")
    await bea.send("configure", game="wordle")
    await bea.send("start")
    network.mend()
    await sees(page, "The round ended before X was confirmed.")
    await expect(page.locator(".grid")).to_have_text("")


async def test_a_setters_word_outlasts_a_reload_half_typed_and_waiting(hall):
    page, network, bea = await on_a_wire(hall, "hangman", setter=True)
    await bea.send("set_word", word="ox")
    await press(page, "Guess the word")
    await guess(page, "ox")
    await bea.expect("round_ended")
    await bea.send("start")
    field = page.get_by_label("Your secret word")
    await field.fill("cra")
    await page.reload()
    await expect(field).to_have_value("cra")
    network.refusal = "unavailable"
    await guess(page, "ne")
    await sees(page, HELD)
    await page.reload()
    network.refusal = None
    await expect(page.locator(".word")).to_have_text("CRANE")
