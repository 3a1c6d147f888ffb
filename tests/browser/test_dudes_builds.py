"""Builds, sparring and sharing in the workshop, and the refit and predictions around a duel."""

import json
import re

import pytest
from playwright.async_api import expect

from playhall.cli import main
from tests.browser.hall import PHONE, button, press, sees
from tests.browser.network import BadNetwork
from tests.browser.test_accessibility import audit
from tests.browser.test_dudes_workshop import PASS, has_rules, in_workshop, stored, wizard
from tests.browser.test_layout import OUT_OF_SIGHT, assert_fits

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_build_is_picked_changed_sparred_and_shared(hall, tmp_path):
    page, bea = await in_workshop(hall, [wizard("Merlin", PASS)])
    await expect(page.locator(".builds .option")).to_have_count(4)
    assert await page.evaluate(OUT_OF_SIGHT, ".builds .option") == []
    await page.get_by_label("Doomsayer").check()
    await page.wait_for_function("() => localStorage['playhall.dude']?.includes('build')")
    assert await stored(page) == [wizard("Merlin", PASS)]

    await press(page, "Edit tactics")
    sheet = page.get_by_role("dialog")
    await expect(sheet.get_by_label("Spellbreak")).to_be_disabled()
    presence = sheet.get_by_label("Comparison").first
    await expect(presence.locator(":checked")).to_have_text("is not there")
    await sheet.get_by_role("checkbox", name="Doom rune").uncheck()
    await sheet.get_by_role("checkbox", name="Spellbreak").check()
    await sees(page, "Never fires: this is not in the loadout")
    await press(sheet, "Add a rule")
    last = sheet.get_by_role("group", name="Rule 4")
    await press(last, "Add a condition")
    await last.get_by_label("What to look at").select_option("enemy.class")
    await last.get_by_label("Value").select_option("druid")
    await audit(page, "a rule above always comes first")
    await press(last, "Move up")
    await expect(sheet.get_by_text("a rule above")).to_have_count(0)

    await press(sheet, "Spar")
    await expect(sheet.locator(".rate")).to_have_text([re.compile(r"\d+%")] * 12)
    practice = sheet.get_by_role("button", name="Practice duel against Storm")
    await practice.evaluate("button => { button.click(); button.click(); }")  # One sheet opens.
    await press(sheet, "Skip to the end")
    await expect(sheet.locator(".log")).to_contain_text(re.compile(r"wins by knockout.*Rule \d"))
    for name in ("Close", "Close", "Save tactics", "Replace the rules"):
        await press(sheet, name)
    rules = "Firebolt", "Spellbreak if the enemy’s class is Druid", "Spiderweb"
    await has_rules(page, *rules)

    await press(page, "Share or open a Dude")
    async with page.expect_download() as download:
        await press(sheet, "Save as a file")
    await (await download.value).save_as(file := tmp_path / "merlin.json")
    assert main(["duel", str(file), "druid"]) == 0
    file.write_text(json.dumps(json.loads(file.read_text()) | {"loadout": ["firebolt"]}))
    await sheet.locator("[type=file]").set_input_files(file)
    await sees(page, 'Rule 2: “use” cannot be "spellbreak"')

    await page.context.grant_permissions(["clipboard-read"])
    await page.evaluate("navigator.share = undefined")
    await press(sheet, "Share a link")
    await sees(page, "Copied")
    link = await page.evaluate("navigator.clipboard.readText()")
    friend = await hall.new_page(**PHONE)
    await friend.goto(link[:-9])
    await sees(friend, "It may have been cut short")
    await friend.goto(link)
    await press(friend, "Keep this Dude")
    await hall.join(bea.room, "Mikko", friend)
    await has_rules(friend, *rules)


async def test_a_tournament_with_a_refit_a_latecomer_and_a_television(hall):
    bea = await hall.room("wordle")  # Its styles stay in the page.
    page = await hall.join(bea.room, "Aino", **PHONE)
    await bea.send("configure", game="dudes", settings={"pace": 0, "refit": 300})
    await bea.send("dude", class_="wizard", tactics=[])
    tv = await hall.new_page(viewport={"width": 1280, "height": 720})
    network = await BadNetwork.to(tv)
    await hall.open(f"?watch={bea.room}", tv)
    await bea.send("start")
    await sees(page, "You fight next!")
    late = await hall.join(bea.room, "Late", **PHONE)
    await sees(late, "You fight in the next round of Dudes. This one has 1 duel left.")

    await page.get_by_label("Breaker").check()
    await bea.expect("dude_chosen", name="Aino")
    await button(late, "Aino will win").press("Enter")
    await sees(tv, "Who will win?")
    await expect(button(tv, "Bea will win")).to_have_count(0)
    await tv.set_viewport_size(PHONE["viewport"])
    await press(tv, "Bea will win")
    await tv.set_viewport_size({"width": 1280, "height": 720})
    await page.reload()
    await expect(page.get_by_label("Breaker")).to_be_checked()
    await expect(page.get_by_label("Audience: Aino 0, Bea 1")).to_be_visible()
    await assert_fits(page, ".builds .option, .refit .button, .split")
    await expect(tv.get_by_label("Predictions: Bea 0, Aino 1")).to_be_visible()
    await assert_fits(tv, ".contender h3, .split")
    await audit(late, "Who will win?")

    network.tamper = lambda said: said | {"roll": 21} if said["type"] == "attack" else said
    await bea.send("ready")
    await press(page, "I’m ready")
    await sees(late, "+1 for a right guess: Late")
    await sees(late, "Dice checked")
    await expect(late.locator(".tale")).to_contain_text("−10Crushing blow on Bea")
    await expect(late.get_by_label("Loadout: Crushing blow, Armor break").first).to_be_visible()
    await expect(page.locator(".log em").first).to_have_text(re.compile(r"Rule \d"))
    await sees(tv, "The dice do not match")
    await assert_fits(tv, ".arena .tale p")


async def test_a_round_scored_by_place_with_an_edit_that_comes_too_late(hall):
    bea = await hall.room("dudes")
    page = await hall.join(bea.room, "Aino", **PHONE)
    await bea.send("configure", settings={"pace": 0, "refit": 300, "scoring": "places"})
    await bea.send("dude", class_="wizard", tactics=[])
    await press(page, "Share or open a Dude")
    sheet = page.get_by_role("dialog")
    async with page.expect_download() as download:
        await press(sheet, "Save as a file")
    assert "name" not in json.loads((await (await download.value).path()).read_text())
    await press(sheet, "Close")

    await bea.send("start")
    await sees(page, "You fight next!")
    late = await hall.join(bea.room, "Late", **PHONE)
    await sees(late, "For your place in this round, a right guess counts like a duel won.")
    await press(late, "Aino will win")
    await press(page, "I’m ready")
    await press(page, "Edit tactics")
    await press(sheet, "Add a rule")
    await bea.send("ready")
    await sees(late, "A right guess counts like a duel won: Late")
    await sees(page, "The duel began without these changes.")
    assert await page.evaluate(OUT_OF_SIGHT, ".sheet-foot > *") == []
    await press(sheet, "Save tactics")
    await expect(button(page, "I’m ready")).to_have_attribute("aria-pressed", "false")
