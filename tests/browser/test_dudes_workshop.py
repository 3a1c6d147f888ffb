"""What a player has chosen and written for a Dude is what fights, and is never lost unasked."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, press, sees
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")

PASS = [{"use": "pass", "when": []}]
WEBS = [{"use": "spiderweb", "when": []}]
NEXT_ROUND = "Saved for the next round of Dudes."


async def in_workshop(hall, saved=(), page=None, **settings):
    """Aino with these Dudes stored as the first release stored them, and her host."""
    bea = await hall.room("dudes", **{"pace": 0, **settings})
    page = page or await hall.new_page(**PHONE)
    await page.add_init_script(f"localStorage['playhall.dudes'] ??= {json.dumps(saved)!r}")
    return await hall.join(bea.room, "Aino", page), bea


def wizard(name, tactics=WEBS):
    return {"class": "wizard", "name": name, "tactics": tactics}


async def stored(page):
    return json.loads(await page.evaluate("localStorage['playhall.dudes']"))


async def has_rules(page, *rules):
    await expect(page.locator(".workshop .tactics li")).to_have_text(list(rules))


async def rename(page, name):
    await page.get_by_label("Dude’s name").fill(name)
    await page.keyboard.press("Enter")


async def write_a_pass(page):
    await press(page, "Edit tactics")
    await page.get_by_label("What to do").first.select_option("pass")


async def next_entrant(host):
    """Play a round, and give the class and the tactics that Aino had in it."""
    await host.send("start")
    board = (await host.sync())["state"]["board"]
    return board["entrants"]["p2"]["class"], board["tactics"]["p2"]


async def switch(page, host, game, **fields):
    await host.send("configure", game=game, **fields)
    await expect(page.locator(".room")).to_have_attribute("data-game", game)


async def test_the_card_shows_what_fights_after_a_switch_of_game_and_back(hall):
    page, bea = await in_workshop(hall, [wizard("Merlin")])
    await bea.expect("dude_chosen", name="Merlin")
    neighbour = await hall.join(
        (await hall.room("dudes")).room, "Mikko", await page.context.new_page()
    )
    await neighbour.get_by_label("Rogue").check()
    await neighbour.wait_for_function("() => localStorage['playhall.dude']?.includes('rogue')")

    await switch(page, bea, "wordle")
    await switch(page, bea, "dudes", settings={"pace": 0})
    await expect(page.get_by_label("Wizard")).to_be_checked()
    await has_rules(page, "Spiderweb")
    assert await next_entrant(bea) == ("wizard", WEBS)


async def test_a_choice_waits_out_a_lost_connection_and_the_switches_that_it_hid(hall):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    _, bea = await in_workshop(hall, [wizard("Merlin")], page)
    await bea.expect("dude_chosen", name="Merlin")
    await network.cut()
    for game in ("wordle", "dudes"):
        await bea.send("configure", game=game, settings={"pace": 0} if game == "dudes" else {})
    network.mend()
    await bea.expect("presence", player="p2", online=True)
    await expect(page.locator(".connection")).to_have_attribute("data-status", "online")

    network.refusal = "unavailable"
    await write_a_pass(page)
    await press(page, "Save tactics")
    await sees(page, "your previous Dude fights")
    network.refusal = None
    await expect(page.locator(".reminder")).to_have_count(0)
    await bea.expect("dude_chosen", name="Merlin")
    assert await next_entrant(bea) == ("wizard", PASS)


async def test_a_draft_outlasts_everything_but_an_answered_question(hall):
    page, bea = await in_workshop(hall, [wizard("Merlin")])
    await write_a_pass(page)
    await page.touchscreen.tap(180, 10)
    await bea.send("start")
    await expect(page.locator(".results")).to_be_attached()
    await switch(page, bea, "wordle")
    await expect(page.get_by_label("What to do")).to_have_value("pass")
    await press(page, "Add a rule")
    await press(page, "Close")
    await switch(page, bea, "dudes")
    await page.reload()
    await has_rules(page, "Spiderweb")
    await rename(page, "Gandalf")
    await sees(page, "Gandalf (Wizard) has unsaved tactics.")

    await press(page, "Discard")
    await press(page, "Cancel")
    await press(page, "Go on editing")
    await expect(page.get_by_label("What to do")).to_have_count(2)
    await page.keyboard.press("Escape")
    await press(page, "Discard")
    await press(page.get_by_role("dialog"), "Discard")
    await expect(page.locator(".reminder")).to_have_count(0)


async def test_tactics_saved_during_a_round_fight_in_the_next(hall):
    page, bea = await in_workshop(hall, [wizard("Merlin")], pace=10_000)
    await write_a_pass(page)
    await bea.send("start")
    await expect(page.locator(".arena")).to_be_attached()
    await press(page, "Save tactics")
    await expect(page.locator(".next-round")).to_have_text(NEXT_ROUND)
    await page.reload()
    await expect(page.locator(".next-round")).to_have_text(NEXT_ROUND)

    cleo = await hall.program(bea.room, "Cleo")
    await bea.send("leave")
    assert (await cleo.expect("round_ended"))["board"]["tactics"]["p2"] == WEBS
    await cleo.expect("dude_chosen", name="Merlin")
    await has_rules(page, "Pass")
    await press(page, "Start new game")
    await cleo.expect("round_started")
    await cleo.send("leave")
    await page.get_by_text("Everyone’s tactics").click()
    await expect(page.locator(".entrant:has-text('Merlin') + .tactics")).to_have_text("Pass")


async def test_a_half_typed_name_outlasts_a_reload_and_the_hosts_start(hall):
    page, bea = await in_workshop(hall, pace=10_000)
    name = page.get_by_label("Dude’s name")
    await name.fill("Con")
    await page.reload()
    await bea.expect("dude_chosen", name="Con")
    await expect(name).to_have_value("Con")
    await name.fill("Conan")
    await bea.send("start")
    await sees(page, NEXT_ROUND)
    await bea.send("leave")
    await expect(name).to_have_value("Conan")


async def test_no_name_and_no_look_at_a_class_costs_a_dude_its_rules(hall):
    uninstalled = {"class": "bard", "name": "Cacofonix", "tactics": PASS}
    written = [wizard("Merlin", PASS), *(wizard(f"Web {n}") for n in range(9)), uninstalled]
    conan = {"class": "fighter", "name": "Conan"}
    page, bea = await in_workshop(hall, [*written, conan])
    await has_rules(page, "Pass")
    for title in ("Fighter", "Rogue", "Druid", "Wizard"):
        await page.get_by_label(title, exact=True).check()
    await has_rules(page, "Pass")
    await rename(page, "Web  3")
    await has_rules(page, "Spiderweb")
    await page.wait_for_function("() => localStorage['playhall.dude'].includes('Web 3')")
    assert await stored(page) == [written[4], *written[:4], *written[5:], conan]

    for name in ("Twelfth", "Thirteenth"):
        await rename(page, name)
        await bea.expect("dude_chosen", name=name)
    await page.wait_for_function("() => localStorage['playhall.dude'].includes('Thirteenth')")
    assert await stored(page) == [
        *(wizard("Thirteenth"), wizard("Twelfth")),
        *(written[4], *written[:4], *written[5:]),
    ]


async def test_rules_are_erased_only_after_a_question(hall):
    longest = "W" * 24
    page, _ = await in_workshop(hall, [wizard("", PASS), wizard(longest)])
    forget = button(page, f"Forget {longest}")
    await forget.scroll_into_view_if_needed()
    assert await page.locator(".workshop").evaluate("card => card.scrollWidth <= card.clientWidth")
    await forget.click()
    await press(page, "Cancel")
    await press(page, "Edit tactics")
    await press(page, "Use the class’s own")
    await sees(page, "Aino (Wizard) goes back")
    await press(page, "Cancel")
    await expect(page.get_by_label("What to do")).to_have_value("pass")
    assert await stored(page) == [wizard("", PASS), wizard(longest)]

    await press(page, "Use the class’s own")
    await press(page, "Erase the rules")
    await has_rules(page, "Firebolt", "Spiderweb")
    await forget.click()
    await press(page, "Forget the Dude")
    await expect(forget).to_have_count(0)
    assert await stored(page) == []
