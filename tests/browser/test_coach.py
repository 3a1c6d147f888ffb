import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, guess, has_guessed, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_coach_comes_to_a_finished_player_and_stays_in_the_replay(hall):
    page, bea = await hall.playing("wordle", device=PHONE, words=["otter"])
    await bea.send("guess", word="slate")
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await expect(button(page, "Ask the coach")).to_have_count(0)
    await guess(page, "otter")
    await press(page, "Ask the coach")
    own, bots = page.locator(".funnel").first, page.locator(".funnel").last
    await expect(own.locator(".tiles")).to_have_text(["CRANE", "OTTER"])
    await expect(bots.locator(".tiles").last).to_have_text("OTTER")
    await expect(page.locator(".coach-notes li").first).to_contain_text("The bot would have")
    await expect(page.get_by_label("Whose guesses")).to_have_count(0)

    await bea.send("give_up")
    await page.get_by_label("Whose guesses").select_option(label="Bea")
    await expect(own.locator(".tiles")).to_have_text(["SLATE"])
    await press(page, "Close")
    await sees(page, "freshwater carnivorous mammal")

    replay = (await bea.expect("round_ended"))["replay"]
    await hall.open(f"?replay={replay}", page)
    await page.get_by_label("Position").press("End")
    await press(page, "Ask the coach")
    await expect(own.get_by_role("heading")).to_have_text("Aino")
    await expect(own.locator(".tiles")).to_have_text(["CRANE", "OTTER"])
