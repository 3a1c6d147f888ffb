"""How a duel and a tournament ended, on screens of every size."""

from itertools import pairwise

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, sees
from tests.browser.test_layout import assert_fits

pytestmark = pytest.mark.asyncio(loop_scope="session")

CUT_LINES = """log => [...log.children].filter((line) => {
  const [box, edge] = [line.getBoundingClientRect(), log.getBoundingClientRect()];
  const straddles = box.top < edge.bottom - 1 && box.bottom > edge.bottom + 1;
  return straddles || line.scrollHeight > line.clientHeight || line.scrollWidth > line.clientWidth;
}).map((line) => line.textContent)"""
MIDDLES = """stages => stages.map((stage) => [...stage.querySelectorAll("li")].map((duel) => {
  const box = duel.getBoundingClientRect();
  return box.top + box.height / 2;
}))"""


async def entrants(hall, count, pace):
    """Programs, the host first. Player 1 has Dude 1, and so on."""
    host = await hall.room("dudes", "Player 1", pace=pace)
    players = [host, *[await hall.program(host.room, f"Player {n + 1}") for n in range(1, count)]]
    for number, player in enumerate(players, 1):
        await player.send("dude", class_="fighter", name=f"Dude {number}")
    return players


async def test_a_finished_log_has_the_wounds_and_the_ending_in_whole_lines(hall):
    longest = "W" * 24
    bea = await hall.room("dudes", pace=0)
    await bea.send("dude", class_="wizard", tactics=[])
    rival = await hall.program(bea.room, longest)
    await rival.send("dude", class_="fighter", tactics=[{"use": "weapon_attack", "when": []}])
    page = await hall.watch(bea.room, **PHONE)
    await bea.send("start")
    for _ in ("as it happened", "after a reload"):
        await sees(page, f"{longest} wins!")
        await expect(page.locator(".log li").nth(0)).to_contain_text(f"{longest} wins by knockout.")
        await expect(page.locator(".log li").nth(1)).to_contain_text("Bea loses 4 health")
        assert await page.locator(".log").evaluate(CUT_LINES) == []
        assert await page.locator("main").evaluate("main => main.scrollWidth") == 360
        await page.reload()


async def test_a_duel_in_which_nobody_falls_says_how_it_was_decided(hall):
    page = await hall.new_page()
    for count, ending in [(2, "Neither is ahead after 200 turns."), (3, "wins for moving second.")]:
        players = await entrants(hall, count, pace=0)
        for player in players:
            await player.send("dude", class_="fighter", tactics=[])
        await players[0].send("start")
        await hall.open(f"?watch={players[0].room}", page)
        await expect(page.locator(".log li").first).to_contain_text(ending)


async def test_a_forfeit_is_told_after_a_reload(hall):
    page, bea = await hall.playing("dudes", pace=10_000)
    await bea.send("leave")
    await sees(page, "You win!")
    await page.reload()
    await expect(page.locator(".log li")).to_contain_text(["Aino wins by forfeit."])
    await expect(page.locator(".dude-status:has(.departed) h2")).to_have_text("Bea")


async def test_nobody_is_crowned_when_both_finalists_have_left(hall):
    players = await entrants(hall, 3, pace=500)
    page = await hall.watch(players[0].room)
    await players[0].send("start")
    for player in players:
        await player.send("leave")
    await expect(page.locator(".results h2")).to_have_text("No winner: both left")
    await expect(page.locator(".log li")).to_contain_text(["Both players have left."])
    await expect(page.locator(".won, .stage:last-child .through")).to_have_count(0)
    await expect(page.locator(".stage:last-child .departed")).to_have_count(2)


@pytest.mark.parametrize("count", [8, 16])
async def test_a_television_shows_a_whole_finished_bracket_with_its_owners(hall, count):
    players = await entrants(hall, count, pace=0)
    await players[0].send("start")
    await players[0].expect("round_ended")
    await players[2].send("leave")
    page = await hall.watch(players[0].room)
    await expect(page.locator(".dice-mark.fair")).to_be_attached()
    for width, height in [(1280, 720), (1920, 1080)]:
        await page.set_viewport_size({"width": width, "height": height})
        await assert_fits(page, ".pairing p, .log li:first-child")
    draw = page.locator(".stage").first
    await expect(draw.locator("p:has(.departed) bdi")).to_have_text(["Dude 3", "Player 3"])


async def test_on_a_phone_each_duel_stands_between_the_two_that_lead_to_it(hall):
    host, *_ = await entrants(hall, 11, pace=10_000)
    await host.send("start")
    page = await hall.watch(host.room, **PHONE)
    await expect(page.locator(".pairing[aria-current=true]")).to_be_in_viewport(ratio=0.9)
    stages = await page.locator(".stage").evaluate_all(MIDDLES)
    assert [len(duels) for duels in stages] == [8, 4, 2, 1]
    for earlier, later in pairwise(stages):
        between = [
            (one + other) / 2 for one, other in zip(earlier[::2], earlier[1::2], strict=True)
        ]
        assert later == pytest.approx(between, abs=1)
