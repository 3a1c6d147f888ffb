"""The Python client's `reconnect`, over connections that lose traffic and break."""

import asyncio
from contextlib import AsyncExitStack
from itertools import islice

import pytest

from playhall._connection import delays
from playhall.client import Disconnected, connect
from playhall.testing import serve
from tests.support.relay import Relay
from tests.support.waiting import refusal, until


@pytest.fixture
async def host(hall):
    """In a classic race, where the same word may be guessed twice."""
    host = await hall.connect()
    await host.create("wordle", "Aino", rules="classic", words=["crane"])
    await host.send("start")
    return host


@pytest.fixture
async def relay(hall, host):
    async with Relay(hall.url) as relay:
        yield relay


@pytest.fixture
async def relayed(relay):
    """Connects a client through the relay."""
    async with AsyncExitStack() as cleanup:
        yield lambda **options: cleanup.enter_async_context(connect(relay.url, **options))


@pytest.fixture
async def bot(host, relayed):
    bot = await relayed(reconnect=True)
    await bot.join(host.room, "Bo")
    return bot


async def keep_out(relay):
    """Cut the client off, and wait until it has tried to return. Gives the way back in."""
    target, relay.target, before = relay.target, None, relay.connections
    relay.cut()
    await until(lambda: relay.connections > before)
    return target


async def unanswered(relay, losing, sending):
    """Cut the connection once the command, or its reply, has been lost on the way."""
    relay.losing = losing
    task = asyncio.create_task(sending)
    await until(lambda: relay.lost if losing == "commands" else b'"type":"ok"' in relay.lost)
    relay.cut()
    return await task


async def words_of(client):
    rows = (await client.sync())["state"]["board"]["rows"][client.you]
    return [row["word"] for row in rows]


async def chat_of(client):
    return [line["text"] for line in (await client.sync())["state"]["chat"]]


async def ending(client):
    with pytest.raises(Disconnected) as ended:
        await client.expect("welcome")
    with pytest.raises(Disconnected):
        await client.send("ping")
    return ended.value


async def test_a_player_returns_to_the_state_and_then_gets_the_events_after_it(
    hall, host, relay, bot
):
    seat = bot.room, bot.you, bot.token
    await keep_out(relay)
    await host.send("chat", text="missed")
    bot.drain()
    relay.target = hall.url
    welcome = await anext(bot)
    assert [line["text"] for line in welcome["state"]["chat"]] == ["missed"]
    assert (bot.room, bot.you, bot.token) == seat
    await host.send("chat", text="heard")
    chat = await bot.expect("chat")
    assert (chat["text"], chat["seq"]) == ("heard", welcome["seq"] + 1)


async def test_a_spectator_returns_to_watching_each_time(host, relay, relayed):
    spectator = await relayed(reconnect=True)
    await spectator.watch(host.room)
    for word in ("slate", "crate"):
        relay.cut()
        assert (await spectator.expect("welcome"))["you"] is None
        await host.send("guess", word=word)
        await spectator.expect("guessed")


async def test_commands_given_while_away_are_sent_in_order(relay, bot):
    target = await keep_out(relay)
    sending = asyncio.gather(*(bot.send("chat", text=text) for text in "abc"))
    relay.target = target
    await bot.expect("welcome")
    await bot.send("chat", text="d")
    await sending
    assert await chat_of(bot) == ["a", "b", "c", "d"]


async def test_a_command_waits_out_a_return_that_breaks_half_way(relay, bot):
    relay.cut()
    relay.losing = "commands"
    await until(lambda: relay.lost)
    sending = asyncio.create_task(bot.send("chat", text="hi"))
    await asyncio.sleep(0)  # Lets the task begin while `resume` is still unanswered.
    relay.cut()
    await sending
    assert await chat_of(bot) == ["hi"]


async def test_a_command_that_was_given_up_while_away_is_never_sent(relay, bot):
    target = await keep_out(relay)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(bot.send("chat", text="too late"), 0.01)
    relay.target = target
    assert await chat_of(bot) == []


async def test_a_numbered_move_that_was_lost_is_sent_again(relay, bot):
    await unanswered(relay, "commands", bot.send("guess", word="slate", round=1, row=0))
    assert await words_of(bot) == ["SLATE"]


async def test_a_numbered_move_whose_reply_was_lost_counts_once(relay, bot):
    guessing = bot.send("guess", word="slate", round=1, row=0)
    assert (await refusal(unanswered(relay, "replies", guessing))).code == "stale"
    assert await words_of(bot) == ["SLATE"]


