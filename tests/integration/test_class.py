"""A class over real sockets: its lists, practice on any node, and deleting it for good."""

import asyncio
import sqlite3
from base64 import b64encode
from contextlib import AsyncExitStack, closing
from itertools import islice, product

import pytest

from playhall import clock
from playhall.server import DAY_MS
from playhall.testing import serve
from tests.support.http import get
from tests.support.redis import RedisProcess
from tests.support.stores import opened
from tests.support.waiting import refusal
from tests.support.workbooks import xlsx

PETS = [{"word": "Vogel", "clue": "bird"}, {"word": "der Hund", "clue": "dog"}]


async def a_class(hall, *names):
    teacher, *pupils = clients = [await hall.connect() for _ in range(len(names) + 1)]
    await teacher.create("wordle", "Frau Lehrerin", lesson=True)
    for pupil, name in zip(pupils, names, strict=True):
        await pupil.join(teacher.room, name)
    await teacher.send("save_list", name="Pets", words=PETS, practice=True)
    return clients


async def test_a_saved_list_is_practised_and_reported(hall):
    teacher, aino, bo = await a_class(hall, "Aino", "Bo")
    assert (await aino.send("practise", list="Pets"))["clue"] == "bird"
    reply = await aino.send("practise", list="Pets", answer="fogel")
    assert (reply["right"], reply["answer"], reply["clue"]) == (False, "VOGEL", "dog")
    for word in ("der Hund", "Vogel"):
        reply = await aino.send("practise", list="Pets", answer=word)
    assert (reply["right"], reply["clue"], reply["known"]) == (True, None, 2)
    report = await teacher.send("report")
    assert report["progress"] == {
        aino.you: {"VOGEL": {"right": 1, "wrong": 1}, "DER HUND": {"right": 1, "wrong": 0}},
        bo.you: {},
    }
    assert report["pupils"][bo.you]["practised"] is None
    await bo.sync()
    assert "VOGEL" not in str(bo.drain())
    for command in ("lists", "report"):
        assert (await refusal(bo.send(command))).code == "not_allowed"


async def test_a_file_is_read_as_for_the_setting_and_a_bad_one_changes_nothing(hall):
    (teacher,) = await a_class(hall)
    file = b64encode(xlsx({"Week": [["1", "cat", "Katze"], ["2", "bear", "Bär"]]})).decode()
    layout = {"column": 3, "clues": 2, "header": False}
    await teacher.send("save_list", name="Pets", words_file=file, words_layout=layout)
    refused = await refusal(teacher.send("save_list", name="Pets", words="r2d2"))
    assert refused.code == "bad_settings"
    words = [{"word": "KATZE", "clue": "cat"}, {"word": "BÄR", "clue": "bear"}]
    lists = (await teacher.send("lists"))["lists"]
    assert lists == [{"name": "Pets", "words": words, "practice": True}]


async def test_lists_larger_than_a_connections_buffer_all_come(hall):
    (teacher,) = await a_class(hall)
    words = map("".join, islice(product("bcdfghjklmnp", repeat=4), 1_000))
    entries = [{"word": word, "clue": "x" * 190} for word in words]
    for name in "ABCDEF":
        await teacher.send("save_list", name=name, words=entries)
    sizes = [len(each["words"]) for each in (await teacher.send("lists"))["lists"]]
    assert sizes == [2] + [1_000] * 6


async def test_a_room_that_is_no_class_says_so(hall):
    host = await hall.connect()
    await host.create("wordle", "Aino")
    assert "progress" not in await host.send("report")
    for command in (host.send("lists"), host.send("report", part="progress")):
        assert (await refusal(command)).code == "not_allowed"


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.slow)])
async def watched(request, tmp_path):
    """A server, and a way to read every byte that its store holds."""

    async def in_files():
        return b"".join(file.read_bytes() for file in tmp_path.glob("hall.sqlite3*"))

    async def in_redis():
        keys = await redis.command("KEYS", "*")
        return b"".join([key + (await redis.command("DUMP", key) or b"") for key in keys])

    async with AsyncExitStack() as cleanup:
        place, read = tmp_path / "hall.sqlite3", in_files
        if request.param == "redis":
            process = RedisProcess(tmp_path, flags=("--rdbcompression", "no"))
            redis = await cleanup.enter_async_context(process)
            place, read = redis.url, in_redis
        yield await cleanup.enter_async_context(serve(store=place)), read


