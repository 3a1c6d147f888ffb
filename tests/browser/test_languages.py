import re

import pytest
from playwright.async_api import expect

from playhall.words.languages import FOLDER, LANGUAGES
from tests.browser.hall import cell, guess, press, sees
from tests.client.typescript import CLIENT

pytestmark = pytest.mark.asyncio(loop_scope="session")

READ_TEXTS = """async (sources) => Promise.all(sources.map(async (source) =>
  (await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`)).default))"""
# A pack's name as grammar bends it, or a text of the server's, which is named by its English.
IS_A_LANGUAGES_OWN = re.compile(r"words\.pack\.|[A-Z]").match


def blanks(text):
    # An English error may be the server's own sentence.
    return set(re.findall(r"\{(\w+)\}", str(text))) - {"message"}


def poster_of(page, game):
    return page.locator(f"[src$='{game.lower()}/poster.svg']")


async def test_translations_have_the_english_texts_with_the_same_blanks(hall):
    page = await hall.new_page()
    codes = [code for code in LANGUAGES if (FOLDER / code / "text").is_dir()]
    known, missing = set(), {code: set() for code in codes}
    for path in CLIENT.rglob("text/en.js"):
        folder = "/".join(path.relative_to(CLIENT).parts[1:-2]) or "common"
        files = [path, *(FOLDER / code / "text" / f"{folder}.js" for code in codes)]
        sources = [f.read_text("utf-8") if f.exists() else "export default {}" for f in files]
        english, *translations = await page.evaluate(READ_TEXTS, sources)
        known |= english.keys()
        for code, texts in zip(codes, translations, strict=True):
            missing[code] |= english.keys() - texts.keys()
            for name in texts.keys() & english.keys():
                assert blanks(texts[name]) == blanks(english[name]), (code, name)
            assert all(map(IS_A_LANGUAGES_OWN, texts.keys() - english.keys())), (code, folder)

    # English fills a gap, so a new text need not wait for every translator.
    assert missing["fi"] == missing["et"] == set()
    assert all(len(names) < len(known) / 20 for names in missing.values())
    source = "".join(path.read_text(encoding="utf-8") for path in CLIENT.rglob("*.js"))
    assert set(re.findall(r'\bt\("([\w.]+)"', source)) <= known


@pytest.mark.parametrize(
    ("locale", "words", "classic", "won"),
    [
        ("fi-FI", "fi", "Klassinen Wordle", "Onneksi olkoon, voitit!"),
        ("et-EE", "et", "Klassikaline Wordle", "Palju õnne, sa võitsid!"),
        ("fr-CA", "fr", "Wordle classique", "Bravo, vous avez gagné !"),
        ("ja-JP", "en", "Classic Wordle", "Congratulations, you won!"),
    ],
)
async def test_the_browser_chooses_the_language(hall, locale, words, classic, won):
    [first] = await hall.listed_words(1, language=words)
    page = await hall.open(locale=locale)
    await press(page, classic)
    await expect(cell(page, 0, 0)).to_be_visible()
    await guess(page, first)
    await expect(page.locator("#infoBox")).to_have_text(won)


@pytest.mark.parametrize("first_game", ["Hangman", "Dudes"])
async def test_a_new_room_has_words_in_its_makers_language(hall, first_game):
    page = await hall.open(locale="fi-FI")
    await page.get_by_role("button").filter(has=poster_of(page, first_game)).click()
    await guess(page, "Aino")
    await press(page, "Peli ja säännöt")
    words = page.locator("select:has([value=et])")
    await page.locator(".game-choice button", has=poster_of(page, "Hangman")).click()
    await expect(words).to_have_value("fi")

    await words.select_option("et")
    await press(page, "Wordle")
    await expect(page.locator(".room")).to_have_attribute("data-game", "wordle")
    await expect(words).to_have_value("et")


async def test_the_language_switches_in_mid_game_and_is_remembered(hall):
    page, _ = await hall.playing("wordle", words=["shake"])
    await guess(page, "qwert")
    await press(page, "Language and display")
    await page.get_by_role("combobox", name="Language").select_option("fi")
    await expect(page.locator("#infoBox")).to_have_text("QWERT ei ole sanalistassa.")
    await page.reload()
    await sees(page, "Yhteydessä")
    await expect(page.locator("html")).to_have_attribute("lang", "fi")


@pytest.mark.parametrize(("language", "top"), [("fi", "QWERTYUIOPÅ"), ("et", "QWERTYUIOPÜÕ")])
async def test_a_word_pack_brings_its_own_keyboard(hall, language, top):
    page, _ = await hall.playing("wordle", language=language)
    await expect(page.locator(".keyboard > div").first).to_have_text(top)


async def test_each_game_keeps_its_own_sentence_for_an_error_code(hall):
    """Both games have a text for `incomplete_word`, and both are loaded throughout."""
    bea = await hall.room("wordle")
    page = await hall.join(bea.room, "Aino")
    await bea.send("configure", game="hangman", settings={"words": ["ox"]})
    await bea.send("start")
    await press(page, "Guess the word")
    await page.get_by_label("The whole word").fill("a")
    await press(page, "Guess")
    await expect(page.locator("#infoBox")).to_have_text("A word has 2 to 24 letters.")

    await bea.send("solve", word="ox")
    await bea.send("configure", game="wordle", settings={"countdown": 0})
    await bea.send("start")
    await expect(cell(page, 0, 0)).to_be_visible()
    await guess(page, "a")
    await expect(page.locator("#infoBox")).to_have_text(
        "Give a complete word before pressing Enter!"
    )
    # A switch of language loads every folder's texts again, Hangman's after Wordle's.
    await press(page, "Language and display")
    await page.get_by_role("combobox", name="Language").select_option("fi")
    await expect(page.locator("#infoBox")).to_contain_text("Kirjoita koko sana")
