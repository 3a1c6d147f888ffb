import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from playhall.games.dudes.classes import roster
from playhall.testing import serve
from tests.browser.hall import PHONE, Hall, press, sees
from tests.games.dudes.giant import Giant

pytestmark = pytest.mark.asyncio(loop_scope="session")

VERDICT = re.compile("wins?!|A draw")


async def test_two_duel_to_the_end_and_again_while_a_third_watches(hall):
    bea = await hall.room("dudes", pace=10)
    aino = await hall.join(bea.room, "Aino")
    mikko = await hall.join(bea.room, "Mikko", **PHONE)
    watcher = await hall.watch(bea.room)
    await bea.send("leave")
    await mikko.get_by_label("Wizard").check()
    await expect(mikko.locator(".stats dd")).to_have_text(["28", "9", "11", "7", "4"])

    for start, duels in [("Start", 1), ("Start new game", 2)]:
        await press(aino, start)
        for page in (aino, mikko, watcher):
            await page.wait_for_function(
                """duels => duels === [...document.querySelectorAll(".standings .score")]
                    .reduce((sum, score) => sum + Number(score.textContent), 0)""",
                arg=duels,
            )
            await expect(page.locator(".results h2")).to_have_text(VERDICT)
            await expect(page.locator(".health[aria-valuenow='0']")).to_have_count(1)
        await expect(watcher.locator(".owner")).to_have_text(["Fighter", "Wizard"])


async def test_the_arena_shows_each_roll_with_its_sum(hall):
    page, bea = await hall.playing("dudes", pace=500)
    attack = await bea.expect("attack")
    total = attack["roll"] + attack["accuracy"]
    shown = f"{attack['roll']} + 6 = {total} {'≥' if attack['hit'] else '<'} 13"
    await expect(page.locator(".log li").last).to_contain_text(shown)
    await expect(page.locator(".needed")).to_have_text("Needs 7+")
    await sees(page, "Dice sealed")


async def test_tactics_made_on_a_phone_are_followed_and_remembered(hall):
    bea = await hall.room("dudes", pace=0)
    page = await hall.join(bea.room, "Aino", **PHONE)
    await page.get_by_label("Wizard").check()
    await page.get_by_label("Dude’s name").fill("Merlin")
    await page.keyboard.press("Enter")
    await press(page, "Edit tactics")
    await press(page, "Add a rule")
    third = page.get_by_role("group", name="Rule 3")
    await third.get_by_label("What to do").select_option("pass")
    await press(third, "Add a condition")
    await third.get_by_label("What to look at").select_option("me.health")
    await third.get_by_label("Comparison").select_option("at_least")
    await third.get_by_label("Value").select_option("1")
    await press(third, "Move up")
    await press(page.get_by_role("group", name="Rule 1"), "Remove the rule")
    await press(page, "Save tactics")
    rules = ["Pass if my health is at least 1", "Spiderweb"]
    await expect(page.locator("dialog")).to_have_count(0)
    await expect(page.locator(".workshop .tactics li")).to_have_text(rules)

    await bea.send("start")
    await sees(page, "Bea wins!")
    await sees(page, "Merlin passes.")
    await expect(page.get_by_role("meter", name="Bea: Health")).to_have_text("40 / 40")

    cleo = await hall.room("dudes", "Cleo")
    await hall.join(cleo.room, "Aino", page)
    await cleo.expect("dude_chosen", name="Merlin", class_="wizard")
    await expect(page.locator(".workshop .tactics li")).to_have_text(rules)


async def test_five_players_fight_a_tournament_with_byes(hall):
    bea = await hall.room("dudes", pace=5)
    for name in ("Cleo", "Dan", "Eve", "Finn"):
        await hall.program(bea.room, name)
    page = await hall.watch(bea.room)
    await bea.send("start")
    await expect(page.locator(".stage h3")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    await expect(page.locator(".bracket").get_by_text("bye")).to_have_count(3)

    ended = await bea.expect("round_ended")
    champion = ended["board"]["entrants"][ended["winners"][0]]["name"]
    await expect(page.locator(".results h2")).to_have_text(f"{champion} wins!")
    await expect(page.locator(".stage").last.locator(".through bdi")).to_have_text(champion)


async def test_a_class_that_the_client_never_heard_of_is_offered_and_drawn(hall):
    async def with_a_bard(route):
        catalogue = await (await route.fetch()).json()
        classes = catalogue["classes"]
        classes["bard"] = classes["wizard"] | {"title": {"en": "Bard"}, "art": []}
        await route.fulfill(json=catalogue)

    page = await hall.new_page(locale="fi")
    await page.route("**/api/games/dudes?*", with_a_bard)
    await hall.join((await hall.room("dudes")).room, "Aino", page)
    await expect(
        page.locator(".classes label", has_text="Bard").locator("path").first
    ).to_be_visible()


@pytest_asyncio.fixture(loop_scope="session")
async def hall_with_a_giant(browser, monkeypatch):
    classes = {**roster.classes(), "giant": roster.vetted(Giant, roster.BUILT_IN)}
    monkeypatch.setattr(roster, "classes", lambda: classes)
    async with serve() as server:
        hall = Hall(browser, server)
        yield hall
        await hall.close()


async def test_two_effects_of_one_name_each_keep_their_title_and_cost(hall_with_a_giant):
    hall = hall_with_a_giant
    bea = await hall.room("dudes", pace=400)
    await bea.send("dude", **{"class": "wizard"})
    page = await hall.join(bea.room, "Aino")
    finn = await hall.watch(bea.room, locale="fi")
    await page.get_by_label("Giant").check()
    await expect(page.locator(".repertoire li").first).to_contain_text(re.compile("Hearth · 2"))
    await press(page, "Edit tactics")
    rule = page.get_by_role("group", name="Rule 2")
    uses = rule.get_by_label("What to do").locator("option")
    await expect(uses).to_have_text(["Hearth (2)", "Rockfall (1)", "Pass"])
    await press(rule, "Add a condition")
    await rule.get_by_label("What to look at").select_option("me.effects.firebolt")
    await press(page, "Save tactics")
    await expect(page.locator(".workshop .tactics li").last).to_contain_text("Hearth / Firebolt")

    await bea.send("start")
    effects = page.locator(".dude-status").first.locator(".effects li")
    await expect(effects).to_have_text(["Hearth", "Firebolt"])
    # An effect with no drawing is worn all the same.
    await expect(page.locator(".combatant").first.locator(".charms path").last).to_be_visible()
    for viewer, lines in (
        (page, ("Aino.*8.*Firebolt", "Aino.*1.*Hearth")),
        (finn, ("Aino.*(8.*Tulinuoli|Tulinuoli.*8)", "Liesi")),
    ):
        for line in lines:
            await expect(
                viewer.locator(".log li", has_text=re.compile(line)).first
            ).to_be_attached()
    await expect(page.locator(".tale")).to_contain_text(re.compile("−8.*Firebolt"), timeout=20_000)
