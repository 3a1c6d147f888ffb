import json

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, cell, guess, has_guessed, press, room_of, sees
from tests.browser.test_accessibility import audit

pytestmark = pytest.mark.asyncio(loop_scope="session")

IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"}
WORDS = [{"word": "crane", "clue": "a tall bird"}, {"word": "slate", "clue": "a grey rock"}]


def sheet(page):
    return page.get_by_role("dialog")


async def test_a_club_of_one_becomes_a_groups_and_moves_to_the_next_day(set_clock, hall):
    set_clock("2099-01-31 21:58")
    page = await hall.open(**PHONE, timezone_id="Europe/Helsinki", permissions=["clipboard-read"])
    await press(page, "Daily word")
    await press(page, "Club menu")
    await press(page, "The club’s settings")
    await page.get_by_text("Your own words").click()
    await sheet(page).locator("textarea").fill("crane - a tall bird")
    await press(page, "Use these words")
    await page.get_by_label("Meaning as a clue").select_option("start")
    for _ in range(2):
        await press(page, "Close")
    await sees(page, "a tall bird")
    await guess(page, "about")
    await guess(page, "crane")
    await sees(page, "Today’s word is CRANE")
    await expect(button(page, "Ask the coach")).to_have_count(1)
    await press(page, "Share")
    await sees(page, "Copied")
    room, shared = room_of(page), await page.evaluate("navigator.clipboard.readText()")
    assert shared.splitlines()[:2] == ["31 January 2099", "Playhall Wordle 2/6"]
    assert shared.endswith(f"?room={room}")

    await button(page, "Invite").first.click()
    await page.get_by_label("Your name").fill("Aino")
    await page.keyboard.press("Enter")
    await expect(page.locator("#roomCode")).to_have_text(room)
    await press(page, "Close")
    bo = await hall.program(room, "Bo")
    await bo.send("guess", word="pious")
    await expect(page.get_by_role("img", name="PIOUS")).to_be_visible()
    await audit(page, "Still to play today")

    set_clock("2099-01-31 22:00")
    await bo.sync()
    await sees(page, "1 Feb")
    await expect(cell(page, 0, 0)).to_have_text("")
    await press(page, "Tables and streaks")
    await sees(page, "Aino · 5 points")
    await press(page, "Earlier month")
    await expect(sheet(page).locator(".calendar .solved b")).to_have_text("2")


async def test_a_member_catches_up_and_takes_the_seat_to_a_home_screen(hall):
    bea = await hall.room("wordle", daily="UTC", title="Kin", words=WORDS, order="listed")
    await bea.send("guess", word="crane")
    await bea.send("chat", text="A crane!")
    page = await hall.join(bea.room, "Aino", **IPHONE)
    await guess(page, "pious")
    await has_guessed(page, "pious")
    assert "crane" not in (await page.locator("body").inner_text()).lower()

    await expect(page.locator("link[rel=manifest][href^=data]")).to_be_attached()
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    app = await hall.new_page(**IPHONE)  # Like an iPhone's app, it has a storage of its own.
    await app.goto(json.loads(manifest["data"])["start_url"])
    await sees(app, "Still to play today")
    assert "#" not in app.url
    await press(app, "Daily word")
    await has_guessed(app, "pious")
    await press(page, "Home")

    await bea.send("seat_token", player="p2")
    await sees(app, "Bea made a link to the seat of Aino")
    await guess(app, "crane")
    await sees(app, "a tall bird")
    await expect(button(app, "Chat")).to_have_attribute("data-unread", "1")
    await press(app, "Chat")
    await sees(app, "A crane!")
    await sees(app, "once they have finished too, or after midnight")
    await page.reload()
    await sees(page, "Played today")


async def test_someone_with_a_members_name_is_asked_before_taking_a_second_seat(hall):
    mum = await hall.room("wordle", "Mum", daily="UTC", title="Kin", words=WORDS, order="listed")
    await mum.send("guess", word="crane")
    page = await hall.open(f"?room={mum.room}", **PHONE)
    await sees(page, "Kin")
    await page.get_by_label("Your name").fill("mum ")
    await page.keyboard.press("Enter")
    await sees(page, "Are you Mum?")
    assert len((await mum.sync())["state"]["players"]) == 1
    await press(page, "No, join as a new member")
    await press(page, "Tables and streaks")
    await expect(sheet(page).locator(".club-table bdi")).to_have_text(["Mum", "Mum 2"])
    await expect(sheet(page).locator(".club-points")).to_have_text(["6 points"])


