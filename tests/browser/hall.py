"""A server, the browsers of the people who use it, and the things that they do."""

import asyncio
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000

WATCH_THE_POLICY = """addEventListener("securitypolicyviolation", (event) => {
  console.error(`Against the policy: ${event.violatedDirective} ${event.blockedURI}`);
})"""
# Chromium logs a lost connection or a 404 itself, and some tests cause them.
NETWORK_NOISE = ("WebSocket connection to", "Failed to load resource", "WebSocket is already")

expect.set_options(timeout=PATIENCE_MS)


class Hall:
    def __init__(self, browser, server):
        self.server = server
        self.faults = []
        self._browser = browser
        self._contexts = []

    async def new_page(self, **device):
        """A blank tab in a browser of its own."""
        options = {**LAPTOP, "locale": "en-GB", "reduced_motion": "reduce", **device}
        context = await self._browser.new_context(**options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        context.on("console", self._logged)
        await context.add_init_script(WATCH_THE_POLICY)
        return await context.new_page()

    async def open(self, query="", page=None, **device):
        page = page or await self.new_page(**device)
        await page.goto(self.server.url + query)
        return page

    async def solo(self, page=None, **device):
        """The classic game, whose first word is ACCOUNT."""
        page = await self.open(page=page, **device)
        await press(page, "Classic Wordle")
        await expect(cell(page, 0, 0)).to_be_visible()
        return page

    async def room(self, game, name="Bea", **settings):
        """A program that hosts a new room."""
        host = await self.server.connect()
        await host.create(game, name, **{"countdown": 0, **settings})
        return host

    async def program(self, room, name):
        client = await self.server.connect()
        await client.join(room, name)
        return client

    async def join(self, room, name, page=None, **device):
        page = await self.open(f"?room={room}", page, **device)
        await page.locator("[name=name]").fill(name)
        await page.keyboard.press("Enter")
        await expect(page.locator(".room")).to_be_visible()
        return page

    async def page_with_a_clock(self, **device):
        """Its clock runs as usual, and a test can move it ahead."""
        page = await self.new_page(**device)
        await page.clock.install()
        return page

    async def watch(self, room, page=None, **device):
        page = await self.open(f"?watch={room}", page, **device)
        await expect(page.locator(".room main")).to_be_visible()
        return page

    async def host(self, game, name="Aino", **device):
        """Make a room from the home page."""
        page = await self.open(**device)
        await choose_game(page, game, name)
        await expect(page.locator("#roomCode")).to_be_visible()
        return page

    async def playing(self, game, page=None, device=LAPTOP, **settings):
        """Aino in a browser and Bea, a program, with their round begun."""
        bea = await self.room(game, **settings)
        if settings.get("lesson"):
            await bea.send("sit_out", out=False)
        page = await self.join(bea.room, "Aino", page, **device)
        await bea.send("start")
        await expect(page.locator(".game-area")).to_be_visible()
        return page, bea

    async def listed_words(self, count, **settings):
        """The first words that a classic game deals."""
        player = await self.room("wordle", rules="classic", **settings)
        await player.send("start")
        words = []
        for _ in range(count):
            await player.send("start")
            words.append((await player.expect("round_ended"))["answer"].lower())
        return words

    async def close(self):
        await asyncio.gather(*(context.close() for context in self._contexts))
        assert self.faults == [], "A page threw an error, or logged one."

    def _logged(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.faults.append(message.text)


async def seated(client):
    """The names in a program's room, as the server has them now."""
    return [player["name"] for player in (await client.sync())["state"]["players"]]


def room_of(page):
    return parse_qs(urlsplit(page.url).query)["room"][0]


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def press(scope, name):
    await button(scope, name).click()


async def choose_game(page, game, name="Aino", way="Make a room"):
    """On the home page."""
    await press(page, game)
    await page.locator("[name=name]").fill(name)
    await press(page.get_by_role("dialog"), way)


async def about(page, player, choice):
    """Choose from the sheet behind a player's row."""
    await button(page, f"Options for {player}").last.click()
    await press(page.get_by_role("dialog"), choice)


async def all_settings(page):
    await press(page, "Game and rules")
    await page.get_by_text("More settings").click()


async def control(page, choice):
    await press(page, "Host’s controls")
    await press(page.get_by_role("dialog"), choice)


async def sees(page, text):
    """Wait for a text on the screen, as against what is only read out."""
    await expect(page.locator("#app").get_by_text(text).first).to_be_visible()


async def sit_through_the_finale(page):
    """Move an installed clock past the suspense before a podium, once that has begun."""
    await expect(page.locator(".last-round, .finale")).to_be_attached()
    await page.clock.fast_forward(18_000)


def cell(page, row, place):
    return page.locator(f"[id='{row}_{place}']")


def row(page, number):
    return page.locator(".grid .row").nth(number)


def key(page, letter):
    return page.locator(".key").get_by_text(letter, exact=True)


async def guess(page, word):
    await page.keyboard.type(word)
    await page.keyboard.press("Enter")


async def has_guessed(page, *words):
    coloured = page.locator(".grid .row:has([data-colour])")
    await expect(coloured).to_have_text([word.upper() for word in words])
