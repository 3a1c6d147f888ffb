import asyncio

import pytest

from playhall.client import Refused
from tests.net.raw import PING, Raw, command, frame
from tests.support.http import metric
from tests.support.nodes import LIBRARY, node, party, race
from tests.support.waiting import refusal, until


@pytest.mark.slow
async def test_the_defaults_let_a_class_behind_one_address_play_and_type(server):
    *pupils, tv = await race(server, players=50)

    async def play(pupil):
        for length in range(1, 25):
            await pupil.send("typing", length=length % 6)
        await pupil.send("guess", word="crane")

    await asyncio.gather(*map(play, pupils))
    assert len((await tv.expect("round_ended"))["board"]["solved"]) == 50


async def test_too_many_commands_are_refused_until_the_client_slows_down():
    async with node(rate=5) as server:
        client = await server.connect()
        sent = (client.send("ping") for _ in range(100))
        answers = await asyncio.gather(*sent, return_exceptions=True)
        assert all(isinstance(answer, dict) for answer in answers[:10])
        assert "rate_limited" in {a.code for a in answers if isinstance(a, Refused)}

        async def answered():
            (answer,) = await asyncio.gather(client.send("ping"), return_exceptions=True)
            return isinstance(answer, dict)

        await until(answered)


@pytest.mark.parametrize("flood", [command("ping"), frame(PING)], ids=["commands", "pings"])
async def test_a_flood_is_cut_off(server, flood):
    raw = await Raw.open(server.url)
    raw.send(flood * 20_000)
    assert await raw.close_code() == 1008


@pytest.mark.parametrize(("limit", "status"), [("per_address", 429), ("connections", 503)])
async def test_connections_are_bounded_and_a_page_is_told_by_a_close_code(limit, status):
    async with node(**{limit: 2}) as server:
        first, _ = await server.connect(), await server.connect()
        assert (await Raw.open(server.url)).answer.status == status
        page = await Raw.open(server.url, f"Origin: {server.url.rstrip('/')}")
        assert await page.close_code() == 1013
        await first.close()
        await until(lambda: len(server.connections.websockets) == 1)
        assert (await Raw.open(server.url)).answer.status == 101


@pytest.mark.parametrize(
    ("limit", "code"), [("per_address", "rate_limited"), ("rooms", "server_full")]
)
async def test_new_rooms_are_bounded(limit, code):
    async with node(**{limit: 2}) as server:
        client = await server.connect()
        for _ in range(2):
            await client.create("dudes", "Aino")
            await client.send("leave")
        assert (await refusal(client.create("dudes", "Aino"))).code == code


async def test_guessing_codes_and_tokens_is_stopped_but_a_right_token_is_not():
    async with node(per_address=4) as server:
        aino, guesser = await server.connect(), await server.connect()
        await aino.create("dudes", "Aino")
        for _ in range(2):
            assert (await refusal(guesser.watch("BCDFGH"))).code == "no_such_room"
            assert (await refusal(guesser.resume(aino.room, "x"))).code == "bad_token"
        for guess in (guesser.watch(aino.room), guesser.resume("BCDFGH", "x")):
            assert (await refusal(guess)).code == "rate_limited"
        assert (await guesser.resume(aino.room, aino.token))["you"] == aino.you


async def test_a_handshake_that_never_ends_is_dropped():
    async with node(handshake_ms=1) as server:
        raw = await Raw.connect(server.url)
        raw.send(b"GET /ws HTT")
        assert await raw.ended() == b""


async def test_one_address_cannot_hold_endless_unfinished_requests():
    async with node(per_address=1) as server:
        *_, last = [await Raw.connect(server.url) for _ in range(7)]
        assert (await last.ended()).startswith(b"HTTP/1.1 429")


async def test_a_socket_in_no_room_is_closed_and_then_dropped_if_it_does_not_answer():
    async with node(roomless_ms=1_500, closing_ms=1) as server:
        (seated, tv), idle = await party(server, "dudes", players=1), await Raw.open(server.url)
        assert await idle.close_code() == 1008
        await until(lambda: len(server.connections.websockets) == 2)
        await asyncio.gather(seated.sync(), tv.sync())


async def test_a_dead_peer_is_found_by_pings_and_a_quiet_one_is_kept():
    async with node(keepalive_ms=1) as server:
        quiet, _ = await party(server, "dudes", players=1)
        dead = await Raw.open(server.url, early=command("join", room=quiet.room, name="Bo"))
        await quiet.expect("presence", player="p2", online=False)
        assert (await dead.ended()).endswith(b"\x89\x00")
        assert (await quiet.sync())["you"] == "p1"


async def test_a_reader_that_has_stopped_is_cut_off_and_the_room_goes_on():
    async with node(rate=0, unsent_bytes=128 * 1024, system_buffer_bytes=4_096) as server:
        aino, bo, _ = await party(server, "dudes", pace=0)
        join = command("join", room=aino.room, name="Cai")
        stalled = await Raw.open(server.url, early=join, receive_buffer=4_096)
        await stalled.message()
        stalled.stop_reading()

        async def cut_off():
            await aino.send("start")
            await bo.expect("round_ended")
            return await metric(server.url, 'playhall_refusals_total{code="slow_reader"}')

        assert await until(cut_off) == 1
        await aino.expect("presence", player="p3", online=False)


async def test_a_crowd_larger_than_one_round_of_writes_gets_every_event():
    async with node(per_address=0) as server:
        aino, _, _ = await party(server, "dudes", pace=0)
        crowd = [
            await Raw.open(server.url, early=command("watch", room=aino.room)) for _ in range(300)
        ]
        first = [(await raw.message())["seq"] for raw in crowd][-1] + 1
        await aino.send("start")
        last = (await aino.expect("round_ended"))["seq"]
        for raw in crowd[::13]:
            numbers = []
            while last not in numbers:
                numbers += filter(None, [(await raw.message()).get("seq")])
            assert numbers == list(range(first, last + 1))


async def test_many_connections_cannot_share_one_guess():
    async with node(per_address=10) as server:
        guessers = [await server.connect() for _ in range(10)]
        for _ in range(9):
            await refusal(guessers[0].watch("BCDFGH"))
        answers = await asyncio.gather(*(refusal(each.watch("BCDFGH")) for each in guessers))
        assert [answer.code for answer in answers].count("no_such_room") == 1


async def test_one_address_cannot_fill_the_disk(monkeypatch):
    LIBRARY.load("en")
    monkeypatch.setattr("playhall.net.addresses._BYTES_AN_HOUR", 30_000)
    async with node() as server:
        aino, _, _ = await party(server, "dudes", pace=0)

        async def duel():
            await aino.send("start")
            await aino.expect("round_ended")

        assert (await refusal(until(duel))).code == "rate_limited"
        raw = await Raw.open(server.url, early=command("ping", id=1, filler="x" * 20_000))
        assert (await raw.message())["code"] == "rate_limited"
        await aino.send("chat", text="Still here")
