import pytest
import pytest_asyncio
from playwright.async_api import expect

from playhall.testing import serve
from tests.browser.hall import button, cell, guess, has_guessed, press, room_of, row, sees
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")

MISSES = ["crane", "audio", "stone", "house", "tiger", "blank"]


@pytest_asyncio.fixture(loop_scope="session")
async def server(tmp_path):
    """THOSE is its only word of five letters."""
    (words := tmp_path / "words.txt").write_text("those\naccount\n")
    async with serve(words=words) as running:
        yield running


async def solo(hall, page=None, **device):
    page = await hall.open(page=page, **device)
    await press(page, "Play solo")
    await expect(page.locator(".keyboard")).to_be_visible()
    return page


async def play(page, *words):
    for count, word in enumerate(words, 1):
        await guess(page, word)
        await has_guessed(page, *words[:count])


async def again(page):
    await press(page, "Start new game")
    await has_guessed(page)


async def has_record(page, figures, chart):
    """The figures are played, solved, streak and best streak."""
    await expect(page.locator(".figures dd")).to_have_text(figures.split())
    await expect(page.locator(".guess-chart b")).to_have_text(list(chart))


async def test_solo_has_five_letters_real_words_counted_colours_and_no_clock(hall):
    page = await solo(hall, permissions=["clipboard-read", "clipboard-write"])
    await expect(page.locator(".cell")).to_have_count(6 * 5)
    await expect(page.get_by_role("timer")).to_have_count(0)
    await guess(page, "qwert")
    await sees(page, "QWERT is not in the word list")
    for _ in range(5):
        await page.keyboard.press("Backspace")
    await play(page, "geese", "those")
    await expect(row(page, 0).locator("[data-colour=grey]")).to_have_text(list("GEE"))

    await press(page, "Share")
    await sees(page, "Copied.")
    shared = await page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Playhall Wordle 2/6\n⬜⬜⬜🟩🟩\n🟩🟩🟩🟩🟩")
    await press(page, "Ask the coach")
    await expect(page.get_by_role("dialog")).to_contain_text("skill", ignore_case=True)


async def test_the_record_counts_each_word_once_and_a_loss_ends_the_streak(hall):
    page = await solo(hall)
    other_tab = await solo(hall, await page.context.new_page())
    await play(page, "crane", "those")
    await has_record(other_tab, "1 100% 1 1", "010000")
    await page.reload()
    await has_record(page, "1 100% 1 1", "010000")
    await again(page)
    await play(page, "those")
    await sees(page, "Streak: 2")
    await expect(page.locator(".guess-chart .latest")).to_contain_text("one guess")
    await again(page)
    await play(page, *MISSES)
    await has_record(page, "3 67% 0 2", "110000")


async def test_a_begun_word_waits_and_dropping_it_costs_the_streak_after_a_question(hall):
    page = await solo(hall)
    await play(page, "those")
    await again(page)
    await play(page, "crane")
    await press(page, "Home")
    await solo(hall, page)
    await has_guessed(page, "crane")

    await press(page, "Start new game")
    await expect(page.get_by_role("dialog")).to_contain_text("your streak of 1 ends")
    await press(page.get_by_role("dialog"), "Start new game")
    await has_guessed(page)
    await play(page, "those")
    await has_record(page, "3 67% 1 1", "200000")


async def test_a_word_that_was_not_begun_is_skipped_for_nothing(hall):
    page = await solo(hall)
    await press(page, "Start new game")
    await sees(page, "The last word was")
    await play(page, "those")
    await has_record(page, "1 100% 1 1", "100000")


async def test_the_record_outlasts_its_room(hall):
    page = await solo(hall)
    await play(page, "those")
    await has_record(page, "1 100% 1 1", "100000")
    await hall.open(page=page)
    await page.evaluate(
        "(code) => { const key = 'playhall.seats';"
        " localStorage[key] = localStorage[key].replace(code, 'ZZZZZZ') }",
        await page.evaluate("JSON.parse(localStorage['playhall.seats'])[0].room"),
    )
    await solo(hall, page)
    await play(page, "those")
    await has_record(page, "2 100% 2 2", "200000")


async def test_a_race_with_a_friend_is_not_counted_and_solo_then_makes_another_room(hall):
    page = await solo(hall)
    first = room_of(page)
    bea = await hall.program(first, "Bea")
    await bea.send("guess", word="those")
    await play(page, "those")
    await expect(page.locator(".results")).to_be_visible()
    await expect(page.locator(".figures")).to_have_count(0)
    await solo(hall, page)
    assert room_of(page) != first
    await play(page, "those")
    await has_record(page, "1 100% 1 1", "100000")


async def test_the_classic_game_has_its_own_address_and_name_and_no_record(hall):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    await hall.open("?classic", page)
    await expect(page.locator("h1")).to_have_text("Classic Wordle")
    await expect(cell(page, 0, 0)).to_be_visible()
    await play(page, "xxxxx", "those")
    await page.reload()
    await expect(button(page, "Share")).to_be_visible()
    await expect(page.locator(".figures")).to_have_count(0)
    assert len(network.commands("create")) == 1
