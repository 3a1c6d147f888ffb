"""The Python client's `reconnect`, against real processes that stop and die."""

import asyncio
import signal
from contextlib import suppress

import pytest

from playhall.client import Disconnected, Refused, connect
from playhall.testing import serve
from tests.support.http import status_is
from tests.support.processes import ServerProcess
from tests.support.relay import Relay
from tests.support.waiting import insist, until

WORDS = ["SLATE", "SLATE", "BRINE", "BRINE", "CRATE", "CRANE"]
either_signal = pytest.mark.parametrize(
    "number", [signal.SIGKILL, signal.SIGTERM], ids=["kill", "term"]
)


async def start_race(bot):
    await bot.create("wordle", "Bo", rules="classic", words=["crane"])
    await bot.send("start")


async def guess_through(bot, stop):
    """Play `WORDS`, with `stop` under way during the third. Each must count exactly once."""
    for row, word in enumerate(WORDS):
        if row == 2:
            stopping = asyncio.create_task(stop())
        with suppress(Refused):  # A copy of a move that counted is stale.
            await insist(bot, "guess", word=word, round=1, row=row)
        if row == 2:
            await stopping
    await bot.expect("welcome")
    rows = (await bot.sync())["state"]["board"]["rows"][bot.you]
    assert [row["word"] for row in rows] == WORDS


@either_signal
async def test_a_bot_plays_on_through_a_restart(tmp_path, number):
    async with (
        ServerProcess("--store", tmp_path / "hall.sqlite3") as server,
        connect(server.url, reconnect=True) as bot,
    ):

        async def restart():
            await server.stop(number)
            await server.start()

        await start_race(bot)
        await guess_through(bot, restart)


@either_signal
async def test_a_bot_plays_on_at_another_node(redis, number):
    async with (
        ServerProcess("--store", redis.url) as owner,
        ServerProcess("--store", redis.url) as other,
        Relay(owner.url) as balancer,
        connect(balancer.url, reconnect=True) as bot,
    ):
        await start_race(bot)
        balancer.target = other.url
        await guess_through(bot, lambda: owner.stop(number))


async def test_a_bot_keeps_trying_while_the_store_is_down(redis):
    async with (
        serve(store=redis.url) as server,
        Relay(server.url) as relay,
        connect(relay.url, reconnect=True) as bot,
    ):
        await start_race(bot)
        await redis.kill()
        await until(lambda: status_is(server.url, "/healthz", 503))
        relay.cut()
        await until(lambda: relay.connections >= 3)
        await redis.start()
        assert (await bot.expect("welcome"))["state"]["phase"] == "playing"


async def test_a_bot_ends_when_a_restart_has_forgotten_its_room():
    async with (
        ServerProcess("--store", "memory") as server,
        connect(server.url, patience=None, reconnect=True) as bot,
    ):
        await start_race(bot)
        await server.kill()
        await server.start()
        with pytest.raises(Disconnected) as ended:
            await bot.expect("welcome")
        assert ended.value.__cause__.code == "no_such_room"
