"""One visitor cannot spoil it for the rest. Visitors differ by their loopback address."""

import asyncio
import threading
from contextlib import AsyncExitStack
from itertools import product

import pytest
import websockets.asyncio.client

from playhall import clock
from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import GiveUp
from playhall.room import list_reader
from playhall.runtime import planner
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from tests.support.nodes import node, party
from tests.support.redis import RedisProcess
from tests.support.waiting import refusal, until

LONG = ["".join(letters) for letters in product("abcdefgh", repeat=4)]
BUDGET = 60_000


@pytest.fixture
def visitor(monkeypatch):
    """Connects from 127.0.0.N."""
    connect = websockets.asyncio.client.connect

    async def visit(server, number):
        def from_there(*arguments, **options):
            return connect(*arguments, **options, local_addr=(f"127.0.0.{number}", 0))

        with monkeypatch.context() as patch:
            patch.setattr(websockets.asyncio.client, "connect", from_there)
            return await server.connect()

    return visit


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("playhall.net.addresses._BYTES_AN_HOUR", BUDGET)


def spent(server, number):
    address = server.connections.addresses._named(f"127.0.0.{number}")
    return BUDGET - address.bytes.left(clock.now())


@pytest.fixture(params=["one server", pytest.param("two nodes", marks=pytest.mark.slow)])
async def nodes(request, tmp_path):
    """The node of a room's host, and the node of its guest."""
    async with AsyncExitStack() as stack:
        if request.param == "one server":
            yield [await stack.enter_async_context(node(rate=0))] * 2
        else:
            redis = await stack.enter_async_context(RedisProcess(tmp_path))
            backends = [choose_backend(redis.url, DAY_MS) for _ in range(2)]
            yield [await stack.enter_async_context(node(each, rate=0)) for each in backends]


async def test_a_guest_pays_for_what_a_guest_stores(small_budget, nodes, visitor):
    host, guest = await visitor(nodes[0], 2), await visitor(nodes[1], 3)
    await host.create("dudes", "Aino")
    await guest.join(host.room, "Bo")
    when = [{"who": "me", "what": "health", "is": "at_most", "value": 9}] * 3
    for _ in range(50):
        await guest.send("dude", class_="wizard", tactics=[{"use": "firebolt", "when": when}] * 8)
    await host.send("start")
    assert spent(nodes[1], 3) > BUDGET - 1_000
    assert spent(nodes[0], 2) < BUDGET / 2
    assert (
        await refusal((await visitor(nodes[1], 3)).create("dudes", "Bo"))
    ).code == "rate_limited"


async def test_a_host_pays_for_a_round_at_once_even_after_hanging_up(small_budget, nodes, visitor):
    first, host = await visitor(nodes[0], 2), await visitor(nodes[1], 3)
    await first.create("dudes", "Aino", pace=2)
    await host.join(first.room, "Bo")
    await first.send("leave")
    for _ in range(15):
        await host.send("add_bot")
    await host.send("start")
    await host.close()
    await until(lambda: spent(nodes[1], 3) > BUDGET - 1_000)
    assert spent(nodes[0], 2) < BUDGET / 10


@pytest.fixture
def slow_reader(monkeypatch):
    """Long lists are read only as `slow_reader.release()` allows. `read` has their lengths."""
    gate, read_list = threading.Semaphore(0), list_reader.read_list
    gate.read = []

    def read(changes):
        if len(changes["words"]) > 100:
            gate.read.append(len(changes["words"]))
            assert gate.acquire(timeout=60)
        return read_list(changes)

    monkeypatch.setattr(list_reader, "read_list", read)
    yield gate
    gate.release(1_000)


@pytest.mark.slow
async def test_long_lists_hold_up_no_entering_waking_or_short_list(visitor, slow_reader):
    async with node(idle_room_ms=500) as server:
        sleeper = await visitor(server, 2)
        await sleeper.create("wordle", "Aino", words=["crane"])
        await sleeper.close()
        await until(lambda: not server.node.registry.actors)
        hosts = [await visitor(server, 10 + number) for number in range(40)]
        making = [asyncio.create_task(host.create("wordle", "A", words=LONG)) for host in hosts]
        await until(lambda: slow_reader.read)

        again = await visitor(server, 2)
        await again.resume(sleeper.room, sleeper.token)
        await again.send("configure", settings={"words": ["slate"]})
        await (await visitor(server, 2)).create("hangman", "Aino")
        assert len(slow_reader.read) == 1
        slow_reader.release(len(hosts))
        await asyncio.gather(*making)


async def test_one_address_neither_fills_nor_leads_the_queue_of_lists(visitor, slow_reader):
    async with node() as server:
        most = planner.MOST_PLANS_A_PAYER
        *hosts, surplus = [await visitor(server, 2) for _ in range(most + 1)]
        making = [asyncio.create_task(host.create("wordle", "A", words=LONG)) for host in hosts]
        waiting = server.node.admission._planner._backlog._waiting
        await until(lambda: waiting.total() == most)
        assert (await refusal(surplus.create("wordle", "A", words=LONG))).code == "rate_limited"
        other = await visitor(server, 3)
        making.append(asyncio.create_task(other.create("wordle", "B", words=LONG[:-1])))
        await until(lambda: len(slow_reader.read) and len(waiting) == 2)
        slow_reader.release(most + 1)
        await asyncio.gather(*making)
        assert slow_reader.read.index(len(LONG) - 1) == 1


async def test_abandoned_rooms_of_bots_wait_for_a_room_with_a_player(monkeypatch):
    slices = []

    def think(cls, view):
        """A watched bot needs 50 slices and then gives up. The others never finish."""
        watched = view.level == "hard"
        for _ in range(50 if watched else 10**9):
            slices.append(watched)
            yield
        return GiveUp()

    monkeypatch.setattr(Wordle, "think", classmethod(think))
    monkeypatch.setattr(
        Wordle,
        "bot_pause",
        lambda game, bot, level, playing: 0 if bot in game.race.racing else None,
    )
    async with node(rate=0) as server:
        for _ in range(5):
            host, tv = await party(server, "wordle", players=1, countdown=0)
            for _ in range(10):
                await host.send("add_bot", level="easy")
            await host.send("start")
            await asyncio.gather(host.close(), tv.close())
        await until(lambda: len(slices) > 2_000)
        host, _ = await party(server, "wordle", players=1, countdown=0)
        await host.send("add_bot", level="hard")
        await host.send("start")
        await host.expect("player_finished")
    first, last = slices.index(True), len(slices) - slices[::-1].index(True)
    assert last - first <= 2 * 50
