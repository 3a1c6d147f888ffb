"""A host in charge: the presenter's screen, a second device, and the report."""

import pytest
from playwright.async_api import expect

from playhall.room import hosting
from tests.browser.hall import PHONE, about, button, control, guess, press, room_of, seated, sees
from tests.browser.test_accessibility import audit

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
WORDS = [{"word": "jäätis", "clue": "ice cream"}, {"word": "õun", "clue": "apple"}]
LESSON = {"rules": "classic", "words": WORDS, "lesson": True, "seconds": 180}
SCROLLING = """() => [...document.querySelectorAll("html, .room *")]
  .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflowY) || !part.parentElement)
  .filter((part) => part.scrollHeight > part.clientHeight + 1)
  .map((part) => part.className || part.tagName)"""


async def presenter(hall, game="wordle", device=PROJECTOR, **settings):
    """A page that hosts a new room and sits out, and the room's code."""
    maker = await hall.room(game, "Teacher", **settings)
    if not settings.get("lesson"):
        await maker.send("sit_out")
    page = await hall.open(f"?room={maker.room}#seat={maker.token}", **device)
    await expect(page.locator(".presenting")).to_be_visible()
    return page, maker.room


async def test_a_class_fits_the_projector_and_the_answer_is_behind_a_tap(hall):
    page, room = await presenter(hall, **LESSON, chat=True)
    await expect(button(page, "Start")).to_be_disabled()
    pupils = [await hall.program(room, f"Pupil {number}") for number in range(25)]
    for pupil in pupils[1:]:
        await pupil.send("ready")
    await sees(page, "Still choosing: Pupil 0")
    assert await page.evaluate(SCROLLING) == []

    await press(page, "Start")
    await expect(page.locator(".all-boards .board")).to_have_count(25)
    await expect(page.locator(".presenter .qr")).to_be_in_viewport(ratio=1)
    await expect(page.locator("body")).not_to_contain_text("JÄÄTIS")
    await press(page, "Show the answer")
    await expect(page.locator(".shown-answer")).to_have_text("JÄÄTIS ice cream")
    assert await page.evaluate(SCROLLING) == []

    await pupils[7].send("guess", word="jäätis")
    await pupils[8].send("guess", word="stinky")
    await sees(page, "1 of 25 finished")
    await pupils[7].send("chat", text="It is a dessert")
    await press(page, "End the round")
    await expect(page.locator(".meaning")).to_have_text("ice cream")
    await expect(page.locator("#announcements")).to_contain_text("ice cream")
    await expect(page.locator("#announcements")).not_to_contain_text("dessert")
    await expect(page.locator(".standings .name")).to_have_text(["Pupil 7"])
    await expect(page.locator(".all-boards")).to_contain_text("JÄÄTIS")
    await expect(page.locator(".all-boards")).not_to_contain_text("STINKY")
    await press(page, "Next round")
    await expect(button(page, "Show the answer")).to_be_visible()
    await control(page, "End the match")
    await press(page, "End the match")
    await expect(page.locator(".podium .name")).to_have_text(["Pupil 7"])


async def test_a_pupil_sees_the_pause_sits_out_and_keeps_the_words(hall):
    page, bea = await hall.playing("wordle", device=PHONE, **LESSON)
    await bea.send("pause")
    await sees(page, "The game is paused.")
    stopped = await page.get_by_role("timer").inner_text()
    await page.evaluate("() => { const at = performance.now(); performance.now = () => at + 6e4 }")
    await bea.send("rename", player="p2", name="Aino K")
    await sees(page, "Your name is now Aino K.")
    assert await page.get_by_role("timer").inner_text() == stopped

    await page.reload()
    await sees(page, "The game is paused.")
    await bea.send("pause", paused=False)
    await expect(page.locator(".paused")).to_have_count(0)
    await guess(page, "abcdef")
    await bea.send("guess", word="jäätis")
    await press(page, "Chat and players")
    await press(page, "Sit out")
    await page.keyboard.press("Escape")
    await sees(page, "You are sitting out.")
    await press(page.locator(".notices"), "Come back in")
    await press(page, "I’m ready")
    await bea.expect("readied", player="p2")
    await bea.send("start")
    await bea.send("end_round")
    await sees(page, "No points for you this time.")
    await expect(page.locator(".lesson-words li")).to_have_text(["ÕUN apple", "JÄÄTIS ice cream"])


