"""A network that passes HTTP and stops websockets."""

import pytest
from playwright.async_api import expect

from playhall.net import handshake
from tests.browser.hall import guess, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

BLOCKED = "This network or a proxy blocks the connection"


@pytest.fixture
def block(monkeypatch):
    """As a proxy does that drops the Upgrade header."""
    answer = handshake.answer

    def without_upgrade(request):
        del request.headers["Upgrade"]
        return answer(request)

    return lambda: monkeypatch.setattr(handshake, "answer", without_upgrade)


async def test_each_way_in_blames_the_network_and_the_log_says_so_once(hall, block, caplog):
    bea = await hall.room("wordle")
    block()
    guest = await hall.open(f"?room={bea.room}")
    await sees(guest, BLOCKED)
    await guest.get_by_label("Your name").fill("Aino")
    async with guest.expect_response("**/api/blocked"):
        await guest.keyboard.press("Enter")
    await sees(guest, BLOCKED)
    for query in (f"?watch={bea.room}", f"?room={bea.room}#seat={bea.token}", "?daily"):
        await sees(await hall.open(query), BLOCKED)
    home = await hall.open()
    await press(home, "Play solo")
    await sees(home, BLOCKED)
    assert caplog.text.count("its websocket did not get through") == 1


async def test_a_server_that_is_down_is_not_taken_for_a_blocking_network(hall, block, caplog):
    bea = await hall.room("wordle")
    block()
    page = await hall.open()
    await sees(page, "Play solo")
    await page.route("**/api/*", lambda route: route.abort())
    await page.get_by_label("Room code").click()
    await guess(page, bea.room)
    await page.get_by_label("Your name").fill("Aino")
    await page.keyboard.press("Enter")
    await sees(page, "The server cannot be reached")
    await expect(page.get_by_text(BLOCKED)).to_have_count(0)
    assert "websocket" not in caplog.text
