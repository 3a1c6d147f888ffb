"""A class from week to week: its page, its lists, practice at home, progress and deleting."""

import pytest
from axe_playwright_python.async_playwright import Axe
from openpyxl import load_workbook
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, guess, press, room_of, sees
from tests.support.waiting import refusal

pytestmark = pytest.mark.asyncio(loop_scope="session")

PETS = "der Hund - dog\nKatze - cat\nder Bär - bear"


async def is_accessible(page):
    found = (await Axe().run(page)).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


async def found_class(hall, title, page=None):
    page = await hall.open("?teach", page)
    await page.get_by_label("Name of the class").fill(title)
    await page.locator("textarea").fill("Apfel - apple")
    await press(page, "Read the list")
    await sees(page, "1 word read.")
    await press(page, "Show the QR code")
    await expect(page.locator("#roomCode")).to_be_visible()
    return page


async def add_list(page, name, text):
    await press(page, "New list")
    await page.get_by_label("Name of this list").fill(name)
    await page.locator("textarea").fill(text)
    await press(page.get_by_role("dialog"), "Save")
    await expect(button(page, "Done")).to_be_visible()
    await is_accessible(page)
    await press(page, "Done")
    return page.get_by_role("listitem", name=name)


async def is_asked(page, clue):
    await expect(page.locator(".asked")).to_have_text(clue)
    await expect(page.get_by_label("Your answer")).to_have_value("")


async def test_a_lesson_is_followed_by_homework_and_the_teacher_sees_both(hall):
    teacher = await found_class(hall, "German 7b")
    aino = await hall.join(room_of(teacher), "Aino", **PHONE)
    await hall.program(room_of(teacher), "Bo")
    await press(teacher, "Save a way back")
    pets = await add_list(teacher, "Pets", PETS)
    await is_accessible(teacher)
    await press(teacher, "Use another device")
    await press(teacher, "Show the link")
    await press(teacher, "Close")
    await expect(teacher.locator(".way-back")).to_have_count(0)

    await press(pets, "Edit")
    await expect(teacher.locator("textarea")).to_have_value(
        "DER HUND - dog\nKATZE - cat\nDER BÄR - bear\n"
    )
    await press(teacher, "Close")
    await press(pets, "Play")
    await is_accessible(teacher)
    await press(teacher, "Wordle")
    await press(aino, "Practise on your own")
    await sees(aino, "Your teacher is here.")
    await press(teacher, "Start")
    await expect(aino.locator(".grid")).to_be_visible()
    missed = (await aino.locator(".clue").inner_text()).split()[-1]
    await guess(aino, "x" * await aino.locator(".grid .row").first.locator("> *").count())
    await expect(aino.locator(".grid [data-colour]").first).to_be_visible()
    await press(teacher, "End the round")
    await hall.open(page=teacher)

    home = await hall.open(page=await aino.context.new_page())
    await aino.close()
    await home.get_by_role("button", name="German 7b").click()
    await sees(home, "3 due")
    await is_accessible(home)
    await press(home, "Practise")
    await is_asked(home, missed)
    await sees(home, "This one was hard in the lesson")
    words = {"dog": "der Hund", "cat": "Katze", "bear": "der Bär"}
    await guess(home, words[missed][:-1] + "x")
    await expect(home.locator("del")).to_have_text("X")
    await expect(home.locator("ins")).to_have_text(words[missed][-1].upper())
    await is_accessible(home)
    await home.keyboard.press("Enter")
    for clue in (*(each for each in words if each != missed), missed):
        await is_asked(home, clue)
        before, letter, after = words[clue].partition("ä")
        await home.keyboard.type(before)
        if letter:
            await press(home, letter)
        await guess(home, after)
    await sees(home, "All done for now")
    await is_accessible(home)
    await home.keyboard.press("Enter")
    await sees(home, "You know 3 of 3")

    await teacher.get_by_role("button", name="German 7b").click()
    await press(teacher, "Lists and progress")
    await press(teacher, "Progress")
    await press(teacher, "Show the progress")
    await expect(teacher.locator(".progress > p")).to_have_text("Bo")
    await expect(teacher.locator("tbody tr").first.locator("td").nth(2)).to_have_text("3/5")
    await teacher.get_by_label("Show", exact=True).select_option(label="Pets")
    await expect(teacher.locator("thead th").nth(3)).to_have_text(words[missed].upper())
    await is_accessible(teacher)
    async with teacher.expect_download() as saving:
        await press(teacher, "Download for Excel")
    with (await (await saving.value).path()).open("rb") as file:
        book = load_workbook(file)
    assert book.sheetnames == ["Pupils", "Words", "Words by pupils", "Results"]
    assert [row[2:] for row in book["Pupils"].values][1] == (3, 0.6, 0, 1, 3, 1)


