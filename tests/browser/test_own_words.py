"""The host's own list, and what the settings sheet says of it."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, all_settings, button, guess, press, sees
from tests.support.workbooks import xlsx

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def paste(page, words):
    await all_settings(page)
    await page.get_by_text("Your own words").click()
    await page.locator("textarea").fill(words)


async def test_a_list_and_the_place_in_it_follow_a_switch_of_game(hall):
    page = await hall.host("Wordle")
    await paste(page, "kissa\nkoira\nhiiri")
    await page.get_by_label("Words in").select_option("fi")
    await page.get_by_label("Order of words").select_option("listed")
    await page.get_by_label("Countdown").select_option("0")
    await press(page, "Close")
    await page.reload()
    await press(page, "Game and rules")
    await sees(page, "These words are not in use yet.")
    await press(page, "Use these words")
    await sees(page, "3 words read.")
    await expect(page.get_by_text("not in use yet")).to_have_count(0)
    await press(page, "Close")
    await press(page, "Start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "kissa")

    await all_settings(page)
    await page.get_by_label("Countdown").select_option("5")
    await press(page, "Hangman")
    await sees(page, "Take turns")
    await expect(page.locator(".own-words > summary")).to_contain_text("3 of the host’s own words")
    await expect(page.locator("textarea")).to_have_value("kissa\nkoira\nhiiri")
    await expect(page.get_by_label("Words in")).to_have_value("fi")
    await expect(page.get_by_label("Countdown")).to_have_value("5")
    await page.get_by_label("Countdown").select_option("0")
    await press(page, "Close")
    await press(page, "Start")
    await press(page, "Guess the word")
    await guess(page, "koira")
    await sees(page, "The word is found!")


async def test_a_report_goes_when_another_tab_replaces_the_list(hall):
    page = await hall.host("Wordle")
    await paste(page, "shake\nr2d2")
    await press(page, "Use these words")
    await sees(page, "1 word read. 1 skipped.")

    other = await page.context.new_page()
    await other.goto(page.url)
    await press(other, "Continue as Aino")
    await paste(other, "crane")
    await press(other, "Use these words")
    await expect(other.locator(".report")).to_have_text("1 word read. Wordle can deal it.")
    await expect(page.locator(".report")).to_have_text("")


async def test_a_switch_that_no_word_suits_says_why_and_keeps_the_list(hall):
    page = await hall.host("Hangman")
    await paste(page, "ice-cream")
    await press(page, "Use these words")
    await sees(page, "1 word read.")
    await press(page, "Wordle")
    await sees(page, "Wordle needs words of letters alone.")
    await expect(button(page, "Hangman")).to_have_attribute("aria-pressed", "true")
    await sees(page, "1 word read.")


async def test_a_teacher_corrects_a_workbooks_reading_and_the_report_stays(hall):
    rows = [["väline", "tool"], ["soluseinä", "cell wall"], ["rata", "orbit"], ["robotti", "r2d2"]]
    page = await hall.open("?teach", **PHONE)
    file = {"name": "week.xlsx", "mimeType": "application/zip", "buffer": xlsx({"Week": rows})}
    await page.locator("[type=file]").set_input_files(file)
    await sees(page, "4 words read. Wordle can deal them all.")
    await page.get_by_label("The first row is a header").click()
    await sees(page, "3 words read.")
    await press(page, "Words in column 2")
    await sees(page, "2 words read. 1 skipped. Wordle can deal 1 of them.")
    await page.reload()
    await expect(page.locator("td.clues")).to_have_text(["soluseinä", "rata", "robotti"])
    await sees(page, "Line 4, “r2d2”: it has a digit")
    await page.get_by_text("Accepted words (2)").click()
    await sees(page, "CELL WALL soluseinä not dealt")

    await press(page, "Show the QR code")
    await press(page, "Game and rules")
    await expect(page.locator(".reading")).to_be_hidden()
    await page.get_by_text("Your own words").click()
    await press(page, "Hangman")
    await sees(page, "Hangman can deal them all.")
    await page.reload()
    await press(page, "Game and rules")
    await press(page, "Clues in column 2")
    await sees(page, "3 words read.")


async def test_a_file_that_is_too_large_leaves_the_corrections_of_the_list_before(hall):
    page = await hall.host("Wordle")
    await paste(page, "rata\torbit\nkuu\tmoon")
    await press(page, "Use these words")
    await press(page, "Words in column 2")
    await expect(page.locator("td.clues")).to_have_text(["rata", "kuu"])
    file = {"name": "year.csv", "mimeType": "text/csv", "buffer": b"a" * 400_000}
    await page.locator("[type=file]").set_input_files(file)
    await sees(page, "380")
    await press(page, "Use these words")
    await expect(page.locator("td.clues")).to_have_text(["rata", "kuu"])
