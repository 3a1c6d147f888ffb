"""From "Teach a class" to a lesson, and the lists that the browser keeps."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, all_settings, button, guess, has_guessed, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

FILL_THE_STORAGE = """() => {
  for (let size = 1 << 23, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


async def has_settings(client, **wanted):
    settings = (await client.sync())["state"]["settings"]
    assert {name: settings[name] for name in wanted} == wanted


async def test_a_pasted_list_becomes_a_lesson_in_either_game(hall):
    teacher = await hall.open()
    await press(teacher, "Teach a class")
    await teacher.locator("textarea").fill("r2d2")
    await press(teacher, "Read the list")
    await expect(teacher.locator(".report .problem")).to_be_visible()
    await expect(teacher.locator("textarea")).to_have_value("r2d2")

    await teacher.locator("textarea").fill("jäätelö - <b>cold</b> and sweet")
    await press(teacher, "Read the list")
    await sees(teacher, "1 word read.")
    await press(teacher, "Show the QR code")
    await expect(teacher.locator("#roomCode")).to_be_visible()
    bea = await hall.program(room_of(teacher), "Bea")
    await has_settings(bea, lesson=True, host_role="stays", chat=False, language="fi")

    await all_settings(teacher)
    await teacher.get_by_label("Countdown").select_option("0")
    await press(teacher, "Hangman")
    await expect(teacher.get_by_label("Picture")).to_have_value("balloons")
    await has_settings(bea, vote=True, tries=8, clues="start", lesson=True)
    await press(teacher, "Close")
    await press(teacher, "Start")
    await expect(teacher.locator(".clue")).to_have_text("Clue: <b>cold</b> and sweet")
    await expect(teacher.locator(".balloon")).to_have_count(8)
    await expect(teacher.locator("h1")).to_have_text("Balloons")
    await expect(teacher.locator(".keyboard")).to_have_count(0)


async def test_a_lists_language_is_guessed_and_the_teacher_has_the_last_word(hall):
    page = await hall.open("?teach", **PHONE)
    box, menu = page.locator("textarea"), page.get_by_label("Words in", exact=True)
    await box.fill("élève\nfenêtre")
    await press(page, "Read the list")
    await expect(menu).to_have_value("fr")

    table = (
        "Our words for the third week,,\nNo.,Spanish,English\n1,el xilema,xylem\n2,zigoto,zygote"
    )
    file = {"name": "week.csv", "mimeType": "text/csv", "buffer": table.encode()}
    await page.locator("[type=file]").set_input_files(file)
    await expect(menu).to_have_value("es")
    await expect(box).to_have_count(0)
    await sees(page, "Only Hangman and Sprint deal words with a space")
    await menu.select_option("de")
    await page.get_by_label("Leave out articles").click()
    await sees(page, "Wordle can deal them all.")
    await page.reload()
    await press(page, "Show the QR code")
    await sees(page, "Waiting for pupils")
    await has_settings(await hall.program(room_of(page), "Bea"), language="de", word_count=2)

    await hall.open(page=page)
    await expect(page.locator(".own-rooms li").first).to_contain_text("Last used")
    await press(page, "Teach a class")
    await press(page, "Put the file away")
    await expect(box).to_have_value("élève\nfenêtre")


async def test_lists_are_kept_by_name_until_they_are_deleted(hall):
    page = await hall.open("?teach")
    await page.locator("textarea").fill("orbit\ncomet")
    await page.get_by_label("Name of this list").fill("Space")
    await press(page, "Save")

    later = await hall.open("?teach", await page.context.new_page())
    await press(later, "Space")
    await sees(later, "2 words read.")
    await later.evaluate(FILL_THE_STORAGE)
    await later.get_by_label("Name of this list").fill("Space again")
    await press(later, "Save")
    await sees(later, "storage is full")
    await expect(button(later, "Space again")).to_have_count(0)
    await press(later, "Delete Space")
    await press(later, "Delete the list")
    await expect(button(later, "Space")).to_have_count(0)


async def test_the_dictionary_is_off_while_there_is_a_list(hall):
    page = await hall.host("Hangman")
    await press(page, "Game and rules")
    await page.get_by_text("Your own words").click()
    await expect(page.get_by_label("Meaning as a clue")).to_have_count(0)
    await page.locator("textarea").fill("photosynthesis")
    await press(page, "Use these words")
    await expect(page.get_by_label("Meaning as a clue")).to_be_visible()
    await press(page, "Wordle")
    await expect(page.get_by_label("Real words only")).not_to_be_checked()
    await press(page, "Back to the usual words")
    await expect(page.get_by_label("Real words only")).to_be_checked()
    await press(page, "Use these words")
    await expect(page.get_by_label("Real words only")).not_to_be_checked()


async def test_a_pupil_earns_a_late_clue_and_gives_up_unnamed(hall):
    rules = {"lesson": True, "clues": "late", "dictionary": False}
    page, bea = await hall.playing("wordle", device=PHONE, words="cat - it purrs", **rules)
    projector = await hall.watch(bea.room)
    await page.keyboard.type("do")
    await bea.send("pause", paused=True)
    await expect(page.locator(".keyboard.resting")).to_be_visible()
    await guess(page, "t")
    await bea.send("pause", paused=False)
    await expect(page.locator(".keyboard.resting")).to_have_count(0)
    for letters in ("g", "cow", "pig"):
        await guess(page, letters)
    await has_guessed(page, "dog", "cow", "pig")
    await expect(page.locator(".clue")).to_have_text("Clue: it purrs")
    await expect(page.locator("#announcements")).to_contain_text("Clue: it purrs")

    await press(page, "Give up")
    await press(page.get_by_role("dialog"), "Give up")
    await sees(page, "You gave up this round.")
    await bea.send("guess", word="cat")
    await expect(projector.locator(".standings .name")).to_have_text(["Bea"])
    await expect(projector.locator(".board")).to_have_count(2)
    await expect(projector.locator(".board .name")).to_have_count(0)
