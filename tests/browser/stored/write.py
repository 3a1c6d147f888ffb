"""Have an earlier release's own page fill a browser's storage, and write that down.

    python -m tests.browser.stored.write CHECKOUT NAME

Its rooms will have expired by the time of a test, so the test gives each seat a new one.
"""

import asyncio
import json
import sys
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.chromium import launch
from tests.browser.hall import Hall, press, sees
from tests.support.processes import ServerProcess


async def use_the_page(hall: Hall, *, has_clubs: bool) -> dict[str, dict[str, str]]:
    page = await hall.join((await hall.room("dudes")).room, "Aino")
    await page.locator(".classes label", has_text="Wizard").click()
    await page.get_by_label("Dude’s name").fill("Merlin")
    await page.keyboard.press("Enter")
    await press(page, "Edit tactics")
    await page.get_by_label("What to do").first.select_option("pass")
    await press(page, "Save tactics")
    await page.locator(".workshop .tactics li", has_text="Pass").wait_for()
    await press(page, "Language and display")
    await page.get_by_role("combobox", name="Theme").select_option("dark")
    if has_clubs:
        await hall.join((await hall.room("wordle", daily="UTC", title="Kin")).room, "Aino", page)
        await hall.open("?teach", page)
        await page.locator("textarea").fill("orbit - a path in space\ncomet")
        await page.locator("form.inline input").fill("Space")
        await page.keyboard.press("Enter")
        await sees(page, "Space")
        await hall.solo(page)
    return await page.evaluate("({ browser: { ...localStorage }, tab: { ...sessionStorage } })")


async def main(checkout: Path, name: str) -> None:
    earlier = ServerProcess("--store", "memory", env={"PYTHONPATH": str(checkout / "server")})
    async with async_playwright() as playwright, earlier as server:
        hall = Hall(await launch(playwright), server)
        stored = await use_the_page(hall, has_clubs=(checkout / "client_web/club").exists())
    text = json.dumps(stored, indent=1, sort_keys=True)
    Path(__file__).with_name(f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2]))
