import pytest
from playwright.async_api import expect

from tests.browser.hall import (
    PHONE,
    all_settings,
    button,
    cell,
    guess,
    has_guessed,
    key,
    press,
    room_of,
    row,
    sees,
)
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")

WHITE, GREEN = "rgb(255, 255, 255)", "rgb(0, 128, 0)"
ORANGE, GREY = "rgb(255, 165, 0)", "rgb(128, 128, 128)"


async def backgrounds(page, number):
    cells = row(page, number).locator(".cell")
    return await cells.evaluate_all("all => all.map(c => getComputedStyle(c).backgroundColor)")


async def test_the_classic_game_keeps_its_rules(hall):
    page = await hall.solo(reduced_motion="no-preference")
    await expect(page.locator(".cell")).to_have_count(6 * 7)
    assert await cell(page, 0, 0).text_content() == ""
    assert await backgrounds(page, 0) == [WHITE] * 7

    await page.keyboard.type("aaxcnntzz")
    await page.keyboard.press("Backspace")
    await expect(row(page, 0)).to_have_text("AAXCNN")
    await guess(page, "t")
    await has_guessed(page, "aaxcnnt")
    assert await cell(page, 0, 2).text_content() == "X"
    assert await backgrounds(page, 0) == [GREEN, ORANGE, GREY, ORANGE, ORANGE, GREEN, GREEN]

    await page.reload()
    await has_guessed(page, "aaxcnnt")
    await guess(page, "account")
    await expect(page.locator("#infoBox")).to_have_text("Congratulations, you won!")
    await guess(page, "abc")
    await expect(row(page, 2)).to_have_text("")

    await page.locator("#newGameBtn").click()
    await expect(page.locator(".cell")).to_have_count(6 * 3)
    await expect(page.locator("#infoBox")).to_have_text("")
    await expect(page.locator(".solo")).to_have_text("Start new game")
    for _ in range(6):
        await guess(page, "cat")
    await expect(page.locator("#infoBox")).to_have_text("Game over, you lost!")
    await sees(page, "The word was ACT")


async def test_two_race_to_the_end_and_again_while_a_third_watches(hall):
    aino = await hall.host("Wordle")
    await all_settings(aino)
    await aino.get_by_label("Countdown").select_option("0")
    await aino.get_by_label("Order of words").select_option("listed")
    await aino.get_by_text("Your own words").click()
    await aino.locator("textarea").fill("shake\ncrane")
    await press(aino, "Use these words")
    await sees(aino, "2 words read.")
    await press(aino, "Close")
    mikko = await hall.join(room_of(aino), "Mikko", **PHONE)
    watcher = await hall.watch(room_of(aino))
    await sees(mikko, "2 of the host’s own words")

    await press(aino, "Start")
    await expect(cell(mikko, 0, 0)).to_be_visible()
    for letter in "HOUSE":
        await key(mikko, letter).tap()
    await expect(aino.locator(".rivals .typed")).to_have_count(5)
    await button(mikko, "Enter").tap()
    for page in (aino, watcher):
        await expect(page.locator(".board [data-colour]")).to_have_text([""] * 5)
    await guess(aino, "shake")
    await expect(watcher.locator(".board").first).to_have_text("1Aino")
    await guess(mikko, "shake")

    await sees(aino, "You win!")
    await sees(mikko, "Aino wins!")
    await expect(aino.locator("#infoBox")).to_have_text("Congratulations, you won!")
    await expect(mikko.locator("#infoBox")).to_have_text("Solved! You came 2nd.")
    for page in (aino, mikko, watcher):
        await expect(page.locator(".board").last).to_contain_text("HOUSESHAKE")

    await press(aino, "Start new game")
    for page in (mikko, aino):
        await expect(row(page, 0)).to_have_text("")
        await guess(page, "crane")
        await has_guessed(page, "crane")
    await sees(watcher, "Mikko wins!")


async def test_a_new_solo_game_shows_the_word_that_was_given_up(hall):
    page = await hall.solo()
    await page.keyboard.type("ab")
    await press(page, "Start new game")
    await sees(page, "The last word was ACCOUNT")
    await page.reload()
    await sees(page, "The last word was ACCOUNT")
    await expect(row(page, 0)).to_have_text("")


async def test_a_player_stopped_by_the_clock_reads_that_the_round_is_over(hall):
    page, bea = await hall.playing("wordle", words=["shake"], seconds=1)
    await expect(page.locator("#infoBox")).to_have_text("The round is over.")
    await bea.send("configure", settings={"seconds": None})
    await page.reload()
    await expect(page.locator("#infoBox")).to_have_text("The round is over.")
    newcomer = await hall.join(bea.room, "Mikko")
    await expect(newcomer.locator("#infoBox")).to_have_text("")


async def test_a_refused_word_says_why_and_stays_to_be_mended(hall):
    page, _ = await hall.playing("wordle", words=["shake"], hard=True)
    await guess(page, "qwert")
    await expect(page.locator("#infoBox")).to_have_text("QWERT is not in the word list.")
    for _ in range(5):
        await page.keyboard.press("Backspace")
    await guess(page, "stone")
    await guess(page, "crane")
    await expect(page.locator("#infoBox")).to_have_text("Hard mode: letter 1 must be S.")
    await has_guessed(page, "stone")
    await expect(row(page, 1)).to_have_text("CRANE")


async def test_a_rival_who_gives_up_is_no_longer_shown_typing(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await bea.send("typing", length=3)
    await expect(page.locator(".typed")).to_have_count(3)
    await bea.send("give_up")
    await expect(page.locator(".typed")).to_have_count(0)


async def test_no_key_is_lost_while_a_guess_is_in_flight(hall):
    page = await hall.new_page(reduced_motion="no-preference")
    network = await BadNetwork.to(page)
    await hall.solo(page)
    network.hold()
    await guess(page, "aaaaaaa")
    await guess(page, "bbbbbbb")
    await page.keyboard.type("ccx")
    await page.keyboard.press("Backspace")
    await expect(row(page, 2)).to_have_text("CC")
    network.release()
    await has_guessed(page, "aaaaaaa", "bbbbbbb")
    await expect(row(page, 2)).to_have_text("CC")


async def test_without_a_clipboard_the_emoji_grid_is_shown_selected(hall):
    page = await hall.new_page()
    await page.add_init_script("delete Navigator.prototype.clipboard")
    await page.add_init_script("document.execCommand = () => false")
    await hall.solo(page)
    await guess(page, "axxxxxc")
    await guess(page, "account")
    await press(page, "Share")
    selected = await page.locator("textarea:focus").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected.startswith("Playhall Wordle 2/6\n🟩⬜⬜⬜⬜⬜🟧\n🟩🟩🟩🟩🟩🟩🟩\nhttp")


@pytest.mark.parametrize(("colouring", "oranges"), [("counted", 1), ("anywhere", 2)])
async def test_the_help_shows_the_colouring_in_use(hall, colouring, oranges):
    page = await hall.watch((await hall.room("wordle", colouring=colouring)).room)
    await press(page, "How to play")
    await expect(page.locator(".example [data-colour=orange]")).to_have_text(["P"] * oranges)