async def test_a_browser_has_one_seat_and_plays_once_a_day(hall):
    bea = await hall.room("wordle", daily="UTC", words=WORDS, order="listed")
    page = await hall.join(bea.room, "Aino", **PHONE)
    await guess(page, "pious")
    await has_guessed(page, "pious")
    second = await hall.open(f"?room={bea.room}", await page.context.new_page())
    await has_guessed(second, "pious")
    await second.close()
    await page.goto(hall.server.url + "healthz")  # An open room would store its seat again.

    seats = await page.evaluate("localStorage['playhall.seats']")
    await page.evaluate("delete localStorage['playhall.seats']")
    third = await hall.open(f"?room={bea.room}", await page.context.new_page())
    await third.get_by_label("Your name").fill("Eino")
    await press(third, "Join")
    await sees(third, "This browser has already joined the club")
    await third.evaluate("seats => { localStorage['playhall.seats'] = seats }", seats)
    await third.reload()
    await has_guessed(third, "pious")

    await press(third, "Club menu")
    for _ in range(2):
        await press(third, "Leave the club")
    await bea.expect("player_left")
    await hall.open(f"?room={bea.room}", third)
    await press(third, "Join")
    await sees(third, "already played the club’s word today")


@pytest.mark.parametrize("gives_up", [True, False])
async def test_a_newcomer_who_fails_is_told_why_the_word_waits(set_clock, hall, gives_up):
    set_clock("2099-01-05 12:00")
    bea = await hall.room("wordle", daily="UTC", words=WORDS, order="listed", dictionary=False)
    await bea.send("guess", word="crane")
    page = await hall.join(bea.room, "Aino", **PHONE)
    await guess(page, "pious")
    if gives_up:
        await press(page, "Give up")
        await sees(page, "On the day that you join")
        await press(sheet(page), "Give up")
    else:
        for letter in "bdfgh":
            await guess(page, letter * 5)
    await audit(page, "You see the word at midnight")
    await page.reload()
    await sees(page, "You see the word at midnight")
    await expect(page.locator(".keyboard, .ask-coach")).to_have_count(0)
    assert "crane" not in (await page.locator("body").inner_text()).lower()
    await press(page, "Home")
    await sees(page, "Played today")
    await page.get_by_text("Played today").click()
    await sees(page, "You see the word at midnight")

    set_clock("2099-01-06 00:00")
    await bea.sync()
    await sees(page, "The last one was CRANE.")
    await press(page, "Give up")
    await press(sheet(page), "Give up")
    await sees(page, "Today’s word is SLATE")


async def test_a_day_that_nobody_played_passes_without_a_word(set_clock, hall):
    set_clock("2099-01-05 12:00")
    bea = await hall.room("wordle", daily="UTC", words=WORDS, order="listed")
    await bea.send("guess", word="crane")
    set_clock("2099-01-06 12:00")
    page = await hall.join(bea.room, "Aino", **PHONE)
    await page.keyboard.type("sl")
    await expect(cell(page, 0, 1)).to_have_text("L")
    set_clock("2099-01-07 00:00")
    await bea.sync()
    await sees(page, "A new day has begun.")
    await sees(page, "7 Jan")
    await expect(cell(page, 0, 0)).to_have_text("")
    await guess(page, "slate")
    await sees(page, "Today’s word is SLATE")


@pytest.mark.parametrize("how", ["leaves", "is removed"])
async def test_a_member_who_has_finished_goes_without_an_error(hall, how):
    bea = await hall.room("wordle", daily="UTC", words=WORDS, order="listed")
    page = await hall.join(bea.room, "Aino")
    await guess(page, "crane")
    await sees(page, "Today’s word is CRANE")
    if how == "leaves":
        await press(page, "Club menu")
        for _ in range(2):
            await press(page, "Leave the club")
    else:
        await bea.send("kick", player="p2")
    await expect(page.locator(".site-header")).to_be_visible()
    assert hall.faults == []


async def test_a_message_that_repeats_an_earlier_one_is_unread_too(hall):
    bea = await hall.room("wordle", daily="UTC", words=WORDS)
    page = await hall.join(bea.room, "Aino", **PHONE)
    await bea.send("chat", text="Good morning")
    await press(page, "Chat")
    await expect(sheet(page)).to_contain_text("Good morning")
    await page.goto("about:blank")
    await bea.send("chat", text="Good morning")
    await hall.open(f"?room={bea.room}", page)
    await expect(button(page, "Chat")).to_be_visible()
    assert await button(page, "Chat").get_attribute("data-unread") == "1"
