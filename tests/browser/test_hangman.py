import re

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, guess, key, press, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_two_find_one_word_and_lose_the_next_while_a_third_watches(hall):
    bea = await hall.room("hangman", words=["jäätis", "ice-cream"], order="listed")
    aino = await hall.join(bea.room, "Aino")
    mikko = await hall.join(bea.room, "Mikko", **PHONE)
    watcher = await hall.watch(bea.room)
    await bea.send("leave")
    await press(aino, "Start")
    await sees(aino, "6 letters hidden")

    await aino.keyboard.type("a")
    await expect(watcher.locator(".word")).to_have_text("ÄÄ")
    await key(mikko, "X").tap()
    await sees(aino, "4 tries left")
    await aino.keyboard.type("x")
    await expect(aino.locator("#infoBox")).to_have_text("X has already been tried.")
    await expect(watcher.locator(".moves li")).to_have_text(["X, wrong, Mikko", "A, right, Aino"])
    await expect(watcher.locator(".part.drawn")).to_have_count(1)
    await press(mikko, "Guess the word")
    await guess(mikko, "jaatis")
    for page in (aino, mikko, watcher):
        await sees(page, "The word is found!")

    await press(aino, "Start new game")
    await expect(aino.locator(".word")).to_have_text("-")
    await aino.keyboard.type("bdfgh")
    for page in (aino, mikko, watcher):
        await sees(page, "Out of tries")
        await expect(page.locator(".word")).to_have_text("ICE-CREAM")


async def test_a_player_waits_for_their_turn(hall):
    page, bea = await hall.playing("hangman", words=["shake"], turns=True)
    await sees(page, "Bea’s turn")
    await page.keyboard.type("h")
    await sees(page, "Wait for your turn.")
    await bea.send("letter", letter="s")
    await sees(page, "Your turn!")
    await page.keyboard.type("h")
    await expect(page.locator(".word")).to_have_text("SH")


async def test_players_take_turns_to_give_the_word(hall):
    page, bea = await hall.playing("hangman", setter=True)
    await sees(page, "Bea is thinking of a word")
    await bea.send("set_word", word="ox")
    await sees(page, "2 letters hidden")
    await page.keyboard.type("ox")
    await sees(page, "The word is found!")

    await bea.send("start")
    await page.get_by_label("Your secret word").fill("кот")
    await press(page, "Set the word")
    await expect(page.locator(".word")).to_have_text("КОТ")
    await expect(page.locator(".keyboard")).to_have_count(0)
    for letter in "абвгд":
        await bea.send("letter", letter=letter)
    await sees(page, "Aino’s word held out!")


async def test_a_letter_is_shown_as_it_was_pressed(hall):
    page, _ = await hall.playing("hangman", words=["kala"], language="fi")
    await key(page, "Ä").click()
    await key(page, "Ö").click()
    await expect(page.locator(".moves b")).to_have_text(["Ö", "Ä"])
    await expect(page.locator("#announcements")).to_contain_text("Aino found Ä.")
    await page.reload()
    await expect(page.locator(".moves b")).to_have_text(["Ö", "Ä"])


async def test_a_long_phrase_is_guessed_whole(hall):
    phrase = "the early bird gets the worm"
    page, _ = await hall.playing("hangman", words=[phrase])
    await press(page, "Guess the word")
    await guess(page, phrase)
    await sees(page, "The word is found!")


async def test_a_whole_word_guess_stays_in_its_round(hall):
    page, bea = await hall.playing("hangman", words=["shake"])
    field = page.get_by_label("The whole word")
    await press(page, "Guess the word")
    await page.keyboard.type("sha")
    await page.keyboard.press("Escape")
    await press(page, "Guess the word")
    await page.reload()
    await expect(field).to_be_focused()
    await guess(page, "k3")
    await sees(page, "Only letters will do.")
    await press(page, "Guess the word")
    await expect(field).to_have_value("shak3")

    await bea.send("solve", word="shake")
    await bea.send("start")
    await press(page, "Guess the word")
    await expect(field).to_have_value("")
    await guess(page, "crane")
    await sees(page, "4 tries left")
    await press(page, "Guess the word")
    await expect(field).to_have_value("")

    await bea.send("solve", word="shake")
    await bea.send("configure", game="wordle")
    await sees(page, "One word, six guesses.")
    await expect(field).to_have_count(0)


async def test_the_setters_clock_gives_way_to_the_rounds(hall):
    page, bea = await hall.playing("hangman", setter=True, seconds=600)
    clock = page.get_by_role("timer")
    await expect(clock).to_have_accessible_name("Time left to give the word")
    await expect(clock).to_have_text(re.compile(r"^(60|[345]\d)$"))
    await bea.send("set_word", word="ox")
    await expect(clock).to_have_accessible_name("Time left")
    await expect(clock).to_have_text(re.compile(r"^(10:00|9:[345]\d)$"))


async def test_a_setter_who_sits_out_is_not_said_to_have_run_out_of_time(hall):
    page, bea = await hall.playing("hangman", words=["ox"], setter=True)
    await bea.send("sit_out")
    await sees(page, "No word was given, so the game picked one.")


async def test_the_best_guesses_are_only_of_those_who_guessed_right(hall):
    setter = await hall.room("hangman", setter=True)
    wrong, right, _ = [await hall.program(setter.room, name) for name in ("Bo", "Cai", "Idle")]
    television = await hall.watch(setter.room)
    await setter.send("start")
    await setter.send("set_word", word="ox")
    await wrong.send("letter", letter="z")
    await right.send("solve", word="ox")
    await expect(television.locator(".best-guessers li")).to_have_text([re.compile("Cai")])


async def test_a_setter_who_takes_too_long_is_named(hall, monkeypatch):
    monkeypatch.setattr("playhall.games.hangman.game.SETTING_TIME", 100)
    page, bea = await hall.playing("hangman", words=["ox"], setter=True)
    await sees(page, "Bea ran out of time, so the game picked a word.")
    await page.reload()
    await sees(page, "No word was given, so the game picked one.")
    await bea.send("solve", word="ox")
    await bea.send("start")
    await sees(page, "Your time ran out, so the game picked a word.")
    await expect(button(page, "Guess the word")).to_be_visible()


async def test_a_setter_who_leaves_is_named(hall):
    page, bea = await hall.playing("hangman", setter=True)
    await bea.send("leave")
    await sees(page, "Bea left, so the game picked a word.")


async def test_guessers_stopped_by_the_clock_read_that_the_round_is_over(hall):
    page, _ = await hall.playing("hangman", words=["shake"], seconds=1)
    await expect(page.locator("#infoBox")).to_have_text("The round is over.")
    await page.reload()
    await expect(page.locator("#infoBox")).to_have_text("The round is over.")


async def test_a_replay_keeps_the_setters_word_to_the_end(hall):
    bea = await hall.room("hangman", setter=True)
    cleo = await hall.program(bea.room, "Cleo")
    await bea.send("start")
    await bea.send("set_word", word="ox")
    await cleo.send("letter", letter="o")
    await cleo.send("leave")
    page = await hall.open(f"?replay={(await bea.expect('round_ended'))['replay']}")
    await page.get_by_label("Position").press("End")
    await expect(page.locator(".word")).to_have_text("OX")
    await expect(page.locator("#infoBox")).to_have_text("")
    await page.get_by_label("Position").press("Home")
    await press(page, "Step forward")
    await expect(page.locator(".word")).to_have_accessible_name(re.compile("^(blank|O), blank$"))
