"""Finding one's seat again: from Home, from an invitation, and with the browser's Back."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.hall import (
    PHONE,
    all_settings,
    button,
    cell,
    guess,
    press,
    room_of,
    seated,
    sees,
)
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_classic_games_go_on_down_the_list(hall):
    *_, third = await hall.listed_words(3)
    page = await hall.solo()
    await press(page, "Start new game")
    await expect(page.locator(".grid .cell")).to_have_count(6 * len("act"))
    await page.reload()
    await expect(cell(page, 0, 0)).to_be_visible()
    await hall.join((await hall.room("hangman")).room, "Aino", page)
    await hall.solo(page)
    await guess(page, third)
    await sees(page, "Congratulations, you won!")


async def test_home_leads_each_tab_to_its_own_seat_whatever_was_played_since(hall):
    bea = await hall.room("hangman")
    first = await hall.join(bea.room, "Aino")
    second = await hall.join(bea.room, "Mikko", await first.context.new_page())
    await hall.solo(second)
    await hall.solo(second)
    await hall.open(page=first)
    rooms = first.locator(".own-rooms b")
    await expect(rooms).to_have_text(["Back to your solo game", "Back to your Hangman room"])
    await rooms.last.click()
    await expect(first.locator(".player", has_text="you").locator("bdi")).to_have_text("Aino")

    third = await hall.open(page=await first.context.new_page())
    await third.get_by_text("Mikko (you), Bea, Aino").click()
    await expect(third.locator(".player", has_text="you").locator("bdi")).to_have_text("Mikko")


async def test_a_seat_that_another_tab_overwrote_at_the_same_moment_is_kept(hall):
    bea = await hall.room("wordle")
    page = await hall.new_page()
    other = await hall.open(page=await page.context.new_page())
    await other.evaluate(
        "addEventListener('storage', ({key}) => key === 'playhall.seats'"
        " && !window.overwrote && (window.overwrote = true) && localStorage.setItem(key, '[]'))"
    )
    await hall.join(bea.room, "Aino", page)
    await other.wait_for_function(
        "() => window.overwrote && localStorage['playhall.seats'].includes('Aino')"
    )


async def test_a_seat_kept_by_the_first_release_is_listed(hall):
    bea = await hall.room("wordle")
    page = await hall.open()
    await page.evaluate(
        "seat => { localStorage['playhall.seats'] = JSON.stringify([{...seat, at: Date.now()}]) }",
        {"room": bea.room, "token": bea.token, "name": "Bea", "game": "wordle"},
    )
    await page.reload()
    await page.get_by_text("Back to your Wordle room").click()
    await sees(page, "you · host")


async def test_enter_in_a_second_tab_continues_as_the_highlighted_seat(hall):
    bea = await hall.room("wordle")
    first = await hall.join(bea.room, "Aino")
    second = await hall.open(f"?room={bea.room}", await first.context.new_page())
    await expect(second.locator(".primary")).to_have_text(["Continue as Aino"])
    await second.keyboard.press("Enter")
    await expect(second.locator(".room")).to_be_visible()
    assert await seated(bea) == ["Bea", "Aino"]


async def test_an_invitation_works_at_once_but_claims_nothing_until_the_room_is_found(hall):
    bea = await hall.room("wordle")
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    network.tamper = lambda message: None if "locked" in message else message
    await hall.open(f"?room={bea.room}", page)
    await network.carries("find")
    await expect(page.locator("h1")).to_have_text("Join a game")
    await guess(page, "Aino")
    await expect(page.locator(".player bdi")).to_have_text(["Bea", "Aino"])


async def test_home_is_home_after_a_kick_from_a_room_with_a_hidden_code(hall):
    bea = await hall.room("wordle", hide_code=True)
    page = await hall.join(bea.room, "Aino")
    await bea.send("kick", player="p2")
    await page.get_by_role("link", name="Home").click()
    await sees(page, "Play solo")
    await expect(page.locator(".own-rooms")).to_have_count(0)


async def test_back_closes_one_sheet_at_a_time_and_then_leaves(hall):
    page = await hall.host("Wordle", **PHONE)
    code = room_of(page)
    await hall.program(code, "Bea")
    await press(page, "Chat and players")
    await press(page.get_by_role("dialog"), "Options for Bea")
    await expect(page.locator("#sheet-title")).to_have_text("Player")
    await page.go_back()
    await expect(page.locator("#sheet-title")).to_have_text("Chat and players")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await all_settings(page)
    await page.get_by_label("Hide the code").check()
    await sees(page, "The code is hidden")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert code not in await page.evaluate("location.href")

    await press(page, "How to play")
    await press(page, "Close")
    await page.go_back()
    await sees(page, "Back to your Wordle room")


async def test_a_spectator_takes_a_seat_once_one_is_free(hall):
    bea = await hall.room("wordle", seats=2, hide_code=True)
    cleo = await hall.program(bea.room, "Cleo")
    await bea.send("start")
    page = await hall.watch(bea.room, **PHONE)
    await expect(button(page, "Take a seat")).to_have_count(0)
    await cleo.send("leave")
    await press(page, "Take a seat")
    await sees(page, "You’re invited!")
    assert bea.room not in page.url + await page.content()
    await guess(page, "Aino")
    await expect(cell(page, 0, 0)).to_be_visible()


async def test_a_page_that_loads_late_does_not_take_another_addresss_place(hall):
    bea = await hall.room("wordle")
    page = await hall.open("?teach")
    await sees(page, "Teach a class")
    await page.evaluate("query => history.pushState({ query }, '', query)", f"?room={bea.room}")
    await page.reload()
    await page.get_by_label("Your name").fill("Aino")
    await page.keyboard.press("Enter")
    await sees(page, "You’re in, Aino!")

    held = asyncio.Queue()
    await page.route("**/lesson/setup.js", held.put)
    await page.evaluate("history.back()")
    late = await held.get()
    await page.evaluate("history.forward()")
    await sees(page, "You’re in, Aino!")
    await late.continue_()
    await page.evaluate(
        "url => import(url).then(() => new Promise(requestAnimationFrame))", late.request.url
    )
    await expect(page.locator(".lobby")).to_be_visible()
    assert room_of(page) == bea.room


async def test_back_and_forward_at_once_after_a_reload_end_in_the_room(hall):
    page = await hall.host("Wordle")
    room = room_of(page)
    await page.reload()
    await expect(page.locator("#roomCode")).to_have_text(room)
    await page.evaluate("""() => new Promise((done) => {
      onpopstate = () => { onpopstate = done; history.forward(); };
      history.back();
    }).then(() => {})""")
    await expect(page.locator("#roomCode")).to_have_text(room)
    assert room_of(page) == room
