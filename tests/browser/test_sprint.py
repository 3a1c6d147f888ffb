import re

import pytest
from playwright.async_api import expect

from playhall.words.library import Library
from tests.browser.hall import PHONE, button, guess, press, sees
from tests.browser.network import on_a_wire

pytestmark = pytest.mark.asyncio(loop_scope="session")

MEANINGS = {"der Hund": "the dog", "die Katze": "the cat", "Haus": "a house"}
LIST = {
    "words": [{"word": word, "clue": clue} for word, clue in MEANINGS.items()],
    "order": "listed",
}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
TELEVISION = {"viewport": {"width": 1280, "height": 720}}


def current_row(page):
    return page.locator(".sprint-rows .current")


async def test_a_list_is_played_by_its_meanings_while_the_television_shows_the_race(hall):
    page, bea = await hall.playing("sprint", device=PHONE, **LIST)
    television = await hall.watch(bea.room, **TELEVISION)
    await sees(page, "the dog")
    await guess(page, "die hand")
    await expect(page.locator(".sprint-rows [data-colour=green]")).to_have_text(list("DHND"))
    await expect(television.locator(".sprint-strip [data-colour=green]")).to_have_count(4)
    await page.keyboard.type("der")
    await page.reload()
    await expect(current_row(page)).to_have_text("DER")
    # The next word is typed before the server has answered the last.
    await page.keyboard.type(" hund\ndie")
    await sees(page, "DER HUND is right!")
    await expect(current_row(page)).to_have_text("DIE")
    await press(page, "Pass")
    await sees(page, "That word will come back.")
    await guess(page, "haus")
    await sees(page, "Last chance for this word")
    await expect(television.locator(".sprint-lanes li > b")).to_have_text(["0", "2"])
    await expect(television.locator("#app")).not_to_contain_text(re.compile("HUND|HAUS|cat"))
    await guess(page, "die katze")
    await sees(page, "You have been through every word.")
    await bea.send("end_round")
    await expect(page.locator(".sprint-words li")).to_have_count(3)
    await expect(page.get_by_role("img", name="Solved when it came back")).to_have_count(1)

    replay = await hall.open(f"?replay={(await bea.expect('round_ended'))['replay']}")
    await replay.get_by_role("slider").press("End")
    await expect(replay.locator(".sprint-lanes li > b")).to_have_text(["0", "3"])
    await sees(replay, "DIE KATZE")


async def test_alone_it_keeps_a_best_score_and_a_friend_plays_the_same_words(hall, set_clock):
    words = Library().pack("en").answers.select(plain=True, length=5)
    owner = await hall.room("sprint", "Aino", order="listed")
    page = await hall.open(f"?room={owner.room}#seat={owner.token}", permissions=CLIPBOARD)
    await page.locator("#newGameBtn").click()
    await expect(current_row(page)).to_be_visible()
    for word in words[:2]:
        await guess(page, word)
    await sees(page, "2 words")
    set_clock("2100-01-01T00:00")
    await owner.sync()
    await sees(page, "You solved 2 words")
    await sees(page, "That is your best so far!")
    await press(page, "Challenge a friend")
    dare, link = (await page.evaluate("navigator.clipboard.readText()")).split("\n")
    assert dare == "I solved 2 words in Sprint. Can you beat that?"
    await page.locator("#newGameBtn").click()
    await sees(page, "Your best: 2")

    friend = await hall.open(link[link.index("?") :], **PHONE)
    await sees(friend, "Aino solved 2 words. Can you beat that?")
    await friend.get_by_label("Your name").fill("Bo")
    await press(friend, "Start the clock")
    await sees(friend, "Aino got 2")
    for word in words[:3]:
        await guess(friend, word)
    await sees(friend, "3 words")
    set_clock("2100-01-01T01:00")
    await press(friend, "Pass")
    await sees(friend, "You beat Aino!")
    await friend.reload()
    await expect(friend.locator(".sprint-duel li")).to_have_text(["3Bo", "2Aino"])

    await sees(await hall.open(link[link.index("?") : link.index("&name")]), "link is incomplete")


async def test_the_teachers_report_has_a_column_for_each_word(hall):
    teacher = await hall.room("sprint", "Teacher", lesson=True, **LIST)
    page = await hall.open(f"?room={teacher.room}#seat={teacher.token}")
    bo, cai, _ = [await hall.program(teacher.room, name) for name in ("Bo", "Cai", "Dee")]
    await teacher.send("start")
    await bo.send("guess", word="der hund")
    for _ in range(3):
        await cai.send("skip")
    await cai.send("guess", word="der hund")
    await expect(page.locator(".sprint-lanes li > b")).to_have_text(["1", "1", "0"])
    await expect(page.locator(".sprint-lanes .name")).to_have_text(["Bo", "Cai", ""])
    await expect(button(page, "Show the answer")).to_have_count(0)
    await teacher.send("end_round")
    await press(page, "Report")
    await press(page, "Show the report")
    table = page.locator(".report-table")
    await expect(table.locator("thead b")).to_have_text(
        ["DIE KATZE", "HAUS", "DER HUND", "Sprint 1"]
    )
    far, absent = "not finished", "did not play"
    for row, cells in enumerate(
        [
            [far, far, "1 guess", "1 point", "1/1 solved 1 point"],
            [
                "passed",
                "passed",
                "1 guess solved when it came back",
                "1 point",
                "0/3 solved 1 point",
            ],
            [absent] * 5,
        ]
    ):
        await expect(table.locator("tbody tr").nth(row).locator("td")).to_have_text(cells)
    await press(page, "Play the most-missed words again")
    assert (await bo.expect("round_started"))["round"] == 1
    assert (await bo.expect("round_started"))["board"]["prompt"]["clue"] == "the cat"


async def test_a_guess_that_the_rounds_end_overtakes_is_said_to_be_late(hall):
    page, network, bea = await on_a_wire(hall, "sprint")
    await network.cut()
    await guess(page, "shake")
    await bea.send("end_round")
    network.mend()
    await sees(page, "The round ended before SHAKE was confirmed.")


async def test_a_solving_guess_whose_answer_was_lost_is_not_said_to_be_late(hall):
    page, network, bea = await on_a_wire(hall, "sprint")
    network.hold()
    await guess(page, "shake")
    await bea.expect("moved_on")
    await network.cut()
    await bea.send("end_round")
    network.mend()
    await network.carries("guess", 2)
    # The server answers in order, so by this answer the page has had the guess's.
    await press(page, "I’m ready")
    await expect(button(page, "I’m ready")).to_have_attribute("aria-pressed", "true")
    assert await page.locator(".toast").count() == 0


async def test_a_guess_that_met_a_pause_leaves_no_complaint_once_play_goes_on(hall):
    page, network, bea = await on_a_wire(hall, "sprint")
    network.hold()
    await bea.send("pause", paused=True)
    await guess(page, "shake")
    await network.carries("guess")
    network.release()
    await expect(page.locator(".sprint-rows .refused")).to_be_visible()
    await bea.send("pause", paused=False)
    await expect(button(page, "Pass")).to_be_enabled()
    assert await page.locator("#infoBox").inner_text() == ""
