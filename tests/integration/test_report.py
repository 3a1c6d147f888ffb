"""The report says only what happened: as rounds, as CSV and as a workbook."""

import csv
import threading
from base64 import b64decode
from datetime import date, datetime, timedelta
from io import BytesIO, StringIO
from unittest.mock import AsyncMock

import pytest
from openpyxl import load_workbook

from playhall import clock
from playhall.runtime import report as reporting
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from tests.support.nodes import node
from tests.support.waiting import refusal

ABSENT = "absent"


async def lesson(hall, game, *names, words=("crane",), **settings):
    teacher, pupils = await hall.connect(), []
    settings |= {"words": list(words), "order": "listed", "countdown": 0}
    await teacher.create(game, "Teacher", lesson=True, **settings)
    for name in names:
        pupils.append(await seated(hall, teacher, name))
    await teacher.send("start")
    return teacher, *pupils


async def seated(hall, host, name):
    player = await hall.connect()
    await player.join(host.room, name)
    return player


async def table(host, *columns):
    text = (await host.send("report"))["csv"].removeprefix("\ufeff")
    return [[row[name] for name in columns] for row in csv.DictReader(StringIO(text))]


async def workbook(host, **labels):
    return load_workbook(
        BytesIO(b64decode((await host.send("report", workbook=labels))["workbook"]))
    )


def cells(sheet):
    return [list(row) for row in sheet.values]


@pytest.fixture
def set_day(monkeypatch):
    """Moves the clock to noon, so many days after 1 January 2099."""
    real = clock.now

    def move(days):
        ahead = (date(2099, 1, 1) - date(1970, 1, 1)).days + days + 0.5
        shift = int(ahead * DAY_MS) - real()
        monkeypatch.setattr(clock, "now", lambda: real() + shift)

    move(0)
    return move


async def test_each_voter_has_their_own_part_and_the_idle_one_did_not_play(hall):
    teacher, aino, bo, cai, dee = await lesson(hall, "hangman", "Aino", "Bo", "Cai", "Dee")
    for pupil in (aino, bo):
        await pupil.send("solve", word="crane")
    await cai.send("letter", letter="z")
    await dee.send("leave")  # So that the vote need not wait for its clock.
    await teacher.expect("round_ended")
    assert await table(teacher, "player", "played", "solved", "right", "wrong", "named") == [
        ["Aino", "yes", "yes", "1", "0", "yes"],
        ["Bo", "yes", "yes", "1", "0", "yes"],
        ["Cai", "yes", "no", "0", "1", "no"],
        ["Dee", "no", "", "", "", ""],
    ]
    book = await workbook(teacher)
    assert cells(book["words"])[1:] == [
        ["player", "solved", "tried", "points", "CRANE"],
        ["Aino", 1, 1, 3, 1],
        ["Bo", 1, 1, 3, 1],
        ["Cai", 0, 1, 0, 0],
        ["Dee", 0, 0, 0, ABSENT],
        ["solved", None, None, None, 2],
        ["tried", None, None, None, 3],
    ]
    headings, _, _, missed, idle = book["results"].rows
    assert [cell.value for cell in headings[5:]] == [
        *("player", "played", "solved", "guesses", "right", "wrong", "named", "points")
    ]
    assert [cell.value for cell in missed[5:]] == ["Cai", True, False, 1, 0, 1, False, 0]
    assert "".join(cell.data_type for cell in missed) == "ndssssbbnnnbn"
    assert [cell.value for cell in idle[5:]] == ["Dee", False, *[None] * 5, 0]


async def test_a_pupil_who_is_offline_makes_no_word_hard(hall):
    teacher, aino, bo, cai = await lesson(hall, "wordle", *"ABC", words=["crane", "slate"])
    await aino.send("guess", word="crane")
    await teacher.send("end_round")
    await teacher.send("start")
    for pupil in (aino, bo):
        await pupil.send("guess", word="slate")
    await cai.send("guess", word="crane")
    await cai.close()
    await teacher.send("end_round")
    await teacher.send("start")
    await teacher.send("end_round")
    assert await table(teacher, "round", "solved") == [
        *(["2", solved] for solved in ("yes", "yes", "no")),
        *(["1", solved] for solved in ("yes", "", "")),
        *[["3", ""]] * 3,
    ]
    assert cells((await workbook(teacher))["words"])[1:] == [
        ["player", "solved", "tried", "points", "CRANE", "SLATE", "CRANE"],
        ["A", 2, 2, 32, 1, 1, ABSENT],
        ["B", 1, 1, 10, ABSENT, 1, ABSENT],
        ["C", 0, 1, 0, ABSENT, 0, ABSENT],
        ["solved", None, None, None, 1, 2, 0],
        ["tried", None, None, None, 1, 3, 0],
    ]


