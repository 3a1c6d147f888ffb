import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, guess, has_guessed, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_solver_is_heard_by_those_still_guessing_only_after_the_round(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await bea.send("guess", word="shake")
    await bea.send("chat", text="it is shake")
    message = page.locator(".chat-message bdi")
    await expect(message).to_have_text("whispers to those who know the answer")
    await guess(page, "shake")
    await expect(message).to_have_text("it is shake")
    await expect(page.locator(".chat-message")).to_have_text("Bea it is shake")
    await page.reload()
    await expect(page.locator(".chat-message")).to_have_text("Bea it is shake")


async def test_on_a_phone_reactions_float_in_front_of_the_open_chat(hall):
    page, _ = await hall.playing("wordle", device=PHONE)
    await press(page, "Chat and players")
    await press(page, "Fire")
    await expect(page.locator("dialog .reaction")).to_be_in_viewport()


async def test_a_half_typed_message_is_kept_until_it_is_sent(hall):
    bea = await hall.room("wordle")
    page = await hall.join(bea.room, "Aino", **PHONE)
    box = page.get_by_label("Message")
    await press(page, "Chat and players")
    await box.fill("Hello th")
    await press(page, "Close")
    await bea.send("configure", game="hangman")
    await page.reload()
    await press(page, "Chat and players")
    await expect(box).to_have_value("Hello th")
    await press(page, "Send")
    assert (await bea.expect("chat"))["text"] == "Hello th"
    await page.reload()
    await press(page, "Chat and players")
    await expect(box).to_have_value("")


@pytest.mark.parametrize("unsent", ["", "and al"])
async def test_the_first_guess_after_chatting_goes_to_the_game(hall, unsent):
    bea = await hall.room("wordle", words=["shake"], countdown=1)
    page = await hall.join(bea.room, "Aino")
    box = page.get_by_label("Message")
    await box.click()
    await guess(page, "good luck")
    await page.keyboard.type(unsent)
    await bea.send("start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await expect(box).to_have_value(unsent)
    await expect(page.locator(".chat-message")).to_have_text(["Aino good luck"])


async def test_a_sentence_that_the_round_interrupts_costs_no_tries(hall):
    bea = await hall.room("hangman", words=["shake"])
    page = await hall.new_page()
    await page.clock.install(time=0)
    await hall.join(bea.room, "Aino", page)
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 2"))
    await page.get_by_label("Message").fill("good ")
    await bea.send("start")
    await expect(page.locator("#announcements")).to_contain_text("The round has begun.")
    await guess(page, "luck")
    await page.clock.resume()
    await sees(page, "5 tries left")
    await page.keyboard.type("s")
    await expect(page.locator(".moves b")).to_have_text(["S"])
    await expect(page.locator(".chat-message")).to_have_text(["Aino good luck"])


async def test_the_first_letter_after_waiting_for_a_setter_goes_to_the_game(hall):
    page, bea = await hall.playing("hangman", setter=True)
    await page.get_by_label("Message").click()
    await guess(page, "hurry up")
    await bea.send("set_word", word="shake")
    await expect(page.locator(".word b")).to_have_count(5)
    await page.keyboard.type("s")
    await expect(page.locator(".moves b")).to_have_text(["S"])
