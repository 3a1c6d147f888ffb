import asyncio
import signal
from contextlib import asynccontextmanager
from functools import partial

import pytest
from redis.asyncio import Redis

from playhall.testing import serve
from tests.faults.ordeal import killing, ordeal, total
from tests.faults.rooms import Club, Dudes, Hangman, Lesson, Refit, Wordle
from tests.support.follower import Follower
from tests.support.http import status_is
from tests.support.nodes import rows_of
from tests.support.processes import UNLIMITED, ServerProcess
from tests.support.waiting import insist, refusal, until


@pytest.fixture
async def nodes(redis):
    async with (
        ServerProcess("--store", redis.url, *UNLIMITED) as one,
        ServerProcess("--store", redis.url, *UNLIMITED) as other,
    ):
        yield one, other
        assert "Traceback" not in one.log() + other.log()


async def split_race(owner, other):
    """A race that the first node owns, with a player on each node."""
    aino, bo = await owner.connect(), await other.connect()
    await aino.create("wordle", "Aino", rules="classic", words=["crane"], seconds=600)
    await bo.join(aino.room, "Bo")
    await aino.send("start")
    await bo.expect("round_started")
    return aino, bo


def guesses(client):
    return [(m["player"], m["row"]) for m in client.drain() if m["type"] == "guessed"]


async def test_nothing_is_lost_when_a_node_is_killed_under_load(nodes):
    assert total(await ordeal(nodes, killing(nodes), times=1, seed=2), "returns")


async def test_nothing_is_lost_in_a_rolling_upgrade(nodes):
    order = iter(nodes)

    async def upgrade(dice):
        node = next(order)
        assert await node.stop() == 0
        await node.start()

    hall = await ordeal(nodes, upgrade, times=2, seed=3, kinds=[Wordle, Hangman, Refit, Club])
    assert total(hall, "returns")


async def test_nothing_is_lost_when_redis_restarts_or_cuts_its_connections(redis, nodes):
    async def restart():
        await redis.kill()
        await redis.start()

    cut = partial(redis.command, "CLIENT", "KILL", "TYPE")
    upsets = [restart, partial(cut, "normal"), partial(cut, "pubsub")]
    kinds = [Wordle, Hangman, Dudes, Lesson]
    hall = await ordeal(nodes, lambda dice: upsets.pop()(), times=3, seed=4, kinds=kinds)
    unfiltered = [series for series in hall if series.kind is not Lesson]
    assert total(unfiltered, "returns") == 0, "a player was disconnected"


async def test_a_stopping_owner_hands_over_without_refusing_a_move(nodes):
    owner, other = nodes
    aino, bo = await split_race(owner, other)
    words = ["AAAAA", "BBBBB", "CCCCC", "DDDDD"]
    await asyncio.gather(owner.stop(), *(bo.send("guess", word=word) for word in words))
    await bo.expect("presence", player=aino.you, online=False)
    assert [row["word"] for row in (await rows_of(bo))[bo.you]] == words


async def test_a_frozen_owner_is_replaced_and_then_writes_and_shows_nothing_of_its_own(nodes):
    owner, other = nodes
    aino, bo = await split_race(owner, other)
    follower = Follower(await aino.sync())
    deadline = follower.state["deadline"]
    aino.drain()
    owner.process.send_signal(signal.SIGSTOP)
    unread = asyncio.create_task(insist(aino, "guess", word="AAAAA", row=0))
    await bo.send("guess", word="BBBBB")
    assert (await bo.expect("clock"))["deadline"] > deadline + 3_000
    owner.process.send_signal(signal.SIGCONT)
    await unread
    await bo.expect("guessed", player=aino.you)
    for message in aino.drain():
        follower.take(message)
    assert follower.state["board"] == (await aino.sync())["state"]["board"]
    assert follower.seq == (await bo.sync())["seq"]
    assert [len(rows) for rows in (await rows_of(bo)).values()] == [1, 1]


async def test_while_redis_is_down_moves_are_refused_and_then_play_resumes(redis, nodes):
    aino, bo = await split_race(*nodes)
    await redis.kill()
    for node, player in zip(nodes, (aino, bo), strict=True):
        await until(lambda node=node: status_is(node.url, "/healthz", 503))
        assert (await refusal(player.send("guess", word="AAAAA"))).code == "unavailable"
    await redis.start()
    for player in (aino, bo):
        await insist(player, "guess", word="BBBBB")
    await until(lambda: status_is(nodes[0].url, "/healthz", 200))
    assert guesses(bo) == [(aino.you, 0), (bo.you, 0)]


@asynccontextmanager
async def overheard(redis):
    async with Redis.from_url(redis.url, protocol=2) as client, client.pubsub() as channel:
        await channel.psubscribe("playhall:*")
        await channel.get_message(timeout=10)
        yield channel


async def test_an_event_crosses_to_a_node_once_and_no_token_does(redis):
    async with serve(store=redis.url) as owner, serve(store=redis.url) as other:
        async with overheard(redis) as channel:
            aino, bo = await split_race(owner, other)
            crowd = [await other.connect() for _ in range(20)]
            await asyncio.gather(*(each.watch(aino.room) for each in crowd))
            await aino.send("guess", word="slate")
            assert all(["word" not in await each.expect("guessed") for each in [*crowd, bo]])
            await aino.send("chat", text="over")
            messages = []
            while not (messages and b"over" in messages[-1]):
                messages.append((await channel.get_message(timeout=10))["data"])
        assert sum(b'"guessed"' in message for message in messages) == 1
        assert bo.token.encode() not in b"".join(messages)
