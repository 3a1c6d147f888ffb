import pytest
from playwright.async_api import expect

from tests.browser.hall import LAPTOP, PHONE, button, cell, guess, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def top_of(locator):
    return (await locator.bounding_box())["y"]


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_a_newcomers_first_screen_has_the_code_box_the_night_and_the_games(hall, device):
    page = await hall.open(**device)
    await page.wait_for_selector("[data-typefaces]")
    await expect(page.get_by_label("Room code")).to_be_in_viewport(ratio=1)
    for label in ("Game night", "Wordle", "Hangman", "Dudes", "Play solo"):
        await expect(button(page, label)).to_be_in_viewport(ratio=0.9)
    await expect(page.get_by_text("Public rooms")).to_have_count(0)


async def test_whoever_returns_sees_their_clubs_and_rooms_first(hall):
    page = await hall.open("?daily", **PHONE)
    await expect(cell(page, 0, 0)).to_be_visible()
    await hall.join((await hall.room("hangman")).room, "Aino", page)
    await hall.open(page=page)
    await expect(page.locator(".own-rooms")).to_have_count(2)
    parts = [page.get_by_label("Room code"), *await page.locator(".own-rooms, h1").all()]
    tops = [await top_of(part) for part in parts]
    assert tops == sorted(tops)
    assert tops[-1] == await top_of(page.locator("h1"))


async def test_a_games_sheet_has_its_help_and_enter_makes_a_room(hall):
    page = await hall.open(**PHONE)
    await press(page, "Hangman")
    await press(page, "How to play")
    await expect(page.locator(".help")).to_be_visible()
    await page.keyboard.press("Escape")
    await press(page, "Quick play")  # It has no name yet, so this must leave no trace.
    await guess(page, "Aino")
    await sees(page, "Invite your friends")
    await expect(page.get_by_text("The game starts by itself")).to_have_count(0)