async def test_a_hangman_move_whose_reply_was_lost_costs_one_try(relay, relayed):
    bot = await relayed(reconnect=True)
    await bot.create("hangman", "Bo", words=["crane"])
    await bot.send("start")
    missing = bot.send("letter", letter="z", round=1, turn=0)
    assert (await refusal(unanswered(relay, "replies", missing))).code == "already_tried"
    assert (await unanswered(relay, "commands", bot.sync()))["state"]["board"]["tries"] == 4


async def test_a_sprint_move_is_sent_again_by_its_step_and_never_by_a_row(relay, relayed):
    bot = await relayed(reconnect=True)
    await bot.create("wordle", "Bo", words=["crane", "pious"])
    await bot.send("configure", game="sprint", settings={"countdown": 0})
    await bot.send("start")
    with pytest.raises(Disconnected):
        await unanswered(relay, "replies", bot.send("guess", word="slate", round=1, row=0))
    assert (await bot.sync())["state"]["board"]["step"] == 1
    guessing = bot.send("guess", word="slate", round=1, step=1)
    assert (await refusal(unanswered(relay, "replies", guessing))).code == "stale"
    await unanswered(relay, "commands", bot.send("skip", round=1, step=2))
    assert (await bot.sync())["state"]["board"]["step"] == 3


@pytest.mark.parametrize("numbers", [{"row": 0}, {"round": 1, "row": None, "turn": 0}])
async def test_a_move_that_is_not_fully_numbered_is_not_sent_again(relay, bot, numbers):
    with pytest.raises(Disconnected):
        await unanswered(relay, "replies", bot.send("guess", word="slate", **numbers))
    assert await words_of(bot) == ["SLATE"]


async def test_another_command_that_was_lost_raises_and_the_client_goes_on(relay, bot):
    with pytest.raises(Disconnected) as lost:
        await unanswered(relay, "commands", bot.send("chat", text="hi", round=1, row=0))
    assert lost.value.code == 1006
    assert await chat_of(bot) == []


async def test_by_default_a_client_does_not_return(host, relay, relayed):
    client = await relayed()
    assert (client.room, client.you, client.token) == (None, None, None)
    await client.join(host.room, "Bo")
    relay.cut()
    assert (await ending(client)).code == 1006
    assert relay.connections == 1


async def test_a_kicked_player_does_not_return(host, relay, bot):
    await host.send("kick", player=bot.you)
    await bot.expect("player_left")
    relay.cut()
    await ending(bot)
    assert relay.connections == 1


async def test_a_player_who_was_kicked_while_away_learns_why(host, relay, bot):
    target = await keep_out(relay)
    await host.send("kick", player=bot.you)
    relay.target = target
    assert (await ending(bot)).__cause__.code == "bad_token"


async def test_a_spectator_who_left_does_not_return(host, relay, relayed):
    spectator = await relayed(reconnect=True)
    await spectator.watch(host.room)
    await spectator.send("leave")
    relay.cut()
    await ending(spectator)
    assert relay.connections == 1


async def test_an_unanswered_leave_ends_the_client(relay, bot):
    with pytest.raises(Disconnected):
        await unanswered(relay, "commands", bot.send("leave"))
    await ending(bot)
    assert relay.connections == 1


async def test_a_client_returns_to_the_room_that_it_entered_last(relay, bot):
    await bot.send("leave")
    room = (await bot.create("hangman", "Bo"))["room"]
    relay.cut()
    assert (await bot.expect("welcome"))["room"] == room


async def test_a_message_that_is_too_large_is_not_sent_again(relay, bot):
    with pytest.raises(Disconnected):
        await bot.send("guess", word="a" * 600_000, round=1, row=0)
    assert (await ending(bot)).code == 1009
    assert relay.connections == 1


async def test_closing_while_away_fails_the_commands_that_wait(relay, bot):
    await keep_out(relay)
    waiting = asyncio.create_task(bot.send("ping"))
    await asyncio.wait_for(bot.close(), 5)
    with pytest.raises(Disconnected):
        await waiting
    await ending(bot)


async def test_a_client_gives_up_when_its_patience_runs_out(host, relay, relayed):
    bot = await relayed(reconnect=True, patience=2)
    await bot.join(host.room, "Bo")
    await keep_out(relay)
    async with asyncio.timeout(20):
        assert [message async for message in bot if message["type"] == "welcome"] == []
    await ending(bot)


async def test_a_closed_client_of_the_test_server_does_not_return():
    async with serve() as server:
        bot = await server.connect(reconnect=True)
        await bot.create("hangman", "Bo")
        await bot.close()
        assert (await ending(bot)).code == 1000


def test_the_waits_double_up_to_a_limit_and_differ_between_clients():
    waits = list(islice(delays(), 7))
    for wait, longest in zip(waits, (0.25, 0.5, 1, 2, 4, 4, 4), strict=True):
        assert longest / 2 <= wait <= longest
    assert waits != list(islice(delays(), 7))
