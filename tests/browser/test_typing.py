"""Faults that players of other word games have reported."""

import pytest
from playwright.async_api import expect

from tests.browser.hall import LAPTOP, PHONE, guess, has_guessed, key, press, row
from tests.browser.network import BadNetwork

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_clicked_button_does_not_fire_again_on_enter(hall):
    page = await hall.new_page()
    network = await BadNetwork.to(page)
    await hall.solo(page)
    for letter in "ABCDEFG":
        await key(page, letter).click()
    await page.keyboard.press("Enter")
    await has_guessed(page, "abcdefg")
    await expect(row(page, 1)).to_have_text("")

    network.hold()
    await press(page, "Start new game")
    await guess(page, "cat")
    network.release()
    await has_guessed(page, "cat")
    assert [command["word"] for command in network.commands("guess")] == ["ABCDEFG", "CAT"]
    assert len(network.commands("start")) == 2


async def test_a_button_reached_by_tab_works_with_enter(hall):
    page = await hall.solo()
    await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Shift+Tab")
    await expect(key(page, "M")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(row(page, 0)).to_have_text("M")

    await page.locator("#newGameBtn").focus()
    await page.keyboard.press("Enter")
    await guess(page, "cat")
    await has_guessed(page, "cat")


async def keydown(page, **event):
    await page.evaluate(
        """({at, ...fields}) => {
            const event = new KeyboardEvent("keydown", {...fields, bubbles: true});
            if (at) Object.defineProperty(event, "timeStamp", {value: at});
            document.activeElement.dispatchEvent(event);
        }""",
        event,
    )


async def test_shortcuts_type_nothing_and_altgr_types_its_letter(hall):
    page = await hall.solo()
    for shortcut in ("Control+Shift+R", "Control+c", "Meta+v", "Alt+d", "Control+Alt+t", "F2", "1"):
        await page.keyboard.press(shortcut)
    await keydown(page, key="ż", code="KeyZ", ctrlKey=True, altKey=True)
    await keydown(page, key="ą", code="KeyA", modifierAltGraph=True)
    await keydown(page, key="ß", code="Minus")
    await expect(row(page, 0)).to_have_text("ŻĄß")


async def test_a_letter_that_comes_as_text_is_typed_once(hall):
    page = await hall.solo()
    for unfinished in ("Dead", "Unidentified"):
        await key(page, "A").click()
        await keydown(page, key=unfinished)
        await page.keyboard.insert_text("õ")

    composer = await page.context.new_cdp_session(page)
    await keydown(page, key="Dead")
    await composer.send(
        "Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1}
    )
    await page.keyboard.insert_text("õ")
    await page.keyboard.type("x")
    await expect(row(page, 0)).to_have_text("AÕAÕÕX")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["beside", "in a sheet"])
async def test_chat_plays_no_move_even_if_the_round_begins_in_mid_sentence(hall, device):
    bea = await hall.room("hangman", words=["shake"])
    page = await hall.join(bea.room, "Aino", **device)
    if device is PHONE:
        await press(page, "Chat and players")
    await page.get_by_label("Message").click()
    await page.keyboard.type("good ")
    await bea.send("start")
    await expect(page.locator(".gallows")).to_be_attached()
    await guess(page, "luck")
    await bea.expect("chat", text="good luck")
    assert (await bea.sync())["state"]["board"]["moves"] == []


async def test_a_word_whose_field_is_taken_away_does_not_spill_into_moves(hall):
    page, bea = await hall.playing("hangman", words=["shake"])
    await page.get_by_label("Message").focus()
    await keydown(page, key="b", at=1000)
    await bea.send("leave")
    await expect(page.get_by_label("Message")).to_have_count(0)
    for letter, at in [("y", 1600), ("e", 2200), ("s", 5000)]:
        await keydown(page, key=letter, at=at)
    await expect(page.locator(".moves b")).to_have_text(["S"])


async def test_typing_a_name_plays_no_move(hall):
    bea = await hall.room("hangman", words=["shake"])
    await bea.send("start")
    page = await hall.open(f"?room={bea.room}")
    await page.get_by_label("Your name").click()
    await guess(page, "Aino")
    await expect(page.locator(".gallows")).to_be_visible()
    await page.keyboard.type("s")
    await expect(page.locator(".moves b")).to_have_text(["S"])


async def test_a_key_never_loses_its_colour(hall):
    page, _ = await hall.playing("wordle", words=["shake"])
    await guess(page, "shows")
    await guess(page, "ashes")
    await has_guessed(page, "shows", "ashes")
    await expect(key(page, "S")).to_have_css("background-color", "rgb(0, 128, 0)")
    await expect(key(page, "S")).to_have_accessible_name("S, right place")


async def test_enter_on_an_empty_sixth_row_costs_nothing(hall):
    page = await hall.solo()
    for _ in range(5):
        await guess(page, "xxxxxxx")
    await page.keyboard.press("Enter")
    await expect(page.locator("#infoBox")).to_have_text(
        "Give a complete word before pressing Enter!"
    )
    await guess(page, "account")
    await expect(page.locator("#infoBox")).to_have_text("Congratulations, you won!")
