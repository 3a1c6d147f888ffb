"""What the room's own pages must fit at 360 pixels."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, all_settings, button, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

WIDEST_NAME = "W" * 24
RUNNING_OFF = """() => [...document.querySelectorAll("#app *")].filter((element) => {
  if (element.closest(".unseen") || !element.checkVisibility()) return false;
  const spills = getComputedStyle(element).overflowX === "visible"
    && element.scrollWidth > element.clientWidth + 8;
  return element.textContent.includes("WWW")
    && (spills || element.getBoundingClientRect().right > 360);
}).map((element) => `${element.tagName}.${element.className}`)"""


async def assert_fits(page, showing):
    await sees(page, showing)
    assert await page.evaluate(RUNNING_OFF) == []


async def test_the_widest_name_stays_on_the_screen(hall):
    host = await hall.room("wordle", WIDEST_NAME)
    page = await hall.join(host.room, WIDEST_NAME, **PHONE)
    await host.send("chat", text="W" * 200)
    await assert_fits(page, f"Waiting for {WIDEST_NAME}")
    await press(page, "Chat and players")
    await assert_fits(page, "Send")
    await hall.program(host.room, "W" * 23)
    await host.send("leave")
    await press(page.get_by_role("dialog"), f"Options for {'W' * 23}")
    await assert_fits(page, "Rename")
    await press(page, f"Remove {'W' * 23}")
    await assert_fits(page, "loses their seat")

    other_tab = await hall.open(f"?room={host.room}", await page.context.new_page())
    await assert_fits(other_tab, "Continue as")
    await assert_fits(await hall.open(page=other_tab), "Your rooms")


async def test_the_whole_player_list_shows_and_a_toast_leaves_close_in_sight(hall):
    page = await hall.host("Wordle", **PHONE)
    for number in range(8):
        await hall.program(room_of(page), f"Guest {number}")
    await expect(page.locator(".player")).to_have_count(9)
    assert await page.locator(".players ul").evaluate("ul => ul.scrollHeight <= ul.clientHeight")

    await all_settings(page)
    await page.get_by_label("Seats").select_option("2")
    toast = await page.locator(".toast").bounding_box()
    close = await button(page, "Close").bounding_box()
    assert toast["x"] + toast["width"] <= close["x"]


@pytest.mark.parametrize("name", ["Bartholomew Featherstone", WIDEST_NAME])
async def test_a_long_name_and_meaning_leave_the_ready_button_in_sight(hall, name):
    meaning = "a tall bird of marshes and plains that dances in spring and flies south in autumn"
    host = await hall.room("wordle", name, words=[{"word": "crane", "clue": meaning}])
    page = await hall.join(host.room, "Aino", **PHONE)
    await page.wait_for_selector("[data-typefaces]")
    await host.send("start")
    await host.send("guess", word="crane")
    await host.send("end_round")
    await sees(page, f"{name} wins!")
    ready = button(page, "I’m ready")
    await expect(ready).to_be_in_viewport(ratio=1)
    text, below = await page.locator(".meaning").bounding_box(), await ready.bounding_box()
    assert text["y"] + text["height"] <= below["y"]
