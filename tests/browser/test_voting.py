"""Hangman for a crowd."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, key, press, room_of, sees
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")

LESSON = {"lesson": True, "vote": False, "picture": "gallows"}


async def test_a_crowd_is_offered_a_vote_and_sees_how_it_went(hall):
    page = await hall.host("Hangman", **PHONE)
    others = [await hall.program(room_of(page), name) for name in "BCDE"]
    await sees(page, "5/50")
    await expect(page.locator(".suggestion")).to_have_count(0)
    others.append(await hall.program(room_of(page), "F"))
    await press(page, "Vote on letters")
    await expect(page.locator(".suggestion")).to_have_count(0)
    await press(page, "Start")

    await key(page, "E").click()
    await sees(page, "Your vote: E")
    await sees(page, "1 of 6 voted")
    for other, letter in zip(others, "qqqex", strict=True):
        await other.send("letter", letter=letter)
    await expect(page.locator(".votes li")).to_have_text(["Q3", "E2", "X1"])
    await sees(page, "0 of 6 voted")


async def test_a_vote_that_has_waited_is_not_cast_in_a_later_turn(hall):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    _, bea = await hall.playing("hangman", page, words=["shake"], vote=True)
    await sees(page, "Vote for a letter")
    await network.cut()
    await key(page, "Z").click()
    await sees(page, "Your move will be sent")
    await bea.send("letter", letter="s")
    await bea.expect("revealed")
    network.mend()
    await sees(page, "The vote closed before Z was confirmed.")
    assert (await bea.sync())["state"]["board"]["voted"] == []


async def test_a_lesson_does_not_tell_who_missed(hall):
    page, bea = await hall.playing("hangman", words=["shake"], **LESSON, tries=12)
    await bea.send("letter", letter="z")
    await expect(page.locator(".heart:not(.spent)")).to_have_count(11)
    await expect(page.locator(".part.drawn")).to_have_count(1)
    await expect(page.locator("#announcements")).to_contain_text("Z is wrong.")
    await expect(page.locator(".moves li")).not_to_contain_text("Bea")


async def test_a_lesson_shows_no_wrong_word_and_offers_pupils_no_replay(hall):
    page, bea = await hall.playing("hangman", words=["shake"], **LESSON)
    await bea.send("solve", word="stink")
    await expect(page.locator(".moves b")).to_have_text("a wrong word")
    await bea.send("end_round")
    await sees(page, "The round is over.")
    await expect(page.locator("body")).not_to_contain_text("STINK")
    await expect(page.get_by_role("link", name="Replay")).to_have_count(0)
