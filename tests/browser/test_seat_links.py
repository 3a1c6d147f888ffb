"""The host's link to a lost seat."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, about, guess, has_guessed, press, room_of, sees
from tests.browser.network import BadNetwork
from tests.browser.test_accessibility import audit
from tests.browser.test_dudes_workshop import WEBS, in_workshop, next_entrant, wizard

pytestmark = pytest.mark.asyncio(loop_scope="session")

WAITING = "Your seat is waiting for you"


async def link_to(host, player="p2"):
    token = (await host.send("seat_token", player=player))["token"]
    return f"?room={host.room}#seat={token}"


async def is_aino(page):
    await expect(page.locator(".player", has_text="you").locator("bdi")).to_have_text("Aino")


async def test_a_link_opens_once_and_its_seat_outlasts_a_drop_and_a_reload(hall):
    host = await hall.host("Wordle", "Bea", **PHONE)
    await hall.program(room_of(host), "Aino")
    await about(host, "Aino", "Link to this seat")
    await sees(host, "It opens once")
    await press(host, "Show the link")
    link = await host.locator("#seatLink").inner_text()
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    await page.goto(link)
    await is_aino(page)
    await sees(host, "The link to the seat of Aino has been opened.")

    await network.cut()
    await sees(page, "Reconnecting…")
    network.mend()
    await expect(page.locator(".connection")).to_have_attribute("data-status", "online")
    await page.reload()
    await is_aino(page)

    again = await page.context.new_page()
    await again.goto(link)
    await sees(again, "has been used, replaced or cancelled")
    await press(again, "Continue as Aino")
    await is_aino(again)


async def test_the_seat_is_kept_although_the_game_fails_to_load(hall):
    bea = await hall.room("wordle")
    await hall.program(bea.room, "Aino")
    page = await hall.new_page()
    await page.route("**/games/wordle.js", lambda route: route.abort(), times=1)
    await hall.open(await link_to(bea), page)
    await press(page, "Try again")
    await is_aino(page)


async def test_a_link_waits_while_the_seat_has_moves_to_hide(hall):
    bea = await hall.room("wordle", words=["shake"])
    aino = await hall.program(bea.room, "Aino")
    await bea.send("start")
    await aino.send("guess", word="crane")
    page = await hall.open(await link_to(bea), **PHONE)
    await audit(page, WAITING)
    await page.reload()
    await sees(page, WAITING)
    await bea.send("end_round")
    await has_guessed(page, "crane")


async def test_a_seat_that_was_not_lost_is_taken_back_by_a_move(hall):
    old, bea = await hall.playing("wordle", words=["shake"])
    new = await hall.open(await link_to(bea))
    await sees(old, "The host’s link to your seat was opened.")
    await guess(old, "crane")
    await sees(new, "cancelled from another device")


async def test_a_player_who_is_there_keeps_their_dude_from_whoever_opens_the_link(hall):
    _, bea = await in_workshop(hall, [wizard("Merlin")])
    await bea.expect("dude_chosen", name="Merlin")
    other = await hall.open(await link_to(bea))
    await bea.expect("seat_recovered")
    await bea.expect("dude_chosen", name="Merlin")
    await expect(other.locator("h1")).to_contain_text("cancelled")
    assert await next_entrant(bea) == ("wizard", WEBS)


async def test_a_recovered_seat_shows_that_it_has_no_dude(hall):
    old, bea = await in_workshop(hall, [wizard("Merlin")])
    await bea.expect("dude_chosen", name="Merlin")
    await old.close()
    new = await hall.open(await link_to(bea))
    await expect(new.get_by_label("Dude’s name")).to_have_value("Aino")
    await expect(new.get_by_label("Fighter", exact=True)).to_be_checked()
