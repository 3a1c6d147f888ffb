import asyncio
import resource
import shutil
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from playhall.client import Refused
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from playhall.testing import serve
from tests.faults.ordeal import killing, ordeal, total
from tests.faults.rooms import KINDS, Wordle
from tests.net.raw import Raw, command
from tests.support.http import get, metric, status_is
from tests.support.nodes import node, party, race, rows_of
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.waiting import insist, refusal, until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hall.sqlite3"


@pytest.fixture
async def server(file):
    async with ServerProcess("--store", file, *UNLIMITED) as running:
        yield running


async def test_nothing_is_lost_to_kills_under_load(server):
    hall = await ordeal([server], killing([server]), times=3, seed=1)
    assert total(hall, "returns") >= 4 * len(KINDS)
    assert "Traceback" not in server.log()


async def test_the_ordeal_would_notice_a_loss(server, file):
    async def lose_the_latest(dice):
        await server.kill()
        with closing(sqlite3.connect(file)) as database, database:
            checkpoint = "SELECT position FROM rooms WHERE code = room"
            database.execute(f"DELETE FROM log WHERE position > ({checkpoint})")
        await server.start()

    with pytest.raises(ExceptionGroup) as raised:
        await ordeal([server], lose_the_latest, times=1, seed=1, kinds=[Wordle, Wordle])
    # A seat is lost too, if it was taken after the last checkpoint.
    assert raised.group_contains((AssertionError, Refused), match="back in time|bad_token")


async def test_a_secret_refit_and_a_prediction_outlast_a_kill(server):
    aino, bo, _ = await party(server, "dudes", players=2, refit=300, pace=0)
    await aino.send("start")
    await (late := await server.connect()).join(aino.room, "Late")
    await late.send("predict", player=bo.you)
    await aino.send("dude", class_="fighter", loadout=["shield_wall"])
    await aino.send("ready")
    await server.kill()
    await server.start()
    await (again := await server.connect()).resume(bo.room, bo.token)
    await again.send("ready")
    (record,) = (await again.expect("round_ended"))["board"]["records"]
    assert (record["loadouts"][aino.you], record["seers"]) == (["shield_wall"], [late.you])


async def test_the_clock_stands_still_while_the_server_is_down_and_bots_carry_on(server):
    aino, _ = await party(server, "hangman", players=1, seconds=600, turns=True, words=["crane"])
    await aino.send("add_bot")
    await aino.send("start")
    await aino.send("letter", letter="x")
    before = await aino.sync()
    await server.kill()
    await server.start()
    again = await server.connect()
    after = await again.resume(aino.room, aino.token)
    moved = after["state"]["deadline"] - before["state"]["deadline"]
    down = after["now"] - before["now"]
    assert down / 4 < moved <= down + 500  # The store knows the moment of a stop to half a second.
    await again.expect("turn_changed", player=aino.you)


async def test_a_game_night_goes_on_from_a_kill_in_each_of_its_phases(server):
    playlist = [{"game": "wordle"}, {"game": "hangman", "settings": {"countdown": 1}}]
    evening = {"playlist": playlist, "auto_start": 600, "scoring": "places", "words": ["crane"]}
    aino, _ = await party(server, "wordle", players=1, **evening)

    async def survives(client, *kept):
        before = (await client.sync())["state"]
        await server.kill()
        await server.start()
        again = await server.connect()
        after = (await again.resume(client.room, client.token))["state"]
        assert all(after[name] == before[name] for name in ("game", "match", "players", *kept))
        return again, after

    await aino.send("start")
    await aino.expect("round_started")
    await aino.send("guess", word="crane")
    aino, state = await survives(aino, "result")
    assert state["starts"]
    await aino.send("ready")
    aino, state = await survives(aino)
    if state["phase"] == "countdown":
        await aino.expect("round_started")
    await aino.send("solve", word="crane")
    aino, state = await survives(aino, "result")
    assert state["match"]["standings"] == [{"player": aino.you, "score": 30}]


