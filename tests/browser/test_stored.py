"""What each release left in a browser. `stored/write.py` had its own page write it."""

import json
import time
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.hall import press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

FILL = """({ browser, tab }) => {
  Object.assign(localStorage, browser);
  Object.assign(sessionStorage, tab);
}"""


async def page_left_by(hall, release):
    """And the room of its game of Dudes. Only the seats' rooms, tokens and times are new."""
    text = (Path(__file__).parent / f"stored/{release}.json").read_text(encoding="utf-8")
    for seat in json.loads(json.loads(text)["browser"]["playhall.seats"]):
        settings = {"daily": "UTC", "title": "Kin"} if "club" in seat else {}
        host = await hall.room(seat["game"], **settings)
        aino = await hall.program(host.room, seat["name"])
        fresh = {"room": aino.room, "token": aino.token, "at": int(time.time() * 1000)}
        for field, value in fresh.items():
            text = text.replace(str(seat[field]), str(value))
        if seat["game"] == "dudes":
            dudes = host
    page = await hall.open("healthz")
    await page.evaluate(FILL, json.loads(text))
    return await hall.open(page=page), dudes


@pytest.mark.parametrize("release", ["13c02f8", "be216f9"])
async def test_a_seat_a_name_a_theme_and_a_dude_still_open(hall, release):
    page, bea = await page_left_by(hall, release)
    await sees(page, "Back to your Dudes room")
    await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    await hall.open(f"?room={bea.room}", page)
    await expect(page.locator(".player", has_text="Aino")).to_contain_text("you")

    cleo = await hall.room("dudes", "Cleo")
    await hall.open(f"?room={cleo.room}", page)
    await expect(page.get_by_label("Your name")).to_have_value("Aino")
    await page.keyboard.press("Enter")
    await cleo.expect("dude_chosen", name="Merlin", class_="wizard")
    await expect(page.locator(".workshop .tactics li").first).to_contain_text("Pass")


async def test_a_club_a_solo_game_and_a_list_still_open(hall):
    page, _ = await page_left_by(hall, "be216f9")
    await sees(page, "Back to your solo game")
    await page.locator(".own-clubs li", has_text="Kin").get_by_role("button").click()
    await expect(page.locator(".room.club .grid")).to_be_visible()

    await page.evaluate("sessionStorage.clear()")
    await hall.open("?teach", page)
    await press(page, "Space")
    await expect(page.locator("textarea")).to_have_value("orbit - a path in space\ncomet")
