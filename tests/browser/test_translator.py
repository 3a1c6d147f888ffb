"""A browser's translator, which puts elements of its own in the place of text nodes."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import guess, key, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

START_TRANSLATING = """() => {
  window.translatedTexts = [];
  const translate = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (node.parentElement.closest("[translate=no], .done")) continue;
      translatedTexts.push(node.data.trim());
      const font = Object.assign(document.createElement("font"), { className: "done" });
      font.textContent = node.data;
      node.replaceWith(font);
    }
    requestAnimationFrame(translate);
  };
  document.documentElement.classList.add("translated-ltr");
  requestAnimationFrame(translate);
}"""


async def translated(page, text):
    await expect(page.locator("font.done").get_by_text(text).first).to_be_visible()
    return await page.evaluate("translatedTexts")


async def test_a_translated_page_shows_only_the_present_number_of_tries(hall):
    page, _ = await hall.playing("hangman", words=["shake"])
    await page.evaluate(START_TRANSLATING)
    for letter, before in [("X", 5), ("Z", 4)]:
        await translated(page, f"{before} tries left")
        await key(page, letter).click()
    await expect(page.locator(".tally p").nth(1)).to_have_text("3 tries left")


async def test_a_translation_stays_while_its_text_does(hall):
    page, _ = await hall.playing("hangman", words=["shake"])
    await page.evaluate(START_TRANSLATING)
    await key(page, "X").click()
    await translated(page, "4 tries left")
    await key(page, "Z").click()
    assert (await translated(page, "3 tries left")).count("Hangman") == 1


async def test_letters_names_and_codes_are_left_as_they_are(hall):
    bea = await hall.room("wordle", "Rose", words=["shake"])
    page, tv = await hall.join(bea.room, "Hope"), await hall.watch(bea.room)
    for each in (page, tv):
        await each.evaluate(START_TRANSLATING)
    await translated(page, "You’re in")
    await bea.send("chat", text="Hello")
    await bea.send("start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "qqqqq")
    await translated(page, "is not in the word list")
    await bea.send("guess", word="shake")
    await bea.send("end_round")
    await translated(page, "The word was")
    await bea.send("configure", game="hangman")
    await bea.send("start")
    await bea.send("letter", letter="x")
    await bea.send("letter", letter="s")
    await bea.send("solve", word="shake")
    await sees(page, "The word was")

    for each in (page, tv):
        texts = await translated(each, "The word was")
        kept = ("Rose", "Hope", "SHAKE", "QQQQQ", bea.room)
        assert [text for text in texts if any(word in text for word in kept)] == []
        assert [text for text in texts if len(text) == 1 and text.isalpha()] == []
