import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, all_settings, button, cell, guess, key, press, room_of, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter((element) => {
  const box = element.getBoundingClientRect();
  const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
    || !element.contains(middle);
}).map((element) => element.id || element.textContent)"""
SCROLLING = """() => [document.documentElement, document.querySelector("main")].some(
  (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


async def assert_fits(page, selector):
    assert await page.locator(selector).count() > 0
    assert await page.evaluate(OUT_OF_SIGHT, selector) == []
    assert not await page.evaluate(SCROLLING)


async def test_grid_rivals_and_keyboard_fit_a_small_phone_at_every_length(hall):
    bea = await hall.room("wordle", language="et", dictionary=False)
    page = await hall.join(bea.room, "Aino", **PHONE)
    for length in range(3, 13):
        word = "w" * length
        await bea.send("configure", settings={"words": [word]})
        await bea.send("start")
        await expect(page.locator(".racing .cell")).to_have_count(6 * length)
        await assert_fits(page, ".cell, .key, .rivals .board")
        assert (await cell(page, 0, 0).bounding_box())["width"] >= 26
        await expect(key(page, "W")).to_have_css("touch-action", "manipulation")
        await guess(page, word)
        await bea.send("guess", word=word)
        await sees(page, "The word was")


async def test_hangman_fits_a_small_phone_with_the_longest_word_and_name(hall):
    page, bea = await hall.playing(
        "hangman", device=PHONE, name="W" * 24, words=["w" * 24], language="fi", turns=True
    )
    await sees(page, "’s turn")
    await assert_fits(page, ".gallows, .word b, .key, .tally, .prompt > *")
    await bea.send("solve", word="m" * 24)
    await sees(page, "Your turn!")
    await assert_fits(page, ".moves b, .moves .name")


async def test_wordle_fits_a_small_phone_with_the_longest_word_and_name(hall):
    word = "w" * 24
    page, bea = await hall.playing("wordle", device=PHONE, name=word, words=[word])
    await guess(page, "m" * 24)
    await sees(page, "is not in the word list")
    await assert_fits(page, ".cell, .key, .board, .info span")
    for _ in word:
        await page.keyboard.press("Backspace")
    await guess(page, word)
    await bea.send("guess", word=word)
    await page.locator(".everyone").scroll_into_view_if_needed()
    assert await page.evaluate(OUT_OF_SIGHT, ".everyone :is(i, .name)") == []


@pytest.mark.parametrize(
    ("game", "parts"),
    [("wordle", ".cell, .board, .solo"), ("hangman", ".word b, .tally, .gallows")],
)
async def test_every_key_is_on_a_phone_held_sideways(hall, game, parts):
    async def assert_fits_sideways():
        for width, height in [(844, 340), (667, 331)]:
            await page.set_viewport_size({"width": width, "height": height})
            await assert_fits(page, f".key, .game-area .button, {parts}")

    page, bea = await hall.playing(game, device=PHONE, language="et")
    await assert_fits_sideways()
    await bea.send("leave")
    await sees(page, "You are the host now.")
    await assert_fits_sideways()


async def test_a_host_on_a_small_phone_sees_the_rules_button_and_the_leader(hall):
    page = await hall.host("Wordle", **PHONE)
    await expect(button(page, "Game and rules")).to_be_in_viewport(ratio=1)
    await all_settings(page)
    await page.get_by_label("Rule set").select_option("classic")
    await press(page, "Close")
    bea = await hall.program(room_of(page), "Bea")
    await press(page, "Start")
    await expect(cell(page, 0, 0)).to_be_visible()
    await bea.send("guess", word="account")
    await guess(page, "account")
    await expect(page.locator(".standings li").first).to_be_in_viewport(ratio=1)


async def test_fifty_stay_legible_with_the_leaders_first(hall):
    bea = await hall.room("wordle", words=["shake"])
    rivals = [await hall.program(bea.room, f"Rival {number}") for number in range(48)]
    phone = await hall.join(bea.room, "Aino", **PHONE)
    television = await hall.watch(bea.room, viewport={"width": 1920, "height": 1080})
    await assert_fits(television, ".code, .qr, .player")
    await bea.send("start")
    for number, word in [(5, "house"), (30, "shame"), (40, "shake"), (20, "shake")]:
        await rivals[number].send("guess", word=word)

    for page in (phone, television):
        names = page.locator(".board .name")
        for place, number in enumerate([40, 20, 30, 5]):
            await expect(names.nth(place)).to_have_text(f"Rival {number}")
    await assert_fits(phone, ".cell, .key, .board:nth-child(-n+4)")
    await assert_fits(television, ".board")
    await expect(television.locator(".board")).to_have_count(50)
    for page, least in [(phone, 7), (television, 18)]:
        assert (await page.locator(".board i").first.bounding_box())["width"] >= least


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
async def test_motion_and_confetti_obey_the_device(hall, wish, moves):
    page = await hall.new_page(reduced_motion=wish)
    await page.add_init_script("""
        window.played = new Set();
        addEventListener("animationstart", (event) => played.add(event.animationName));""")
    await hall.solo(page)
    await page.keyboard.press("Enter")
    await sees(page, "Give a complete word")
    await guess(page, "account")
    await sees(page, "Solved in one guess")
    if moves:
        await page.wait_for_function("() => ['shake', 'flip', 'flutter'].every(n => played.has(n))")
    else:
        assert await page.evaluate("played.size + document.getAnimations().length") == 0
