"""One visitor cannot spoil it for the rest. Visitors differ by their loopback address."""

import asyncio
import base64
import threading
from contextlib import AsyncExitStack, suppress
from itertools import count, product
from types import SimpleNamespace

import pytest
import websockets.asyncio.client

from playhall import clock
from playhall.client import Refused
from playhall.games.wordle.game import Wordle
from playhall.games.wordle.messages import GiveUp
from playhall.net import qr
from playhall.room import list_reader
from playhall.runtime import planner
from playhall.server import DAY_MS
from playhall.store.backend import choose_backend
from playhall.store.store import Write
from playhall.words.lists import WordList
from tests.net.raw import Raw, command
from tests.support.http import get, request
from tests.support.nodes import LIBRARY, node, party
from tests.support.redis import RedisProcess
from tests.support.waiting import refusal, until
from tests.support.workbooks import ods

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
    LIBRARY.load("en")  # Or the first visitor would pay for that work.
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


async def spend_all(server):
    """As a visitor at 127.0.0.1 can, for longer than a test lasts."""
    raw = await Raw.open(server.url, early=command("ping", id=1, filler="x" * 500_000))
    await raw.message()
    raw.hang_up()


async def play_until_refused(host):
    async def play():
        await host.send("start")
        await host.send("end_round")

    assert (await refusal(until(play))).code == "rate_limited"


async def test_a_teacher_goes_on_when_others_at_her_school_have_spent_all(
    small_budget, server, monkeypatch
):
    monkeypatch.setattr("playhall.net.addresses._SHARES_OF_THE_RESERVE", 4)
    rival, _ = await party(server, "wordle", players=1, countdown=0)
    await spend_all(server)
    await play_until_refused(rival)
    teacher, *_ = await party(server, "wordle", lesson=True, countdown=0)
    await teacher.send("report")
    await teacher.send("start")


async def test_more_seats_get_no_more_than_the_one_reserve(small_budget, server):
    hosts = [await server.connect() for _ in range(100)]
    for host in hosts:
        await host.create("wordle", "A", countdown=0)
    await spend_all(server)
    address = server.connections.addresses._named("127.0.0.1")
    with pytest.raises(Refused, match="great deal"):  # noqa: PT012
        for host in hosts:
            await host.send("configure", settings={"words": LONG[:200]})
    assert address._reserve.left(clock.now()) < BUDGET / 100


async def test_what_a_round_stores_by_itself_comes_out_of_its_hosts_share(small_budget, nodes):
    first, host = await nodes[0].connect(), await nodes[1].connect()
    await first.create("dudes", "Aino", pace=2)
    await host.join(first.room, "Bo")
    await first.send("leave")
    for _ in range(7):
        await host.send("add_bot")
    await spend_all(nodes[1])
    await host.send("start")
    address = nodes[1].connections.addresses._named("127.0.0.1")
    await until(lambda: not address.can_pay(f"{host.room} {host.you}"))
    assert address.can_pay("")


def workbook(*words):
    return {"words_file": base64.b64encode(ods({"s": [[word] for word in words]})).decode()}


async def test_a_playlist_of_workbooks_lets_others_in_between(server, visitor, monkeypatch):
    gate, opened, read_words = threading.Semaphore(0), [], list_reader.read_words

    def read(source, **options):
        reading = read_words(source, **options)
        if source.startswith(b"PK"):
            opened.append(reading.words[0].lower())
            assert gate.acquire(timeout=60)
        return reading

    monkeypatch.setattr(list_reader, "read_words", read)
    rounds = [{"game": "wordle", "settings": workbook(word)} for word in ("ant", "bee", "cow")]
    rival, teacher = await visitor(server, 2), await visitor(server, 3)
    making = [asyncio.create_task(rival.create("wordle", "A", playlist=rounds * 2))]
    await until(lambda: opened)
    await teacher.create("wordle", "B", words_file=base64.b64encode(b"crane\nslate").decode())
    making.append(asyncio.create_task(teacher.send("configure", settings=workbook("owl"))))
    await until(lambda: len(server.node.admission._planner._backlog._waiting) == 2)
    gate.release(4)
    await asyncio.gather(*making)
    assert opened == ["ant", "owl", "bee", "cow"]


