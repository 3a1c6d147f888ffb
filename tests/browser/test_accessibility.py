from importlib.resources import files

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, cell, guess, has_guessed, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async (options) => {
  const {violations} = await axe.run({...options, preload: false, resultTypes: ["violations"]});
  return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
}"""
# A theme changes only colours, so the other rules need not run twice.
THEMES = {"dark": {}, "light": {"runOnly": ["color-contrast", "link-in-text-block"]}}


async def audit(page, showing):
    await sees(page, showing)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE)
    for theme, options in THEMES.items():
        await page.emulate_media(color_scheme=theme)
        await expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert await page.evaluate(VIOLATIONS, options) == [], f"{showing}, {theme}"


async def audit_sheet(page, opener, showing):
    await button(page, opener).first.click()
    await audit(page, showing)
    await page.keyboard.press("Escape")


async def test_the_pages_outside_a_room(hall):
    bea = await hall.room("wordle", public=True)
    page = await hall.open()
    await audit(page, "1/50 players")
    await audit_sheet(page, "Hangman", "Your name")
    await audit_sheet(page, "Language and display", "Colour-blind mode")
    await audit(await hall.open("?teach", page), "Saved lists")
    await audit(await hall.open(f"?room={bea.room}", page), "You’re invited!")
    await audit(await hall.open("?watch=NOSUCH", page), "There is no room")


async def test_wordle_from_lobby_to_podium_and_replay(hall):
    bea = await hall.room("wordle", words=["shake"], rounds=1)
    page = await hall.join(bea.room, "Aino", **PHONE)
    watcher = await hall.watch(bea.room)
    cleo = await hall.program(bea.room, "Cleo")
    await bea.send("leave")
    await audit(page, "Invite your friends")
    await audit(watcher, "Join the game")
    await audit_sheet(page, "Game and rules", "More settings")
    await audit_sheet(page, "How to play", "Scoring")
    await press(page, "Start")
    await expect(cell(page, 0, 0)).to_be_visible()
    await guess(page, "house")
    await guess(page, "shame")
    await cleo.send("chat", text="Good luck")
    await cleo.send("guess", word="shake")
    await has_guessed(page, "house", "shame")
    await audit(page, "Cleo")
    await audit(watcher, "Cleo")
    await audit_sheet(page, "Chat and players", "Send")
    await guess(page, "shake")
    await audit(page, "Cleo wins the match!")
    await hall.open(await page.get_by_role("link", name="Replay").get_attribute("href"), watcher)
    await audit(watcher, "Cleo wins!")


async def test_sprint_from_a_challenge_to_its_words(hall):
    page = await hall.open("?challenge=00000000&language=en&name=Bo&solved=2", **PHONE)
    await audit(page, "Can you beat that?")
    await hall.open(page=page)
    page, bea = await hall.playing("sprint", page, words="der Hund - the dog")
    watcher = await hall.watch(bea.room)
    await guess(page, "die hand")
    await expect(page.locator("#announcements")).to_contain_text("D right place, I no match")
    await audit(page, "the dog")
    await audit(watcher, "Aino")
    await bea.send("end_round")
    await audit(page, "The words")


async def test_a_vote_with_a_clue(hall):
    rules = {"vote": True, "picture": "balloons", "clues": "start"}
    page, bea = await hall.playing("hangman", words="shake - to tremble", **rules)
    await bea.send("letter", letter="x")
    await page.keyboard.type("x")
    await sees(page, "4 tries left")
    await page.keyboard.type("s")
    await audit(page, "to tremble")


async def test_hangman_in_play_and_after(hall):
    page, bea = await hall.playing("hangman", words=["shake"])
    await page.keyboard.type("sx")
    await audit(page, "4 tries left")
    await audit_sheet(page, "Guess the word", "A wrong word costs")
    await bea.send("solve", word="shake")
    await audit(page, "The word is found!")


async def test_dudes_from_workshop_to_result(hall):
    bea = await hall.room("dudes", pace=10_000)
    await hall.program(bea.room, "Cleo")
    page = await hall.join(bea.room, "Aino")
    await audit(page, "Your Dude")
    await audit_sheet(page, "Edit tactics", "Add a rule")
    await audit_sheet(page, "How to play", "Scoring")
    await bea.send("start")
    await audit(page, "Semi-finals")

    dan = await hall.room("dudes", "Dan", pace=0)
    await hall.join(dan.room, "Aino", page)
    await dan.send("start")
    await page.get_by_text("Everyone’s tactics").click()
    await audit(page, "Were the dice fair?")


async def test_the_countdown(hall):
    bea = await hall.room("hangman", countdown=60)
    await bea.send("start")
    await audit(await hall.watch(bea.room), "Get ready")


async def test_own_results_are_read_out_and_rivals_moves_are_not(hall):
    page, bea = await hall.playing("wordle", words=["shake"])
    await bea.send("guess", word="crane")
    await guess(page, "house")
    await has_guessed(page, "house")
    await bea.send("guess", word="shake")
    await expect(page.locator("#announcements p")).to_have_text(
        [
            "5 letters",
            "The round has begun.",
            "HOUSE: H wrong place, O no match, U no match, S wrong place, E right place",
            "Bea solved it first.",
        ]
    )


async def tab_to(page, name):
    await expect(button(page, name).first).to_be_enabled()
    for _ in range(40):
        await page.keyboard.press("Tab")
        if await button(page, name).and_(page.locator(":focus")).count():
            return
    pytest.fail(f"Tab never reached {name}")


async def test_a_duel_is_set_up_and_heard_by_keyboard_alone(hall):
    bea = await hall.room("dudes", pace=0)
    page = await hall.join(bea.room, "Aino")
    await bea.send("leave")
    for name in ("Add a bot", "Easy", "Start"):
        await tab_to(page, name)
        await page.keyboard.press("Enter")
    await expect(page.locator("#announcements")).to_contain_text("0 left.")
    await expect(page.locator("#announcements p").last).to_contain_text("win")


async def test_colour_blind_mode_adds_shapes_and_is_remembered(hall):
    page = await hall.solo()
    await guess(page, "axxxxxc")
    await has_guessed(page, "axxxxxc")
    await press(page, "Language and display")
    await page.get_by_label("Colour-blind mode").check()
    await page.reload()
    shape = "cell => getComputedStyle(cell, '::after').clipPath.split('(')[0]"
    shapes = [await cell(page, 0, place).evaluate(shape) for place in (0, 6, 1)]
    assert shapes == ["circle", "polygon", "none"]


async def test_sound_is_off_until_asked_for(hall):
    page = await hall.new_page()
    await page.add_init_script(
        "notes = 0; Object.assign(OscillatorNode.prototype, {start: () => notes++, stop() {}})"
    )
    await hall.solo(page)
    await page.keyboard.type("a")
    await press(page, "Language and display")
    await page.get_by_label("Sound").check()
    await press(page, "Close")
    await page.keyboard.type("b")
    assert await page.evaluate("notes") == 1
