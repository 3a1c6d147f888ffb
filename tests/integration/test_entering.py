import asyncio

from tests.support.http import get
from tests.support.nodes import party, race, rows_of
from tests.support.waiting import refusal, until


async def public_rooms(hall):
    return (await get(hall.url, "/api/rooms")).json()["rooms"]


async def test_a_public_room_is_neither_listed_nor_offered_while_its_code_is_hidden(hall):
    async def listed():
        return [listing["room"] for listing in await public_rooms(hall)]

    async def unlisted():
        return aino.room not in await listed()

    aino, stranger = await hall.connect(), await hall.connect()
    await aino.create("wordle", "Aino", public=True)
    assert await until(listed) == [aino.room]
    await aino.send("configure", settings={"hide_code": True})
    await until(unlisted)
    await stranger.send("quick", game="wordle", name="Bo")
    assert stranger.room not in (None, aino.room)
    await stranger.send("leave")
    await aino.send("configure", settings={"hide_code": False})

    async def listed_again():
        return not await unlisted()

    await until(listed_again)


async def test_a_code_is_read_in_any_case(hall):
    aino, bo = await hall.connect(), await hall.connect()
    await aino.create("hangman", "Aino")
    welcome = await bo.join(f" {aino.room.lower()}\n", "Aino")
    assert [player["name"] for player in welcome["state"]["players"]] == ["Aino", "Aino 2"]
    assert (await aino.expect("player_joined"))["seq"] == welcome["seq"]


async def test_a_late_spectator_sees_the_present_state(hall):
    aino, _, _ = await race(hall)
    await aino.send("guess", word="react")
    welcome = await (await hall.connect()).watch(aino.room)
    assert (welcome["you"], welcome["token"], welcome["state"]["spectators"]) == (None, None, 2)
    colours = ["orange", "orange", "green", "orange", "grey"]
    assert welcome["state"]["board"]["rows"][aino.you] == [{"colours": colours}]
    await aino.expect("spectators", count=2)


async def test_a_dropped_player_returns_to_the_same_seat_and_board(hall):
    aino, bo, _ = await race(hall)
    await bo.send("guess", word="react")
    await bo.close()
    await aino.expect("presence", player=bo.you, online=False)
    again = await hall.connect()
    welcome = await again.resume(bo.room, bo.token)
    assert (welcome["you"], welcome["token"]) == (bo.you, bo.token)
    assert welcome["state"]["board"]["rows"][bo.you][0]["word"] == "REACT"
    await aino.expect("presence", player=bo.you, online=True)


async def test_all_of_a_seats_connections_play(hall):
    aino, _, tv = await race(hall)
    phone = await hall.connect()
    await phone.resume(aino.room, aino.token)
    await phone.send("guess", word="react")
    assert (await aino.expect("guessed"))["word"] == "REACT"
    await aino.close()
    await phone.send("guess", word="slate")
    assert len((await rows_of(tv))[aino.you]) == 2
    assert not [message for message in tv.drain() if message["type"] == "presence"]


async def test_a_kicked_player_is_out_and_the_token_is_dead(hall):
    aino, bo, _ = await party(hall, "wordle")
    await aino.send("kick", player=bo.you)
    await bo.expect("player_left", player=bo.you, kicked=True)
    await aino.send("chat", text="bye")
    assert (await refusal(bo.sync())).code == "not_in_room"
    assert (await refusal(bo.resume(aino.room, bo.token))).code == "bad_token"
    assert not [message for message in bo.drain() if message["type"] == "chat"]


async def test_a_connection_may_leave_and_enter_another_room(hall):
    aino, bo, tv = await party(hall, "wordle")
    await aino.send("leave")
    await bo.expect("host_changed", player=bo.you)
    await tv.send("leave")
    await bo.expect("spectators", count=0)
    await aino.create("dudes", "Aino")
    assert (await tv.join(aino.room, "Cai"))["you"] == "p2"


async def test_whoever_finds_a_room_full_can_watch(hall):
    aino, _, _ = await party(hall, "dudes", seats=2)
    late = await hall.connect()
    assert (await refusal(late.join(aino.room, "Cai"))).code == "room_full"
    assert (await late.watch(aino.room))["token"] is None


async def test_each_wrong_way_in_has_its_code_and_harms_nothing(hall):
    aino, stranger = await hall.connect(), await hall.connect()
    await aino.create("wordle", "Aino")
    for code, sending in [
        ("no_such_room", stranger.join("BCDFGH", "Bo")),
        ("no_such_room", stranger.watch("{nodes}")),
        ("bad_token", stranger.resume(aino.room, "")),
        ("bad_name", stranger.join(aino.room, " ")),
        ("bad_name", stranger.quick("wordle", "")),
        ("bad_message", stranger.create("chess", "Bo")),
        ("bad_settings", stranger.create("wordle", "Bo", length=99)),
        ("not_in_room", stranger.send("start")),
        ("already_in_room", aino.watch(aino.room)),
        ("bad_message", aino.send("configure", game="chess")),
        ("bad_settings", aino.send("configure", settings={"words": []})),
    ]:
        assert (await refusal(sending)).code == code
    assert (await stranger.join(aino.room, "Bo"))["seq"] == 2


async def test_those_who_ask_for_a_quick_game_together_meet(hall):
    clients = [await hall.connect() for _ in range(4)]
    games = ["hangman", "hangman", "hangman", "wordle"]
    await asyncio.gather(*(c.quick(game, "Aino") for c, game in zip(clients, games, strict=True)))
    assert clients[0].room == clients[1].room == clients[2].room != clients[3].room
    await clients[0].expect("round_started")
    late = await hall.connect()
    assert (await late.quick("hangman", "Bo"))["you"] == "p1"


async def test_only_public_rooms_with_someone_in_them_are_listed(hall):
    await party(hall, "wordle")
    aino, bo, _ = await party(hall, "dudes", public=True)
    (listed,) = await public_rooms(hall)
    wanted = {"room": aino.room, "game": "dudes", "phase": "lobby", "players": 2, "spectators": 1}
    assert listed.items() >= wanted.items()
    await aino.send("configure", settings={"public": False})
    assert await public_rooms(hall) == []
    await aino.send("configure", settings={"public": True})
    await asyncio.gather(aino.close(), bo.close())

    async def unlisted():
        return not await public_rooms(hall)

    await until(unlisted)


async def test_a_whisper_and_a_crowds_applause_reach_the_right_viewers(hall):
    aino, bo, tv = await race(hall)
    await bo.send("guess", word="crane")
    await bo.send("chat", text="a bird")
    assert (await bo.expect("chat"))["text"] == "a bird"
    assert "text" not in await aino.expect("chat") | await tv.expect("chat")
    await tv.send("react", emoji="👏")
    await bo.expect("reaction", player=None, emoji="👏", count=1)


async def test_a_room_can_be_found_without_entering_it(hall):
    aino, bo = await hall.connect(), await hall.connect()
    await aino.create("dudes", "Aino", locked=True)
    found = await bo.send("find", room=aino.room.lower())
    assert (found["game"], found["locked"], found["full"]) == ("dudes", True, False)
    assert (await refusal(bo.send("find", room="BCDFGH"))).code == "no_such_room"
    assert (await refusal(bo.sync())).code == "not_in_room"
    assert (await aino.sync())["state"]["spectators"] == 0


async def test_quick_play_prefers_a_room_that_starts_by_itself(hall):
    aino, bo, cai = [await hall.connect() for _ in range(3)]
    await aino.quick("hangman", "Aino")
    await bo.create("hangman", "Bo", public=True)
    assert (await cai.quick("hangman", "Cai"))["room"] == aino.room
