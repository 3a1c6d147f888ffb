"""The frame rate of a whole duel in Chromium, on a slowed CPU: `python -m bench.frames`.

A spectator watches at the usual pace, from the entrance to the result. Chromium has no GPU here.
It exits with 1 if a screen's average is below 50 frames a second.
"""

import argparse
import asyncio
import sys
from collections import Counter
from itertools import pairwise
from statistics import quantiles

from playwright.async_api import Browser, async_playwright

from playhall.testing import Server, serve
from tests.browser.chromium import launch

SCREENS = {"Television": (1280, 720), "Phone": (360, 640)}
LEAST_RATE = 50
LONGEST_DUEL_MS = 420_000

_COUNT_FRAMES = """() => {
  window.moments = [];
  const count = (now) => {
    moments.push(now);
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}"""


async def watch(browser: Browser, server: Server, size: tuple[int, int], slow: int) -> list[float]:
    """When each frame began, in milliseconds. These two keep effects on each other."""
    host, guest = await server.connect(), await server.connect()
    await host.create("dudes", "Aino", countdown=0)
    await guest.join(host.room, "Mikko")
    await host.send("dude", class_="wizard")
    await guest.send("dude", class_="rogue")
    page = await browser.new_page(viewport={"width": size[0], "height": size[1]})
    await page.goto(f"{server.url}?watch={host.room}")
    await page.locator(".lobby").wait_for()
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": slow})
    await page.evaluate(_COUNT_FRAMES)
    await host.send("start")
    await page.wait_for_function(
        "() => document.querySelector('.results')", polling=500, timeout=LONGEST_DUEL_MS
    )
    moments: list[float] = await page.evaluate("moments")
    await page.close()
    return moments


async def main(slow: int) -> bool:
    print("| Screen | Seconds | Frames a second | In the worst second | 99% of frames within |")
    print("| --- " * 5 + "|")
    rates = []
    async with async_playwright() as playwright, serve() as server:
        browser = await launch(playwright)
        for name, size in SCREENS.items():
            moments = await watch(browser, server, size, slow)
            seconds = (moments[-1] - moments[0]) / 1000
            each_second = Counter((moment - moments[0]) // 1000 for moment in moments)
            worst = min(each_second[second] for second in range(int(seconds)))
            gap = quantiles((later - sooner for sooner, later in pairwise(moments)), n=100)[-1]
            rates.append(len(moments) / seconds)
            print(f"| {name} | {seconds:.0f} | {rates[-1]:.0f} | {worst} | {gap:.0f} ms |")
    return min(rates) >= LEAST_RATE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", type=int, default=4, help="how many times the CPU is slowed")
    sys.exit(not asyncio.run(main(parser.parse_args().slow)))
