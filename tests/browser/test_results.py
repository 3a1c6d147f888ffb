"""A result is a fact: it stays as it was, whoever comes and goes."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, guess, has_guessed, press, sees, sit_through_the_finale

pytestmark = pytest.mark.asyncio(loop_scope="session")

RACE = {"rules": "classic", "words": ["crane", "slate", "pious"]}


def step(page, place):
    return page.locator(f".podium li[data-place='{place}'] .name")


async def finish(host, *solvers, word="crane", others=()):
    await host.send("start")
    for player in solvers:
        await player.send("guess", word=word)
    for player in others:
        await player.send("give_up")


async def test_a_podium_keeps_its_winner_and_takes_no_newcomer(hall):
    bea = await hall.room("wordle", rounds=1, **RACE)
    cleo = await hall.program(bea.room, "Cleo")
    tv = await hall.watch(bea.room, await hall.page_with_a_clock())
    await finish(bea, bea, cleo)
    await bea.send("leave")
    await hall.program(cleo.room, "Dan")
    await sit_through_the_finale(tv)
    await expect(tv.locator(".standings .name")).to_have_text(["Bea", "Cleo"])
    await tv.reload()
    await sit_through_the_finale(tv)
    await expect(tv.locator(".standings li").first).to_contain_text("left")
    await sees(tv, "Bea wins the match!")
    await expect(tv.locator(".podium .name")).to_have_text(["Bea", "Cleo"])
    await expect(tv.locator(".standings .name")).to_have_text(["Bea", "Cleo"])


async def test_a_rounds_standings_keep_those_who_leave(hall):
    bea = await hall.room("wordle", **RACE)
    cleo = await hall.program(bea.room, "Cleo")
    await finish(bea, bea, cleo)
    await bea.send("leave")
    page = await hall.join(cleo.room, "Dan")
    await sees(page, "Bea wins!")
    await expect(page.locator(".standings .score")).to_have_text(["16", "10"])


async def test_all_who_tie_stand_on_their_step(hall):
    bea = await hall.room("hangman", rounds=1, words=["crane"])
    cleo, *_ = [await hall.program(bea.room, name) for name in ("Cleo", "Dan", "Eve", "Fay")]
    await bea.send("start")
    for player, letter in zip((bea, bea, bea, cleo, cleo), "crane", strict=True):
        await player.send("letter", letter=letter)
    page = await hall.watch(bea.room, **PHONE)
    await expect(step(page, 3)).to_have_text(["Dan", "Eve", "Fay"])


async def test_a_match_without_points_has_no_podium_and_no_confetti(hall):
    bea = await hall.room("wordle", rounds=1, **RACE)
    tv = await hall.watch(bea.room, reduced_motion="no-preference")
    await finish(bea, others=[bea])
    await sees(tv, "The match has no winner")
    assert await tv.locator(".podium, .confetti").count() == 0


async def hosting_after_a_round(hall, **settings):
    """Aino hosts in a browser, with 10 points to Cleo's 16."""
    bea = await hall.room("wordle", **RACE, **settings)
    page = await hall.join(bea.room, "Aino")
    cleo = await hall.program(bea.room, "Cleo")
    await bea.send("leave")
    await press(page, "Start")
    await cleo.expect("round_started")
    await cleo.send("guess", word="crane")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await has_guessed(page, "crane")
    await press(page, "Game and rules")
    return page, cleo


@pytest.mark.parametrize("switch", [False, True], ids=["at once", "in another game's lobby"])
async def test_a_match_that_is_cut_short_ends_on_its_scores(hall, switch):
    page, _ = await hosting_after_a_round(hall, rounds=3)
    if switch:
        await press(page, "Hangman")
        await expect(page.locator(".lobby")).to_be_attached()
    await page.get_by_label("Match", exact=True).select_option("1")
    await expect(step(page, 1)).to_have_text(["Cleo"])
    await expect(page.locator("dialog")).to_have_count(0)
    await expect(page.locator(".players .score")).to_have_text(["10", "16"])


async def test_the_host_is_asked_before_a_match_takes_the_scores(hall):
    page, cleo = await hosting_after_a_round(hall)
    match = page.get_by_label("Match", exact=True)
    await match.select_option("3")
    await press(page, "Cancel")
    await expect(match).to_have_value("null")
    assert [player["score"] for player in (await cleo.sync())["state"]["players"]] == [10, 16]
    await match.select_option("3")
    await press(page, "Start a match")
    await cleo.expect("match_started")
    await expect(match).to_have_value("3")


async def test_the_host_is_told_that_no_length_keeps_an_ended_matchs_scores(hall):
    page, cleo = await hosting_after_a_round(hall, rounds=1)
    await sees(page, "the next round starts from zero")
    await page.get_by_label("Match", exact=True).select_option(label="Just keep playing")
    await press(page, "Close")
    await expect(page.locator(".standings .score")).to_have_text(["16", "10"])
    await press(page, "Rematch")
    await cleo.expect("match_started")


async def test_a_replay_ends_with_the_rounds_points(hall):
    bea = await hall.room("wordle", **RACE)
    await finish(bea, bea, await hall.program(bea.room, "Cleo"))
    page = await hall.open(f"?replay={(await bea.expect('round_ended'))['replay']}")
    await page.get_by_label("Position").press("End")
    await expect(page.locator(".standings .score")).to_have_text(["+16", "+10"])


async def test_a_long_name_and_word_stay_on_a_phones_screen(hall):
    bea = await hall.room("hangman", name="W" * 24, words=["w" * 24], rounds=1)
    await hall.program(bea.room, "M" * 24)
    await bea.send("start")
    await bea.send("letter", letter="w")
    page = await hall.watch(bea.room, **PHONE)
    await expect(page.locator(".podium")).to_be_visible()
    overhang = "(card) => [card.scrollWidth - card.clientWidth, card.offsetWidth > 360]"
    assert await page.locator(".results").evaluate(overhang) == [0, False]
