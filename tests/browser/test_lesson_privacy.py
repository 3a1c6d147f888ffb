"""A lesson's pages, for those who are sent only their own results and the leaders'."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, guess, has_guessed, key, press, sees, sit_through_the_finale
from tests.browser.test_accessibility import audit
from tests.browser.test_presenting import PROJECTOR

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAMES = ("Bea", "Cleo", "Dan", "Eve", "Fay")


async def lesson(hall, game, **settings):
    """The teacher and five pupils as programs, Aino's phone, and a spectator's large screen."""
    teacher = await hall.room(game, "Teacher", lesson=True, words=["crane"], **settings)
    pupils = [await hall.program(teacher.room, name) for name in NAMES]
    page = await hall.join(teacher.room, "Aino", await hall.page_with_a_clock(**PHONE))
    wall = await hall.watch(teacher.room, await hall.page_with_a_clock(**PROJECTOR))
    await teacher.send("start")
    return teacher, pupils, page, wall


async def test_a_class_races_as_nameless_boards_and_a_pupil_is_given_no_false_place(hall):
    teacher, pupils, page, wall = await lesson(hall, "wordle")
    await expect(page.locator(".rivals .board")).to_have_count(5)
    await expect(wall.locator(".board")).to_have_count(6)
    await sees(wall, "0 of 6 finished")
    for misses, pupil in enumerate(pupils[:4]):
        for word in ("slate", "pious", "dumpy")[:misses]:
            await pupil.send("guess", word=word)
        await pupil.send("guess", word="crane")
    await sees(wall, "4 of 6 finished")
    await expect(page.locator(".rivals .medal")).to_have_text([*"1234"])
    await expect(page.locator("#announcements")).to_contain_text("Someone has solved it.")
    for screen, boards in ((page, 5), (wall, 6)):
        await expect(screen.locator(".board")).to_have_count(boards)
        await expect(screen.locator(".board .name, .board.absent")).to_have_count(0)

    words = ("aaaaa", "bbbbb", "ccccc", "ddddd", "crane")
    for count, word in enumerate(words, 1):
        await guess(page, word)
        await has_guessed(page, *words[:count])
    await sees(page, "You came 5th.")
    await pupils[4].send("give_up")
    await sees(page, "You earned 2 points.")
    await expect(page.locator(".standings .name")).to_have_text([*NAMES[:3], "Aino"])
    await expect(page.locator(".standings .place")).to_have_text([*"123–"])
    await expect(wall.locator(".standings .name")).to_have_text(NAMES[:3])
    await audit(wall, "Bea wins!")
    await press(page, "Ask the coach")
    await expect(page.get_by_role("dialog")).to_contain_text("CRANE")
    await page.keyboard.press("Escape")

    await teacher.send("end_match")
    for _ in ("as it happened", "after a reload"):
        await sees(page, "Bea wins the match!")
        await expect(page.locator(".standings .place")).to_have_text([*"1235"])
        await expect(page.locator(".podium .name")).to_have_text(NAMES[:3])
        await page.reload()


async def test_a_refresh_keeps_what_a_pupil_has_typed_and_redraws_no_row(hall):
    teacher, pupils, page, _ = await lesson(hall, "wordle")
    await pupils[0].send("guess", word="crane")
    await expect(page.locator(".rivals .medal")).to_have_count(1)
    await guess(page, "slate")
    await has_guessed(page, "slate")
    await page.keyboard.type("cra")
    tile = await page.locator(".cell").first.element_handle()
    await teacher.send("kick", player=pupils[0].you)
    await expect(page.locator(".rivals .medal")).to_have_count(0)
    await expect(page.locator(".rivals .board")).to_have_count(4)
    assert await tile.evaluate("tile => tile.isConnected")
    await guess(page, "ne")
    await sees(page, "Congratulations, you won!")


async def test_a_miss_in_hangman_has_no_name_and_a_wrong_word_no_letters(hall):
    teacher, pupils, page, wall = await lesson(hall, "hangman", vote=False)
    await pupils[0].send("letter", letter="z")
    await pupils[1].send("solve", word="stink")
    await pupils[2].send("letter", letter="c")
    await key(page, "Q").click()
    for screen in (page, wall):
        await expect(screen.locator(".moves b")).to_have_text(["Q", "C", "a wrong word", "Z"])
        await expect(screen.locator(".moves .name")).to_have_text(["Dan"])
        await expect(screen.locator("#announcements")).not_to_contain_text("left missed")
    await teacher.send("end_round")
    await sees(wall, "The round is over.")
    await sees(page, "No points for you this time.")


async def test_a_lesson_follows_a_playlist_through_a_cancelled_start_to_its_finale(hall):
    playlist = [
        {"game": "wordle", "settings": {"countdown": 0}},
        {"game": "hangman", "settings": {"countdown": 30}},
    ]
    teacher, pupils, page, wall = await lesson(hall, "wordle", playlist=playlist)
    await pupils[0].send("guess", word="crane")
    for command in ("end_round", "start"):
        await teacher.send(command)
    await expect(page.locator(".opening")).to_be_visible()
    await teacher.send("end_round")
    await sees(page, "Bea wins!")
    await expect(wall.locator(".board.solved")).to_have_count(1)
    await teacher.send("end_match")
    for screen in (page, wall):
        await sit_through_the_finale(screen)
        await sees(screen, "Bea wins the match!")
        await expect(screen.locator(".podium .name")).to_have_text(["Bea"])
    await expect(page.locator(".standings .name")).to_have_text(["Bea", "Aino"])
