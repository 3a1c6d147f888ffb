"""Lists in other scripts, as a player types and sees them."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, cell, guess, key, press, row

pytestmark = pytest.mark.asyncio(loop_scope="session")

WON = "Congratulations, you won!"


async def deal(host, page, game, **settings):
    await host.send("end_round")
    await host.send("configure", game=game, settings={"countdown": 0, **settings})
    await host.send("start")
    await expect(page.locator(".room")).to_have_attribute("data-phase", "playing")


async def keys_down(page, text):
    """As a keyboard of that script sends them: Playwright types only what a US one has."""
    for sign in text:
        await page.locator(".key-input").dispatch_event("keydown", {"key": sign})


async def is_left_of(one, other):
    return (await one.bounding_box())["x"] < (await other.bounding_box())["x"]


async def test_the_page_counts_letters_as_the_server_does(hall):
    page, bea = await hall.playing("wordle", words=["שלום"], dictionary=False)
    await keys_down(page, "מלוש")
    await page.keyboard.press("Enter")
    await expect(key(page, "ם")).to_have_attribute("data-colour", "orange")
    assert await is_left_of(cell(page, 0, 1), cell(page, 0, 0))

    for settings, typed in [
        ({"words": ["पानी"]}, "पानी"),
        ({"words": ["KİTAP"]}, "kitap"),
        ({"words": ["cœur"], "language": "fr"}, "cœur"),
    ]:
        await deal(bea, page, "wordle", dictionary=False, **settings)
        await expect(row(page, 0)).to_have_text("")
        await keys_down(page, typed)
        await page.keyboard.press("Enter")
        await expect(page.locator("#infoBox")).to_have_text(WON)

    await deal(bea, page, "hangman", words=["bäcker"], language="de")
    await key(page, "A").click()
    await expect(key(page, "A")).to_have_attribute("data-colour", "grey")
    await key(page, "Ä").click()
    await expect(key(page, "Ä")).to_have_attribute("data-colour", "green")

    await deal(bea, page, "hangman", words=["לחם"])
    await key(page, "מ").click()
    await expect(key(page, "ם")).to_have_attribute("data-colour", "green")
    assert await is_left_of(page.locator(".word b").last, page.locator(".word b").first)


async def test_a_hundred_korean_words_are_typed_on_the_devices_keyboard(hall):
    words = ["".join(chr(0xAC00 + 28 * (3 * n + at)) for at in range(5)) for n in range(100)]
    settings = {"words": words, "order": "listed"}
    page, bea = await hall.playing("wordle", device=PHONE, **settings)
    field = page.get_by_placeholder("Type a word")
    await field.fill("가" * 5)
    await field.press("Enter")
    await expect(page.locator("#infoBox")).to_contain_text("not in the word list")
    await expect(field).to_have_value("가" * 5)
    await field.fill(words[1])
    await expect(row(page, 0)).to_have_text(words[1])
    await field.press("Enter")
    await expect(cell(page, 0, 0)).to_have_attribute("data-colour", "orange")
    await expect(field).to_have_value("")

    await press(page, "Show the keys")
    await key(page, "가").click()
    await expect(field).to_have_value("가")
    tile = await cell(page, 0, 0).bounding_box()
    assert min(tile["width"], tile["height"]) >= 32
    await field.fill("")
    await guess(page, words[0])
    await expect(page.locator("#infoBox")).to_have_text(WON)

    await deal(bea, page, "hangman", skip=0)
    await page.get_by_placeholder("Type a letter").fill("가")
    await press(page, "Send")
    await expect(page.locator(".word")).to_have_text("가")


async def test_the_most_keys_that_are_drawn_leave_tiles_of_32_pixels(hall):
    page, _ = await hall.playing("wordle", device=PHONE, words=["ábčďé"], language="fi")
    await expect(page.locator(".keyboard > div")).to_have_count(5)
    tile = await cell(page, 0, 0).bounding_box()
    assert min(tile["width"], tile["height"]) >= 32


async def test_a_word_too_long_for_the_row_is_refused_for_nothing(hall):
    page, _ = await hall.playing("wordle", device=PHONE, words=["사과"])
    field = page.get_by_placeholder("Type a word")
    for word in "고양이", "사과나무":
        await field.fill(word)
        await field.press("Enter")
        await expect(page.get_by_text("Too long: the word has 2 characters.").last).to_be_visible()
        await expect(field).to_have_value(word)
    await field.fill("사과")
    await field.press("Enter")
    await expect(cell(page, 0, 0)).to_have_attribute("data-colour", "green")
