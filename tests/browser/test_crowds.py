"""A crowd in teams, on a guest's phone, the television and the host's page."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, control, guess, press, sees
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

TEAMS = ["Foxes", "Owls"]
WORDS = {"words": ["crane"], "dictionary": False, "countdown": 0}


async def crowd(hall, guests=20):
    """Programs. The host sits out, and each guest is one of the Owls."""
    host = await hall.room("wordle", seats=300, teams=TEAMS, **WORDS)
    await host.send("sit_out")
    owls = [await hall.server.connect() for _ in range(guests)]
    for number, guest in enumerate(owls):
        await guest.send("join", room=host.room, name=f"Guest {number}", team=1)
    return host, owls


async def test_a_tables_link_leads_into_its_team_and_all_see_the_round_add_up(hall):
    host, owls = await crowd(hall)
    television = await hall.watch(host.room)
    page = await hall.open(f"?room={host.room}&team=0", **PHONE)
    await page.get_by_label("Your name").fill("Scunthorpe")
    await page.keyboard.press("Enter")
    await sees(page, "Your team: Foxes")
    await host.send("start")
    for guest in owls:
        await guest.send("guess", word="crane" if guest in owls[:4] else "slate")
    await sees(television, "Solved by 4 of 21")
    await page.reload()
    await sees(page, "Solved by 4 of 21")
    await guess(page, "crane")
    await sees(page, "You came 5th")
    await host.send("end_round")
    await sees(page, "5th of 21")
    # Of 21 who played, the first five get 1000, 953, 905, 858 and 810.
    standings = (
        television.locator("li", has_text="Foxes"),
        television.locator("li", has_text="Owls"),
    )
    for row, score in zip(standings, ("810", "185.8"), strict=True):
        await expect(row.locator(".score")).to_have_text(score)


async def test_a_result_stays_true_when_the_host_then_changes_the_teams(hall):
    page, host = await hall.playing("wordle", teams=TEAMS, rounds=2, **WORDS)
    await host.send("guess", word="crane")
    await host.send("end_round")
    await host.send("configure", settings={"teams": ["Wolves", "Owls"]})
    await expect(page.locator(".standings li", has_text="Wolves")).to_contain_text("+16")

    await host.send("end_match")
    await sees(page, "The winning team: Wolves")
    aino = (await host.sync())["state"]["players"][1]["id"]
    await host.send("move_player", player=aino, team=0)
    await sees(page, "Your team: Wolves")
    await sees(page, "The winning team: Wolves")
    await expect(page.locator(".standings li.mine", has_text="Owls")).to_be_visible()


async def test_the_television_counts_those_below_the_leaders_when_a_leader_sits_out(hall):
    host, guests = await crowd(hall, 12)
    await host.send("configure", settings={"teams": None})
    await host.send("start")
    for guest in guests:
        await guest.send("guess", word="crane")
    await guests[0].send("sit_out")
    await sees(await hall.watch(host.room), "and 2 more")


async def test_the_report_has_everyones_team_and_says_who_has_left(hall):
    host, owls = await crowd(hall)
    await host.send("start")
    await owls[0].send("guess", word="crane")
    await host.send("end_round")
    for guest in owls[7:9]:
        await guest.send("leave")
    for command in ("start", "end_round"):
        await host.send(command)
    page = await hall.open(f"?room={host.room}#seat={host.token}")
    await control(page, "Report")
    await press(page, "Show the report")
    names = page.locator(".report-table tbody th")
    await expect(names.filter(has_text="Owls")).to_have_count(len(owls))
    await expect(names.filter(has_text="left")).to_contain_text(["Guest 7", "Guest 8"])
    await expect(names.filter(has_text="left")).to_have_count(2)


async def test_the_host_finds_a_guest_and_removes_them(hall):
    host, owls = await crowd(hall)
    page = await hall.open(f"?room={host.room}#seat={host.token}", **PHONE)
    await control(page, "Find a player")
    await page.get_by_role("searchbox").fill("guest 17")
    await press(page, "Options for Guest 17")
    await press(page, "Remove Guest 17")
    await press(page, "Remove the player")
    await owls[17].expect("player_left", player=owls[17].you)


async def test_the_last_rounds_suspense_shows_those_who_led_before_it(hall):
    host, owls = await crowd(hall)
    await host.send("configure", settings={"rounds": 2})
    television = await hall.new_page()
    await television.clock.install()
    await hall.open(f"?watch={host.room}", television)
    await sees(television, "Owls")
    await television.clock.pause_at(await television.evaluate("Date.now()") / 1000 + 1)
    for solvers in (owls[:1], owls[1:]):
        await host.send("start")
        for guest in solvers:
            await guest.send("guess", word="crane")
        await host.send("end_round")

    last_round = television.locator(".room", has=television.get_by_text("Guest 1 wins!"))

    async def shows_the_first_winner():
        await television.clock.run_for(50)
        return await last_round.locator(".scoreboard").get_by_text("Guest 0").count()

    await until(shows_the_first_winner)
