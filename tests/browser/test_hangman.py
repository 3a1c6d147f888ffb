import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, guess, key, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_two_find_one_word_and_lose_the_next_while_a_third_watches(hall):
    bea = await hall.room("hangman", words=["jäätis", "ice-cream"], order="listed")
    aino = await hall.join(bea.room, "Aino")
    mikko = await hall.join(bea.room, "Mikko", **PHONE)
    watcher = await hall.watch(bea.room)
    await bea.send("leave")
    await press(aino, "Start")
    await sees(aino, "6 letters hidden")

    await aino.keyboard.type("a")
    await expect(watcher.locator(".word")).to_have_text("ÄÄ")
    await key(mikko, "X").tap()
    await sees(aino, "4 tries left")
    await aino.keyboard.type("x")
    await expect(aino.locator("#infoBox")).to_have_text("X has already been tried.")
    await expect(watcher.locator(".moves li")).to_have_text(["X, wrong, Mikko", "A, right, Aino"])
    await expect(watcher.locator(".part.drawn")).to_have_count(1)
    await press(mikko, "Guess the word")
    await guess(mikko, "jaatis")
    for page in (aino, mikko, watcher):
        await sees(page, "The word is found!")

    await press(aino, "Start new game")
    await expect(aino.locator(".word")).to_have_text("-")
    await aino.keyboard.type("bdfgh")
    for page in (aino, mikko, watcher):
        await sees(page, "Out of tries")
        await expect(page.locator(".word")).to_have_text("ICE-CREAM")


async def test_a_player_waits_for_their_turn(hall):
    page, bea = await hall.playing("hangman", words=["shake"], turns=True)
    await sees(page, "Bea’s turn")
    await page.keyboard.type("h")
    await sees(page, "Wait for your turn.")
    await bea.send("letter", letter="s")
    await sees(page, "Your turn!")
    await page.keyboard.type("h")
    await expect(page.locator(".word")).to_have_text("SH")


async def test_players_take_turns_to_give_the_word(hall):
    page, bea = await hall.playing("hangman", setter=True)
    await sees(page, "Bea is thinking of a word")
    await bea.send("set_word", word="ox")
    await sees(page, "2 letters hidden")
    await page.keyboard.type("ox")
    await sees(page, "The word is found!")

    await bea.send("start")
    await page.get_by_label("Your secret word").fill("кот")
    await press(page, "Set the word")
    await expect(page.locator(".word")).to_have_text("КОТ")
    await expect(page.locator(".keyboard")).to_have_count(0)
    for letter in "абвгд":
        await bea.send("letter", letter=letter)
    await sees(page, "Aino’s word held out!")
