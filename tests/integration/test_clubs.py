import pytest

from playhall import clock
from playhall.room import seating
from tests.support.http import get
from tests.support.nodes import node, party, rows_of
from tests.support.waiting import refusal, until


async def test_a_club_keeps_its_word_until_midnight_on_every_device(hall, monkeypatch):
    aino, bo, tablet, spectator = [await hall.connect() for _ in range(4)]
    welcome = await aino.create("wordle", "Aino", daily="UTC", title="Kin", words=["crane"])
    await spectator.watch(aino.room)
    await aino.send("guess", word="slate")
    await tablet.resume(aino.room, (await aino.send("seat_token"))["token"])
    await tablet.send("guess", word="crane")
    solution = (await aino.expect("scored"))["solution"]
    assert (solution["answer"], "WordNet" in solution["credit"]) == ("CRANE", True)
    await aino.send("chat", text="A crane!")

    found = await bo.send("find", room=aino.room)
    ends = welcome["state"]["club"]["ends"]
    assert found["club"] == {"title": "Kin", "finished": [aino.you], "ends": ends}
    assert found["names"] == ["Aino"]
    await bo.join(aino.room, "Bo")
    for outsider in (bo, spectator):
        seen = str([await outsider.sync(), outsider.drain()]).lower()
        assert "crane" not in seen
        assert "slate" not in seen
        assert (await refusal(outsider.send("analyse", player=aino.you))).code == "not_allowed"
    assert (await aino.send("report"))["rounds"] == []
    assert (await refusal(aino.send("end_round"))).code == "not_allowed"

    await bo.send("guess", word="crane")
    analysis = (await bo.send("analyse", player=aino.you))["analysis"]
    assert [guess["word"] for guess in analysis] == ["SLATE", "CRANE"]

    real = clock.now
    ahead = ends - real()
    monkeypatch.setattr(clock, "now", lambda: real() + ahead)
    assert (await refusal(bo.send("guess", word="crane", round=1))).code == "stale"
    club = (await spectator.expect("day_began"))["club"]
    assert club["table"][aino.you]["streak"] == 1
    replay = (await get(hall.url, f"/api/replays/{club['previous']['replay']}")).json()
    assert replay["events"][-1]["points"] == {aino.you: 5, bo.you: 6}


async def test_a_club_leaves_memory_in_mid_round_once_nobody_is_there():
    async with node(idle_room_ms=500) as server:
        aino = await server.connect()
        await aino.create("wordle", "Aino", daily="UTC", words=["crane"])
        await aino.send("guess", word="slate")
        await aino.close()
        await until(lambda: not server.node.registry.actors)
        state = (await (await server.connect()).resume(aino.room, aino.token))["state"]
        assert state["board"]["rows"][aino.you][0]["word"] == "SLATE"


@pytest.mark.parametrize("guesses", [[], ["slate"]], ids=["idle", "playing"])
async def test_coming_and_going_neither_fills_a_club_nor_grows_its_day(monkeypatch, guesses):
    monkeypatch.setattr(seating, "MOST_ARRIVALS_A_ROUND", 10)
    async with node(rate=0) as server:
        aino, visitor = await server.connect(), await server.connect()
        await aino.create("wordle", "Aino", daily="UTC", words=["crane"])
        state, sizes = server.node.registry.actors[aino.room].room.state, []
        for _ in range(30):
            await visitor.join(aino.room, "Flit")
            for word in guesses:
                await visitor.send("guess", word=word)
            await visitor.send("leave")
            sizes.append((len(state.replay.events), len(await rows_of(aino))))
        assert len(set(sizes[10:])) == 1


async def test_sitting_out_in_turns_does_not_grow_a_clubs_replay():
    async with node(rate=0) as server:
        *members, _ = await party(server, "wordle", daily="UTC", words=["crane"])
        await members[0].send("guess", word="slate")
        replay = server.node.registry.actors[members[0].room].room.state.replay
        before = list(replay.events)
        for out in [True, False] * 10:
            for member in members:
                await member.send("sit_out", out=out)
        assert replay.events == before