async def test_a_second_device_takes_the_seat_with_no_token_in_any_url_until_cancelled(hall):
    laptop = await hall.host("Dudes")
    urls = []
    laptop.on("request", lambda request: urls.append(request.url))
    await control(laptop, "Use another device")
    await expect(laptop.locator("#seatLink")).to_have_count(0)
    await press(laptop, "Show the link")
    await expect(laptop.get_by_role("img", name="QR code of the link")).to_be_visible()
    link = await laptop.locator("#seatLink").inner_text()
    token = link.partition("#seat=")[2]
    assert not any(token in url for url in urls)

    phone = await hall.new_page(**PHONE)
    await phone.goto(link)
    await expect(phone.locator(".player")).to_contain_text(["you · host"])
    assert phone.url == laptop.url
    await press(laptop, "Cancel the other devices")
    await press(laptop, "Cancel the other devices")
    await sees(phone, "was cancelled from another device")


async def test_the_host_renames_silences_clears_away_and_passes_the_role(hall):
    page = await hall.host("Wordle")
    bo, cai, dee = [await hall.program(room_of(page), name) for name in ("Bo", "Cai", "Dee")]
    assert (await bo.sync())["state"]["settings"]["host_role"] == "returns"
    await bo.send("chat", text="Hello")
    await cai.send("chat", text="Rude")
    await press(page, "Options for Bo")
    await page.get_by_label("New name").fill("Bodil")
    await page.keyboard.press("Enter")
    await expect(page.locator(".chat-message")).to_have_text(["Bodil Hello", "Cai Rude"])
    await about(page, "Cai", "Mute Cai")
    await expect(page.locator(".chat-message")).to_have_text(["Bodil Hello"])
    await page.keyboard.press("Escape")

    await dee.close()
    await control(page, "Clear away offline seats")
    await sees(page, "1 player who is offline")
    await press(page, "Clear away offline seats")
    await bo.expect("player_left")
    assert await seated(bo) == ["Aino", "Bodil", "Cai"]
    await press(page.get_by_role("dialog"), "Game and rules")
    await page.get_by_text("More settings").click()
    await page.get_by_label("Allow chat").uncheck()
    await page.keyboard.press("Escape")
    await sees(page, "The host has turned the chat off.")

    await about(page, "Bodil", "Make Bodil the host")
    await press(page, "Pass the role")
    await sees(page, "Waiting for Bodil to start")
    await expect(button(page, "Options for Cai")).to_have_count(0)


async def test_a_stand_in_is_told_so_and_offered_nothing_about_the_host(hall, monkeypatch):
    monkeypatch.setattr(hosting, "HOST_GRACE_MS", 0)
    bea = await hall.room("dudes", host_role="returns")
    page = await hall.join(bea.room, "Aino")
    await bea.close()
    await sees(page, "You stand in as the host until Bea is back.")
    await expect(button(page, "Options for Bea")).to_have_count(0)
    await control(page, "Game and rules")
    await page.get_by_text("More settings").click()
    await sees(page, "Lock the room")
    await expect(page.get_by_label("If the host drops out")).to_have_count(0)
    await (await hall.server.connect()).resume(bea.room, bea.token)
    await sees(page, "You are no longer the host.")


async def test_a_dude_named_after_its_player_follows_a_new_name(hall):
    bea = await hall.room("dudes")
    page = await hall.join(bea.room, "Rude")
    await page.get_by_role("radio", name="Wizard").check()
    await bea.expect("dude_chosen", name="Rude")
    await bea.send("rename", player="p2", name="Aino")
    assert (await bea.expect("dude_chosen", name="Aino"))["class"] == "wizard"


async def test_the_report_has_the_hardest_word_first_and_plays_it_again(hall):
    page, room = await presenter(hall, device=PHONE, **LESSON)
    bo, cai = await hall.program(room, "Bo"), await hall.program(room, "Cai")
    await press(page, "Start")
    await bo.expect("round_started")
    for pupil in (bo, cai):
        await pupil.send("guess", word="jäätis")
    await press(page, "Next round")
    await bo.expect("round_started")
    await bo.send("guess", word="õun")
    await cai.send("guess", word="oun")
    await press(page, "End the round")
    await bo.expect("round_ended", answer="ÕUN")
    await cai.send("leave")

    await press(page, "Report")
    await sees(page, "Do not show it on a projector")
    await expect(page.get_by_role("table")).to_have_count(0)
    await press(page, "Show the report")
    await expect(page.locator("thead b")).to_have_text(["ÕUN", "JÄÄTIS"])
    departed = page.get_by_role("row", name="Cai left")
    await expect(departed.get_by_role("cell").first).to_have_accessible_name(
        "Not solved 1 guess 0 points"
    )
    await audit(page, "Download for Excel")

    await press(page, "Play the most-missed words again")
    await press(page, "Show the answer")
    await expect(page.locator(".shown-answer")).to_have_text("ÕUN apple")
