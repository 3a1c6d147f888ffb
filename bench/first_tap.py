"""From an invitation to a seat in the lobby, in Chromium: `python -m bench.first_tap`.

A relay gives the browser its answers only on a beat, and opens a connection only on a beat. So the
number of beats is the number of round trips, and the browser's own work costs nothing as long as it
is done by the next beat. The guest takes no time over a name. It exits with 1 if a limit is passed.

Nothing waits for the typefaces, so they are not counted. It fails if one is asked for too soon.
"""

import argparse
import asyncio
import sys
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from time import monotonic
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, async_playwright

from playhall.client import Client
from playhall.testing import serve
from tests.browser.chromium import launch

GAMES = ("wordle", "hangman", "dudes")
MOST_ROUND_TRIPS = {"first": 9, "next": 5}
MOST_REQUESTS = 15
MOST_BYTES = {"wordle": 97_268, "hangman": 99_963, "dudes": 108_838, "night": 113_829}
"""What be216f9 took."""

_PICTURES_HAVE_COME = "() => [...document.images].every((image) => image.complete)"


@dataclass
class Tally:
    round_trips: int = 0
    requests: int = 0
    """The websocket's is one."""
    received: int = 0
    """With headers, and with the lobby's pictures."""
    first_typeface: float = inf
    """The round trips that had been made when one was asked for. The counting ends there."""


class SteppedLine:
    def __init__(self, port: int, beat: float) -> None:
        self.tally = Tally()
        self._port, self._beat = port, beat
        self._browsers: list[asyncio.StreamWriter] = []
        self._began = monotonic()

    def begin(self) -> None:
        self.tally, self._began = Tally(), monotonic()

    def beats(self) -> int:
        return int((monotonic() - self._began) // self._beat)

    def hang_up(self) -> None:
        """So that the next visit finds no connection open."""
        while self._browsers:
            self._browsers.pop().transport.abort()

    async def relay(self, up: asyncio.StreamReader, down: asyncio.StreamWriter) -> None:
        self._browsers.append(down)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self._until_beat())
            answers, server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._pass_up(up, server), self._pass_down(answers, down))

    def _until_beat(self) -> float:
        return self._beat - (monotonic() - self._began) % self._beat + 0.005

    async def _pass_up(self, browser: asyncio.StreamReader, server: asyncio.StreamWriter) -> None:
        while data := await browser.read(2**20):
            tally = self.tally
            if b".woff2 HTTP/" in data:
                tally.first_typeface = min(tally.first_typeface, self.beats())
            tally.requests += data.startswith(b"GET /") and tally.first_typeface == inf
            server.write(data)
        server.close()

    async def _pass_down(self, server: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while data := await server.read(2**20):
            if self.tally.first_typeface == inf:
                self.tally.received += len(data)
            due = max(due + 1e-6, loop.time() + self._until_beat())  # Bytes keep their order.
            loop.call_at(due, _write, browser, data)
        loop.call_later(2 * self._beat, browser.close)


def _write(writer: asyncio.StreamWriter, data: bytes) -> None:
    if not writer.is_closing():
        writer.write(data)


async def open_room(host: Client, kind: str) -> str:
    """The code of a new room for a game, or for a `night` of all three."""
    if kind != "night":
        return str((await host.create(kind, "Bo"))["room"])
    playlist = [{"game": game} for game in GAMES]
    return str((await host.create(GAMES[0], "Bo", playlist=playlist, scoring="places"))["room"])


async def visit(browser: BrowserContext, link: str, line: SteppedLine) -> Tally:
    page = await browser.new_page()
    line.begin()
    await page.goto(link, wait_until="commit")
    await page.wait_for_function("() => document.querySelector('[name=name]')")
    await page.locator("[name=name]").fill("Aino")
    await page.keyboard.press("Enter")
    await page.wait_for_function("() => document.querySelector('.lobby')")
    line.tally.round_trips = line.beats()
    await page.wait_for_function("() => document.querySelector('.lobby .poster')")
    await page.wait_for_function(_PICTURES_HAVE_COME)
    await page.wait_for_selector("[data-typefaces]")  # So that the next visit finds them kept.
    await page.close()
    line.hang_up()
    return line.tally


async def main(games: list[str], beat: float) -> bool:
    """Whether every visit kept within the limits."""
    print("| Room | Visit | Round trips | Requests | KB | Within the limits |")
    print("| --- " * 6 + "|")
    verdicts = []
    async with async_playwright() as playwright, serve() as server:
        chromium = await launch(playwright)
        line = SteppedLine(urlsplit(server.url).port or 0, beat)
        relay = await asyncio.start_server(line.relay, "127.0.0.1", 0)
        address = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}/"
        for game in games:
            browser = await chromium.new_context(viewport={"width": 360, "height": 640})
            browser.set_default_timeout(100 * beat * 1000)
            for which, most in MOST_ROUND_TRIPS.items():
                room = await open_room(await server.connect(), game)
                took = await visit(browser, f"{address}?room={room}", line)
                is_small = took.requests <= MOST_REQUESTS and took.received <= MOST_BYTES[game]
                verdicts.append(is_small and took.round_trips <= min(most, took.first_typeface))
                figures = f"{took.round_trips} | {took.requests} | {took.received / 1000:.0f}"
                print(f"| {game} | {which} | {figures} | {'yes' if verdicts[-1] else 'NO'} |")
            await browser.close()
        relay.close()
    return all(verdicts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*GAMES, "night"])
    parser.add_argument("--beat", type=float, default=2.0, help="in seconds, and below 3.5")
    arguments = parser.parse_args()
    sys.exit(not asyncio.run(main(arguments.games, arguments.beat)))
