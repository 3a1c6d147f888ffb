from ipaddress import ip_network

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.browser.hall import all_settings, cell, choose_game, guess, has_guessed, press, room_of
from tests.docs.nginx import nginx
from tests.support.nodes import node

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def server():
    async with node(proxies=[ip_network("127.0.0.1")]) as running:
        yield running


async def test_a_friend_is_invited_and_guesses_under_https_and_a_prefix(hall, tmp_path):
    async with nginx(tmp_path, hall.server) as url:
        aino = await hall.new_page(ignore_https_errors=True)
        await aino.goto(url.rstrip("/"))
        await choose_game(aino, "Wordle")
        link = await aino.locator("#inviteLink").inner_text()
        assert link == f"{url}?room={room_of(aino)}"
        await aino.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        await all_settings(aino)
        await aino.get_by_label("Rule set").select_option("classic")
        await press(aino, "Close")

        mikko = await hall.new_page(ignore_https_errors=True)
        await mikko.goto(link)
        await mikko.get_by_label("Your name").fill("Mikko")
        await press(mikko, "Join")
        await expect(aino.locator(".player bdi")).to_have_text(["Aino", "Mikko"])
        await press(aino, "Start")
        await expect(cell(mikko, 0, 0)).to_be_visible()
        await guess(mikko, "another")
        await has_guessed(mikko, "another")
        await expect(aino.locator(".rivals [data-colour]")).to_have_count(7)
