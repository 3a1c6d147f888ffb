"""Film a duel in Chromium, and save each of its turns as a strip of frames.

    python -m scripts.filmstrip FOLDER --size 360x640 --dark wizard:2 druid:1

A Dude is a class, with the number of a ready-made build if it is to have one. The page's clock
moves only between frames, so the film is the same on a busy machine. The log is hidden, and
`events.txt` says what the frames should show. Needs the `test` extra, and Chromium.
"""

import argparse
import asyncio
import json
import os
import shutil
from collections import deque
from collections.abc import AsyncIterator
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.async_api import Browser, Page, WebSocketRoute, async_playwright

from playhall.client import Client
from playhall.games.dudes.game import Dudes, DudesSettings
from playhall.testing import Server, serve

PACE = DudesSettings().pace
BEATS = (0.15, 0.4, 0.5, 0.64, 0.95)
"""In turns: the roll, how it fell, the blow, what it did, and what stays."""
NAMES = (("Aino", "Sir Reginald"), ("Mikko", "Merlin"))
STRIP_WIDTH = 2000
TURNS_A_SHEET = 5

_SET_THE_TIME = """(now) => {
  window.births ??= new WeakMap();
  for (const animation of document.getAnimations()) {
    if (!births.has(animation)) births.set(animation, now);
    animation.pause();
    animation.currentTime = now - births.get(animation);
  }
}"""
_TICK_MS = 40


class Camera:
    """A spectator's page that is given a finished duel one turn at a time."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.events: list[dict[str, Any]] = []
        """What the page has been given."""
        self.ending: dict[str, Any] = {}
        """The board at the end."""
        self._held: deque[dict[str, Any]] = deque()
        self._holding = False
        self._ended = asyncio.Event()
        self._now = self._began = 0

    async def watch(self, server: Server, host: Client) -> None:
        """The host's room has the pace 0, and the page is told that it has the usual one."""
        await self.page.route_web_socket("**", self._relay)
        await self.page.clock.install()
        await self.page.goto(f"{server.url}?watch={host.room}")
        await self.page.locator(".lobby").wait_for()
        await self.page.clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 2)
        self._holding = True
        await host.send("start")
        await self._ended.wait()

    async def turns(self) -> AsyncIterator[int]:
        """Begin the entrance, which is turn 0, and then each turn."""
        turn = 0
        while self._held:
            while True:
                self.events.append(event := self._held.popleft())
                self._browser.send(json.dumps(event))
                if not self._held or self._held[0]["type"] == "turn_started":
                    break
            await asyncio.sleep(0.2)
            self._began = self._now
            yield turn
            turn += 1

    async def frame(self, turns: float) -> Image.Image:
        """The page, this long after the turn began."""
        while self._now < self._began + turns * PACE:
            await self.page.clock.run_for(_TICK_MS)
            self._now += _TICK_MS
            await self.page.evaluate(_SET_THE_TIME, self._now)
        return Image.open(BytesIO(await self.page.screenshot())).convert("RGB")

    async def skip(self) -> None:
        await self.page.clock.run_for(2 * PACE)
        self._now += 2 * PACE

    def _relay(self, browser: WebSocketRoute) -> None:
        def pass_on(text: str | bytes) -> None:
            message = json.loads(str(text).replace('"pace":0', f'"pace":{PACE}'))
            if not (self._holding and "seq" in message):
                return browser.send(json.dumps(message))
            self._held.append(message)
            if message["type"] == "round_ended":
                self.ending = message["board"]
                self._ended.set()
            return None

        self._browser = browser
        browser.connect_to_server().on_message(pass_on)


async def film(browser: Browser, server: Server, dudes: list[str], **device: Any) -> Camera:
    host, guest = await server.connect(), await server.connect()
    await host.create("dudes", NAMES[0][0], countdown=0, pace=0)
    await guest.join(host.room, NAMES[1][0])
    for player, dude, (_, name) in zip((host, guest), dudes, NAMES, strict=True):
        kind, _, number = dude.partition(":")
        builds = Dudes.catalogue()["classes"][kind]["builds"]
        build = builds[int(number) - 1] if number else {}
        arms = {field: build.get(field) for field in ("loadout", "tactics")}
        await player.send("dude", class_=kind, name=name, **arms)
    camera = Camera(await browser.new_page(locale="en-GB", **device))
    await camera.watch(server, host)
    return camera


def sheet(strips: list[list[Image.Image]]) -> Image.Image:
    width = min(strips[0][0].width, STRIP_WIDTH // len(BEATS))
    height = strips[0][0].height * width // strips[0][0].width
    whole = Image.new("RGB", (width * len(BEATS), height * len(strips)))
    for row, strip in enumerate(strips):
        for column, frame in enumerate(strip):
            whole.paste(frame.resize((width - 4, height - 4)), (column * width, row * height))
    return whole


async def main(options: argparse.Namespace) -> None:
    path = os.environ.get("PLAYHALL_CHROMIUM") or shutil.which("chromium")
    width, height = map(int, options.size.split("x"))
    folder: Path = options.folder
    async with async_playwright() as playwright, serve() as server:
        camera = await film(
            await playwright.chromium.launch(executable_path=path),
            server,
            options.dudes,
            viewport={"width": width, "height": height},
            color_scheme="dark" if options.dark else "light",
            reduced_motion="reduce" if options.still else "no-preference",
        )
        await camera.page.evaluate(
            "document.styleSheets[0].insertRule('.log { visibility: hidden }')"
        )
        strips = []
        async for turn in camera.turns():
            last = turn == camera.ending["turn"]
            moments = [*BEATS, 1.1, 1.3, 1.7, 1.95, 2.8] if last else [*BEATS[:-1], 1.2]
            if not (last or turn <= options.turns):
                await camera.skip()
                continue
            frames = [await camera.frame(at) for at in (moments if last or not turn else BEATS)]
            await camera.skip()
            strips += [frames[: len(BEATS)], frames[len(BEATS) :]][: 1 + last]
            for number, frame in enumerate(frames):
                frame.save(folder / f"turn-{turn:02}-{number}.png")
    for first in range(0, len(strips), TURNS_A_SHEET):
        sheet(strips[first : first + TURNS_A_SHEET]).save(folder / f"sheet-{first:02}.png")
    with (folder / "events.txt").open("w") as lines:
        lines.writelines(f"{json.dumps(event)[:160]}\n" for event in camera.events)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("dudes", nargs=2)
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--turns", type=int, default=10, help="how many, besides the last")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--still", action="store_true", help="with reduced motion")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(arguments))
