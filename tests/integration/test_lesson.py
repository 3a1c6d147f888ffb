"""A lesson beyond its rules: tokens for other devices, bots that vote, and the report."""

import csv

import pytest
import segno

from playhall.client import Disconnected
from playhall.testing import serve
from tests.support.nodes import node, party
from tests.support.waiting import refusal

WORDS = [{"word": "jäätis", "clue": "=külm, magus"}, {"word": "õun", "clue": "puuvili"}]
LESSON = {"rules": "classic", "words": WORDS, "host_role": "stays"}


async def test_a_second_device_steers_the_same_seat_until_its_token_is_cancelled(hall):
    laptop, _, _ = await party(hall, "wordle", **LESSON)
    token = (await laptop.send("seat_token"))["token"]
    phone, tab = await hall.connect(), await hall.connect()
    await tab.resume(laptop.room, laptop.token)
    assert (await phone.resume(laptop.room, token))["you"] == laptop.you
    await phone.send("start")
    await laptop.send("cancel_tokens")
    with pytest.raises(Disconnected):
        await phone.expect("never")
    assert (await refusal((await hall.connect()).resume(laptop.room, token))).code == "bad_token"
    await tab.send("end_round")
    assert token not in str(laptop.drain())


async def test_the_host_makes_a_token_for_a_player_who_lost_theirs_and_all_are_told(hall):
    host, bo, tv = await party(hall, "wordle", **LESSON)
    token = (await host.send("seat_token", player=bo.you))["token"]
    assert (await (await hall.connect()).resume(host.room, token))["you"] == bo.you
    await tv.expect("token_added", player=bo.you, by=host.you)


async def test_a_token_comes_with_the_qr_code_of_its_link(hall):
    host, _, _ = await party(hall, "wordle", **LESSON)
    link = f"http://hall.test/?room={host.room}#seat="
    reply = await host.send("seat_token", link=link)
    drawn = [bytes(map(int, row)) for row in reply["qr"]]
    assert drawn == list(segno.make_qr(link + reply["token"]).matrix)
    assert (await refusal(host.send("seat_token", link="x" * 251))).code == "bad_message"


async def teach(server):
    teacher, bo, cai, _ = await party(server, "wordle", players=3, **LESSON)
    await teacher.send("sit_out")
    await teacher.send("start")
    await bo.send("guess", word="jäätis")
    await cai.send("guess", word="jäätel")
    await cai.send("guess", word="jäätis")
    await teacher.send("start")
    await bo.send("guess", word="oun")
    await cai.send("guess", word="õun")
    await cai.send("leave")
    await teacher.send("end_round")
    await teacher.send("rename", player=bo.you, name="=1+1")
    return teacher, bo


async def test_the_report_has_each_player_in_each_round_for_the_host_alone(hall):
    teacher, bo = await teach(hall)
    assert (await refusal(bo.send("report"))).code == "not_allowed"
    report = await teacher.send("report")
    assert [(each["game"], each["answer"]) for each in report["rounds"]] == [
        ("wordle", "JÄÄTIS"),
        ("wordle", "ÕUN"),
    ]
    assert report["rounds"][1]["players"] == {
        "p2": {"name": "=1+1", "played": True, "points": 0, "solved": False, "guesses": 1},
        "p3": {
            "name": "Bo 2",
            "played": True,
            "points": 16,
            "solved": True,
            "guesses": 1,
            "left": True,
        },
    }
    assert report["csv"].encode().startswith(b"\xef\xbb\xbf")
    assert [row[:8] for row in csv.reader(report["csv"].splitlines())][1:] == [
        ["2", "wordle", "ÕUN", "puuvili", "'=1+1", "no", "1", "0"],
        ["2", "wordle", "ÕUN", "puuvili", "Bo 2", "yes", "1", "16"],
        ["1", "wordle", "JÄÄTIS", "'=külm, magus", "'=1+1", "yes", "1", "16"],
        ["1", "wordle", "JÄÄTIS", "'=külm, magus", "Bo 2", "yes", "2", "9"],
    ]


async def test_the_report_outlasts_a_restart_and_holds_every_round(tmp_path):
    async with serve(store=tmp_path / "hall") as server:
        teacher, bo = await teach(server)
        await teacher.send("configure", game="hangman", settings={"vote": True})
        for _ in range(98):
            await teacher.send("start")
            await bo.send("letter", letter="x")
            await teacher.send("end_round")
        await teacher.send("add_bot")
        await teacher.send("configure", game="dudes", settings={"pace": 0})
        await teacher.send("start")
        await teacher.expect("round_ended", round=101)
    async with serve(store=tmp_path / "hall") as server:
        again = await server.connect()
        await again.resume(teacher.room, teacher.token)
        rounds = (await again.send("report"))["rounds"]
    assert [each["round"] for each in rounds] == list(range(1, 102))
    assert rounds[2]["players"]["p2"] == {
        "played": True,
        "name": "=1+1",
        "points": 0,
        "solved": False,
        "right": 0,
        "named": False,
        "guesses": 1,
    }
    assert "answer" not in rounds[-1]
    assert set(rounds[-1]["players"]["p2"]) == {"name", "played", "points"}


async def test_a_report_that_one_reply_cannot_hold_goes_on_in_the_next(hall, monkeypatch):
    monkeypatch.setattr("playhall.runtime.report.MOST_BYTES", 1)
    monkeypatch.setattr("playhall.runtime.report._AT_ONCE", 2)
    teacher, _ = await teach(hall)
    await teacher.send("start")
    await teacher.send("end_round")
    latest = await teacher.send("report")
    rest = await teacher.send("report", before=latest["earlier"])
    assert [[each["round"] for each in part["rounds"]] for part in (rest, latest)] == [[1], [2, 3]]
    assert "earlier" not in rest
    assert "earlier" not in await teacher.send("report", before=3)


async def test_bots_vote(monkeypatch):
    monkeypatch.setattr("playhall.games.hangman.game.PAUSES", {"hard": 0})
    async with serve() as server:
        teacher, tv = await party(server, "hangman", players=1, vote=True, tries=12)
        await teacher.send("sit_out")
        for _ in range(3):
            await teacher.send("add_bot", level="hard")
        await teacher.send("start")
        moves = (await tv.expect("round_ended"))["board"]["moves"]
    assert {sum(move["votes"]["letters"].values()) + move["votes"]["words"] for move in moves} == {
        3
    }


async def test_a_long_list_with_clues_is_taken(hall):
    words = [
        {"word": f"{a}{b}{c}", "clue": "x"}
        for a in "abcdefgh"
        for b in "abcdefgh"
        for c in "abcdefgh"
    ]
    host = await hall.connect()
    assert (await host.create("wordle", "A", words=words))["state"]["settings"]["word_count"] == 512


async def test_a_report_that_is_larger_than_a_connections_buffer_arrives():
    words = [{"word": "crane", "clue": "Ä" * 200}]
    async with node(rate=0, unsent_bytes=4_096, system_buffer_bytes=4_096) as server:
        teacher = await server.connect()
        await teacher.create("hangman", "Teacher", words=words)
        for _ in range(12):
            await teacher.send("add_bot")
        for _ in range(100):
            await teacher.send("start")
            await teacher.send("end_round")
        assert len((await teacher.send("report"))["csv"].splitlines()) == 1 + 100 * 13
