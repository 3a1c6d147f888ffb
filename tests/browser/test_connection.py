import re

import pytest
from playwright.async_api import expect

from tests.browser.hall import cell, guess, has_guessed, press, seated, sees
from tests.browser.network import HELD, BadNetwork, on_a_wire

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_guess_made_offline_waits_and_is_played(hall):
    page, network, bea = await on_a_wire(hall, "wordle")
    await network.cut()
    await sees(page, "Reconnecting…")
    await guess(page, "crane")
    await sees(page, HELD)
    await bea.send("guess", word="house")
    network.mend()
    await sees(page, "Online")
    await has_guessed(page, "crane")
    await expect(page.locator(".rivals [data-colour]")).to_have_count(5)


async def test_a_guess_waits_for_a_store_that_is_unavailable(hall):
    page, network, _ = await on_a_wire(hall, "wordle")
    network.refusal = "unavailable"
    await guess(page, "crane")
    await sees(page, HELD)
    network.refusal = None
    await has_guessed(page, "crane")


@pytest.mark.parametrize("reloading", [False, True])
async def test_a_seat_left_offline_is_given_up_when_the_server_is_back(hall, reloading):
    page, network, bea = await on_a_wire(hall, "wordle")
    await network.cut()
    await sees(page, "Reconnecting…")
    await press(page, "Leave the room")
    await sees(page, "You are offline.")
    await press(page.get_by_role("dialog"), "Leave the room")
    await sees(page, "You left a room.")
    if reloading:
        await page.reload()
        await sees(page, "You left a room.")
    assert await seated(bea) == ["Bea", "Aino"]
    network.mend()
    await bea.expect("player_left")
    await expect(page.locator(".departure, .own-rooms")).to_have_count(0)


@pytest.mark.parametrize("reloading", [False, True])
async def test_a_player_kicked_while_offline_is_told_so(hall, reloading):
    page, network, bea = await on_a_wire(hall, "wordle")
    await network.cut()
    await bea.send("kick", player="p2")
    if reloading:
        await page.reload()
    network.mend()
    await expect(page.locator("h1")).to_have_text("The host removed you from the room.")
    await expect(page.get_by_text("Try again")).to_have_count(0)


async def test_a_guess_whose_answer_was_lost_counts_once(hall):
    page, network, bea = await on_a_wire(hall, "wordle", dictionary=False)
    network.hold()
    await guess(page, "crane")
    await bea.expect("guessed")
    await network.cut()
    network.mend()
    await guess(page, "house")
    await has_guessed(page, "crane", "house")
    assert [command["row"] for command in network.commands("guess")] == [0, 0, 1]
    await expect(page.locator("#infoBox")).to_have_text("")


async def test_a_letter_whose_answer_was_lost_costs_one_try(hall):
    page, network, bea = await on_a_wire(hall, "hangman")
    network.hold()
    await page.keyboard.type("x")
    await bea.expect("missed")
    await network.cut()
    await page.keyboard.type("s")
    await sees(page, HELD)
    network.mend()
    await expect(page.locator(".moves b")).to_have_text(["S", "X"])
    await expect(page.locator("#infoBox")).to_have_text("Pick a letter")
    await sees(page, "4 tries left")


@pytest.mark.parametrize("another_began", [False, True])
async def test_a_move_that_missed_its_round_is_not_lost_silently(hall, another_began):
    page, network, bea = await on_a_wire(hall, "hangman")
    await network.cut()
    await page.keyboard.type("x")
    await bea.send("solve", word="shake")
    if another_began:
        await bea.send("start")
    network.mend()
    await sees(page, "The round ended before X was confirmed.")
    await sees(page, "5 tries left")


async def test_a_silent_socket_is_given_up(hall):
    page = await hall.new_page()
    await page.clock.install()
    network = await BadNetwork.to(page)
    await hall.solo(page)
    network.tamper = lambda message: None
    await page.clock.fast_forward(16_000)
    await network.carries("ping")
    network.tamper = lambda message: message
    network.hold()
    await page.clock.fast_forward(9_000)
    await network.carries("resume")
    network.release()
    await guess(page, "account")
    await has_guessed(page, "account")


async def test_a_socket_that_has_just_heard_from_the_server_is_not_pinged(hall):
    page = await hall.new_page()
    await page.clock.install()
    network = await BadNetwork.to(page)
    await hall.solo(page)
    words = ["aaaaaaa", "bbbbbbb", "ccccccc"]
    for count, word in enumerate(words, 1):
        await page.clock.fast_forward(6_000)
        await guess(page, word)
        await has_guessed(page, *words[:count])
    assert network.commands("ping") == []


async def test_a_gap_in_the_events_is_mended(hall):
    page, network, bea = await on_a_wire(hall, "hangman")
    network.tamper = lambda message: None if message["type"] == "missed" else message
    await bea.send("letter", letter="x")
    await bea.send("letter", letter="s")
    await expect(page.locator(".moves b")).to_have_text(["S", "X"])


async def test_an_upgraded_server_reloads_the_page(hall):
    page, network, _ = await on_a_wire(hall, "wordle")
    await network.cut()
    network.tamper = lambda message: message | {"build": "newer"}
    async with page.expect_event("load"):
        network.mend()
    await expect(cell(page, 0, 0)).to_be_visible()


async def test_a_home_page_from_before_an_upgrade_reloads_once_in_its_room(hall):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    await hall.open(page=page)
    network.tamper = lambda message: message | {"build": "newer"}
    async with page.expect_event("load"):
        await press(page, "Classic Wordle")
    await expect(cell(page, 0, 0)).to_be_visible()
    await guess(page, "account")
    await sees(page, "Congratulations, you won!")
    assert [len(network.commands(kind)) for kind in ("create", "resume")] == [1, 1]


async def test_a_page_of_the_servers_own_build_does_not_reload(hall):
    page, network, _ = await on_a_wire(hall, "wordle")
    await guess(page, "crane")
    await has_guessed(page, "crane")
    assert network.commands("resume") == []


async def test_the_clock_is_right_on_a_device_whose_own_is_wrong(hall):
    page = await hall.new_page()
    await page.clock.set_system_time("2001-02-03T04:05:06")
    await hall.playing("wordle", page, seconds=600)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^9:[345]\d$"))


async def test_a_reload_asks_nothing_and_a_reopened_invitation_takes_one_tap(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await page.reload()
    await has_guessed(page, "crane")

    await page.close()
    page = await hall.open(f"?room={bea.room}", await page.context.new_page())
    await expect(page.locator(".primary")).to_have_text(["Continue as Aino"])
    await press(page, "Continue as Aino")
    await has_guessed(page, "crane")
    await page.reload()
    await has_guessed(page, "crane")
    assert len((await bea.sync())["state"]["players"]) == 2


async def test_a_second_tab_may_take_the_same_seat_or_only_watch(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    second = await hall.open(f"?watch={bea.room}", await page.context.new_page())
    await expect(second.locator(".all-boards .board")).to_have_count(2)
    await hall.open(f"?room={bea.room}", second)
    await press(second, "Continue as Aino")
    await expect(cell(second, 0, 0)).to_be_visible()
    await guess(second, "crane")
    await has_guessed(page, "crane")
