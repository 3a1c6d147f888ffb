import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.hall import (
    PHONE,
    about,
    all_settings,
    button,
    choose_game,
    guess,
    has_guessed,
    key,
    press,
    room_of,
    sees,
)

pytestmark = pytest.mark.asyncio(loop_scope="session")

MARKUP = "<img src=x onerror=a()>"


async def test_the_lobby_invites_by_code_link_and_qr_code(hall):
    aino = await hall.host("Hangman")
    code = room_of(aino)
    await expect(aino.locator("#roomCode")).to_have_text(code)
    await expect(aino.locator("#inviteLink")).to_have_text(f"{hall.server.url}?room={code}")
    await aino.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")

    other = await hall.open()
    await other.get_by_label("Room code").fill(f" {code[:3].lower()} {code[3:]}")
    await press(other, "Join")
    await other.get_by_label("Your name").fill("Aino")
    await other.keyboard.press("Enter")
    await expect(aino.locator(".player bdi")).to_have_text(["Aino", "Aino 2"])

    await press(aino, "Leave the room")
    await press(aino.get_by_role("dialog"), "Leave the room")
    await sees(aino, "Play solo")
    await sees(other, "You are the host now.")


async def test_a_wrong_link_says_so(hall):
    page = await hall.open("?watch=NOSUCH")
    await sees(page, "There is no room with that code.")
    await hall.open("?replay=nonsense", page)
    await sees(page, "There is no replay at this link.")


async def test_a_mistyped_code_can_be_corrected(hall):
    bea = await hall.room("wordle")
    page = await hall.open(f"?room={bea.room[:-1]}", **PHONE)
    await expect(page.get_by_label("Room code")).to_have_value(bea.room[:-1])
    await page.get_by_label("Room code").fill(bea.room)
    await press(page, "Join")
    await page.get_by_label("Your name").fill("Aino")
    await press(page, "Join")
    await expect(page.locator(".player bdi")).to_have_text(["Bea", "Aino"])


async def test_whoever_finds_a_room_full_is_offered_to_watch(hall):
    bea = await hall.room("dudes", seats=2)
    await hall.program(bea.room, "Cleo")
    page = await hall.open(f"?room={bea.room}")
    await sees(page, "This room is full, but you can watch.")
    await expect(page.locator(".primary")).to_have_text(["Just watch"])
    await press(page, "Just watch")
    await sees(page, "1 watching")


async def test_a_host_locks_the_room_and_hides_its_code(hall):
    aino = await hall.host("Wordle")
    code = room_of(aino)
    watcher = await hall.watch(code)
    await all_settings(aino)
    await aino.get_by_label("Lock the room").check()
    await aino.get_by_label("Hide the code").check()
    for page in (aino, watcher):
        await sees(page, "The code is hidden")
        await page.reload()
        await sees(page, "The host has locked this room.")
        assert code not in page.url + await page.content()


async def test_the_home_page_lists_public_rooms_only(hall):
    await hall.room("wordle")
    public = await hall.room("hangman", public=True)
    page = await hall.open()
    await expect(page.locator(".public-rooms li b")).to_have_text(["Hangman"])
    await page.get_by_role("link", name="Watch").click()
    await expect(page.locator("#roomCode")).to_have_text(public.room)


async def test_quick_play_offers_a_bot_and_then_starts_by_itself(hall, monkeypatch):
    monkeypatch.setattr("playhall.modes.quick.BOT_OFFER_MS", 100)
    monkeypatch.setattr("playhall.modes.quick.GATHERING_MS", 100)
    page = await hall.open(**PHONE)
    await choose_game(page, "Hangman", way="Quick play")
    await sees(page, "Play against a bot?")
    await press(page, "Hard")
    await expect(page.locator(".gallows")).to_be_visible()
    await press(page, "Chat and players")
    await sees(page, "bot, hard")