async def test_sitting_out_hides_no_failure(hall):
    teacher, aino, bo, cai, _ = await lesson(hall, "wordle", "Aino", "Bo", "Cai", "Dee")
    for letter in "uvwxyz":
        await aino.send("guess", word=letter * 5)
    await bo.send("give_up")
    for pupil in (aino, bo, cai):
        await pupil.send("sit_out")
    await teacher.send("end_round")
    assert await table(teacher, "player", "played", "solved", "guesses") == [
        ["Aino", "yes", "no", "6"],
        ["Bo", "yes", "no", "0"],
        ["Dee", "no", "", "0"],
    ]


async def test_a_clubs_days_are_under_their_dates_in_order(set_day, hall):
    host = await hall.connect()
    await host.create("wordle", "Aino", daily="UTC")
    await seated(hall, host, "Bo")
    await host.send("configure", settings={"words": ["crane", "slate"], "order": "listed"})
    await host.send("guess", word="crane")
    set_day(1)
    await host.sync()
    set_day(2)
    await host.send("give_up")
    set_day(3)
    assert await table(host, "day", "word", "played", "solved") == [
        ["2099-01-01", "CRANE", "yes", "yes"],
        ["2099-01-01", "CRANE", "no", ""],
        ["2099-01-03", "SLATE", "yes", "no"],
        ["2099-01-03", "SLATE", "no", ""],
    ]
    book = await workbook(host)
    assert cells(book["words"])[:4] == [
        [None, None, None, None, datetime(2099, 1, 1), datetime(2099, 1, 3)],
        ["player", "solved", "tried", "points", "CRANE", "SLATE"],
        ["Aino", 1, 2, 6, 1, 0],
        ["Bo", 0, 0, 0, ABSENT, ABSENT],
    ]
    assert cells(book["results"])[1][:3] == [datetime(2099, 1, 1), "wordle", "CRANE"]


async def test_a_year_of_a_club_is_one_workbook(set_day):
    async with node(rate=0) as server:
        host = await server.connect()
        await host.create("wordle", "Aino", daily="UTC", words=["crane"])
        for day in range(1, 366):
            await host.send("guess", word="crane")
            set_day(day)
        days, _, aino, *_ = cells((await workbook(host))["words"])
    assert days[4:] == [datetime(2099, 1, 1) + timedelta(day) for day in range(365)]
    assert aino == ["Aino", 365, 365, 6 * 365, *[1] * 365]


TRICKS = [
    "x;=1+1;",
    "=1+1",
    "x,@A1",
    'x; "-1"',
    "{=1+1}",
    "＝1",
    "http://a.test",
    "<r>&</r>",
    "007",
]


