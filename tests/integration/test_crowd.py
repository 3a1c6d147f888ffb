import asyncio
from base64 import b64decode
from io import BytesIO

import pytest
from openpyxl import load_workbook
from websockets.exceptions import InvalidStatus

from playhall.client import Refused
from playhall.testing import serve

SETTINGS = {"words": ["crane"], "dictionary": False, "countdown": 0, "teams": ["Owls", "=Foxes"]}


async def test_a_crowd_plays_a_match_in_teams_and_the_host_gets_all_of_it(hall):
    host, tv = await hall.connect(), await hall.connect()
    await host.create("wordle", "Host", seats=60, rounds=1, **SETTINGS)
    await host.send("sit_out")
    await tv.watch(host.room)
    guests = [await hall.connect() for _ in range(60)]
    await asyncio.gather(*(guest.join(host.room, "Guest") for guest in guests))
    while (await tv.expect("crowd"))["state"].get("player_count") != 60:
        pass
    await host.send("start")
    for guest in guests:
        await guest.send("guess", word="crane")
    for place, guest in enumerate(guests, 1):
        assert (await guest.expect("guessed"))["player"] == guest.you
        assert (await guest.expect("round_ended"))["state"]["standing"]["place"] == place
    teams = (await tv.expect("match_ended"))["teams"]

    (played,) = (await host.send("report"))["rounds"]
    for number, team in enumerate(teams):
        points = [line["points"] for line in played["players"].values() if line["team"] == number]
        assert (team["size"], team["score"]) == (30, pytest.approx(sum(points) / 30, abs=0.05))
    book = load_workbook(BytesIO(b64decode((await host.send("report", workbook={}))["workbook"])))
    assert [row[3:] for row in book["teams"].values][2] == ("=Foxes", 30, teams[1]["score"])
    assert book["teams"]["D3"].data_type == "s"


async def test_an_address_gets_a_crowds_seats_on_top_of_its_limit_and_no_more():
    async with serve(max_per_address=5) as server:
        host, guesser = await server.connect(), await server.connect()
        await host.create("wordle", "Host")
        others = [await server.connect() for _ in range(3)]
        with pytest.raises(InvalidStatus, match="429"):
            await server.connect()
        await host.send("configure", settings={"seats": 51})
        others += [await server.connect() for _ in range(51)]
        with pytest.raises(InvalidStatus, match="429"):
            await server.connect()

        for code in ["no_such_room"] * 5 + ["rate_limited"]:
            with pytest.raises(Refused, match=code):
                await guesser.join("AAAAAA", "Guesser")
        await asyncio.gather(*(guest.join(host.room, "Guest") for guest in others[:50]))
        assert (await host.sync())["state"]["player_count"] == 51
