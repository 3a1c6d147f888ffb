"""Keeping order: a private hall, and `playhall admin`."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from playhall.cli import main
from playhall.client import Disconnected, Refused
from playhall.testing import serve
from tests.support.http import get, status_is
from tests.support.nodes import race
from tests.support.processes import ServerProcess, free_port
from tests.support.redis import RedisProcess
from tests.support.waiting import refusal

TOKEN = "s3cret-token"


@pytest.fixture(params=["memory", "sqlite", "two nodes"])
async def place(request, tmp_path):
    async with AsyncExitStack() as stack:
        if request.param == "two nodes":
            yield (await stack.enter_async_context(RedisProcess(tmp_path))).url
        else:
            yield "memory" if request.param == "memory" else str(tmp_path / "hall")


@pytest.fixture
async def nodes(place):
    """Where people play, and where the operator asks."""
    async with AsyncExitStack() as stack:
        count = 2 if "://" in place else 1
        servers = [serve(store=place, admin_token=TOKEN) for _ in range(count)]
        running = [await stack.enter_async_context(server) for server in servers]
        yield running[0], running[-1]


@pytest.fixture
def admin(capsys):
    async def run(url, *words, token=TOKEN):
        arguments = ["admin", "--url", url, "--admin-token", token, *words]
        status = await asyncio.to_thread(main, arguments)
        return status, "".join(capsys.readouterr())

    return run


async def test_the_rooms_of_every_node_are_listed(nodes, admin):
    older, *_ = await race(nodes[0])
    newer = await nodes[1].connect()
    await newer.create("dudes", "Cleo", public=True)
    status, printed = await admin(nodes[1].url, "rooms")
    _, first, second, last = (line.split() for line in printed.splitlines())
    assert (status, last) == (0, ["Rooms:", "2."])
    assert [first[0], *first[3:]] == [newer.room, "dudes", "lobby", "yes", "1", "0", "Cleo"]
    assert [second[0], *second[3:]] == [
        older.room,
        "wordle",
        "playing",
        "no",
        "2",
        "1",
        "Aino,",
        "Bo",
    ]
    _, printed = await admin(nodes[1].url, "rooms", "--most", "1")
    assert (older.room in printed, "latest 1 are shown" in printed) == (False, True)


async def test_flags_may_follow_the_action_and_the_address_needs_no_scheme(capsys):
    async with serve(admin_token=TOKEN) as server:
        address = server.url.removeprefix("http://")
        arguments = ["admin", "--admin-token", TOKEN, "rooms", "--url", address]
        assert await asyncio.to_thread(main, arguments) == 0
    assert capsys.readouterr().out == "Rooms: 0.\n"


async def test_a_closed_room_sends_everyone_away_and_is_gone(nodes, admin):
    aino, bo, tv = await race(nodes[0], public=True)
    other, *_ = await race(nodes[0])
    assert (await admin(nodes[1].url, "close", f"{nodes[0].url}?room={aino.room}"))[0] == 0
    for client in (aino, bo, tv):
        with pytest.raises(Disconnected):
            await client.expect("never")
    for server in nodes:
        again = await server.connect()
        assert (await refusal(again.resume(aino.room, aino.token))).code == "no_such_room"
        assert (await get(server.url, "/api/rooms")).json()["rooms"] == []
    await other.send("guess", word="crane")
    assert await admin(nodes[1].url, "close", aino.room) == (
        1,
        "playhall: There is no room with that code.\n",
    )


async def test_a_room_that_is_closed_in_busy_play_does_not_come_back(nodes, admin):
    aino, *_ = await race(nodes[0])

    async def keep_storing():
        for _ in range(4_000):
            await aino.send("mute", player="p2")

    storing = asyncio.create_task(keep_storing())
    await aino.expect("muted")
    await admin(nodes[1].url, "close", aino.room)
    with pytest.raises((Disconnected, Refused)):
        await storing
    assert await admin(nodes[1].url, "rooms") == (0, "Rooms: 0.\n")


async def test_a_sleeping_room_is_listed_and_closed_without_waking(tmp_path, admin):
    async with serve(store=tmp_path / "hall") as server:
        aino, *_ = await race(server)
    async with serve(store=tmp_path / "hall", admin_token=TOKEN) as server:
        assert "asleep" in (await admin(server.url, "rooms"))[1]
        await admin(server.url, "close", aino.room.lower())
        assert (await refusal((await server.connect()).watch(aino.room))).code == "no_such_room"


async def test_a_replay_is_deleted(nodes, admin):
    aino, tv = await race(nodes[0], players=1)
    await aino.send("guess", word="crane")
    name = (await tv.expect("round_ended"))["replay"]
    assert (await admin(nodes[1].url, "delete-replay", name))[0] == 0
    assert await status_is(nodes[0].url, f"/api/replays/{name}", 404)
    assert await admin(nodes[1].url, "delete-replay", name) == (
        1,
        "playhall: There is no such replay.\n",
    )


async def test_it_is_off_without_a_token_and_says_when_no_server_answers(admin):
    async with serve() as server:
        assert "without --admin-token" in (await admin(server.url, "rooms"))[1]
    for url in (f"http://127.0.0.1:{free_port()}/", "[nonsense"):
        status, printed = await admin(url, "rooms")
        assert (status, "Cannot reach" in printed, printed.count("\n")) == (1, True, 1)


async def test_a_password_is_needed_to_make_a_room_and_never_to_enter_one():
    async with serve(password="sesame") as server:
        aino, bo, tv = [await server.connect() for _ in range(3)]
        for attempt in (aino.create, aino.quick):
            for password in (None, "", "sesam", "sesamé"):
                refused = await refusal(attempt("wordle", "Aino", password=password))
                assert (refused.code, refused.details) == ("not_allowed", {"reason": "password"})
        await aino.create("wordle", "Aino", password="sesame")
        await bo.join(aino.room, "Bo")
        await tv.watch(aino.room)
        await (await server.connect()).resume(aino.room, aino.token)
        await (await server.connect()).quick("dudes", "Cleo", password="sesame")
        assert (await get(server.url, "/api/games")).json()["password"] is True


async def test_wrong_secrets_run_out_of_tries_and_are_never_logged():
    flags = ("--store", "memory", "--password", "sesame", "--max-per-address", "0")
    async with ServerProcess(*flags, env={"PLAYHALL_ADMIN_TOKEN": TOKEN}) as server:
        attempts = {
            "sesame": lambda client, secret: client.create("wordle", "A", password=secret),
            TOKEN: lambda client, secret: client.send("admin", token=secret, action="rooms"),
        }
        for right, attempt in attempts.items():
            for _ in range(12):  # Right ones cost nothing.
                await attempt(await server.connect(), right)
            codes = [
                (await refusal(attempt(await server.connect(), secret))).code
                for secret in [*["wrong-guess"] * 10, right]
            ]
            assert codes == [*["not_allowed"] * 10, "rate_limited"]
        assert not any(secret in server.log() for secret in ("sesame", TOKEN, "wrong-guess"))


async def test_without_public_rooms_nothing_is_listed_and_quick_play_is_refused():
    async with serve(no_public=True) as server:
        aino, bo = await server.connect(), await server.connect()
        await aino.create("wordle", "Aino", public=True)
        assert (await get(server.url, "/api/rooms")).json() == {"rooms": []}
        assert (await refusal(bo.quick("wordle", "Bo"))).details == {"reason": "no_public"}
        await bo.join(aino.room, "Bo")
