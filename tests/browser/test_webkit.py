"""An iPhone's engine on a page that is not secure, which is what a guest of `--lan` has."""

import json
from urllib.parse import unquote

import pytest

from tests.browser.webdriver import ENTER, webkit_page
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

AS_AN_IPHONE = "--user-agent=Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"
MANIFESTS = "return [...document.querySelectorAll('link[rel=manifest]')].map((link) => link.href)"
# On the prototype: WebKit's garbage collector drops what is set on `navigator.wakeLock` itself.
NOTE_WAKE_LOCKS = """window.locks = [];
const { request } = WakeLock.prototype;
WakeLock.prototype.request = function (kind) {
  const asked = request.call(this, kind);
  asked.then(() => locks.push("granted"), () => locks.push("refused"));
  return asked;
};"""


def insecure(url):
    """With the final dot the name still means this machine, but WebKit no longer trusts it."""
    return url.replace("127.0.0.1", "localhost.")


async def test_a_guest_plays_all_three_games_over_plain_http(server):
    bea = await server.connect()
    await bea.create("wordle", "Bea", countdown=0, words=["shake"])
    async with webkit_page() as page:
        await page.open(f"{insecure(server.url)}?room={bea.room}")
        assert await page.run("return isSecureContext") is False
        await page.click("[name=name]")
        await page.type(f"Aino{ENTER}")
        await page.find(".room")

        await bea.send("start")
        await page.click(".key", "S")
        await page.type(f"hake{ENTER}")
        await page.find("#infoBox", "Congratulations, you won!")
        await bea.send("guess", word="shake")

        await bea.send("configure", game="hangman", settings={"countdown": 0, "words": ["jää"]})
        await bea.send("start")
        await page.find(".gallows")
        await page.click(".key", "J")
        await page.type("a")
        await page.find(".answer b", "JÄÄ")

        await bea.send("configure", game="dudes", settings={"pace": 100})
        await page.click(".classes label", "Wizard")
        await page.click("button", "Edit tactics")
        for _ in range(2):
            await page.click("button", "Remove the rule")
        await page.click("button", "Save tactics")
        for _ in range(2):
            await bea.expect("dude_chosen", class_="wizard")
        await bea.send("start")
        await page.find(".log li span", "Aino passes.")
        await page.find(".log li span", "Bea wins by knockout.")
        await page.find(".results")
        assert await page.run("return document.querySelector('.log').scrollTop") == 0

        await page.command("/refresh")
        await page.find(".workshop p", "No rules: this Dude always passes.")


async def test_an_error_in_the_page_fails_the_test(server):
    async def throw():
        async with webkit_page() as page:
            await page.open(server.url)
            await page.throw_in_the_client()

    with pytest.raises(AssertionError, match="scrollTo"):
        await throw()


async def test_a_pages_only_manifest_has_the_seats_of_all_its_clubs(server):
    async def rooms_in_the_manifest():
        [link] = await until(lambda: page.run(MANIFESTS))
        seats = json.loads(unquote(link.partition(",")[2]))["start_url"].partition("#seats=")[2]
        return {seat[0] for seat in json.loads(unquote(seats))}

    async def in_a_club():
        await page.find(".room.club")
        return await page.run("return location.search.slice('?room='.length)")

    async with webkit_page(AS_AN_IPHONE) as page:
        await page.open(server.url)
        await page.find("[data-occasion=daily]")
        assert await page.run(MANIFESTS) == []
        await page.click("[data-occasion=daily]")
        first = await in_a_club()
        assert await rooms_in_the_manifest() == {first}

        await page.click("button", "Home")
        await page.click(".own-clubs .link-button")
        second = await in_a_club()
        await page.run("window.isTheFirstPage = true")
        await page.click("button", "Club menu")
        await page.click("button", "Add to the home screen")
        await page.find("h3", "If a club is missing there")
        assert not await page.run("return window.isTheFirstPage")
        assert await rooms_in_the_manifest() == {first, second}


async def test_a_refused_wake_lock_is_asked_for_again_in_a_tap(server):
    bea = await server.connect()
    await bea.create("wordle", "Bea")
    async with webkit_page() as page:
        await page.open(f"{server.url}?room={bea.room}#seat={bea.token}")
        await page.find(".lobby")
        await page.run(NOTE_WAKE_LOCKS)
        # WebKit takes a driver's script for a tap, for a while.
        await until(lambda: page.run("return !navigator.userActivation.isActive"))
        await bea.send("configure", settings={"minutes": 15})
        assert await until(lambda: page.run("return locks")) == ["refused"]
        await page.click(".programme h2")
        assert await until(lambda: page.run("return locks.slice(1)")) == ["granted"]
