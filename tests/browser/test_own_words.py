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


async def pick(page, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    await page.locator("[type=file]").set_input_files(file)


@pytest.mark.parametrize("in_lesson", [True, False])
async def test_a_file_that_is_not_read_is_named_and_the_list_stays(hall, in_lesson):
    page = await (hall.open("?teach") if in_lesson else hall.host("Wordle"))
    if not in_lesson:
        await paste(page, "")
    await pick(page, "week1.txt", b"crane\nslate")
    await sees(page, "2 words read.")
    for name, data, why in [
        ("year.csv", b"a" * 400_000, "The list is too large"),
        ("week2.pdf", b"%PDF-1.4", "This is a PDF"),
        ("blank.txt", b"", "The list is empty"),
    ]:
        await pick(page, name, data)
        await sees(page, f"{name} was not used. {why}")
        await sees(page, "The list is the file week1.txt")
        await sees(page, "2 words read.")
        await expect(page.get_by_text("not in use yet")).to_have_count(0)


async def test_nouns_with_articles_are_mended_by_the_switch_that_is_offered(hall):
    page = await hall.host("Wordle")
    await paste(page, "der Hund - dog\ndie Katze - cat")
    await press(page, "Use these words")
    await sees(page, "Switch on “Leave out articles” below.")
    await expect(page.locator(".report")).not_to_contain_text("commas")
    await page.get_by_label("Leave out articles").press("Space")
    await sees(page, "2 words read. Wordle can deal them all.")


async def test_the_host_chooses_an_old_files_language_and_sees_the_rows_in_doubt(hall):
    page = await hall.open("?teach", **PHONE)
    await pick(page, "old.csv", "pöytä,table\rjäätelö,ice, sweet\ryö,night".encode("mac-roman"))
    await sees(page, "choose its language below")
    await page.get_by_label("Language of the file").select_option("MacRoman")
    await expect(page.locator("td.words bdi")).to_have_text(["pöytä", "jäätelö", "yö"])
    marked = page.get_by_role("row").filter(has=page.get_by_label("Check this row"))
    await expect(marked).to_contain_text("ice, sweet")


async def test_wordle_says_that_it_leaves_out_words_of_one_character(hall):
    page = await hall.host("Wordle")
    await paste(page, "물 - water\n사과 - apple")
    await press(page, "Use these words")
    await sees(page, "2 words read. Wordle can deal 1 of them.")
    await sees(page, "Only Hangman and Sprint deal words of one character.")
