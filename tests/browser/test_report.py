"""A club's report: its days under their dates, and years of them."""

from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, press
from tests.browser.network import BadNetwork
from tests.browser.test_accessibility import audit

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def show_report(page):
    for label in ("Club menu", "Report", "Show the report"):
        await press(page, label)


async def test_a_clubs_days_are_in_order_and_absence_is_no_failure(set_clock, hall):
    set_clock("2099-01-10 12:00")
    rules = {"words": ["crane", "slate", "pious"], "order": "listed"}
    aino = await hall.room("wordle", "Aino", daily="UTC", **rules)
    bo = await hall.program(aino.room, "Bo")
    await hall.program(aino.room, "Cai")
    for member in (aino, bo):
        await member.send("guess", word="crane")
    set_clock("2099-01-11 12:00")
    await aino.sync()
    await aino.send("guess", word="crane")
    await aino.send("give_up")
    set_clock("2099-01-12 12:00")
    await aino.sync()

    page = await hall.open(f"?room={aino.room}#seat={aino.token}", **PHONE)
    await show_report(page)
    await expect(page.locator("thead time")).to_have_text(["10 Jan", "11 Jan"])
    await expect(page.locator("thead b")).to_have_text(["CRANE", "SLATE"])
    await expect(page.locator("thead small:not(.gloss)")).to_have_text(["2/2 solved", "0/1 solved"])
    rows = page.locator(".report-table tbody tr")
    await expect(rows.nth(1).locator("td").nth(1)).to_have_text("did not play")
    await expect(rows.nth(1).locator("td b")).to_have_text("1/1 solved")
    await expect(rows.nth(2).locator("td")).to_have_text(["did not play"] * 3)
    await expect(page.locator("[data-outcome=missed]")).to_have_count(1)
    await audit(page, "Download CSV")


def long_report(first, last):
    """The reply that a club of 50 would get for these rounds. None has a replay any more."""
    effort = {"played": True, "solved": True, "guesses": 3, "points": 4}
    players = {f"p{n}": effort | {"name": f"Member {n}"} for n in range(1, 51)}
    numbers = range(first, last + 1)
    common = {"game": "wordle", "at": 0, "ending": "time", "answer": "CRANE", "players": players}
    rounds = [common | {"round": n, "day": str(date(2095, 12, 31) + timedelta(n))} for n in numbers]
    csv = "\ufeffround\r\n" + "".join(f"{n}\r\n" for n in numbers)
    return {"rounds": rounds, "csv": csv} | ({"earlier": first} if first > 1 else {})


async def test_three_years_come_in_several_replies_and_are_shown_by_the_month(set_clock, hall):
    set_clock("2099-01-04 12:00")
    aino = await hall.room("wordle", "Aino", daily="UTC")
    await aino.send("give_up")
    set_clock("2099-01-05 12:00")
    await aino.sync()
    page = await hall.new_page(timezone_id="Europe/Helsinki")
    network = await BadNetwork.to(page)
    replies = iter([long_report(701, 1100), long_report(301, 700), long_report(1, 300)])
    network.tamper = lambda message: message | next(replies) if "csv" in message else message
    await hall.open(f"?room={aino.room}#seat={aino.token}", page)
    await show_report(page)

    days = page.locator("thead time")
    await expect(days).to_have_text(["1 Jan", "2 Jan", "3 Jan", "4 Jan"])
    await expect(page.locator("tbody td b").first).to_have_text("1100/1100 solved")
    await expect(button(page, "Next part")).to_be_disabled()
    await expect(page.locator(".report-table a")).to_have_count(0)
    asked = [(each["zone"], each.get("before")) for each in network.commands("report")]
    assert asked == [("Europe/Helsinki", before) for before in (None, 701, 301)]
    await press(page, "Previous part")
    await expect(days).to_have_count(31)
    await page.get_by_label("Part of the report").select_option(label="February 2096")
    await expect(days).to_have_count(29)
    await audit(page, "Download CSV")

    async with page.expect_download() as saving:
        await press(page, "Download CSV")
    saved = (await (await saving.value).path()).read_text(encoding="utf-8")
    assert saved.split() == ["\ufeffround", *map(str, range(1, 1101))]
