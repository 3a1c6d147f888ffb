"""A teacher keeps her class and her list."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from playhall.testing import serve
from tests.browser.hall import PHONE, Hall, button, control, guess, press, room_of, seated, sees
from tests.browser.test_accessibility import audit
from tests.browser.test_own_words import paste
from tests.browser.test_restart import playhall

pytestmark = pytest.mark.asyncio(loop_scope="session")

LESSON = "Back to your Wordle lesson"
ASKED = "The words that you entered are not in use yet."


async def teaching(hall, words="orbit"):
    page = await hall.open("?teach", **PHONE)
    await page.locator("textarea").fill(words)
    await press(page, "Read the list")
    await press(page, "Show the QR code")
    await expect(page.locator("#roomCode")).to_be_visible()
    return page


async def club_settings(page):
    await press(page, "Club menu")
    await press(page, "The club’s settings")


async def test_the_arrow_only_goes_home_and_leaving_says_what_is_lost(hall):
    page = await teaching(hall)
    pupil = await hall.program(room_of(page), "Bea")
    await press(page, "Home")
    await sees(page, LESSON)
    assert await seated(pupil) == ["Teacher", "Bea"]
    await page.get_by_text(LESSON).click()
    await control(page, "Leave for good")
    await audit(page, "You lose this room, its words and its report for good")
    await press(page.get_by_role("dialog"), "Leave for good")
    await pupil.expect("player_left", player="p1")
    assert (await pupil.sync())["state"]["host"] is None
    await sees(page, "Play solo")
    await expect(page.locator(".own-rooms")).to_have_count(0)


async def test_a_lesson_is_listed_for_as_long_as_the_server_has_it(browser):
    token = "t" * 32
    async with serve(admin_token=token) as server:
        hall = Hall(browser, server)
        page = await teaching(hall)
        code = room_of(page)
        await press(page, "Home")
        await page.clock.set_system_time(datetime.now(UTC) + timedelta(days=100))
        for _ in range(21):  # More than a browser keeps of other rooms.
            await page.evaluate(
                """() => localStorage["playhall.seats"] = JSON.stringify([
                  {room: "BBBBBB", token: `${Math.random()}`, name: "A", game: "wordle", at: 1,
                   hosting: false}, ...JSON.parse(localStorage["playhall.seats"])])"""
            )
        await hall.solo(page)
        await hall.open(page=page)
        await expect(page.locator(".own-rooms b")).to_have_text(["Back to your solo game", LESSON])
        await playhall("admin", "--url", server.url, "--admin-token", token, "close", code)
        await page.reload()
        await expect(page.locator(".own-rooms b")).to_have_text(["Back to your solo game"])
        await hall.close()
        assert hall.faults == []


async def test_an_earlier_releases_old_seat_is_listed_if_its_room_is_there(hall):
    bea = await hall.room("wordle", lesson=True)
    page = await hall.open()
    seat = {"room": bea.room, "token": bea.token, "name": "Bea", "game": "wordle", "at": 1}
    gone = seat | {"room": "BBBBBB", "token": "gone", "game": "hangman"}
    await page.evaluate("s => { localStorage['playhall.seats'] = JSON.stringify(s) }", [gone, seat])
    for _ in range(2):  # One miss a visit is all that an unknown seat may cost.
        await page.reload()
        await page.wait_for_function("() => localStorage['playhall.seats'].includes('missed')")
    await expect(page.locator(".own-rooms b")).to_have_text(["Back to your Wordle room"])


async def test_start_and_close_ask_about_a_list_that_was_not_confirmed(hall):
    page = await teaching(hall)
    pupil = await hall.program(room_of(page), "Bea")
    await press(page, "Game and rules")
    await page.get_by_text("Your own words").click()
    await page.locator("textarea").fill("r2d2")
    await press(page, "Close")
    await audit(page, ASKED)
    await press(page, "Use them")
    await expect(page.locator("dialog .problem")).not_to_be_empty()
    await press(page, "Close")

    await press(page, "Game and rules")
    await page.locator("textarea").fill("comet")
    await page.reload()
    await press(page, "Start")
    await expect(button(page, "Use them")).to_be_focused()
    await page.keyboard.press("Enter")
    await pupil.expect("round_started")
    await pupil.send("guess", word="comet")
    assert (await pupil.expect("round_ended"))["answer"] == "COMET"


async def test_a_list_that_was_declined_is_not_asked_about_again(hall):
    page = await hall.host("Hangman")
    await paste(page, "comet")
    await page.keyboard.press("Escape")
    await press(page, "Keep the old words")
    await press(page, "Start")
    await expect(page.locator(".game-area")).to_be_visible()
    bea = await hall.program(room_of(page), "Bea")
    assert (await bea.sync())["state"]["settings"]["word_count"] is None


async def test_saving_a_list_by_name_also_uses_it(hall):
    page = await hall.host("Wordle")
    await paste(page, "comet\nlunar")
    await page.get_by_label("Name of this list").fill("Space")
    await press(page, "Save")
    await sees(page, "2 words read.")


async def test_a_clubs_list_is_asked_about_on_save_and_keeps_its_place_when_edited(set_clock, hall):
    set_clock("2099-01-05 12:00")
    page = await hall.open("?daily", **PHONE, timezone_id="UTC")
    await club_settings(page)
    await page.get_by_text("Your own words").click()
    await page.locator("textarea").fill("orbit\ncomet\nlunar")
    await page.get_by_label("The club’s name").fill("5B")
    await page.keyboard.press("Enter")
    await press(page, "Use them")
    await page.get_by_label("Order of words").select_option("listed")
    await expect(page.get_by_label("Order of words")).to_have_value("listed")
    await page.reload()

    for day, word in enumerate(["orbit", "comet", "lunar", "solar"], 5):
        set_clock(f"2099-01-0{day} 12:00")
        await page.reload()
        await sees(page, f"{day} Jan")
        await guess(page, word)
        await sees(page, f"Today’s word is {word.upper()}")
        if word == "comet":
            await club_settings(page)
            await page.locator("textarea").fill("orbit\ncomet\nlunar\nsolar")
            await press(page, "Close")
            await press(page, "Use them")
            await expect(page.locator("#sheet-title")).to_have_text("Club menu")
