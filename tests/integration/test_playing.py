import asyncio
import base64

from playhall.client import Refused
from tests.support.follower import Follower
from tests.support.http import get
from tests.support.nodes import party, race, rows_of
from tests.support.waiting import refusal


async def test_a_race_shows_rivals_the_colours_and_then_the_words(hall):
    aino, bo, tv = await party(
        hall, "wordle", words=["crane", "slate"], order="listed", countdown=0
    )
    for answer in ("CRANE", "SLATE"):
        await aino.send("start")
        await bo.send("guess", word="react")
        own, rival, watched = [await each.expect("guessed") for each in (bo, aino, tv)]
        assert own.pop("word") == "REACT"
        assert own == rival == watched
        await bo.send("guess", word=answer)
        await aino.send("guess", word=answer)
        ended = [await each.expect("round_ended") for each in (bo, aino, tv)][-1]
        assert (ended["answer"], ended["winners"]) == (answer, [bo.you])
        assert [row["word"] for row in ended["board"]["rows"][bo.you]] == ["REACT", answer]


async def test_the_countdown_and_the_clock_run_by_themselves(hall):
    aino, tv = await party(hall, "wordle", players=1, countdown=1, seconds=1)
    await aino.send("start")
    countdown = await tv.expect("countdown")
    started = await tv.expect("round_started")
    assert started["deadline"] >= countdown["ends"] + 1000
    assert (await tv.expect("round_ended"))["winners"] == []


async def test_two_who_send_the_same_wrong_letter_lose_one_try(hall):
    aino, bo, tv = await party(hall, "hangman", words=["jäätis"])
    await aino.send("start")
    sent = [player.send("letter", letter="x") for player in (aino, bo)]
    answers = await asyncio.gather(*sent, return_exceptions=True)
    assert [answer.code for answer in answers if isinstance(answer, Refused)] == ["already_tried"]
    await bo.send("letter", letter="a")
    revealed = await tv.expect("revealed")
    assert (revealed["pattern"], revealed["tries"]) == ([None, "Ä", "Ä", None, None, None], 4)
    await aino.send("solve", word="jaatis")
    assert (await tv.expect("round_ended"))["winners"] == [aino.you, bo.you]


async def test_a_tournament_is_watched_to_its_champion(hall):
    *players, tv = await party(hall, "dudes", players=3, pace=0)
    await players[1].send("dude", class_="wizard", name="Merlin")
    await players[0].send("add_bot", level="hard")
    await tv.expect("dude_chosen", player="p4")
    follower = Follower(await tv.sync())
    tv.drain()
    await players[0].send("start")
    async for message in tv:
        follower.take(message)
        if message["type"] == "round_ended":
            break
    assert len(message["winners"]) == 1
    assert sum(message["points"].values()) == 3
    assert follower.state | {"spectators": 1} == (await tv.sync())["state"]


async def test_a_reply_comes_after_the_events_that_its_command_caused(hall):
    aino, _, _ = await race(hall)
    aino.drain()
    await aino.send("guess", word="crane")
    assert [m["type"] for m in aino.drain() if "seq" in m] == ["guessed", "player_finished"]


async def test_commands_take_effect_in_the_order_sent(hall):
    _, bo, _ = await race(hall)
    words = ["AAAAA", "BBBBB", "CCCCC", "DDDDD"]
    await asyncio.gather(*(bo.send("guess", word=word) for word in words))
    assert [row["word"] for row in (await rows_of(bo))[bo.you]] == words


async def test_a_move_that_is_sent_twice_counts_once(hall):
    _, bo, _ = await race(hall)
    await bo.send("guess", word="slate", round=1, row=0)
    assert (await refusal(bo.send("guess", word="slate", round=1, row=0))).code == "stale"
    assert len((await rows_of(bo))[bo.you]) == 1


async def test_a_bot_plays(hall):
    aino, tv = await party(hall, "hangman", players=1, turns=True, words=["crane"])
    await aino.send("add_bot")
    await aino.send("start")
    await aino.send("letter", letter="x")
    await tv.expect("turn_changed", player=aino.you, turn=3)
    assert (await tv.sync())["state"]["board"]["moves"][1]["player"] == "p2"


async def test_the_hosts_file_is_read_reported_on_and_never_sent_back(hall):
    _, bo, tv = clients = await party(hall, "wordle")
    await clients[0].send("leave")
    file = base64.b64encode("jäätis\r\nr2d2\r\nsauna\r\n".encode("cp1252")).decode()
    report = (await bo.send("configure", settings={"words_file": file, "language": "fi"}))["words"]
    assert (report["count"], report["skipped"]) == (2, 1)
    configured = await tv.expect("configured")
    assert configured["settings"]["word_count"] == 2
    assert "SAUNA" not in str([configured, await bo.sync()]).upper()


async def test_a_replay_outlives_its_room(hall):
    aino, tv = await race(hall, players=1)
    await aino.send("guess", word="crane")
    name = (await tv.expect("round_ended"))["replay"]
    await aino.send("leave")
    replay = (await get(hall.url, f"/api/replays/{name}")).json()
    kinds = [event["type"] for event in replay["events"]]
    assert kinds == ["round_started", "guessed", "player_finished", "round_ended"]
    assert aino.room not in str(replay)
    for wrong in ("0" * 32, "../rooms", ""):
        assert (await get(hall.url, f"/api/replays/{wrong}")).status == 404