@pytest.fixture
def slow_clock(monkeypatch):
    """Each turn of a plan seems to take 40 seconds."""
    watch = count(step=40).__next__
    monkeypatch.setattr(planner, "time", SimpleNamespace(monotonic=watch, thread_time=watch))


@pytest.mark.parametrize("length", [5, 9], ids=["accepted", "refused"])
@pytest.mark.parametrize("is_new", [True, False], ids=["create", "configure"])
async def test_the_work_on_settings_is_paid_for(server, request, is_new, length):
    host, settings = await server.connect(), {"words": ["crane"], "length": length}
    if not is_new:
        await host.create("wordle", "A")
    request.getfixturevalue("slow_clock")
    with suppress(Refused):
        await (
            host.create("wordle", "A", **settings)
            if is_new
            else host.send("configure", settings=settings)
        )
    assert server.connections.addresses._named("127.0.0.1").bytes.left(clock.now()) < 60 * 2**20


async def test_a_playlist_whose_files_take_too_long_is_refused(server, slow_clock):
    rounds = [{"game": "wordle", "settings": workbook(word)} for word in ("ant", "bee", "cow")]
    refused = await refusal((await server.connect()).create("wordle", "A", playlist=rounds))
    assert (refused.code, refused.details) == ("bad_settings", {"setting": "playlist"})


@pytest.mark.parametrize("is_new", [True, False], ids=["create", "configure"])
async def test_a_long_playlist_neither_copies_the_list_nor_sifts_it_on_the_loop(
    server, monkeypatch, is_new
):
    sifted, select = [], WordList.select

    def spy(self, *, plain, length=None, shortest=2):
        if len(self) >= len(LONG) and (plain, length, shortest) not in self._selections:
            sifted.append((self, threading.current_thread()))
        return select(self, plain=plain, length=length, shortest=shortest)

    host, words = await server.connect(), [*LONG, *("a" * length for length in range(5, 15))]
    rounds = [{"game": "hangman", "settings": {"length": 5 + n % 10}} for n in range(99)]
    rounds.append({"game": "wordle", "settings": {"words": ["crane"]}})
    monkeypatch.setattr(WordList, "select", spy)
    await host.create("wordle", "A", words=words, playlist=rounds if is_new else None)
    await host.send("configure", settings={"playlist": rounds})
    lists, threads = map(set, zip(*sifted, strict=True))
    assert len(lists) == 1
    assert threading.current_thread() not in threads


async def fetch(server, number, path):
    raw = await Raw.connect(server.url, receive_buffer=4096, source=f"127.0.0.{number}")
    raw.send(request(server.url, path, "Connection: close"))
    return raw


async def test_one_address_neither_fills_nor_leads_the_queue_of_qr_codes(server, monkeypatch):
    gate, drawn = threading.Event(), []

    def draw(text):
        drawn.append(text)
        assert gate.wait(60)
        return b"<svg/>"

    monkeypatch.setattr(qr, "_svg", draw)
    waiting = server.site.qr_codes._backlog._waiting
    asking = [await fetch(server, 2, "/api/qr.svg?text=a") for _ in range(qr.MOST_A_PAYER)]
    await until(lambda: waiting.total() == qr.MOST_A_PAYER)
    assert b" 429 " in await (await fetch(server, 2, "/api/qr.svg?text=a")).ended()
    asking.append(await fetch(server, 3, "/api/qr.svg?text=b"))
    await until(lambda: len(waiting) == 2)
    gate.set()
    for raw in asking:
        assert (await raw.ended()).endswith(b"<svg/>")
    assert drawn.index("b") == 1


async def test_unread_responses_are_bounded_and_only_their_own_address_loses_them():
    name, body = "a" * 32, b"[%b]" % (b" " * 2_000_000)
    async with node(unsent_http_bytes=3 * len(body)) as server:
        await server.node.store.reserve("BCDFGH")
        await server.node.store.commit([Write("BCDFGH", 1, b"[]", replays=[(name, body)])])
        readers = []
        for number in (3, *[2] * 10):
            readers.append(raw := await fetch(server, number, f"/api/replays/{name}"))
            await raw.reader.readline()
        assert (await get(server.url, f"/api/replays/{name}")).body == body
        whole = [(await raw.ended()).endswith(body) for raw in readers]
        assert whole == [True, *[False] * 7, *[True] * 3]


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