async def test_a_match_has_standings_another_game_a_podium_and_a_rematch(hall):
    bea = await hall.room("wordle", words=["shake"], rounds=2)
    page = await hall.join(bea.room, "Aino")
    await bea.send("start")
    await expect(page.get_by_label("Round 1 of 2")).to_have_text("1/2")
    await guess(page, "shake")
    await has_guessed(page, "shake")
    await bea.send("guess", word="shake")
    await expect(page.locator(".standings .score")).to_have_text(["16", "10"])

    await bea.send("configure", game="hangman", settings={"words": ["ox"]})
    await expect(page.locator("h1")).to_have_text("Hangman")
    await bea.send("start")
    await bea.send("solve", word="ox")
    await sees(page, "You win the match!")
    await expect(page.locator(".podium .name")).to_have_text(["Aino", "Bea"])

    await bea.send("leave")
    await all_settings(page)
    await press(page, "Wordle")
    await expect(page.get_by_label("Rule set")).to_be_visible()
    await press(page, "Close")
    await press(page, "Rematch")
    await expect(page.get_by_label("Round 1 of 2")).to_have_text("1/2")


async def test_chat_reactions_muting_and_kicking(hall):
    aino = await hall.host("Wordle")
    mikko = await hall.join(room_of(aino), "Mikko", **PHONE)
    watcher = await hall.watch(room_of(aino))
    await aino.get_by_label("Message").fill("Hello")
    await press(aino, "Send")
    await expect(button(mikko, "Chat and players")).to_have_attribute("data-unread", "1")
    await press(mikko, "Chat and players")
    await expect(mikko.locator(".chat-message")).to_have_text("Aino Hello")

    await press(watcher, "Chat and players")
    await expect(watcher.get_by_label("Message")).to_have_count(0)
    await asyncio.gather(
        expect(aino.locator(".reaction")).to_have_text("🔥"), press(watcher, "Fire")
    )

    await about(aino, "Mikko", "Mute Mikko")
    await expect(mikko.get_by_label("Message")).to_have_count(0)
    await press(aino, "Remove Mikko")
    await press(aino, "Remove the player")
    await sees(mikko, "The host removed you from the room.")


async def test_markup_in_names_words_and_chat_stays_text(hall):
    page = await hall.host("Hangman", MARKUP)
    await press(page, "Game and rules")
    await page.get_by_text("Your own words").click()
    await page.locator("textarea").fill("shake\n<img src>\ncrane")
    await press(page, "Use these words")
    await expect(page.locator(".entries li:visible")).to_contain_text(["<img src>"])
    await press(page, "Dudes")
    await press(page, "Close")

    rival = await hall.program(room_of(page), "<b>Bea</b>")
    await rival.send("chat", text=MARKUP)
    await rival.send("dude", class_="wizard", name="<script>a()</script>")
    await press(page, "Start")
    await press(page, "I’m ready")
    await rival.send("ready")
    await expect(page.locator(".dude-status h2")).to_have_text([MARKUP, "<script>a()</script>"])
    await expect(page.locator(".chat-message")).to_have_text(f"<b>Bea</b> {MARKUP}")
    await expect(page.locator("#app script, img[src=x], bdi *")).to_have_count(0)


async def test_a_word_file_is_read_by_the_server_whatever_its_encoding(hall):
    page = await hall.host("Wordle")
    await all_settings(page)
    await page.get_by_label("Countdown").select_option("0")
    await page.get_by_text("Your own words").click()
    for content, told in [
        (bytes(range(256)), "This is not a text file."),
        (b"word\n" * 100_000, "The list is too large"),
        (b"j\xe4\xe4tis\r\nr2d2\r\n", "1 word read. 1 skipped."),
    ]:
        file = {"name": "words.txt", "mimeType": "text/plain", "buffer": content}
        await page.get_by_label("Choose a file").set_input_files(file)
        await sees(page, told)
    await press(page, "Close")
    await press(page, "Start")
    for letter in "JÄÄTIS":
        await key(page, letter).click()
    await press(page, "Enter")
    await sees(page, "Congratulations, you won!")


async def test_the_page_keeps_more_of_the_chat_than_the_server_does(hall):
    bea = await hall.room("wordle")
    page = await hall.join(bea.room, "Aino")
    for name in "CDEF":
        talker = await hall.program(bea.room, name)
        for number in range(8):
            await talker.send("chat", text=f"{number}")
    await bea.send("configure", game="hangman")
    await expect(page.locator(".room")).to_have_attribute("data-game", "hangman")
    await expect(page.locator(".chat-message")).to_have_count(32)
    await page.reload()
    await expect(page.locator(".chat-message")).to_have_count(30)
