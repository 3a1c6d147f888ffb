"""The report's page: each pupil's part, a club's days, the workbook, and playing words again."""

from datetime import date, timedelta
from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from tests.browser.hall import PHONE, button, control, press, sees
from tests.browser.network import BadNetwork
from tests.browser.test_accessibility import audit
from tests.support.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def show_report(page):
    for label in ("Club menu", "Report", "Show the report"):
        await press(page, label)


async def test_a_clubs_days_are_in_order_and_absence_is_no_failure(set_clock, hall):
    set_clock("2099-01-10 12:00")
    rules = {"words": ["crane", "slate", "pious"], "order": "listed"}
    aino = await hall.room("wordle", "Aino", daily="UTC", **rules)
    bo = await hall.program(aino.room, "Bo")
    await hall.program(aino.room, "Cai")
    for member in (aino, bo):
        await member.send("guess", word="crane")
    set_clock("2099-01-11 12:00")
    await aino.sync()
    await aino.send("guess", word="crane")
    await aino.send("give_up")
    set_clock("2099-01-12 12:00")
    await aino.sync()

    page = await hall.open(f"?room={aino.room}#seat={aino.token}", **PHONE)
    await show_report(page)
    await expect(page.locator("thead time")).to_have_text(["10 Jan", "11 Jan"])
    await expect(page.locator("thead b")).to_have_text(["CRANE", "SLATE"])
    await expect(page.locator("thead small:not(.gloss)")).to_have_text(["2/2 solved", "0/1 solved"])
    rows = page.locator(".report-table tbody tr")
    await expect(rows.nth(1).locator("td").nth(1)).to_have_text("did not play")
    await expect(rows.nth(1).locator("td b")).to_have_text("1/1 solved")
    await expect(rows.nth(2).locator("td")).to_have_text(["did not play"] * 3)
    await expect(page.locator("[data-outcome=missed]")).to_have_count(1)
    await audit(page, "Download for Excel")


def long_report(first, last):
    """The reply that a club of 50 would get for these rounds. None has a replay any more."""
    effort = {"played": True, "solved": True, "guesses": 3, "points": 4}
    players = {f"p{n}": effort | {"name": f"Member {n}"} for n in range(1, 51)}
    numbers = range(first, last + 1)
    common = {"game": "wordle", "at": 0, "ending": "time", "answer": "CRANE", "players": players}
    rounds = [common | {"round": n, "day": str(date(2095, 12, 31) + timedelta(n))} for n in numbers]
    return {"rounds": rounds, "csv": ""} | ({"earlier": first} if first > 1 else {})


async def test_three_years_come_in_several_replies_and_are_shown_by_the_month(set_clock, hall):
    set_clock("2099-01-04 12:00")
    aino = await hall.room("wordle", "Aino", daily="UTC")
    await aino.send("give_up")
    set_clock("2099-01-05 12:00")
    await aino.sync()
    page = await hall.new_page(timezone_id="Europe/Helsinki")
    network = await BadNetwork.to(page)
    replies = iter([long_report(701, 1100), long_report(301, 700), long_report(1, 300)])
    network.tamper = lambda message: message | next(replies) if "csv" in message else message
    await hall.open(f"?room={aino.room}#seat={aino.token}", page)
    await show_report(page)

    days = page.locator("thead time")
    await expect(days).to_have_text(["1 Jan", "2 Jan", "3 Jan", "4 Jan"])
    await expect(page.locator("tbody td b").first).to_have_text("4/4 solved")
    await expect(button(page, "Next part")).to_be_disabled()
    await expect(page.locator(".report-table a")).to_have_count(0)
    asked = [(each["zone"], each.get("before")) for each in network.commands("report")]
    assert asked == [("Europe/Helsinki", before) for before in (None, 701, 301)]
    await press(page, "Previous part")
    await expect(days).to_have_count(31)
    await expect(page.get_by_label("Part of the report").locator("option")).to_have_count(37)
    await page.get_by_label("Part of the report").select_option(label="February 2096")
    await expect(days).to_have_count(29)
    await expect(page.locator("tbody td b").first).to_have_text("29/29 solved")
    await audit(page, "Download for Excel")


async def saved(download):
    assert download.suggested_filename.endswith(".xlsx")
    return load_workbook(BytesIO((await download.path()).read_bytes()))


