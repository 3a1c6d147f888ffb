"""A club on a real server whose clock is set by faketime, and for how long it is kept."""

import sqlite3
from contextlib import closing

from playhall.server import DAY_MS
from tests.support.faketime import FakeTime
from tests.support.processes import ServerProcess
from tests.support.waiting import refusal, until

CLUB = {"daily": "Europe/Helsinki", "words": ["crane", "slate", "pious"], "order": "listed"}


async def test_a_club_follows_the_calendar_through_kills_and_is_kept_for_400_days(tmp_path):
    time, file = FakeTime(tmp_path, "2027-03-27 12:00+02:00"), tmp_path / "hall.sqlite3"
    async with ServerProcess("--store", file, env=time.env) as server:

        async def restart_at(moment):
            await server.kill()
            time.set(moment)
            await server.start()
            return await server.connect()

        aino = await server.connect()
        await aino.create("wordle", "Aino", **CLUB)
        await aino.send("guess", word="crane")
        seat = aino.room, aino.token

        bo = await restart_at("2027-03-28 23:59+03:00")  # The clocks went forward last night.
        await bo.create("wordle", "Bo")  # So that loading the words takes none of the seconds left.
        time.set("2027-03-28 23:59:57+03:00")
        aino = await server.connect()
        assert (await aino.resume(*seat))["state"]["club"]["day"] == "2027-03-28"
        await aino.send("guess", word="about", round=2, row=0)
        assert (await aino.expect("round_ended"))["answer"] == "SLATE"
        assert (await aino.expect("day_began"))["club"]["day"] == "2027-03-29"
        assert (await refusal(aino.send("guess", word="slate", round=2, row=1))).code == "stale"
        await aino.send("guess", word="pious", round=3, row=0)

        aino = await restart_at("2028-01-23 12:00+02:00")
        state = (await aino.resume(*seat))["state"]
        assert (state["club"]["day"], state["round"]) == ("2028-01-23", 4)
        assert (await aino.send("calendar"))["calendar"] == "101" + "-" * 300

        visitor = await restart_at("2028-05-03 12:00+03:00")
        with closing(sqlite3.connect(file)) as hall:  # To ask the server would wake the club.
            await until(lambda: not hall.execute("SELECT * FROM rooms").fetchall())
        assert (await refusal(visitor.resume(*seat))).code == "no_such_room"


async def test_redis_keeps_a_club_for_as_long_as_the_flag_says(redis):
    async with ServerProcess("--store", redis.url, "--keep-club-days", 90) as server:
        aino = await server.connect()
        await aino.create("wordle", "Aino", **CLUB)
        await aino.send("guess", word="about")
        for key in await redis.command("KEYS", f"*{{{aino.room}}}*"):
            assert round(await redis.command("PTTL", key) / DAY_MS) == 90
