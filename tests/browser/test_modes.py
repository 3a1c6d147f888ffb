"""The page sends a choice, and the server makes the whole occasion of it."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import all_settings, choose_game, guess, press, room_of, sees
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def home(hall, query=""):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    return await hall.open(query, page), network


async def state_of(hall, page):
    await expect(page.locator(".room")).to_be_visible()
    return (await (await hall.server.connect()).watch(room_of(page)))["state"]


def created(network):
    """The settings of the one `create` that was sent."""
    (command,) = network.commands("create")
    return command["settings"]


@pytest.mark.parametrize(
    ("game", "rules"), [("Wordle", {"grace": 60, "peek": True}), ("Dudes", {"refit": 20})]
)
@pytest.mark.parametrize(("way", "mode"), [("Make a room", "party"), ("Quick play", "quick")])
async def test_a_party_and_quick_play_have_a_partys_rules_from_one_command(
    hall, game, rules, way, mode
):
    page, network = await home(hall)
    await choose_game(page, game, way=way)
    state = await state_of(hall, page)
    assert state["mode"] == mode
    assert state["settings"].items() >= (rules | {"host_role": "returns"}).items()
    assert network.commands("configure") == []
    if mode == "party":
        assert created(network) == {"party": True, "language": "en"}


async def test_a_party_that_begins_with_dudes_has_its_words_in_the_makers_language(hall):
    page = await hall.open(locale="fi-FI")
    await press(page, "Dudes")
    await guess(page, "Aino")
    await expect(page.locator("#roomCode")).to_be_visible()
    token = await page.evaluate("JSON.parse(localStorage['playhall.seats'])[0].token")
    host = await hall.server.connect()
    await host.resume(room_of(page), token)
    await host.send("configure", game="hangman")
    assert (await host.expect("configured"))["settings"]["language"] == "fi"


async def test_a_game_night_is_made_by_one_command_and_ended_by_another(hall):
    page, network = await home(hall)
    await press(page, "Game night")
    await press(page, "15 min")
    await page.get_by_label("Your name").fill("Aino")
    await page.keyboard.press("Enter")
    state = await state_of(hall, page)
    assert (state["mode"], state["settings"]["scoring"]) == ("night", "places")
    assert created(network) == {"minutes": 15, "language": "en", "seats": None}
    assert network.commands("configure") == []

    await all_settings(page)
    await sees(page, "about 14 min")
    await press(page, "Choose each game myself")
    await expect(page.get_by_label("Countdown")).to_be_visible()
    assert [each["settings"] for each in network.commands("configure")] == [{"playlist": None}]
    state = await state_of(hall, page)
    assert (state["mode"], state["settings"]["scoring"]) == ("party", "points")


async def test_a_lesson_is_made_by_one_command_and_then_given_only_the_teachers_choices(hall):
    page, network = await home(hall, "?teach")
    await page.locator("textarea").fill("orbit\ncomet")
    await press(page, "Read the list")
    await sees(page, "2 words read.")
    await press(page, "Show the QR code")
    state = await state_of(hall, page)
    assert (state["mode"], state["players"][0]["out"]) == ("lesson", True)
    assert (state["settings"]["dictionary"], state["settings"]["chat"]) == (False, False)
    assert created(network) == {"lesson": True}
    named = {name for command in network.commands("configure") for name in command["settings"]}
    assert named == {"words", "words_tag", "clues", "language", "title"}
    assert network.commands("sit_out") == []
