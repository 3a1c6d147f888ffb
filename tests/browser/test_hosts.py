"""What a host can do about other people, and about the room's code."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, about, all_settings, button, control, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

PLAIN_HTTP = "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"


async def test_a_mute_follows_the_browser_until_its_owner_is_host_and_lifts_it(hall):
    bea = await hall.room("wordle")
    page = await hall.new_page()
    await page.add_init_script(PLAIN_HTTP)
    await hall.join(bea.room, "Aino", page)
    await bea.send("mute", player="p2")
    await press(page, "Leave the room")
    await press(page.get_by_role("dialog"), "Leave the room")
    await sees(page, "Play solo")
    await hall.join(bea.room, "Someone else", page)
    await expect(page.locator(".chat")).to_contain_text("The host has muted you.")
    await bea.send("leave")
    await press(page, "Unmute yourself")
    await expect(page.get_by_label("Message")).to_be_visible()


async def test_a_kick_follows_the_browser_until_the_host_relents(hall):
    aino = await hall.host("Wordle")
    mikko = await hall.join(room_of(aino), "Mikko")
    await about(aino, "Mikko", "Remove Mikko")
    await press(aino, "Remove the player")
    await sees(mikko, "The host removed you")
    await mikko.reload()
    await press(mikko, "Join")
    await expect(mikko.locator(".problem")).to_have_text("The host removed you from the room.")

    await press(aino, "Let removed players back")
    await expect(button(aino, "Let removed players back")).to_have_count(0)
    await press(mikko, "Join")
    await about(aino, "Mikko", "Remove Mikko")
    await aino.get_by_label("Also lock the room").check()
    await press(aino, "Remove the player")
    await sees(mikko, "The host removed you")
    await sees(await hall.open(f"?room={room_of(aino)}"), "The host has locked this room.")


async def test_a_hidden_code_is_copied_without_a_clipboard_and_never_shown(hall):
    bea = await hall.room("wordle", hide_code=True)
    page = await hall.new_page(**PHONE)
    await page.add_init_script(PLAIN_HTTP)
    await hall.join(bea.room, "Aino", page)
    await press(page, "Chat and players")
    await press(page.get_by_role("dialog"), "Copy link")
    await sees(page, "Copied.")
    await page.get_by_label("Message").press("ControlOrMeta+v")
    await expect(page.get_by_label("Message")).to_have_value(f"{hall.server.url}?room={bea.room}")

    await page.evaluate("() => { document.execCommand = () => false }")
    await press(page.get_by_role("dialog"), "Spectator link")
    await sees(page, "This browser cannot copy the link")
    await expect(page.locator("textarea")).to_have_count(0)


async def test_removing_a_player_bars_their_browser_unless_it_is_the_hosts(hall):
    host = await hall.host("Wordle")
    code = room_of(host)
    own = await hall.join(code, "Bea", await host.context.new_page())
    other = await hall.join(code, "Cleo")
    await hall.join(code, "Cleo’s twin", await other.context.new_page())
    for name, page in (("Bea", own), ("Cleo", other)):
        await about(host, name, f"Remove {name}")
        await sees(host, "cannot join again, unless it is the one in which you joined")
        await press(host.get_by_role("dialog"), "Remove the player")
        await sees(page, "The host removed you")
        await hall.open(f"?room={code}", page)
        await page.get_by_label("Your name").fill(name)
        await press(page, "Join")
    await expect(own.locator(".room")).to_be_visible()
    await expect(other.locator(".problem")).to_have_text("The host removed you from the room.")


async def test_a_public_room_that_hides_its_code_is_not_listed_and_its_host_is_told(hall):
    bea = await hall.room("wordle", public=True)
    page = await hall.open(f"?room={bea.room}#seat={bea.token}")
    home = await hall.open()
    await expect(home.locator(f"a[href$={bea.room!r}]")).to_have_count(2)
    await all_settings(page)
    await page.get_by_text("Hide the code").click()
    await sees(page, "this room is not listed as public")
    await expect(page.locator(".chips")).not_to_contain_text("Public")
    await expect(home.locator(".public-rooms a")).to_have_count(0)
    await press(page, "Close")
    await control(page, "Use another device")
    await page.locator(".sheet .primary").click()
    await expect(page.locator(".seat-link")).to_be_visible()
    for each in (page, home):
        assert bea.room not in await each.content() + each.url
