"""An iPhone's engine on a page that is not secure, which is what a guest of `--lan` has."""

import pytest

from tests.browser.webkit import ENTER, webkit_page

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""


def insecure(url):
    """With the final dot the name still means this machine, but WebKit no longer trusts it."""
    return url.replace("127.0.0.1", "localhost.")


async def test_a_guest_plays_all_three_games_over_plain_http(server):
    bea = await server.connect()
    await bea.create("wordle", "Bea", countdown=0, words=["shake"])
    async with webkit_page() as page:
        await page.open(f"{insecure(server.url)}?room={bea.room}")
        assert await page.run("return isSecureContext") is False
        await page.run(NOTE_FAULTS)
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
        assert await page.run("return faults") == []

        await page.command("/refresh")
        await page.find(".workshop p", "No rules: this Dude always passes.")
