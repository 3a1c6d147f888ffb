"""Round trips from an invitation to the lobby, in Chromium: `python -m bench.first_tap`.

A relay delays every round trip, a connection's opening included, and the time taken is divided by
that delay. The delay is long, so that the browser's own work hardly counts. On a busy machine it
counts all the same, and `--in-step` leaves it out.
"""

import argparse
import asyncio
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, async_playwright

from playhall.client import Client
from playhall.testing import serve
from tests.browser.chromium import launch

GAMES = ("wordle", "hangman", "dudes")


@dataclass
class Tally:
    connections: int = 0
    received: int = 0


class SlowLine:
    def __init__(self, port: int, delay: float) -> None:
        self.port, self.delay, self.tally = port, delay, Tally()
        self._browsers: list[asyncio.StreamWriter] = []
        self._began = monotonic()

    def begin(self) -> None:
        self.tally, self._began = Tally(), monotonic()

    def round_trips(self) -> float:
        return (monotonic() - self._began) / self.delay

    def _until_open(self) -> float:
        return self.delay

    def _until_delivery(self, *, to_browser: bool) -> float:
        return self.delay / 2

    def hang_up(self) -> None:
        """So that the next visit finds no connection open."""
        while self._browsers:
            self._browsers.pop().transport.abort()

    async def relay(self, up: asyncio.StreamReader, down: asyncio.StreamWriter) -> None:
        self.tally.connections += 1
        self._browsers.append(down)
        opened = monotonic() + self._until_open()
        with suppress(OSError, asyncio.CancelledError):
            answers, server = await asyncio.open_connection("127.0.0.1", self.port)
            await asyncio.gather(self._pass(up, server, opened), self._pass(answers, down, None))

    async def _pass(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, opened: float | None
    ) -> None:
        """Only the browser's side has to wait until the connection is `opened`."""
        loop, due = asyncio.get_running_loop(), 0.0
        while data := await reader.read(2**20):
            self.tally.received += 0 if opened else len(data)
            opening = max(0, (opened or 0) - monotonic())
            wait = opening + self._until_delivery(to_browser=opened is None)
            due = max(due + 1e-6, loop.time() + wait)  # Bytes must keep their order.
            loop.call_at(due, _write, writer, data)
        loop.call_later(2 * self.delay, writer.close)


class SteppedLine(SlowLine):
    """Answers arrive only on a beat, so work that is done before the next beat costs nothing."""

    def round_trips(self) -> float:
        return super().round_trips() // 1

    def _until_open(self) -> float:
        return (1 - super().round_trips() % 1) * self.delay

    def _until_delivery(self, *, to_browser: bool) -> float:
        return self._until_open() if to_browser else 0


def _write(writer: asyncio.StreamWriter, data: bytes) -> None:
    if not writer.is_closing():
        writer.write(data)


async def open_room(host: Client, kind: str) -> str:
    """The code of a new room for a game, or for a `night` of all three."""
    if kind != "night":
        return str((await host.create(kind, "Bo"))["room"])
    playlist = [{"game": game} for game in GAMES]
    return str((await host.create(GAMES[0], "Bo", playlist=playlist, scoring="places"))["room"])


async def visit(browser: BrowserContext, link: str, line: SlowLine, typing: float) -> str:
    """One row's figures. `typing` is how many round trips the guest takes over a name."""
    page = await browser.new_page()
    line.begin()
    await page.goto(link, wait_until="commit")
    name = page.locator("[name=name]")
    await page.wait_for_function("() => document.querySelector('[name=name]')")
    form = line.round_trips()
    await name.fill("Aino")
    await asyncio.sleep(typing * line.delay)
    await name.press("Enter")
    await page.wait_for_function("() => document.querySelector('.lobby')")
    waited = line.round_trips() - typing
    tally = line.tally
    await page.close()
    line.hang_up()
    return f"{form:.1f} | {waited:.1f} | {tally.connections} | {tally.received / 1000:.0f}"


async def main(games: list[str], delay: float, *, in_step: bool = False) -> None:
    print("| Game | Visit | Typing | To the form | To the lobby | Connections | KB |")
    print("| --- " * 7 + "|")
    async with async_playwright() as playwright, serve() as server:
        chromium = await launch(playwright)
        line = (SteppedLine if in_step else SlowLine)(urlsplit(server.url).port or 0, delay)
        relay = await asyncio.start_server(line.relay, "127.0.0.1", 0)
        address = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}/"
        for game in games:
            for typing, visits in ((0, ("first", "next")), (13, ("first",))):
                browser = await chromium.new_context(viewport={"width": 360, "height": 640})
                browser.set_default_timeout(100 * delay * 1000)
                for which in visits:
                    host = await server.connect()
                    link = f"{address}?room={await open_room(host, game)}"
                    figures = await visit(browser, link, line, typing)
                    print(f"| {game} | {which} | {typing} | {figures} |", flush=True)
                await browser.close()
        relay.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[*GAMES, "night"])
    parser.add_argument(
        "--delay", type=float, default=1.0, help="seconds for a round trip, below 4"
    )
    parser.add_argument("--in-step", action="store_true", help="count whole round trips only")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.games, arguments.delay, in_step=arguments.in_step))
