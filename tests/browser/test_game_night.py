import pytest
from playwright.async_api import expect

from tests.browser.hall import (
    PHONE,
    about,
    button,
    guess,
    key,
    press,
    room_of,
    sees,
    sit_through_the_finale,
)
from tests.browser.test_accessibility import audit
from tests.browser.test_layout import assert_fits
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCREENS = [{"width": 1920, "height": 1080}, {"width": 1280, "height": 720}]
WORDS = {"words": ["party"], "dictionary": False}
SCROLLABLE = """() => [...document.querySelectorAll("main, main *")].filter((box) =>
  /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight + 1
).map((box) => box.className)"""
BOARDS_BY_ROW = """() => Object.values(Object.groupBy(
  document.querySelectorAll(".all-boards .board"), (board) => board.offsetTop
)).map((row) => row.length)"""
COUNT_WAKE_LOCKS = """window.locks = 0;
WakeLock.prototype.request = async () => (window.locks++, {release: () => window.locks--})"""


async def assert_fits_any_television(tv, selector):
    for screen in SCREENS:
        await tv.set_viewport_size(screen)
        await assert_fits(tv, selector)
        assert await tv.evaluate(SCROLLABLE) == []


async def playlist_of(client):
    return (await client.sync())["state"]["settings"]["playlist"]


async def test_an_evening_from_the_televisions_one_tap_to_its_awards(hall):
    tv = await hall.new_page(viewport=SCREENS[1])
    await tv.add_init_script(COUNT_WAKE_LOCKS)
    await tv.clock.install()
    await hall.open(page=tv)
    for label in ("Game night", "15 min", "Use this screen as the TV"):
        await press(tv, label)
    await sees(tv, "5 rounds to play")
    aino = await hall.join(room_of(tv), "Aino", **PHONE)
    await expect(aino.locator(".lobby > *").first).to_contain_text("You’re in, Aino!")
    await sees(aino, "Dudes needs 2 players")
    bea, cleo = [await hall.program(room_of(tv), name) for name in ("Bea", "Cleo")]
    seat = await tv.evaluate("JSON.parse(localStorage['playhall.seats'])[0].token")
    host = await hall.server.connect()
    await host.resume(bea.room, seat)
    planned = await playlist_of(host)
    assert [entry["game"] for entry in planned[:3]] == ["wordle", "hangman", "dudes"]
    for entry in planned[1:]:
        entry["settings"] = {"countdown": 0}
    await host.send("configure", settings={"playlist": [*planned[:2], planned[-1]], **WORDS})

    async def all_get_ready():
        await press(aino, "I’m ready")
        for program in (bea, cleo):
            await program.send("ready")

    await expect(button(tv, "Start")).to_be_focused()
    await tv.keyboard.press("Enter")
    await sees(tv, "Green is in the right place")
    await assert_fits_any_television(tv, ".rule-panels li, .corner .qr")
    await audit(aino, "Round 1 of 3")
    await all_get_ready()
    await bea.expect("round_started")
    await bea.send("guess", word="parts")
    await expect(tv.get_by_role("status").last).to_have_text("Bea has one letter to go!")
    await expect(aino.locator(".rivals [data-colour]")).to_have_text([""] * 5)
    await guess(aino, "party")
    await sees(tv, "Aino is first, with the very first guess!")
    await cleo.send("guess", word="crane")
    await expect(aino.locator(".all-boards .tiles")).to_have_text(["PARTS", "CRANE"])
    await assert_fits(aino, ".cell, .all-boards .board, .reactions button")
    await expect(tv.locator(".all-boards .tiles")).to_have_text(["", "", ""])
    await expect(button(tv, "Show the answer")).to_have_count(0)
    await press(aino, "Applause")
    await expect(aino.locator(".reaction")).to_contain_text("👏")

    await bea.send("guess", word="party")
    await cleo.send("give_up")
    await sees(tv, "Aino takes the lead!")
    await expect(tv.locator(".scoreboard .score")).to_have_text(["10", "7", "0"])
    await sees(aino, "You earned 10 points.")
    await press(tv, "Pause")
    await aino.reload()
    await sees(aino, "The game is paused.")
    await audit(tv, "Next: Hangman")
    await press(tv, "Resume")
    await expect(button(aino, "I’m ready")).to_be_in_viewport(ratio=1)
    await all_get_ready()
    await key(aino, "Z").click()
    for program in (bea, cleo):
        await program.send("solve", word="party")
    await sees(aino, "Double points")
    await assert_fits_any_television(tv, ".up-next > *, .best-guessers, .answer")
    await all_get_ready()

    await sees(tv, "The last round, and it counts double!")
    for program in (cleo, bea):
        await program.send("guess", word="party")
    await guess(aino, "party")
    await sees(tv, "Cleo wins!")
    await expect(tv.locator(".scoreboard .score")).to_have_text(["17", "10", "10"])
    await tv.clock.fast_forward(6000)
    for revealed in (["Aino"], ["Cleo", "Aino"]):
        await sees(tv, "And the winner is…")
        await expect(tv.locator(".podium .name")).to_have_text(revealed)
        await expect(tv.locator("body")).not_to_contain_text("wins the match")
    await sees(tv, "Bea wins the match!")
    await expect(tv.locator("#announcements")).to_contain_text("Third: Aino. 20 points")
    await press(tv, "Skip")
    await expect(tv.locator(".credits .award b")).to_have_count(3)
    await audit(tv, "Rematch")
    await expect(aino.locator(".awards li").first).to_contain_text("Aino")
    assert await tv.evaluate("locks") == 1
    await tv.go_back()
    await tv.wait_for_function("() => locks === 0")


