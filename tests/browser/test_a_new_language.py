"""A language is one folder: a server that is started beside it offers it, with no code changed."""

from pathlib import Path

import pytest
from playwright.async_api import expect

import playhall
from playhall.assets import bundled
from tests.browser.hall import Hall, guess, key, press, sees
from tests.support.processes import ServerProcess

pytestmark = pytest.mark.asyncio(loop_scope="session")

POLISH = {
    "language.toml": """
        name = "Polski"
        keyboard = "ĄĆĘŁŃÓŚŹŻ QWERTYUIOP ASDFGHJKL ZXCVBNM"
    """,
    "answers.txt": "żaba\nkot",
    "guesses.txt": "ryba\nwoda",
    "text/common.js": 'export default { "home.classic": "Klasyczne Wordle" };',
    "text/wordle.js": """export default {
      "wordle.solved_in": { one: "{count} próba", few: "{count} próby", other: "{count} prób" },
    };""",
}


def checkout_with_polish(root):
    """Links to the real checkout, but for its languages."""
    links = {
        name: bundled(name) for name in ("words.txt", "languages/en", "languages/headings.toml")
    }
    for name, target in (links | {"server/playhall": Path(playhall.__file__).parent}).items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).symlink_to(target)
    (root / "languages/pl/text").mkdir(parents=True)
    for name, text in POLISH.items():
        (root / "languages/pl" / name).write_text(text, encoding="utf-8")
    return {"PYTHONPATH": str(root / "server")}


async def test_a_folder_brings_words_keys_and_texts_and_english_fills_its_gaps(browser, tmp_path):
    async with ServerProcess("--store", "memory", env=checkout_with_polish(tmp_path)) as server:
        hall = Hall(browser, server)
        page = await hall.open(locale="pl-PL")
        await sees(page, "Game night, one link away")
        await press(page, "Klasyczne Wordle")
        await expect(key(page, "Ż")).to_be_visible()
        await guess(page, "ryba")
        await key(page, "Ż").click()
        await guess(page, "aba")
        await sees(page, "Congratulations, you won!")
        await sees(page, "2 próby")
        await hall.close()

        program = await hall.room("wordle", language="pl", words=["kura"])
        await program.send("start")
        await program.send("guess", word="woda")
        assert (await program.expect("guessed"))["word"] == "WODA"