async def voting_lesson(hall, **device):
    """Two pupils vote for the word, one for Z, and one does nothing."""
    words = [{"word": word, "clue": "in the sky"} for word in ("orbit", "comet", "lunar")]
    teacher = await hall.room("hangman", lesson=True, words=words, order="listed")
    aino, bo, cai, dee = [await hall.program(teacher.room, n) for n in ("Aino", "Bo", "Cai", "Dee")]
    await teacher.send("start")
    for pupil in (aino, bo):
        await pupil.send("solve", word="orbit")
    await cai.send("letter", letter="z")
    await dee.send("leave")  # So that the vote need not wait for its clock.
    await teacher.expect("round_ended")
    return teacher, await hall.open(f"?room={teacher.room}#seat={teacher.token}", **device)


async def test_each_voter_has_their_own_part_and_the_idle_one_did_not_play(hall):
    _, page = await voting_lesson(hall, **PHONE)
    for label in ("Report", "Show the report"):
        await press(page, label)
    await expect(page.locator("thead small:not(.gloss)")).to_have_text("2/3 solved")
    named = "Named the word 1 right, 0 wrong"
    await expect(page.locator("td[data-outcome]")).to_have_text(
        [named, named, "Not solved 0 right, 1 wrong", "did not play"]
    )
    await expect(page.locator("td[data-outcome=absent]")).to_have_count(1)
    await audit(page, "Download for Excel")


async def test_a_report_of_several_days_has_the_date_of_each_word(set_clock, hall):
    set_clock("2099-01-10 12:00")
    teacher, page = await voting_lesson(hall, timezone_id="UTC")
    set_clock("2099-01-11 12:00")
    await teacher.send("start")
    await teacher.send("end_round")
    await page.reload()
    for label in ("Report", "Show the report"):
        await press(page, label)
    await expect(page.locator("thead time")).to_have_text(["10 Jan", "11 Jan"])


async def test_after_the_most_missed_words_the_list_goes_on_where_it_was(hall):
    teacher, page = await voting_lesson(hall)
    for label in ("Report", "Show the report"):
        await press(page, label)
    await sees(page, "Next come ORBIT.")
    await press(page, "Play the most-missed words again")
    await teacher.expect("round_started", round=2)
    assert (await teacher.send("show_answer"))["answer"] == "ORBIT"
    await teacher.send("end_round")
    await teacher.send("start")
    assert (await teacher.send("show_answer"))["answer"] == "COMET"
    assert (await teacher.sync())["state"]["settings"]["word_count"] == 3


async def test_a_missed_phrase_comes_again_in_the_game_that_can_deal_it(hall):
    teacher = await hall.room("hangman", words=["ice cream", "comet"], order="listed")
    await teacher.send("start")
    await teacher.send("letter", letter="z")
    await teacher.send("end_round")
    await teacher.send("sit_out")
    await hall.program(teacher.room, "Aino")
    await teacher.send("configure", game="wordle", settings={"countdown": 0})
    page = await hall.open(f"?room={teacher.room}#seat={teacher.token}", **PHONE)
    await control(page, "Report")
    for label in ("Show the report", "Play the most-missed words again"):
        await press(page, label)
    await teacher.expect("round_started", round=2)
    assert (await teacher.send("show_answer"))["answer"] == "ICE CREAM"


async def test_the_workbook_is_in_the_language_of_the_page(hall):
    _, page = await voting_lesson(hall, locale="fi-FI")
    for label in ("Raportti", "Näytä raportti"):
        await press(page, label)
    async with page.expect_download() as saving:
        await press(page, "Lataa Exceliin")
    book = await saved(await saving.value)
    assert book.sheetnames == ["Pelaajat ja sanat", "Tulokset"]
    assert [cell.value for cell in book.active["E"][1:6]] == ["ORBIT", 1, 1, 0, "ei pelannut"]
    assert next(book["Tulokset"].values) == (
        *("Kierros", "Päivä", "Peli", "Sana", "Merkitys", "Pelaaja", "Pelasi", "Ratkaistu"),
        *("Arvauksia", "Oikein", "Väärin", "Arvasi sanan", "Pisteet"),
    )


async def test_rounds_that_one_workbook_cannot_hold_go_into_another(hall, monkeypatch):
    monkeypatch.setattr("playhall.runtime.report.MOST_WORKBOOK_BYTES", 1)
    monkeypatch.setattr("playhall.runtime.report._AT_ONCE", 2)
    teacher, page = await voting_lesson(hall)
    for command in ("start", "end_round") * 2:
        await teacher.send(command)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    for label in ("Report", "Show the report", "Download for Excel"):
        await press(page, label)
    await until(lambda: len(downloads) == 2)
    books = [await saved(each) for each in sorted(downloads, key=lambda d: d.suggested_filename)]
    words = [[cell.value for cell in book.active[2][4:]] for book in books]
    assert words == [["ORBIT"], ["COMET", "LUNAR"]]
