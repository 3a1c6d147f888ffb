"""Chromium, made to take the way of an old browser, beside itself as it is."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import LAPTOP, PHONE, press, sees
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

AS_CHROMIUM_94 = """CSS.supports = () => false;
delete window.structuredClone; delete window.reportError; delete Intl.supportedValuesOf;
delete Array.prototype.findLast; delete Array.prototype.toSpliced;"""
# What is centred "safely" goes to the start in an old browser, so only its size is compared.
BOXES = """() => [...document.querySelectorAll(".room main, .room main *")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const place = element.parentElement.closest(".moves, .rivals, .after-round") ? [] : [x, y];
  return [`${element.tagName}.${element.getAttribute("class")}`, width, height, ...place];
})"""
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}


async def assert_alike(new, old, selector):
    async def differences():
        pairs = zip(await new.evaluate(BOXES), await old.evaluate(BOXES), strict=False)
        return [(one, other) for one, other in pairs if one != pytest.approx(other, abs=1.5)]

    async def alike():
        return not await differences()

    for page in (new, old):
        await page.wait_for_selector("[data-typefaces]")
        await expect(page.locator(selector).first).to_be_visible()
    try:
        await until(alike)
    except TimeoutError:
        raise AssertionError((await differences())[:5]) from None


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS, LAPTOP], ids=["phone", "sideways", "laptop"])
@pytest.mark.parametrize("seated", [True, False], ids=["player", "spectator"])
async def test_the_rewritten_styles_lay_each_game_out_as_the_written_ones_do(hall, device, seated):
    bea = await hall.room("wordle", words=["shake"])
    aino = await hall.program(bea.room, "Aino")
    query = f"?room={bea.room}#seat={aino.token}" if seated else f"?watch={bea.room}"
    new, old = await hall.new_page(**device), await hall.new_page(**device)
    await old.add_init_script(AS_CHROMIUM_94)
    for page in (new, old):
        await hall.open(query, page)
    await assert_alike(new, old, ".lobby")
    await expect(old.locator("link[rel=stylesheet]:not([href$='.old.css'])")).to_have_count(0)

    await bea.send("start")
    await aino.send("guess", word="crane")
    await assert_alike(new, old, ".game-area [data-colour]")
    await bea.send("end_round")
    await assert_alike(new, old, ".results")

    await bea.send("configure", game="hangman", settings={"vote": True})
    await bea.send("start")
    await bea.send("pause")
    await assert_alike(new, old, ".paused")
    await bea.send("end_round")

    await bea.send("configure", game="dudes", settings={"pace": 2000})
    await bea.send("start")
    await bea.send("pause")
    await assert_alike(new, old, ".arena")


async def test_a_host_plans_a_night_and_a_club_without_the_newer_javascript(hall):
    page = await hall.new_page()
    await page.add_init_script(AS_CHROMIUM_94)
    playlist = [{"game": "wordle"}, {"game": "hangman"}]
    bea = await hall.room("wordle", playlist=playlist)
    await hall.open(f"?room={bea.room}#seat={bea.token}", page)
    await press(page, "Game and rules")
    await page.locator(".playlist li .icon-button").nth(1).click()
    await expect(page.locator(".playlist li b")).to_have_text(["Hangman", "Wordle"])

    await hall.open("?daily", page)
    await press(page, "Club menu")
    await press(page, "The club’s settings")
    await sees(page, "Your own words")


@pytest.mark.parametrize(
    ("locale", "sentence"),
    [("ja", "This browser is too old for Playhall."), ("fi-FI", "Tämä selain on liian vanha")],
)
@pytest.mark.parametrize("lacking", ["window.HTMLDialogElement", "Object.hasOwn"])
async def test_a_browser_that_cannot_run_the_page_is_told_so(hall, locale, sentence, lacking):
    page = await hall.new_page(locale=locale)
    await page.add_init_script(f"delete {lacking}")
    await hall.open(page=page)
    await expect(page.get_by_text(sentence)).to_be_visible()
    await expect(page.locator("#app")).to_be_empty()
