from tests.net.raw import Raw, command
from tests.support.nodes import node, race


async def entered(hall, kind, **fields):
    """A client that sends commands without an id, as the page does its typing."""
    raw = await Raw.open(hall.url)
    raw.send(command(kind, **fields))
    return raw, (await next_of(raw, "welcome"))["you"]


async def next_of(raw, kind):
    while (message := await raw.message())["type"] != kind:
        pass
    return message


async def test_typing_comes_in_a_tick_or_just_before_the_guess(hall):
    aino, tv = await race(hall, players=1)
    for _ in range(2):  # One on each node.
        raw, you = await entered(hall, "join", room=aino.room, name="Bo")
        raw.send(command("typing", length=1) + command("typing", length=2))
        await tv.expect("typing", player=you, length=2)
        raw.send(command("typing", length=5) + command("guess", word="abcde", id=1))
        await tv.expect("typing", player=you, length=5)
        await tv.expect("guessed", player=you)
        assert (await next_of(raw, "ok"))["id"] == 1
        raw.hang_up()


async def test_typing_is_told_again_after_a_guess_has_taken_the_last_along(hall):
    aino, tv = await race(hall, players=1)
    raw, you = await entered(hall, "join", room=aino.room, name="Bo")
    raw.send(command("typing", length=5) + command("guess", word="abcde", id=1))
    await tv.expect("guessed", player=you)
    for length in (1, 2):
        raw.send(command("typing", length=length))
        await tv.expect("typing", player=you, length=length)
    raw.hang_up()


async def test_a_spectator_who_types_is_refused(hall):
    aino, _ = await race(hall, players=1)
    raw, _ = await entered(hall, "watch", room=aino.room)
    raw.send(command("typing", length=1))
    assert (await next_of(raw, "error"))["code"] == "not_allowed"
    raw.hang_up()


async def test_typing_waits_for_no_commit_and_rides_along_with_other_news(monkeypatch):
    monkeypatch.setattr("playhall.room.tick.TICK_MS", 1_000_000)
    async with node() as server:
        aino, tv = await race(server, players=1)
        raw, you = await entered(server, "join", room=aino.room, name="Bo")
        raw.send(command("typing", length=1) + command("typing", length=2) + command("ping", id=1))
        await next_of(raw, "ok")
        assert server.node.registry.actors[aino.room].room.tick.due
        raw.hang_up()
        await tv.expect("presence", player=you, online=False)
        assert (await tv.expect("typing"))["length"] == 2


async def test_in_a_large_room_a_television_hears_typing_and_a_player_does_not(hall):
    aino, *_, tv = await race(hall, players=12)
    for _ in range(2):  # One on each node.
        raw, you = await entered(hall, "join", room=aino.room, name="Bo")
        raw.send(command("typing", length=3) + command("guess", word="abcde", id=1))
        await tv.expect("typing", player=you, length=3)
        await tv.expect("guessed", player=you)
        raw.hang_up()
    await aino.send("chat", text="Its reply follows all that came before")
    heard = [message["type"] for message in aino.drain()]
    assert (heard.count("guessed"), heard.count("typing")) == (2, 0)