async def test_a_host_edits_the_evening_and_fills_a_game_with_a_bot(hall):
    page = await hall.open(**PHONE)
    await press(page, "Game night")
    await page.get_by_label("Your name").fill("Aino")
    await page.keyboard.press("Enter")
    await sees(page, "9 rounds to play")
    await press(page.locator(".skips"), "Add a bot")
    await press(page, "Easy")
    await sees(page, "11 rounds to play")
    watcher = await hall.server.connect()
    await watcher.watch(room_of(page))

    await press(page, "Game and rules")
    rounds = page.locator(".playlist li b")
    await press(page, "15 min")
    await expect(rounds).to_have_count(5)
    await press(page, "Remove round 1")
    await expect(rounds).to_have_count(4)
    await press(page, "Move round 2 earlier")
    await expect(rounds).to_have_text(["Dudes", "Hangman", "Sprint", "Wordle"])
    await press(page.get_by_role("group", name="Add a round"), "Wordle")
    await expect(rounds).to_have_count(5)
    await page.get_by_text("More settings").click()
    await expect(page.get_by_label("Time after the first solve")).to_have_value("60")
    await page.get_by_label("Time after the first solve").select_option("30")

    async def has_the_hosts_grace():
        settings = (await watcher.sync())["state"]["settings"]
        return (settings["grace"], settings["peek"]) == (30, True)

    await until(has_the_hosts_grace)
    await press(page, "Close")
    await press(page, "Start")
    await expect(page.locator(".opening").get_by_role("radio").first).to_be_in_viewport()


async def test_a_room_becomes_a_game_night_and_is_ended_in_a_countdown(hall):
    page = await hall.host("Dudes")
    bea = await hall.program(room_of(page), "Bea")
    await press(page, "Game and rules")
    await press(page, "Make it a game night")
    await bea.expect("configured", game="wordle")
    await press(page, "Close")
    await about(page, "Bea", "Make Bea the host")
    await press(page, "Pass the role")
    await bea.expect("host_changed", player=bea.you)
    playlist = await playlist_of(bea)
    playlist[0]["settings"] = {"countdown": 0}
    await bea.send("configure", settings={"playlist": playlist, **WORDS})
    await bea.send("start")
    await bea.send("guess", word="party")
    for command in ("end_round", "start", "end_match"):
        await bea.send(command)
    await sees(page, "And the winner is…")
    await press(page, "Skip")
    await expect(page.locator(".awards")).to_contain_text("Bea")


async def test_a_party_gets_grace_and_peek_once_and_the_host_may_take_them_back(hall):
    page = await hall.host("Hangman")
    bea = await hall.program(room_of(page), "Bea")
    await press(page, "Game and rules")
    await press(page, "Wordle")
    await page.get_by_text("More settings").click()
    await expect(page.get_by_label("Time after the first solve")).to_have_value("60")
    await page.get_by_label("Solvers see the letters").uncheck()
    await press(page, "Hangman")
    await press(page, "Wordle")
    await page.get_by_label("Hard mode").check()

    async def is_hard():
        settings = (await bea.sync())["state"]["settings"]
        return settings.get("hard") and settings

    assert (await until(is_hard))["peek"] is False


@pytest.mark.parametrize("players", [2, 6, 50])
async def test_no_phase_scrolls_on_a_television(hall, players):
    host = await hall.room("wordle", "W" * 24, rounds=3, scoring="places", **WORDS)
    guests = [await hall.program(host.room, f"Guest {n}") for n in range(1, players)]
    tv = await hall.watch(host.room, await hall.page_with_a_clock())
    await sees(tv, "Players")
    await assert_fits_any_television(tv, ".qr, .player")
    await host.send("start")
    await expect(tv.locator(".board")).to_have_count(players)
    await assert_fits_any_television(tv, ".board, .scoreboard li, .corner .qr")
    rows = await tv.evaluate(BOARDS_BY_ROW)
    assert max(rows) - min(rows) <= len(rows) // 2
    for player in (host, *guests):
        await player.send("guess", word="party")
    await sees(tv, "Round 2 of 3")
    await assert_fits_any_television(tv, ".board, .scoreboard li, .answer, .up-next")
    await host.send("configure", game="hangman", settings={"vote": True})
    await host.send("start")
    await sees(tv, "The room is voting")
    await assert_fits_any_television(tv, ".word b, .scoreboard li")
    await host.send("end_match")
    await sees(tv, "Standings")
    await tv.reload()
    await sit_through_the_finale(tv)
    await sees(tv, "wins the match!")
    await expect(tv.locator(".credits .award b")).to_have_count(players)
    await assert_fits_any_television(tv, ".podium li, .credits li:not(.unseen)")
