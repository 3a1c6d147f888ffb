"""Texts that must be whole, and in the clear."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, about, guess, press, room_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
NAMES = ["Grandma Josephine", "Bartholomew", "Aunt Philippa", "Liis", "Mikko"]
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