async def test_no_token_is_stored_or_logged(server, file):
    aino, bo, _ = await race(server)
    await (await server.connect()).resume(bo.room, bo.token)
    await server.kill()
    kept = b"".join(path.read_bytes() for path in file.parent.iterdir()) + server.log().encode()
    assert aino.room.encode() in kept
    assert not any(player.token.encode() in kept for player in (aino, bo))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_stops_it_cleanly_even_with_a_stalled_reader(server, number):
    aino, _, tv = await party(server, "dudes", pace=0)
    stalled = await Raw.open(
        server.url, early=command("watch", room=aino.room), receive_buffer=2048
    )
    stalled.stop_reading()
    for _ in range(5):
        await aino.send("start")
        ended = await aino.expect("round_ended")
    assert await server.stop(number) == 0
    with pytest.raises(ConnectionError, match="1012"):
        await tv.expect("nothing")
    await server.start()
    assert (await (await server.connect()).watch(aino.room))["seq"] == ended["seq"]
    assert "Traceback" not in server.log()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process.")
async def test_a_full_disk_refuses_moves_shows_nothing_unstored_and_is_recovered_from(server):
    aino, bo, tv = await race(server, seconds=600)
    await aino.send("guess", word="slate")
    tv.drain()
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, usual[1]))
    for sending in (
        bo.send("guess", word="crane"),
        aino.send("guess", word="crane"),
        (await server.connect()).join(aino.room, "Cai"),
        (await server.connect()).create("dudes", "Cai"),
    ):
        assert (await refusal(sending)).code == "unavailable"
    assert await status_is(server.url, "/healthz", 503)
    assert [len(rows) for rows in (await rows_of(tv)).values()] == [1, 0]
    assert not [m for m in tv.drain() if m.get("player") == bo.you and "seq" in m]

    process.rlimit(resource.RLIMIT_FSIZE, usual)
    await until(lambda: status_is(server.url, "/healthz", 200))
    await insist(bo, "guess", word="crane")
    assert (await tv.expect("guessed", player=bo.you))["row"] == 0
    assert "Traceback" not in server.log()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET checkpoint = 'garbage' WHERE code = ?",
        "UPDATE log SET entry = x'00ff' WHERE room = ?",
        "DELETE FROM log WHERE room = ? AND position = 2",
    ],
)
async def test_one_damaged_room_does_not_stop_the_others(file, damage):
    async with serve(store=file) as server:
        (harmed, *_), (whole, *_) = await race(server), await race(server)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(damage, (harmed.room,))
    async with serve(store=file) as server:
        client = await server.connect()
        assert (await refusal(client.resume(harmed.room, harmed.token))).code == "unavailable"
        await client.resume(whole.room, whole.token)
        await client.send("guess", word="crane")
        assert await status_is(server.url, "/healthz", 200)


async def test_an_idle_room_leaves_memory_and_is_loaded_on_demand(file):
    async with node(choose_backend(str(file), DAY_MS), idle_room_ms=500) as server:
        aino, tv = await race(server, players=1)
        await aino.send("guess", word="slate")
        await asyncio.gather(aino.close(), tv.close())
        await until(lambda: not server.node.registry.actors)
        again = await server.connect()
        await again.resume(aino.room, aino.token)
        assert len((await rows_of(again))[aino.you]) == 1
    async with serve(store=file) as server:
        assert await metric(server.url, "playhall_rooms") == 0


async def test_old_rooms_and_replays_are_deleted(file):
    async with serve(store=file) as server:
        aino, tv = await race(server, players=1)
        await aino.send("guess", word="crane")
        replay = f"/api/replays/{(await tv.expect('round_ended'))['replay']}"
        assert (await get(server.url, replay)).status == 200
    async with ServerProcess("--store", file, "--keep-days", "0.000001") as server:
        await until(lambda: status_is(server.url, replay, 404))
        assert (await refusal((await server.connect()).watch(aino.room))).code == "no_such_room"


async def test_running_out_of_descriptors_refuses_newcomers_and_harms_no_player(file):
    shell = (shutil.which("sh"), "-c", 'ulimit -S -n 64 && ulimit -H -n 160 && exec "$@"', "sh")
    async with ServerProcess("--store", file, *UNLIMITED, before=shell) as server:
        aino, tv = await race(server, players=1)
        crowd = [await Raw.connect(server.url) for _ in range(300)]
        assert (await crowd[-1].ended()).startswith(b"HTTP/1.1 503")
        assert not crowd[80].reader.at_eof(), "the soft limit was not raised"
        await aino.send("guess", word="crane")
        await aino.send("configure", settings={"language": "fi", "words": None})
        await tv.expect("configured")
        for raw in crowd:
            raw.hang_up()

        async def lets_in():
            (answer,) = await asyncio.gather(get(server.url, "/healthz"), return_exceptions=True)
            return getattr(answer, "status", None) == 200

        await until(lets_in)
        assert "Traceback" not in server.log()