async def test_a_browsers_list_is_added_edited_in_place_and_copied_to_another_class(hall):
    teacher = await found_class(hall, "7a")
    pupil = await hall.program(room_of(teacher), "Aino")
    await hall.open("?teach", teacher)
    await teacher.locator("textarea").fill(PETS)
    await teacher.get_by_label("Name of this list").fill("Pets")
    await press(teacher, "Save")
    await expect(teacher.get_by_role("link", name="7a")).to_be_visible()
    await found_class(hall, "7b", teacher)
    await press(teacher, "Lists and progress")
    await press(teacher, "Pets")
    await press(teacher.get_by_role("dialog"), "Save")
    await press(teacher, "Done")
    pets = teacher.get_by_role("listitem", name="Pets")
    await press(pets, "Edit")
    await teacher.locator("textarea").fill("KATZE - cat\nMaus - mouse")
    await teacher.reload()
    await press(pets, "Edit")
    await teacher.get_by_label("Name of this list").fill("Small pets")
    await press(teacher.get_by_role("dialog"), "Save")
    await press(teacher, "Done")
    await expect(pets).to_contain_text("Small pets2 words")
    await press(pets, "Copy")
    await press(teacher, "7a")
    await sees(teacher, "Copied to 7a.")
    await press(teacher, "7a")
    await sees(teacher, "There is already a list named Small pets.")

    assert (await pupil.send("practice_lists"))["practice_lists"] == []
    await hall.open(page=teacher)
    await teacher.get_by_role("button", name="7a").click()
    await press(teacher, "Lists and progress")
    await pets.get_by_label("Open for practice").click()
    await pupil.expect("lists_changed", practice_count=1)
    assert (await pupil.send("practise", list="Small pets"))["clue"] == "cat"


async def test_a_pupil_gets_a_lost_seat_back_and_is_then_deleted_like_the_class(hall):
    teacher = await found_class(hall, "7b")
    room = room_of(teacher)
    await (await hall.program(room, "Aino")).close()
    bo = await hall.program(room, "Bo")
    phone = await hall.open(f"?room={room}", **PHONE)
    await sees(phone, "7b")
    await phone.locator("[name=name]").fill("aino")
    await phone.keyboard.press("Enter")
    await sees(phone, "ask your teacher for a link")

    await teacher.set_viewport_size(PHONE["viewport"])
    await press(teacher, "Lists and progress")
    await press(teacher, "Pupils")
    await is_accessible(teacher)
    await press(teacher, "Options for Aino")
    await teacher.locator("dialog .menu button").first.click()
    await press(teacher, "Show the link")
    link = await teacher.locator("#seatLink").inner_text()
    await phone.goto("about:blank")
    await phone.goto(hall.server.url + link[link.index("?") :])
    await expect(phone.locator(".room")).to_be_visible()
    for _ in range(2):
        await press(teacher, "Close")

    await press(teacher, "Delete Aino")
    await press(teacher, "Delete the pupil")
    await sees(phone, "The host removed you")
    await expect(teacher.locator(".pupils li")).to_have_count(1)
    await press(teacher, "Close")
    await press(teacher, "Delete the class")
    await press(teacher.get_by_role("dialog"), "Delete the class")
    await sees(teacher, "The class is deleted.")
    await expect(teacher.locator(".own-rooms")).to_have_count(0)
    assert (
        await refusal((await hall.server.connect()).resume(room, bo.token))
    ).code == "no_such_room"


async def test_a_chosen_file_replaces_nothing_until_it_is_saved(hall):
    teacher = await found_class(hall, "7a")
    pupil = await hall.program(room_of(teacher), "Aino")
    await press(teacher, "Lists and progress")
    pets = await add_list(teacher, "Pets", "Katze - cat\nMaus - mouse")

    async def size():
        lists = (await pupil.send("practice_lists"))["practice_lists"]
        return next(each["total"] for each in lists if each["name"] == "Pets")

    await press(pets, "Edit")
    file = {"name": "more.txt", "mimeType": "text/plain", "buffer": b"ab - 1st\ncd - 2nd\nef - 3rd"}
    await teacher.locator("input[type=file]").set_input_files(file)
    await sees(teacher, "3 words read.")
    assert await size() == 2
    await press(teacher.get_by_role("dialog"), "Save")
    await press(teacher, "Done")
    assert await size() == 3


async def test_the_progress_sheet_takes_no_style_from_hangman(hall):
    host = await hall.room("hangman", "Teacher", lesson=True)
    await hall.program(host.room, "Aino")
    teacher = await hall.open(f"?room={host.room}#seat={host.token}")
    await press(teacher, "Lists and progress")
    await press(teacher, "Progress")
    await press(teacher, "Show the progress")
    look = "it => [getComputedStyle(it).display, getComputedStyle(it).padding]"
    assert await teacher.locator(".host-report").evaluate(look) == ["grid", "0px"]
