"""Play a little of each game in Chromium, and save the README's pictures in docs/images.

Needs the `test` extra, and Chromium on PATH or named by PLAYHALL_CHROMIUM.
"""

import asyncio
import os
import shutil
from base64 import b64encode
from pathlib import Path

from playwright.async_api import Browser, Page, async_playwright

from playhall.client import Client
from playhall.testing import Server, serve
from scripts.filmstrip import PACE, film

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PHONE = (360, 640)
LAPTOP = (1120, 700)
TELEVISION = (1280, 720)
FILM_SCALE = 0.55
FRAME_MS = 80
TURNS_FILMED = 3
PATHS = {
    "shine": ["crane", "audio", "stone spine", "house", "tiger", "blank mount spend swine whine"],
    "party": ["stare chart", "audio tramp", "house blank march", "tiger", "crane parts", "plant"],
}
"""By answer, each player's guesses on the way to it."""

EASEL = """<!doctype html><style>
  body { display: flex; gap: 28px; align-items: center; width: max-content; margin: 0;
         padding: 28px 28px 36px; background: #ffc53d }
  img { border: 5px solid #2a1a3a; border-radius: 22px; background: #2a1a3a }
</style>"""


class Studio:
    def __init__(self, browser: Browser, server: Server) -> None:
        self.browser = browser
        self.server = server

    async def open(self, query: str, size: tuple[int, int], *, dark: bool = False) -> Page:
        page = await self.browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
            locale="en-GB",
        )
        await page.goto(self.server.url + query)
        return page

    async def room(
        self, game: str, names: list[str], *, dark: bool = False, **settings: object
    ) -> tuple[Page, list[Client]]:
        """A lobby with these players as programs, and Aino on a phone."""
        host, *guests = players = [await self.server.connect() for _ in names]
        room = (await host.create(game, names[0], countdown=0, **settings))["room"]
        for guest, name in zip(guests, names[1:], strict=True):
            await guest.join(room, name)
        page = await self.open(f"?room={room}", PHONE, dark=dark)
        await page.get_by_label("Your name").fill("Aino")
        await page.keyboard.press("Enter")
        await page.locator("[data-typefaces] .lobby").wait_for()
        return page, players

    async def home(self) -> bytes:
        page = await self.open("", LAPTOP)
        await page.wait_for_selector("[data-typefaces]")
        return await page.screenshot(clip={"x": 0, "y": 0, "width": LAPTOP[0], "height": 690})

    async def wordle(self) -> bytes:
        rivals = {
            "Mikko": ["stare", "chart", "party"],
            "Liis": ["audio", "tramp"],
            "Sam": ["house", "blank", "march"],
            "Noor": ["tiger"],
        }
        page, players = await self.room("wordle", list(rivals), words=["party"], length=5)
        await players[0].send("start")
        for player, words in zip(players, rivals.values(), strict=True):
            for word in words:
                await player.send("guess", word=word)
        await page.locator(".medal").wait_for()
        await page.keyboard.type("crane\nstamp\ntapir\npar")
        await page.locator("[id='2_0'][data-colour]").wait_for()
        return await page.screenshot()

    async def hangman(self) -> bytes:
        page, (mikko, liis) = await self.room("hangman", ["Mikko", "Liis"], words=["carousel"])
        await mikko.send("start")
        for player, letter in zip([mikko, liis] * 4, "etanoisd", strict=True):
            await player.send("letter", letter=letter)
        await page.get_by_text("1 try left", exact=True).wait_for()
        return await page.screenshot()

    async def dudes(self) -> bytes:
        page, (mikko,) = await self.room("dudes", ["Mikko"], dark=True, pace=3000)
        await mikko.send("dude", class_="wizard", name="Merlin")
        await mikko.send("start")
        await page.locator(".dudes:has(.log li:nth-child(7)):has(.worn) .hurt").wait_for()
        return await page.screenshot()

    async def television(self) -> tuple[bytes, bytes]:
        """A game night's round in play, and its finale."""
        names = ["Aino", "Mikko", "Liis", "Sam", "Noor", "Ravi"]
        host, *guests = players = [await self.server.connect() for _ in names]
        playlist = [{"game": "wordle", "settings": {"words": [word]}} for word in PATHS]
        settings = {"playlist": playlist, "scoring": "places", "countdown": 0}
        room = (await host.create("wordle", names[0], **settings))["room"]
        for guest, name in zip(guests, names[1:], strict=True):
            await guest.join(room, name)
        page = await self.open(f"?watch={room}", TELEVISION)
        await page.locator("[data-typefaces] .lobby").wait_for()
        for number, (answer, paths) in enumerate(PATHS.items()):
            await host.send("start")
            await page.locator("[data-phase=playing] .board").first.wait_for()
            order = players[number * 2 :] + players[: number * 2]
            for player, path in zip(order, paths, strict=True):
                for word in path.split():
                    await player.send("guess", word=word)
            await order[0].send("guess", word=answer)
            await page.get_by_text("is first").wait_for()
            in_play = await page.screenshot()
            for player in order[1:]:
                await player.send("guess", word=answer)
        await page.locator(".credits .award b").first.wait_for()
        return in_play, await page.screenshot()

    async def duel(self) -> None:
        """Film the last turns of a close duel."""
        viewport = {"width": TELEVISION[0], "height": TELEVISION[1]}
        while True:
            camera = await film(
                self.browser,
                self.server,
                ["fighter", "wizard"],
                viewport=viewport,
                device_scale_factor=FILM_SCALE,
            )
            last = camera.ending["turn"]
            if max(dude["health"] for dude in camera.ending["dudes"].values()) <= 8:
                break
            await camera.page.close()
        frames = []
        async for turn in camera.turns():
            if turn > last - TURNS_FILMED:
                length = PACE * 2.2 if turn == last else PACE
                frames += [await camera.frame(at / PACE) for at in range(0, int(length), FRAME_MS)]
            await camera.skip()
        first, *rest = frames
        first.save(
            IMAGES / "duel.webp",
            save_all=True,
            append_images=rest,
            duration=FRAME_MS,
            quality=45,
            minimize_size=True,
        )

    async def exhibit(self, name: str, *shots: bytes) -> None:
        """Save screenshots side by side."""
        pictures = (f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
        page = await self.browser.new_page(viewport={"width": 2800, "height": 800})
        await page.set_content(EASEL + "".join(pictures))
        await page.locator("body").screenshot(path=IMAGES / name)


async def main() -> None:
    path = os.environ.get("PLAYHALL_CHROMIUM") or shutil.which("chromium")
    async with async_playwright() as playwright, serve() as server:
        studio = Studio(await playwright.chromium.launch(executable_path=path), server)
        home, wordle = await studio.home(), await studio.wordle()
        await studio.exhibit("hero.png", home, wordle)
        await studio.exhibit("phones.png", wordle, await studio.hangman(), await studio.dudes())
        await studio.exhibit("television.png", *await studio.television())
        await studio.duel()


if __name__ == "__main__":
    asyncio.run(main())