async def test_what_people_wrote_is_only_ever_text(hall):
    words = [{"word": "crane", "clue": "bird;+1"}]
    teacher, *_ = await lesson(hall, "wordle", *TRICKS, words=words)
    await teacher.send("end_round")
    text = (await teacher.send("report"))["csv"]
    for separator in ",;\t":
        split = [cell for row in csv.reader(StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in split if cell.lstrip(' "').startswith(tuple("=+-@＝"))]
    assert (await table(teacher, "player", "meaning"))[0] == ["x;'=1+1;", "bird;'+1"]
    book = await workbook(teacher)
    for names in (book["results"]["F"][1:], book["words"]["A"][2:-2]):
        found = {(cell.value, cell.data_type, cell.hyperlink) for cell in names}
        assert found == {(name, "s", None) for name in TRICKS}


async def test_each_pupil_has_one_row_whatever_became_of_them_and_their_name(hall):
    teacher, bo, rude, cheat = await lesson(hall, "wordle", "Bo", "Rude", "Cheat")
    for pupil in (bo, rude, cheat):
        await pupil.send("guess", word="crane")
    await teacher.send("rename", player=rude.you, name="Ruth")
    for pupil in (bo, rude):
        await pupil.send("leave")
    other_bo = await seated(hall, teacher, "Bo")
    await teacher.send("start")
    await cheat.send("guess", word="crane")
    await teacher.send("kick", player=cheat.you)
    await other_bo.send("give_up")
    assert cells((await workbook(teacher))["words"])[2:-2] == [
        ["Bo", 0, 1, 0, ABSENT, 0],
        ["Bo (2)", 1, 1, 16, 1, ABSENT],
        ["Cheat", 1, 1, 8, 1, ABSENT],
        ["Ruth", 1, 1, 10, 1, ABSENT],
    ]
    assert (await table(teacher, "player", "seat"))[:2] == [["Bo", other_bo.you], ["Bo", bo.you]]
    first, second = (each["players"] for each in (await teacher.send("report"))["rounds"])
    assert [line.get("left") for line in first.values()] == [True] * 3
    assert "left" not in second[other_bo.you]


@pytest.mark.parametrize("last_leaves", [False, True])
async def test_a_name_means_the_same_pupil_in_the_report_and_in_the_progress(hall, last_leaves):
    words = ("crane", "slate", "pious")
    teacher, gus = await lesson(hall, "wordle", "Gus", words=words)
    for word in words:
        await gus.send("guess", word=word)
        if word == "crane":
            await teacher.send("kick", player=gus.you)
        elif word == "slate" or last_leaves:
            await gus.send("leave")
        if word != "pious":
            gus = await seated(hall, teacher, "Gus")
            await teacher.send("start")
    reported = {row[5]: row[3] for row in cells((await workbook(teacher))["results"])[1:]}
    reply = await teacher.send("report", part="progress", workbook={})
    progress = cells(load_workbook(BytesIO(b64decode(reply["workbook"])))["results"])[1:]
    assert len(reported) == 3
    assert {word for _, word, *_ in progress} == {"SLATE", "PIOUS"}
    assert all(reported[name] == word for name, word, *_ in progress)


async def test_a_round_has_its_replay_for_just_as_long_as_the_store_does(monkeypatch):
    backend = choose_backend("memory", DAY_MS)
    async with node(backend) as server:
        teacher, _ = await lesson(server, "wordle", "Aino")
        await teacher.send("end_round")
        await teacher.send("start")
        await teacher.send("end_round")
        first, second = (each["replay"] for each in (await teacher.send("report"))["rounds"])
        await backend.store.delete_replay(second)
        backend.store.keep_ms = 0  # As after a restore: what is there is older than that.
        monkeypatch.setattr(backend.store, "sweep", AsyncMock())
        rounds = (await teacher.send("report"))["rounds"]
        assert [each.get("replay") for each in rounds] == [first, None]


async def test_each_word_of_a_sprint_has_its_players_team(hall):
    host = await hall.connect()
    await host.create("sprint", "Aino", words=["crane"], teams=["Foxes", "Owls"], countdown=0)
    await host.send("start")
    await host.send("guess", word="crane")
    await host.expect("round_ended")
    assert await table(host, "word", "team") == [["CRANE", "Foxes"], ["", "Foxes"]]
    book = await workbook(host)
    assert [row[-1] for row in cells(book["results"])] == ["team", "Foxes", "Foxes"]
    assert [row[3] for row in cells(book["teams"])] == ["team", "Foxes", "Owls"]


async def test_a_duel_has_points_and_no_word(hall):
    teacher, *_ = await lesson(hall, "wordle", "Aino", "Bo")
    await teacher.send("end_round")
    await teacher.send("configure", game="dudes", settings={"pace": 0, "countdown": 0})
    await teacher.send("start")
    await teacher.expect("round_ended", round=2)
    won = (await teacher.send("report"))["rounds"][1]["players"]["p2"]["points"]
    book = await workbook(teacher)
    assert cells(book["words"])[2] == ["Aino", 0, 0, won, ABSENT]
    assert cells(book["results"])[3][2:] == ["dudes", None, None, "Aino", True, *[None] * 5, won]


async def test_a_workbook_is_in_the_words_of_whoever_asks(hall):
    teacher, aino = await lesson(hall, "wordle", "Aino")
    assert (await workbook(teacher)).sheetnames == ["words", "results"]
    await teacher.send("end_round")
    book = await workbook(teacher, words="Sanat\x00", absent="=ei pelannut", wordle="Sanuli")
    assert (book["Sanat"]["E3"].value, book["Sanat"]["E3"].data_type) == ("=ei pelannut", "s")
    assert book["results"]["C2"].value == "Sanuli"
    for labels in ({"words": "a/b"}, {"words": "Results"}, {"words": "x" * 32}, {"day": 1}):
        assert (await refusal(teacher.send("report", workbook=labels))).code == "bad_message"
    assert (await refusal(aino.send("report", workbook={}))).code == "not_allowed"


async def test_a_workbook_is_made_off_the_event_loop_and_its_address_pays(monkeypatch):
    threads, make = [], reporting.as_workbook

    def watched(*arguments, **options):
        threads.append(threading.current_thread())
        return make(*arguments, **options)

    monkeypatch.setattr(reporting, "as_workbook", watched)
    monkeypatch.setattr(reporting, "_WORKBOOK_COST", 10**9)
    async with node() as server:
        teacher, _ = await lesson(server, "wordle", "Aino")
        await teacher.send("end_round")
        for _ in ("the address's bytes", "its reserve"):
            await workbook(teacher)
        assert (await refusal(teacher.send("report", workbook={}))).code == "rate_limited"
    assert len(threads) == 2
    assert threading.current_thread() not in threads
