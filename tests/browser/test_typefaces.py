import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.hall import guess, has_guessed, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

LATIN = {"nunito-latin-wght-normal.woff2", "besley-latin-700-normal.woff2"}


def typefaces_asked_by(page):
    names = set()
    page.on("request", lambda r: r.resource_type == "font" and names.add(r.url.split("/")[-1]))
    return names


async def drawn_with(page, selector):
    """The typefaces that the browser really used, and whether each came from the server."""
    await page.wait_for_selector("[data-typefaces]")
    await page.locator(selector).first.bounding_box()
    await page.evaluate("document.fonts.ready")
    tools = await page.context.new_cdp_session(page)
    await tools.send("DOM.enable")
    await tools.send("CSS.enable")
    root = (await tools.send("DOM.getDocument"))["root"]["nodeId"]
    node = await tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    used = (await tools.send("CSS.getPlatformFontsForNode", node))["fonts"]
    return {(font["familyName"].split()[0], font["isCustomFont"]) for font in used}


async def test_the_home_page_is_set_in_the_shipped_typefaces(hall):
    page = await hall.new_page()
    asked = typefaces_asked_by(page)
    await hall.open(page=page)
    assert await drawn_with(page, "h1") == {("Besley", True)}
    assert await drawn_with(page, ".intro p") == {("Nunito", True)}
    assert asked == LATIN


async def test_a_guest_asks_for_them_once_seated_and_plays_without_them(hall):
    bea, page = await hall.room("wordle"), await hall.new_page()
    asked, released = typefaces_asked_by(page), asyncio.Event()

    async def hold(route):
        await released.wait()
        await route.continue_()

    await page.route("**/*.woff2", hold)
    async with page.expect_response("**/wordle.css"):
        await hall.open(f"?room={bea.room}", page)
    await sees(page, "You’re invited!")
    assert asked == set()

    async with page.expect_request("**/*.woff2"):
        await guess(page, "Aino")
    await bea.send("start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await expect(page.locator("[data-typefaces]")).to_have_count(0)
    released.set()
    assert await drawn_with(page, ".bar h1") == {("Besley", True)}


async def test_a_later_invitation_has_them_from_the_start(hall):
    page = await hall.open()
    await page.wait_for_selector("[data-typefaces]")
    await hall.open(f"?room={(await hall.room('wordle')).room}", page)
    await sees(page, "You’re invited!")
    assert await drawn_with(page, "h1") == {("Besley", True)}


@pytest.mark.parametrize(
    ("name", "shipped"), [("Şükrü", True), ("Nguyễn", True), ("Жанна", True), ("Ελένη", False)]
)
async def test_a_name_is_in_one_typeface_whatever_its_script(hall, name, shipped):
    page = await hall.join((await hall.room("wordle", name)).room, "Aino")
    await expect(page.locator(".player bdi").first).to_have_text(name)
    [(_, is_shipped)] = await drawn_with(page, ".player bdi")
    assert is_shipped == shipped