async def a_used_class(server):
    """Each pupil's name, guess and message is found nowhere else."""
    teacher, *pupils = await a_class(server, "Zebulon", "Quirina", "Xaverius")
    settings = {"words": ["vogel"], "countdown": 0, "chat": True, "rounds": 12}
    await teacher.send("configure", settings=settings)
    for _ in range(12):  # Enough to pass a checkpoint.
        await teacher.send("start")
        for pupil, guess in zip(pupils, ("zzzzz", "qqqqq", "xxxxx"), strict=True):
            await pupil.send("guess", word=guess)
            await pupil.send("guess", word="vogel")
            await pupil.send("practise", list="Pets")
            await pupil.send("practise", list="Pets", answer="no")
    await pupils[0].send("chat", text="my secret")
    return teacher, *pupils


async def test_deleted_pupils_are_gone_from_the_store_and_the_others_keep_their_results(watched):
    server, stored = watched
    teacher, zebulon, quirina, xaverius = await a_used_class(server)
    traces = [b"Zebulon", b"ZZZZZ", b"my secret", b"p2 cards", b"Quirina", b"QQQQQ", b"p3 cards"]
    assert all([trace in await stored() for trace in traces])
    before = await teacher.send("report")
    phone = await server.connect()
    await phone.resume(teacher.room, teacher.token)
    await quirina.send("leave")
    await asyncio.gather(
        teacher.send("delete_pupil", player="p2"), phone.send("delete_pupil", player="p3")
    )
    held = await stored()
    assert [trace for trace in traces if trace in held] == []
    after = await teacher.send("report")
    assert after["progress"] == {"p4": before["progress"]["p4"]}
    assert [each["players"] for each in after["rounds"]] == [
        {"p4": each["players"]["p4"]} for each in before["rounds"]
    ]
    assert not any("replay" in each for each in after["rounds"])
    assert (await get(server.url, f"/api/replays/{before['rounds'][0]['replay']}")).status == 404
    again = await server.connect()
    assert (await refusal(again.resume(teacher.room, zebulon.token))).code == "bad_token"
    await teacher.send("start")
    await xaverius.send("guess", word="vogel")
    assert len((await teacher.send("report"))["rounds"]) == 13


async def test_a_deleted_class_is_gone_from_the_store(watched):
    server, stored = watched
    teacher, *_ = await a_used_class(server)
    room, traces = teacher.room, [b"Zebulon", b"Lehrerin", b"ZZZZZ", b"DER HUND", b"VOGEL"]
    assert all([trace in await stored() for trace in traces])
    await teacher.send("delete_class")
    held = await stored()
    assert [trace for trace in (*traces, room.encode()) if trace in held] == []
    assert (await refusal((await server.connect()).join(room, "Bo"))).code == "no_such_room"


async def test_a_class_is_kept_as_long_as_a_club_and_a_former_one_is_not(tmp_path, monkeypatch):
    file, now = tmp_path / "hall.sqlite3", clock.now()
    async with serve(store=file) as server:
        teacher, _ = await a_class(server, "Aino")
        other, _ = await a_class(server, "Bo")
        await other.send("delete_list", name="Pets")
        await other.send("configure", settings={"lesson": False})
    for days, rooms in [(29, {teacher.room, other.room}), (399, {teacher.room}), (401, set())]:
        monkeypatch.setattr(clock, "now", lambda days=days: now + days * DAY_MS)
        async with opened(file, 30 * DAY_MS, 400 * DAY_MS) as store:
            await store.sweep(awake=())
            assert {room.code for room in await store.rooms()} == rooms
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT count(*) FROM documents").fetchone() == (0,)
