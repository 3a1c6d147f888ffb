"""Every screen says what happened: after a removal, a cancelled start or an early end."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, guess, has_guessed, press, room_of, sees
from tests.browser.test_presenting import presenter
from tests.browser.test_quick_play import waiting

pytestmark = pytest.mark.asyncio(loop_scope="session")

RACE = {"rules": "classic", "words": ["crane"]}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
LISTEN = """localStorage["playhall.preferences"] = '{"sound": true}';
window.pitches = [];
OscillatorNode.prototype.start = function () { pitches.push(Math.round(this.frequency.value)) };
OscillatorNode.prototype.stop = () => {}"""
END_OF_THE_LOSING_TUNE = 262


def night(*games, countdown=0):
    """The first round starts at once."""
    rules = {"wordle": RACE, "hangman": {}, "dudes": {"pace": 0, "refit": 300}}
    playlist = [
        {"game": game, "settings": {**rules[game], "countdown": countdown if place else 0}}
        for place, game in enumerate(games)
    ]
    return {"party": True, "playlist": playlist}


async def listening(hall):
    page = await hall.new_page(**PHONE)
    await page.add_init_script(LISTEN)
    return page


async def heard_a_loss(page):
    pitches = await page.evaluate("pitches.splice(0)")
    assert pitches
    return END_OF_THE_LOSING_TUNE in pitches


async def replay_of(hall, client):
    page = await hall.open(f"?replay={(await client.expect('round_ended'))['replay']}")
    await page.get_by_label("Position").press("End")
    return page


async def test_the_next_solver_wins_when_the_first_is_removed(hall):
    bea = await hall.room("wordle", **night("wordle", "wordle", "wordle"))
    cheat = await hall.program(bea.room, "Cheat")
    page = await hall.join(bea.room, "Aino", **PHONE)
    tv = await hall.watch(bea.room, **TELEVISION)
    await bea.send("start")
    await cheat.send("guess", word="crane")
    await sees(tv, "Cheat is first")
    await expect(page.locator(".rivals .medal")).to_have_count(1)
    await guess(page, "crane")
    await sees(page, "You came 2nd.")
    await bea.send("kick", player=cheat.you)
    await sees(page, "Congratulations, you won!")
    await expect(tv.locator("main")).not_to_contain_text("Cheat")
    await bea.send("give_up")
    await sees(page, "You earned 10 points.")
    for screen in (tv, await replay_of(hall, bea)):
        await sees(screen, "Aino wins!")
        await expect(screen.locator("main")).not_to_contain_text("Cheat")


async def test_a_cancelled_rematch_brings_back_the_podium_without_a_second_finale(hall):
    tv, room = await presenter(hall, **RACE, rounds=1, countdown=1)
    page = await hall.join(room, "Aino", **PHONE)
    host = await hall.server.connect()
    await host.resume(
        room, await tv.evaluate("JSON.parse(localStorage['playhall.seats'])[0].token")
    )
    await press(tv, "Start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await sees(page, "You win the match!")
    await host.send("configure", settings={"countdown": 30})
    await host.send("start")
    await sees(page, "Get ready")
    await press(tv, "Cancel the start")
    await expect(tv.get_by_text("The start was cancelled.")).to_be_visible()
    assert await button(tv, "Rematch").is_visible()
    for screen in (page, tv):
        await expect(screen.locator(".podium .name")).to_have_text(["Aino"])
    await expect(tv.locator(".standings .score")).to_have_text(["16"])


async def test_a_night_waits_on_its_last_result_after_a_cancelled_start(hall):
    tv, room = await presenter(hall, **night("wordle", "hangman", countdown=30))
    page = await hall.join(room, "Aino", **PHONE)
    await press(tv, "Start")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await press(page, "I’m ready")
    await press(tv, "Cancel the start")
    await sees(tv, "Aino wins!")
    await expect(page.get_by_text("The start was cancelled.")).to_be_visible()
    for _ in ("as it happened", "after a reload"):
        await sees(page, "Waiting for Teacher to start")
        await sees(page, "You earned 10 points.")
        await has_guessed(page, "crane")
        await page.reload()
    await expect(button(tv, "Next round")).to_be_focused()
    await tv.keyboard.press("Enter")
    await expect(page.locator(".opening")).to_contain_text("Round 2 of 2")


async def test_a_finale_is_one_suspense_everywhere_and_has_no_step_for_nothing(hall):
    bea = await hall.room("wordle", **night("wordle"))
    for name in ("Cleo", "Dan"):
        await hall.program(bea.room, name)
    page = await hall.join(bea.room, "Aino", **PHONE)
    tv = await hall.watch(bea.room, **TELEVISION)
    await bea.send("start")
    await bea.send("guess", word="crane")
    await bea.send("end_round")
    await expect(page.locator(".last-round")).to_be_visible()
    await page.reload()
    await press(page, "Chat and players")
    await expect(page.locator("dialog .player")).to_have_count(4)
    assert await page.locator(".score").count() == 0
    await page.keyboard.press("Escape")
    for screen in (page, tv):
        await sees(screen, "Bea wins the match!")
        await expect(screen.locator(".podium .name")).to_have_text(["Bea"])
    await expect(tv.locator("#announcements")).not_to_contain_text("Second")
    await expect(tv.locator(".credits .place")).to_have_text(["1", *"–––"])
    await expect(page.locator(".standings .place")).to_have_text(["1", *"–––"])


async def test_a_skipped_finale_stays_skipped(hall):
    bea = await hall.room("wordle", **night("wordle", "wordle"))
    page = await hall.join(bea.room, "Aino", **PHONE)
    await bea.send("start")
    await bea.send("guess", word="crane")
    await expect(page.locator(".grid")).to_be_visible()
    await guess(page, "crane")
    await bea.expect("round_ended")
    await bea.send("end_match")
    await press(page, "Skip")
    await page.reload()
    await expect(page.locator(".room main")).to_be_visible()
    assert await page.locator(".standings .score").all_inner_texts() == ["10", "7"]


async def test_a_missed_word_does_not_lose_the_match_and_a_later_solver_has_not_lost(hall):
    page, bea = await hall.playing("wordle", await listening(hall), **RACE, rounds=3)

    async def miss():
        await expect(page.locator(".row.current")).to_be_visible()
        for count in range(1, 7):
            await guess(page, "xxxxx")
            await has_guessed(page, *["xxxxx"] * count)
        await expect(page.locator("#infoBox")).to_have_text("This word got away.")

    await miss()
    await bea.send("give_up")
    await sees(page, "No winner this time")
    assert await heard_a_loss(page)

    await bea.send("start")
    await expect(page.locator(".row.current")).to_be_visible()
    await bea.send("guess", word="xxxxx")
    await bea.send("guess", word="crane")
    await guess(page, "crane")
    await sees(page, "Bea wins!")
    assert not await heard_a_loss(page)

    await bea.send("start")
    await miss()
    await bea.send("give_up")
    await sees(page, "Bea wins the match!")
    assert not await heard_a_loss(page)


@pytest.mark.parametrize("game", ["wordle", "hangman", "dudes"])
async def test_a_round_that_the_host_stops_is_no_draw_and_no_loss(hall, game):
    page, bea = await hall.playing(game, await listening(hall))
    tv = await hall.watch(bea.room, **TELEVISION)
    await bea.send("end_round")
    for screen in (page, tv, await replay_of(hall, bea)):
        await sees(screen, "The host stopped the round")
        await expect(screen.locator("main")).not_to_contain_text("Neither is ahead")
    await expect(page.locator("#announcements")).to_contain_text("The host stopped the round")
    assert not await heard_a_loss(page)


async def three_dudes(hall, **settings):
    """Programs, by their part in the first duel: the two who fight it, and the one with a bye."""
    host = await hall.room("dudes", **settings)
    players = [host, *[await hall.program(host.room, name) for name in ("Cleo", "Dan")]]
    await host.send("start")
    fighting = (await host.expect("round_started"))["board"]["dudes"]
    return host, sorted(players, key=lambda player: player.you not in fighting)


async def test_a_stop_between_two_duels_keeps_the_first_ones_winner(hall):
    host, (one, _, _) = await three_dudes(hall, pace=10_000)
    page = await hall.watch(host.room, **PHONE)
    await one.send("sit_out")
    await host.expect("duel_ended")
    await host.send("end_round")
    await sees(page, "The host stopped the round")
    await expect(page.locator(".log li").first).to_contain_text("wins by forfeit.")


async def test_the_one_with_a_bye_sits_out_comes_back_and_wins_alone(hall):
    host, (*others, last) = await three_dudes(hall, pace=0, refit=300, rounds=1)
    if last is host:  # A host who sits out gets no notice.
        await host.send("pass_host", player=others[0].you)
    page = await hall.open(f"?room={host.room}#seat={last.token}", **PHONE)
    await sees(page, "You fight after this duel.")
    await last.send("sit_out")
    await press(page.locator(".notices"), "Come back in")
    await sees(page, "You fight after this duel.")
    await last.send("predict", player=others[1].you)
    await others[1].send("dude", class_="fighter", tactics=[])
    for player in (*others, last):
        await player.send("ready")
    await host.expect("duel_started")
    await others[0].send("dude", class_="fighter", tactics=[])
    await others[1].send("predict", player=others[0].you)
    for player in (*others, last):
        await player.send("ready")
    await sees(page, "You win the match!")
    await expect(page.locator(".log li").first).to_contain_text("wins by knockout.")
    await expect(page.locator(".standings .place")).to_have_text(["1", "2", "–"])


async def test_a_replay_scores_a_prediction_as_the_night_did(hall):
    host, (one, other, seer) = await three_dudes(hall, **night("dudes"))
    await other.send("dude", class_="fighter", tactics=[])
    await seer.send("predict", player=one.you)
    for player in (one, other, seer):
        await player.send("ready")
    await host.expect("duel_started")
    await host.send("end_round")
    page = await replay_of(hall, host)
    await expect(page.locator(".seers").first).to_contain_text("counts like a duel won")
    await expect(page.locator("main")).not_to_contain_text("+1 for a right guess")


async def test_a_television_uses_no_seat(hall):
    tv, room = await presenter(hall, seats=2)
    await expect(tv.locator(".players h2")).to_have_text("Players 0/2")
    await hall.program(room, "Bea")
    await expect(tv.locator(".players h2")).to_have_text("Players 1/2")
    await expect(button(tv, "Add a bot")).to_be_visible()
    page = await hall.watch(room, **PHONE)
    await expect(button(page, "Take a seat")).to_be_visible()
    await hall.program(room, "Cleo")
    await expect(button(page, "Take a seat")).to_have_count(0)


@pytest.mark.parametrize("game", ["Wordle", "Dudes"])
async def test_quick_play_offers_a_bot_when_the_other_has_gone(hall, monkeypatch, game):
    monkeypatch.setattr("playhall.modes.quick.BOT_OFFER_MS", 500)
    monkeypatch.setattr("playhall.games.dudes.game.Dudes.choosing_ms", 0)
    page = await waiting(hall, game, "Aino")
    bea = await hall.program(room_of(page), "Bea")
    await bea.close()
    await sees(page, "offline")
    await sees(page, "Nobody yet. Play against a bot?")
    await press(page, "Sit out")
    await press(page, "Easy")
    await expect(page.locator(".room")).to_have_attribute(
        "data-phase", re.compile("countdown|play")
    )


async def test_quick_play_promises_no_start_after_the_host_has_cancelled_one(hall):
    page = await waiting(hall, "Wordle", "Aino")
    guest = await hall.join(room_of(page), "Bea", **PHONE)
    host = await hall.server.connect()
    token = await page.evaluate("JSON.parse(localStorage['playhall.seats'])[0].token")
    await host.resume(room_of(page), token)
    await host.expect("countdown")
    await host.send("end_round")
    await sees(guest, "Waiting for Aino to start")
    await expect(guest.locator("main")).not_to_contain_text("starts by itself")
