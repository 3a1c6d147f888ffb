"""Texts that must be whole, and in the clear."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, about, button, guess, press, room_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
NAMES = ["Grandma Josephine", "Bartholomew", "Aunt Philippa", "Liis", "Mikko"]
LONG_NAMES = ["Grandma Josephine Miller", "Bartholomew Featherstone", "Maximilian-Alexander"]
CLIPPED = """all => all.filter((it) => it.scrollWidth > it.clientWidth
  || it.scrollHeight - it.clientHeight > parseFloat(getComputedStyle(it).fontSize) / 2
).map((it) => it.textContent)"""
CUT = "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"
OVERLAPS = """([one, other]) => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  return boxes(one).map((a) => boxes(other).some((b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
}"""
LINES = """(title) => {
  const text = new Range();
  text.selectNodeContents(title);
  return text.getClientRects().length;
}"""


async def test_a_televisions_lobby_has_whole_names_and_an_unbroken_title(hall):
    presenter = await hall.host("Hangman", **TELEVISION)
    for name in NAMES:
        await hall.program(room_of(presenter), name)
    await about(presenter, "Aino", "Sit out")
    for page in (presenter, await hall.watch(room_of(presenter), **TELEVISION)):
        names = page.locator(".watching .lobby-players .who bdi")
        await expect(names).to_have_count(6)
        assert await names.evaluate_all(CUT) == []
    await presenter.locator(".chips").evaluate("it => it.append(...it.cloneNode(true).children)")
    assert await presenter.locator(".game-summary h2").evaluate(LINES) == 1


async def watched_by_a_television(hall, game, names, **settings):
    host = await hall.room(game, names[0], **settings)
    players = [host, *[await hall.program(host.room, name) for name in names[1:]]]
    page = await hall.watch(host.room, **TELEVISION)
    await page.wait_for_selector("[data-typefaces]")
    await host.send("start")
    return page, players


async def assert_whole(page, selector, count):
    await expect(page.locator(selector)).to_have_count(count)
    assert await page.locator(selector).evaluate_all(CLIPPED) == []


async def test_a_television_has_long_names_whole_in_a_round_of_wordle_and_its_result(hall):
    page, players = await watched_by_a_television(hall, "wordle", LONG_NAMES, words=["party"])
    await assert_whole(page, ".tv .name bdi", 6)
    for player in players:
        await player.send("guess", word="party")
    await assert_whole(page, ".tv .name bdi", 7)
    await assert_whole(page, ".tv .results h2", 1)


async def test_a_television_has_long_names_whole_in_sprints_lanes(hall):
    page, _ = await watched_by_a_television(hall, "sprint", LONG_NAMES)
    await assert_whole(page, ".sprint-lanes .name bdi", 3)


async def test_a_television_has_a_long_name_whole_beside_a_hangman_move(hall):
    page, players = await watched_by_a_television(hall, "hangman", LONG_NAMES, words=["party"])
    await players[0].send("letter", letter="p")
    await assert_whole(page, ".moves .name bdi", 1)


async def test_a_television_has_the_long_name_of_the_dude_who_acts_whole(hall):
    page, _ = await watched_by_a_television(hall, "dudes", LONG_NAMES[:2], pace=3000, refit=0)
    await assert_whole(page, ".deed bdi", 1)


async def test_on_a_phone_a_long_name_leaves_the_effect_whole(hall):
    host = await hall.room("dudes", "W" * 24, pace=1500, refit=0)
    for player in (host, await hall.program(host.room, "M" * 24)):
        await player.send("dude", class_="wizard", tactics=[{"use": "firebolt"}])
    page = await hall.watch(host.room, **PHONE)
    await host.send("start")
    await assert_whole(page, ".deed span", 1)


async def test_the_widest_winner_of_a_tournament_leaves_the_verdict_and_the_turn_whole(hall):
    names = [f"{'W' * 23}{number}" for number in range(5)]
    page, _ = await watched_by_a_television(hall, "dudes", names, pace=0, refit=0, rounds=2)
    await assert_whole(page, ".tv .results h2", 1)
    await expect(page.locator(".tale")).to_be_visible()
    assert await page.evaluate(OVERLAPS, [".ring .turn span", ".dude-status"]) == [False] * 2


async def test_a_phone_has_the_ready_button_in_sight_in_a_dudes_lobby(hall):
    bea = await hall.room("dudes", LONG_NAMES[0])
    page = await hall.join(bea.room, "Aino", **PHONE)
    await expect(page.locator(".workshop")).to_be_visible()
    await expect(button(page, "I’m ready")).to_be_in_viewport(ratio=1)


async def test_no_medal_covers_a_letter_on_a_television(hall):
    bea = await hall.room("wordle", words=["party"])
    players = [bea, *[await hall.program(bea.room, name) for name in NAMES]]
    page = await hall.watch(bea.room, **TELEVISION)
    await bea.send("start")
    for player in players:
        await player.send("guess", word="party")
    await expect(page.locator("[data-phase=finished] .all-boards .medal")).to_have_count(6)
    assert await page.evaluate(OVERLAPS, [".all-boards .medal", ".tiles i"]) == [False] * 6


async def test_the_ready_bar_leaves_the_next_game_and_the_points_clear_after_dudes(hall):
    dudes = {"game": "dudes", "settings": {"pace": 0, "refit": 0, "countdown": 0}}
    playlist = [dudes, {"game": "wordle"}]
    bea = await hall.room("dudes", playlist=playlist, scoring="places", auto_start=60)
    page = await hall.join(bea.room, "Aino", **PHONE)
    await bea.send("start")
    await expect(page.locator(".coming")).to_be_in_viewport(ratio=1)
    assert await page.evaluate(OVERLAPS, [".coming, .own-result", ".start"]) == [False] * 2
    assert await page.evaluate(OVERLAPS, [".own-result", ".coming"]) == [False]


async def test_the_coach_says_what_its_remaining_words_are(hall):
    page, bea = await hall.playing("wordle", words=["otter"])
    for word in ("outer", "otter"):
        await guess(page, word)
        await expect(page.locator(".grid [data-colour]")).to_have_count(5 + 5 * (word == "otter"))
    await bea.send("give_up")
    await press(page, "Ask the coach")
    await expect(page.locator(":has(+ .candidates)").first).to_have_text("Words that still fitted")
