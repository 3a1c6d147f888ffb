"""The frame rate of a whole duel in Chromium, on a slowed CPU: `python -m bench.frames`.

A spectator watches at the usual pace, from the entrance to the result. Chromium has no GPU here.
The frames that it draws are read from its trace. The page's main thread, which is the one that is
slowed, may take part in fewer of them. It exits with 1 if under 50 a second are drawn on average.
"""

import argparse
import asyncio
import json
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
_DRAWN = "SoftwareRenderer::SwapBuffers"

_COUNT_FRAMES = """() => {
  window.moments = [];
  const count = (now) => {
    moments.push(now);
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}"""


async def watch(
    browser: Browser, server: Server, size: tuple[int, int], slow: int
) -> tuple[list[float], list[float]]:
    """The milliseconds at which frames were drawn, and at which the main thread began its own."""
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
    await browser.start_tracing(page=page, categories=["viz"])
    await page.evaluate(_COUNT_FRAMES)
    await host.send("start")
    await page.wait_for_function(
        "() => document.querySelector('.results')", polling=500, timeout=LONGEST_DUEL_MS
    )
    moments: list[float] = await page.evaluate("moments")
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    await page.close()
    return sorted(each["ts"] / 1000 for each in events if each["name"] == _DRAWN), moments


def _rate(moments: list[float]) -> float:
    return 1000 * len(moments) / (moments[-1] - moments[0])


async def main(slow: int) -> bool:
    print("| Screen | Drawn a second | In the worst second | 99% within | On the main thread |")
    print("| --- " * 5 + "|")
    rates = []
    async with async_playwright() as playwright, serve() as server:
        browser = await launch(playwright)
        for name, size in SCREENS.items():
            moments, own = await watch(browser, server, size, slow)
            seconds = (moments[-1] - moments[0]) / 1000
            each_second = Counter((moment - moments[0]) // 1000 for moment in moments)
            worst = min(each_second[second] for second in range(int(seconds)))
            gap = quantiles((later - sooner for sooner, later in pairwise(moments)), n=100)[-1]
            rates.append(_rate(moments))
            print(f"| {name} | {rates[-1]:.0f} | {worst} | {gap:.0f} ms | {_rate(own):.0f} |")
    return min(rates) >= LEAST_RATE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", type=int, default=4, help="how many times the CPU is slowed")
    sys.exit(not asyncio.run(main(parser.parse_args().slow)))
