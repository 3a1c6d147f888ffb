import pytest
import pytest_asyncio
from playwright.async_api import expect

from playhall.testing import serve
from tests.browser.hall import PHONE, button, cell, choose_game, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def server():
    async with serve(password="sesame", no_public=True) as running:
        yield running


async def test_the_password_is_asked_for_once_and_never_of_a_guest(hall):
    page = await hall.open(**PHONE)
    await choose_game(page, "Hangman")
    box = page.locator("[name=password]")
    await box.fill("sesam")
    await page.keyboard.press("Enter")
    await sees(page, "That is not the password.")
    await box.fill("sesame")
    await page.keyboard.press("Enter")
    await expect(page.locator("#roomCode")).to_be_visible()
    await hall.join(room_of(page), "Bo")

    await hall.open(page=page)
    await press(page, "Play solo")
    await expect(cell(page, 0, 0)).to_be_visible()


async def test_without_public_rooms_the_page_offers_none(hall):
    page = await hall.open()
    await press(page, "Wordle")
    await expect(button(page, "Make a room")).to_be_visible()
    await expect(button(page, "Quick play")).to_have_count(0)
    await expect(page.get_by_text("Public rooms")).to_have_count(0)
